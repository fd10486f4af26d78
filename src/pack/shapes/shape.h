/* Polyominoes, polycubes, and their like on other lattices. */
#ifndef PACK_SHAPES_SHAPE_H
#define PACK_SHAPES_SHAPE_H

#include "pack/shapes/geometry.h"

/* The cells are in reading order, and touch the top, the left and the first layer of their box.
 * They are points of one wide picture that all shapes share, and in which a flat shape's cells are
 * simply its rows and columns. */
struct shape {
    struct point *cells;
    uint32_t size, rows, columns, layers;
    enum lattice_id lattice;
    uint32_t phase;
};

static inline struct box shape_box(const struct shape *shape) {
    return (struct box){shape->layers, shape->rows, shape->columns, shape->lattice, shape->phase};
}

/* The cell of a shape that is at this position, within MAX_SIDE each way, and the reverse. */
struct point shape_cell_at(struct position at);
struct position shape_position(struct point cell);

bool shape_has(const struct shape *shape, struct position at);

/* Sorts the cells, shifts them into the corner, and measures the box. */
void shape_normalise(struct shape *shape);

/* Makes `image`, whose cells must have room, the shape after a motion. */
void shape_move(const struct shape *shape, uint32_t motion, struct shape *image);

/* Each makes a shape whose cells the caller frees: a moved copy, or what some points of a box form.
 * False when memory runs out. */
bool shape_moved(const struct shape *shape, uint32_t motion, struct shape *copy);
bool shape_of_points(struct box box, const struct point *points, uint32_t count,
                     struct shape *shape);

/* Orders shapes as their placements are ordered when they start in the same cell; 0 if equal. */
int shape_compare(const struct shape *left, const struct shape *right);

/* The index of a cell that is not joined to the first, or `size` if all are. */
uint32_t shape_stray_cell(const struct shape *shape);

/* A cell as box_flatten would place it. */
struct point shape_flattened_cell(const struct shape *shape, uint32_t index);

/* Whether the shape fits somewhere in a box. */
bool shape_is_within(const struct shape *shape, struct box box);

/* Whether the shape's first cell can lie on `first`, with the others within the box. If so,
 * shape_laid_cell tells where each cell lies. */
bool shape_stays_within(const struct shape *shape, struct box box, struct point first);
struct point shape_laid_cell(const struct shape *shape, struct box box, struct point first,
                             uint32_t index);

#endif
