#include "pack/symmetry.h"

#include "base/array.h"

#include <stdlib.h>

static uint32_t image_of_cell(const struct model *model, struct point cell, uint32_t motion) {
    const struct board *board = &model->board;
    const struct point image = point_moved(cell, motion, board->rows, board->columns);
    return board_has(board, image)
               ? model->cell_items[(uint32_t)image.row * board->columns + (uint32_t)image.column]
               : DLX_NONE;
}

static bool is_symmetry(const struct model *model, uint32_t motion) {
    for (uint32_t cell = 0; cell < model->cell_count; cell++)
        if (image_of_cell(model, model->cell_points[cell], motion) == DLX_NONE)
            return false;
    return motion_is_allowed(motion, model->puzzle->moves);
}

static void insert_sorted(uint32_t *values, uint32_t count, uint32_t value) {
    for (; count > 0 && values[count - 1] > value; count--)
        values[count] = values[count - 1];
    values[count] = value;
}

/* A group's options are ordered by their cells, so the image is found by halving. */
static uint32_t image_of_option(const struct model *model, uint32_t option, uint32_t motion) {
    const uint32_t group = model_group_of_option(model, option);
    const uint32_t size = model_option_size(model, option);
    uint32_t cells[MAX_SIDE * MAX_SIDE];
    for (uint32_t k = 0; k < size; k++)
        insert_sorted(cells, k, image_of_cell(model, model_option_cell(model, option, k), motion));
    uint32_t low = model->first_option[group], high = model->first_option[group + 1];
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        uint32_t same = 0;
        while (same < size && dlx_option_item(model->matrix, middle, 1 + same) == cells[same])
            same++;
        if (same < size && dlx_option_item(model->matrix, middle, 1 + same) < cells[same])
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool symmetries_find(struct symmetries *symmetries, const struct model *model) {
    const uint32_t options = dlx_option_count(model->matrix);
    symmetries->count = 0;
    for (uint32_t motion = 1; motion < MOTION_COUNT; motion++) {
        if (!is_symmetry(model, motion))
            continue;
        uint32_t *images = dlx_allocate(options, sizeof *images);
        if (!images)
            return false;
        for (uint32_t option = 0; option < options; option++)
            images[option] = image_of_option(model, option, motion);
        symmetries->images[symmetries->count++] = images;
    }
    return true;
}

void symmetries_free(struct symmetries *symmetries) {
    for (uint32_t k = 0; k < symmetries->count; k++)
        free(symmetries->images[k]);
}

static bool image_is_earlier(const uint32_t *images, const struct model *model,
                             const struct packing *packing) {
    const struct puzzle *puzzle = model->puzzle;
    /* Copies of a kind take their placements in order, in the image as in any packing. */
    uint32_t placements[MAX_PIECES][MAX_PIECES], known[MAX_PIECES] = {0}, used[MAX_PIECES] = {0};
    for (uint32_t piece = 0; piece < puzzle->piece_count; piece++) {
        const uint32_t option = model_option_of(model, packing, piece),
                       kind = puzzle->kind_of[piece];
        insert_sorted(placements[kind], known[kind]++,
                      images[option] - (option - packing->placements[piece]));
    }
    for (uint32_t piece = 0; piece < puzzle->piece_count; piece++) {
        const uint32_t kind = puzzle->kind_of[piece], placement = placements[kind][used[kind]++];
        if (placement != packing->placements[piece])
            return placement < packing->placements[piece];
    }
    return false;
}

bool is_first_of_its_class(const struct symmetries *symmetries, const struct model *model,
                           const struct packing *packing) {
    for (uint32_t k = 0; k < symmetries->count; k++)
        if (image_is_earlier(symmetries->images[k], model, packing))
            return false;
    return true;
}

/* The first piece decides the order before any other. If it is the only one of its kind, and a
 * symmetry moves it to an earlier placement, that symmetry makes the whole packing earlier. */
dlx_status forbid_later_images(const struct symmetries *symmetries, struct attempt *attempt) {
    const struct model *model = &attempt->model;
    if (!symmetries->count || model->puzzle->kinds[0].copies != 1 ||
        searches_in_order(attempt->request))
        return DLX_OK;
    dlx_status status = DLX_OK;
    for (uint32_t option = 0; status == DLX_OK && option < model->first_option[1]; option++) {
        bool is_later = false;
        for (uint32_t k = 0; k < symmetries->count; k++)
            is_later |= symmetries->images[k][option] < option;
        if (is_later)
            status = dlx_forbid(attempt->solver, option);
    }
    return status == DLX_OK ? dlx_solve(attempt->solver) : status;
}
