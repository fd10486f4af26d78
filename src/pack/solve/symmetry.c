#include "pack/solve/symmetry.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

/* A motion, and the shift that brings the board back to where it was. */
struct mapping {
    struct box box;
    uint32_t motion;
    struct position shift;
};

/* The first corner of the box around the usable cells and the hints, after a motion. */
static struct position corner_after(const struct model *model, uint32_t motion) {
    const struct box box = model->board.box;
    const struct puzzle *puzzle = model->puzzle;
    struct bounds bounds = no_bounds();
    for (uint32_t cell = 0; cell < model->cell_count; cell++)
        bounds_add(&bounds, box_moved(box, model->cell_points[cell], motion));
    for (size_t hint = 0; hint < puzzle->hints.count; hint++)
        for (uint32_t k = 0; k < puzzle->hints.at[hint].size; k++)
            bounds_add(&bounds, box_moved(box, puzzle->hints.at[hint].cells[k], motion));
    return bounds.low;
}

/* A point off the board if the image is outside the box. */
static struct point image_of_point(const struct mapping *mapping, struct point point) {
    const struct position at =
        position_minus(box_moved(mapping->box, point, mapping->motion), mapping->shift);
    return box_has(mapping->box, at) ? point_of(mapping->box, at) : (struct point){-1, -1};
}

static bool keeps_the_hints(const struct model *model, const struct mapping *mapping) {
    const struct board *board = &model->board;
    const struct hint *hints = model->puzzle->hints.at;
    uint16_t hint_at[2 * MAX_BOARD_CELLS] = {0}; /* from 1, by board_index */
    for (size_t hint = 0; hint < model->puzzle->hints.count; hint++)
        for (uint32_t k = 0; k < hints[hint].size; k++)
            hint_at[board_index(board, hints[hint].cells[k])] = (uint16_t)(hint + 1);
    for (size_t hint = 0; hint < model->puzzle->hints.count; hint++)
        for (uint32_t k = 0, target = 0; k < hints[hint].size; k++) {
            const struct point image = image_of_point(mapping, hints[hint].cells[k]);
            const uint32_t there =
                board_reserves(board, image) ? hint_at[board_index(board, image)] : 0;
            target = k ? target : there;
            if (!there || there != target || hints[there - 1].size != hints[hint].size)
                return false;
        }
    return true;
}

/* Writes the image of each cell, both by their place in cell_points. False if it is no symmetry. */
static bool map_cells(const struct model *model, uint32_t motion, uint16_t *cell_images) {
    const struct mapping mapping = {
        model->board.box, motion,
        position_minus(corner_after(model, motion), corner_after(model, 0))};
    if (!box_allows_shift(mapping.box, mapping.shift))
        return false;
    for (uint32_t cell = 0; cell < model->cell_count; cell++) {
        const uint32_t item =
            model_item_at(model, image_of_point(&mapping, model->cell_points[cell]));
        if (item == DLX_NONE)
            return false;
        cell_images[cell] = (uint16_t)(item - model->group_count);
    }
    return keeps_the_hints(model, &mapping);
}

static uint32_t cell_of(const struct model *model, uint32_t option, uint32_t index) {
    return dlx_option_item(model->matrix, option, 1 + index) - model->group_count;
}

/* The image is an option of `group`. Those are ordered by their first cell, so the ones that start
 * where it does are found by halving. `marked_by` has a number for each cell, which must not be
 * option + 1. */
static uint32_t image_of_option(const struct model *model, uint32_t option, uint32_t group,
                                const uint16_t *cell_images, uint32_t *marked_by) {
    const uint32_t size = model_option_size(model, option);
    uint32_t first = UINT32_MAX;
    for (uint32_t k = 0; k < size; k++) {
        const uint32_t image = cell_images[cell_of(model, option, k)];
        marked_by[image] = option + 1;
        first = image < first ? image : first;
    }
    uint32_t low = model->first_option[group], high = model->first_option[group + 1];
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (cell_of(model, middle, 0) < first)
            low = middle + 1;
        else
            high = middle;
    }
    for (;; low++) {
        uint32_t same = 0;
        while (same < size && marked_by[cell_of(model, low, same)] == option + 1)
            same++;
        if (same == size)
            return low;
    }
}

static uint32_t image_of_group(const struct model *model, uint32_t group,
                               const uint8_t *kind_images) {
    const uint32_t kind = model->puzzle->kind_of[model_piece_of_group(model, group)];
    return kind_images[kind] == kind
               ? group
               : model_group_of_piece(model, model->puzzle->kinds[kind_images[kind]].first_piece);
}

/* On a board that is only one cell thick, several motions move the cells alike. */
static bool add_if_new(struct symmetries *symmetries, const struct model *model,
                       const uint8_t *kind_images, const uint16_t *cell_images) {
    const uint32_t options = dlx_option_count(model->matrix), groups = model->group_count,
                   items = groups + model->cell_count;
    uint32_t *images = dlx_allocate((size_t)options + items, sizeof *images),
             marked_by[MAX_BOARD_CELLS] = {0};
    if (!images)
        return false;
    bool is_new = false;
    for (uint32_t item = 0; item < items; item++) {
        images[options + item] = options + (item < groups ? image_of_group(model, item, kind_images)
                                                          : groups + cell_images[item - groups]);
        is_new |= images[options + item] != options + item;
    }
    for (uint32_t k = 0; is_new && k < symmetries->count; k++)
        is_new =
            memcmp(symmetries->images[k] + options, images + options, items * sizeof *images) != 0;
    for (uint32_t option = 0; is_new && option < options; option++)
        images[option] = image_of_option(
            model, option, images[options + model_group_of_option(model, option)] - options,
            cell_images, marked_by);
    if (is_new)
        symmetries->images[symmetries->count++] = images;
    else
        free(images);
    return true;
}

bool symmetries_find(struct symmetries *symmetries, const struct model *model, bool mirror) {
    bool fine = true;
    symmetries->count = 0;
    for (uint32_t motion = 1;
         fine && model->cell_count && motion < puzzle_motion_count(model->puzzle); motion++) {
        uint8_t kind_images[MAX_PIECES];
        uint16_t cell_images[MAX_BOARD_CELLS];
        if (puzzle_has_symmetry(model->puzzle, motion, mirror, kind_images) &&
            map_cells(model, motion, cell_images))
            fine = add_if_new(symmetries, model, kind_images, cell_images);
    }
    return fine;
}

void symmetries_free(struct symmetries *symmetries) {
    for (uint32_t k = 0; k < symmetries->count; k++)
        free(symmetries->images[k]);
}

static bool image_is_earlier(const uint32_t *images, const struct model *model,
                             const struct packing *packing) {
    uint32_t keys[MAX_COPIES];
    for (uint32_t entry = 0; entry < packing->count; entry++)
        keys[entry] = model_option_key(model, images[model_option_of(model, packing, entry)]);
    struct packing image;
    packing_arrange(&image, model->puzzle, keys, packing->count);
    return packing_is_earlier(&image, packing, model->puzzle);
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
    if (!symmetries->count || !model->group_count || model->puzzle->kinds[0].most != 1 ||
        searches_in_order(attempt->request) || attempt->request->any_order)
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
