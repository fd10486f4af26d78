/* Finding one's way in a model. It is built in model_build.c. */
#include "pack/model/model.h"

#include <string.h>

uint32_t model_group_of_piece(const struct model *model, uint32_t piece) {
    return model->kind == MODEL_SHAPES ? model->puzzle->kind_of[piece] : piece;
}

uint32_t model_group_of_option(const struct model *model, uint32_t option) {
    return dlx_option_item(model->matrix, option, 0);
}

uint32_t model_piece_of_group(const struct model *model, uint32_t group) {
    return model->kind == MODEL_SHAPES ? model->puzzle->kinds[group].first_piece : group;
}

const struct kind *model_kind_of_group(const struct model *model, uint32_t group) {
    return &model->puzzle->kinds[model->puzzle->kind_of[model_piece_of_group(model, group)]];
}

uint32_t model_option_of(const struct model *model, const struct packing *packing, uint32_t entry) {
    return model->first_option[model_group_of_piece(model, packing->pieces[entry])] +
           packing->placements[entry];
}

uint32_t model_option_size(const struct model *model, uint32_t option) {
    return model_kind_of_group(model, model_group_of_option(model, option))->poses[0].size;
}

struct point model_option_cell(const struct model *model, uint32_t option, uint32_t index) {
    return model
        ->cell_points[dlx_option_item(model->matrix, option, 1 + index) - model->group_count];
}

uint32_t model_option_cells(const struct model *model, uint32_t option, struct point *cells) {
    const uint32_t size = model_option_size(model, option);
    for (uint32_t k = 0; k < size; k++)
        cells[k] = model_option_cell(model, option, k);
    return size;
}

uint32_t model_item_at(const struct model *model, struct point point) {
    return board_has(&model->board, point) ? model->cell_items[board_index(&model->board, point)]
                                           : DLX_NONE;
}

void model_cell_order(const struct model *model, uint32_t order, uint32_t *items) {
    struct point points[MAX_BOARD_CELLS];
    box_cell_order(model->board.box, order, points);
    for (uint32_t step = 0; step < box_volume(model->board.box); step++) {
        const uint32_t item = model->cell_items[board_index(&model->board, points[step])];
        if (item != DLX_NONE)
            *items++ = item;
    }
}

uint32_t model_reach(const struct model *model, bool reached[MAX_BOARD_CELLS]) {
    uint32_t count = 0;
    memset(reached, 0, model->cell_count);
    for (uint32_t option = 0; option < dlx_option_count(model->matrix); option++)
        for (uint32_t k = model_option_size(model, option); k > 0; k--) {
            const uint32_t cell = dlx_option_item(model->matrix, option, k) - model->group_count;
            count += !reached[cell];
            reached[cell] = true;
        }
    return count;
}

uint32_t model_option_key(const struct model *model, uint32_t option) {
    const uint32_t group = model_group_of_option(model, option);
    return placement_key(model->puzzle->kind_of[model_piece_of_group(model, group)],
                         option - model->first_option[group]);
}

void model_packing(const struct model *model, const uint32_t *options, uint32_t count,
                   struct packing *packing) {
    if (model->kind == MODEL_SHAPES) {
        uint32_t keys[MAX_COPIES];
        for (uint32_t k = 0; k < count; k++)
            keys[k] = model_option_key(model, options[k]);
        packing_arrange(packing, model->puzzle, keys, count);
        return;
    }
    packing->count = count;
    for (uint32_t k = 0; k < count; k++) {
        const uint32_t piece = model_group_of_option(model, options[k]);
        packing->pieces[piece] = (uint8_t)piece;
        packing->placements[piece] = options[k] - model->first_option[piece];
    }
}

void model_options(const struct model *model, const struct packing *packing,
                   uint32_t options[MAX_COPIES]) {
    for (uint32_t group = 0, count = 0; group < model->group_count; group++)
        for (uint32_t entry = 0; entry < packing->count; entry++)
            if (model_group_of_piece(model, packing->pieces[entry]) == group)
                options[count++] = model_option_of(model, packing, entry);
}

void model_draw(const struct model *model, const struct packing *packing, struct picture *picture) {
    const struct puzzle *puzzle = model->puzzle;
    picture_with_hints(&model->board, puzzle, picture);
    struct point cells[MAX_BOARD_CELLS];
    for (uint32_t entry = 0, copy = 0; entry < packing->count; entry++) {
        const char name = puzzle->pieces[packing->pieces[entry]].name;
        copy = entry && packing->pieces[entry - 1] == packing->pieces[entry]
                   ? copy + 1
                   : hints_named(puzzle, name, puzzle->hints.count);
        picture_add(picture, name, copy, cells,
                    model_option_cells(model, model_option_of(model, packing, entry), cells));
    }
}
