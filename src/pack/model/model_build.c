/* Pieces and a board -> the matrix. Solving, dumps and traces all use this one builder. */
#include "pack/model/model.h"

#include "base/array.h"

#include <stdio.h>
#include <stdlib.h>

/* The order columns between a piece and its copies before and after; DLX_NONE if there is none. */
struct neighbours {
    uint32_t before, after;
};

struct builder {
    struct model *model;
    /* Each kind's placements, one after another, as the items of their cells. */
    ARRAY(uint32_t) cells;
    size_t first_cell[MAX_PIECES];
    uint32_t placement_count[MAX_PIECES];
    struct neighbours order[MAX_PIECES];
    ARRAY(uint32_t) option;
};

static dlx_status add_groups(const struct model *model) {
    const uint32_t area = board_area(&model->board);
    dlx_status status = DLX_OK;
    for (uint32_t group = 0; status == DLX_OK && group < model->group_count; group++) {
        const char name[] = {model->puzzle->pieces[model_piece_of_group(model, group)].name, '\0'};
        const struct kind *kind = model_kind_of_group(model, group);
        const uint32_t least = model->kind == MODEL_SHAPES ? kind->copies : 1;
        /* No more than the board has room for, but an item's bounds cannot cross, or both be 0. */
        uint32_t most = area / kind->poses[0].size;
        most = model->kind != MODEL_SHAPES ? 1 : most < kind->most ? most : kind->most;
        status = dlx_add_primary(model->matrix, name, least,
                                 most > least ? most
                                 : least      ? least
                                              : 1);
    }
    return status;
}

static dlx_status add_cells(struct model *model) {
    const struct board *board = &model->board;
    dlx_status status = DLX_OK;
    for (uint32_t at = 0; status == DLX_OK && at < board->rows * board->columns; at++) {
        const struct point point = board_point(board, at);
        model->cell_items[at] = board_has(board, point) ? dlx_item_count(model->matrix) : DLX_NONE;
        if (model->cell_items[at] == DLX_NONE)
            continue;
        char name[PLACE_TEXT];
        box_cell_name(board->box, point, name);
        model->cell_points[model->cell_count++] = point;
        status = model->puzzle->fills ? dlx_add_primary(model->matrix, name, 1, 1)
                                      : dlx_add_secondary(model->matrix, name);
    }
    return status;
}

/* Writes the items of the cells that a pose takes when its first cell is `first`, if all exist. */
static bool place(const struct model *model, const struct shape *pose, struct point first,
                  uint32_t *items) {
    const struct board *board = &model->board;
    bool fits = shape_stays_within(pose, board->box, first);
    for (uint32_t k = 0; fits && k < pose->size; k++) {
        items[k] =
            model->cell_items[board_index(board, shape_laid_cell(pose, board->box, first, k))];
        fits = items[k] != DLX_NONE;
    }
    return fits;
}

static dlx_status list_placements(struct builder *builder, uint32_t number) {
    const struct model *model = builder->model;
    const struct kind *kind = &model->puzzle->kinds[number];
    const uint32_t size = kind->poses[0].size;
    builder->first_cell[number] = builder->cells.count;
    for (uint32_t cell = 0; cell < model->cell_count; cell++)
        for (uint32_t pose = 0; pose < kind->pose_count; pose++) {
            if (builder->cells.count > MAX_MODEL_ENTRIES)
                return DLX_TOO_LARGE;
            if (!ARRAY_RESERVE(builder->cells, size))
                return DLX_NO_MEMORY;
            if (place(model, &kind->poses[pose], model->cell_points[cell],
                      builder->cells.at + builder->cells.count)) {
                builder->cells.count += size;
                builder->placement_count[number]++;
            }
        }
    return DLX_OK;
}

static uint64_t count_entries(const struct builder *builder) {
    const struct model *model = builder->model;
    uint64_t entries = 0;
    for (uint32_t number = 0; number < model->puzzle->kind_count; number++) {
        const struct kind *kind = &model->puzzle->kinds[number];
        const uint64_t placements = builder->placement_count[number];
        entries += placements * (kind->poses[0].size + 1) *
                   (model->kind == MODEL_SHAPES ? 1 : kind->copies);
        if (model->kind == MODEL_PIECES)
            entries += placements * (placements + 3) / 2 * (kind->copies - 1);
    }
    return entries;
}

