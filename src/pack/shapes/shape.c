#include "pack/shapes/shape.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

/* Its layers are over twice as wide as any shape, so a step to another layer is always longer than
 * a step within one, as shape_compare needs. */
static const struct box shared_box = {
    .layers = MAX_SIDE, .rows = MAX_SIDE, .columns = 4 * MAX_SIDE - 1};

static struct box shared_box_of(const struct shape *shape) {
    return (struct box){shared_box.layers, shared_box.rows, shared_box.columns, shape->lattice,
                        shape->phase};
}

struct point shape_cell_at(struct position at) {
    return point_of(shared_box, at);
}

struct position shape_position(struct point cell) {
    return position_of(shared_box, cell);
}

bool shape_has(const struct shape *shape, struct position at) {
    const struct point cell = shape_cell_at(at);
    return bsearch(&cell, shape->cells, shape->size, sizeof cell, reading_order) != NULL;
}

/* Makes the shape that some points of `box` form after a motion. `points` may be its own cells. */
static void fill(struct shape *shape, struct box box, const struct point *points, uint32_t motion) {
    struct bounds bounds = no_bounds();
    for (uint32_t k = 0; k < shape->size; k++)
        bounds_add(&bounds, box_moved(box, points[k], motion));
    for (uint32_t k = 0; k < shape->size; k++)
        shape->cells[k] =
            shape_cell_at(position_minus(box_moved(box, points[k], motion), bounds.low));
    qsort(shape->cells, shape->size, sizeof *shape->cells, reading_order);
    const struct box own = bounds_box(bounds);
    shape->layers = own.layers;
    shape->rows = own.rows;
    shape->columns = own.columns;
    shape->lattice = box.lattice;
    shape->phase = box.phase ^ !box_allows_shift(box, bounds.low);
}

void shape_normalise(struct shape *shape) {
    shape_move(shape, 0, shape);
}

void shape_move(const struct shape *shape, uint32_t motion, struct shape *image) {
    image->size = shape->size;
    fill(image, shared_box_of(shape), shape->cells, motion);
}

static bool allocate(struct shape *shape, uint32_t size) {
    *shape = (struct shape){.cells = dlx_allocate(size, sizeof *shape->cells), .size = size};
    return shape->cells != NULL;
}

bool shape_moved(const struct shape *shape, uint32_t motion, struct shape *copy) {
    if (!allocate(copy, shape->size))
        return false;
    shape_move(shape, motion, copy);
    return true;
}

bool shape_of_points(struct box box, const struct point *points, uint32_t count,
                     struct shape *shape) {
    if (!allocate(shape, count))
        return false;
    fill(shape, box, points, 0);
    return true;
}

/* Whether the first cell is an odd one of a staggered lattice. */
static bool starts_odd(const struct shape *shape) {
    return is_staggered(shape->lattice) &&
           parity_of(shape_position(shape->cells[0])) != shape->phase;
}

int shape_compare(const struct shape *left, const struct shape *right) {
    if (left->size != right->size)
        return left->size < right->size ? -1 : 1;
    for (uint32_t k = 0; k < left->size; k++) {
        const struct point a = {left->cells[k].row, left->cells[k].column - left->cells[0].column};
        const struct point b = {right->cells[k].row,
                                right->cells[k].column - right->cells[0].column};
        const int order = reading_order(&a, &b);
        if (order)
            return order;
    }
    return starts_odd(left) - starts_odd(right);
}

uint32_t shape_stray_cell(const struct shape *shape) {
    bool reached[MAX_BOARD_CELLS];
    uint16_t waiting[MAX_BOARD_CELLS];
    memset(reached, 0, shape->size);
    reached[0] = true;
    waiting[0] = 0;
    for (uint32_t count = 1; count > 0;) {
        struct point near[MAX_NEIGHBOURS];
        for (uint32_t k =
                 box_neighbours(shared_box_of(shape), shape->cells[waiting[--count]], near);
             k-- > 0;) {
            const struct point *cell =
                bsearch(&near[k], shape->cells, shape->size, sizeof *cell, reading_order);
            if (cell && !reached[cell - shape->cells]) {
                reached[cell - shape->cells] = true;
                waiting[count++] = (uint16_t)(cell - shape->cells);
            }
        }
    }
    uint32_t index = 0;
    while (index < shape->size && reached[index])
        index++;
    return index;
}

struct point shape_flattened_cell(const struct shape *shape, uint32_t index) {
    return box_flatten(shared_box, shape->cells[index]);
}

bool shape_is_within(const struct shape *shape, struct box box) {
    return shape->layers <= box.layers && shape->rows <= box.rows && shape->columns <= box.columns;
}

bool shape_stays_within(const struct shape *shape, struct box box, struct point first) {
    const struct position corner =
        position_minus(position_of(box, first), shape_position(shape->cells[0]));
    return box_has(box, corner) && box_allows_shift(box, corner) == (shape->phase == box.phase) &&
           (uint32_t)corner.layer + shape->layers <= box.layers &&
           (uint32_t)corner.row + shape->rows <= box.rows &&
           (uint32_t)corner.column + shape->columns <= box.columns;
}

struct point shape_laid_cell(const struct shape *shape, struct box box, struct point first,
                             uint32_t index) {
    const struct point step = point_of(
        box, position_minus(shape_position(shape->cells[index]), shape_position(shape->cells[0])));
    return (struct point){first.row + step.row, first.column + step.column};
}
