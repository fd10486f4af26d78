/* Boxes of cells: all that depends on the number of dimensions or on the lattice, with shape.c.
 *
 * To the rest of the code a solid is one flat picture, with its layers side by side and a wall
 * column between them. Reading order is that picture's: row 1 of every layer, then row 2. */
#ifndef PACK_SHAPES_GEOMETRY_H
#define PACK_SHAPES_GEOMETRY_H

#include "base/text.h"
#include "pack/shapes/lattices/lattice.h"

enum {
    MAX_SIDE = 64,          /* of a board, and so of a piece */
    MAX_BOARD_CELLS = 4096, /* in a board's box */
    MAX_LAYERED_COLUMNS = 256,
    MAX_WIDTH = MAX_LAYERED_COLUMNS + MAX_SIDE - 1 /* of the flat picture, walls included */
};

/* A place in the flat picture. */
struct point {
    int32_t row, column;
};

/* A rectangle is a box of one layer. */
struct box {
    uint32_t layers, rows, columns;
    enum lattice_id lattice;
    uint32_t phase; /* 1 if its first character is an odd one of a staggered lattice */
};

static inline bool box_is_square(struct box box) {
    return box.lattice == LATTICE_SQUARE;
}

/* NULL where the lattice has no cell. */
static inline const struct cell_form *box_form(struct box box, struct position at) {
    return lattice_of(box.lattice)->forms[parity_of(at) ^ box.phase];
}

static inline uint32_t box_width(struct box box) {
    return box.layers * (box.columns + 1) - 1;
}

static inline struct point point_of(struct box box, struct position at) {
    return (struct point){at.row, at.layer * (int32_t)(box.columns + 1) + at.column};
}

static inline struct position position_of(struct box box, struct point point) {
    const int32_t step = (int32_t)box.columns + 1;
    return (struct position){point.column / step, point.row, point.column % step};
}

static inline struct position position_minus(struct position at, struct position origin) {
    return (struct position){at.layer - origin.layer, at.row - origin.row,
                             at.column - origin.column};
}

static inline struct position position_plus(struct position at, struct position step) {
    return (struct position){at.layer + step.layer, at.row + step.row, at.column + step.column};
}

static inline bool box_has(struct box box, struct position at) {
    return (uint32_t)at.layer < box.layers && (uint32_t)at.row < box.rows &&
           (uint32_t)at.column < box.columns;
}

#define BOX_LIMITS                                                                                 \
    "the box is too large: the limits are 64 cells a side, 4096 in all, and 256 columns with its " \
    "layers side by side"

/* Whether a board may have this box. */
bool box_is_allowed(struct box box);
uint32_t box_longest_side(struct box box);

/* The least box around some positions. Start from no_bounds(). */
struct bounds {
    struct position low, high;
};

struct bounds no_bounds(void);
void bounds_add(struct bounds *bounds, struct position at);
struct box bounds_box(struct bounds bounds);

/* For qsort and bsearch on points. */
int reading_order(const void *left, const void *right);

/* Finds the points that touch this one, and returns how many. */
uint32_t box_neighbours(struct box box, struct point point,
                        struct point neighbours[MAX_NEIGHBOURS]);

struct moves {
    bool rotate, flip;
};

bool motion_is_allowed(uint32_t motion, struct moves moves);

/* Moves a cell about the lattice's origin, so the result may be negative. */
struct position box_moved(struct box box, struct point point, uint32_t motion);

/* Whether a shift takes each cell to one of the same form. */
static inline bool box_allows_shift(struct box box, struct position shift) {
    return parity_of(shift) == 0 || !is_staggered(box.lattice);
}

/* A sweep is an order in which to fill a box, slice by slice from one side. */
uint32_t box_order_count(struct box box);

/* The sweep with the smallest slices. */
uint32_t box_narrowest_order(struct box box);

/* Writes all box_volume points, in the order of a sweep. */
void box_cell_order(struct box box, uint32_t sweep, struct point *points);

static inline uint32_t box_volume(struct box box) {
    return box.layers * box.rows * box.columns;
}

/* Slides each layer one row further down than the last, onto the first. The diagonals of the result
 * are the diagonal planes of the solid, so a chessboard colours both alike. */
struct point box_flatten(struct box box, struct point point);

/* Each writes into `text` and returns it: "4x6" or "2x3x10"; "r2c3" or "l1r2c3"; and "row 2, column
 * 3" or "layer 1, row 2, column 3". */
enum { PLACE_TEXT = 64 };
const char *box_size_text(struct box box, char text[PLACE_TEXT]);
const char *box_cell_name(struct box box, struct point point, char text[PLACE_TEXT]);
const char *box_cell_words(struct box box, struct point point, char text[PLACE_TEXT]);

/* Reads a name as box_cell_name writes it, in either letter case. It may lie outside the box. */
bool box_read_cell_name(struct box box, struct span name, struct position *at);

#endif