static dlx_status add_order_columns(struct builder *builder) {
    const struct model *model = builder->model;
    const struct puzzle *puzzle = model->puzzle;
    for (uint32_t piece = 0; piece < puzzle->piece_count; piece++)
        builder->order[piece] = (struct neighbours){DLX_NONE, DLX_NONE};
    dlx_status status = DLX_OK;
    for (uint32_t piece = 0; model->kind == MODEL_PIECES && piece < puzzle->piece_count; piece++) {
        uint32_t later = piece + 1;
        while (later < puzzle->piece_count && puzzle->kind_of[later] != puzzle->kind_of[piece])
            later++;
        if (later == puzzle->piece_count)
            continue;
        builder->order[piece].after = builder->order[later].before = dlx_item_count(model->matrix);
        for (uint32_t k = 1;
             status == DLX_OK && k <= builder->placement_count[puzzle->kind_of[piece]]; k++) {
            char name[32];
            snprintf(name, sizeof name, "%c<%c.%u", puzzle->pieces[piece].name,
                     puzzle->pieces[later].name, k);
            status = dlx_add_secondary(model->matrix, name);
        }
    }
    return status;
}

/* Writes the order columns of a piece's option, and returns how many. The earlier of two copies, at
 * its placement j, takes order column j. The later one, at k, takes columns k to the last. So they
 * clash unless j < k. */
static uint32_t write_order_columns(struct neighbours order, uint32_t rank, uint32_t placements,
                                    uint32_t *items) {
    uint32_t count = 0;
    for (uint32_t k = rank; order.before != DLX_NONE && k < placements; k++)
        items[count++] = order.before + k;
    if (order.after != DLX_NONE)
        items[count++] = order.after + rank;
    return count;
}

/* One for each placement: the group, the cells, and any order columns. */
static dlx_status add_options(struct builder *builder, uint32_t group) {
    const struct model *model = builder->model;
    const uint32_t piece = model_piece_of_group(model, group), kind = model->puzzle->kind_of[piece];
    const uint32_t size = model->puzzle->kinds[kind].poses[0].size;
    const uint32_t placements = builder->placement_count[kind];
    dlx_status status =
        ARRAY_RESERVE(builder->option, size + placements + 2) ? DLX_OK : DLX_NO_MEMORY;
    for (uint32_t rank = 0; status == DLX_OK && rank < placements; rank++) {
        uint32_t *items = builder->option.at, count = 0;
        items[count++] = group;
        for (uint32_t k = 0; k < size; k++)
            items[count++] = builder->cells.at[builder->first_cell[kind] + (size_t)rank * size + k];
        count += write_order_columns(builder->order[piece], rank, placements, items + count);
        status = dlx_add_option(model->matrix, items, NULL, count);
    }
    return status;
}

dlx_status model_build(struct model *model, const struct puzzle *puzzle, const struct board *board,
                       enum model_kind kind) {
    const size_t places = (size_t)board->rows * board->columns;
    kind = puzzle->has_copies ? MODEL_SHAPES : kind;
    *model = (struct model){.puzzle = puzzle,
                            .board = *board,
                            .kind = kind,
                            .matrix = dlx_matrix_new(),
                            .group_count =
                                kind == MODEL_SHAPES ? puzzle->kind_count : puzzle->piece_count,
                            .cell_points = dlx_allocate(places, sizeof *model->cell_points),
                            .cell_items = dlx_allocate(places, sizeof *model->cell_items)};
    if (!model->matrix || !model->cell_points || !model->cell_items)
        return DLX_NO_MEMORY;
    struct builder builder = {.model = model};
    dlx_status status = add_groups(model);
    if (status == DLX_OK)
        status = add_cells(model);
    for (uint32_t number = 0; status == DLX_OK && number < puzzle->kind_count; number++)
        status = list_placements(&builder, number);
    if (status == DLX_OK && count_entries(&builder) > MAX_MODEL_ENTRIES)
        status = DLX_TOO_LARGE;
    if (status == DLX_OK)
        status = add_order_columns(&builder);
    for (uint32_t group = 0; status == DLX_OK && group < model->group_count; group++) {
        status = add_options(&builder, group);
        model->first_option[group + 1] = dlx_option_count(model->matrix);
    }
    free(builder.cells.at);
    free(builder.option.at);
    return status;
}

void model_free(struct model *model) {
    dlx_matrix_free(model->matrix);
    free(model->cell_points);
    free(model->cell_items);
}
