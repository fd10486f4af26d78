/* Polyominoes, and the eight ways to turn and mirror one. */
#ifndef PACK_SHAPE_H
#define PACK_SHAPE_H

#include <stdbool.h>
#include <stdint.h>

/* The longest side of a board, and so of a piece. A row then fits in one word. */
enum { MAX_SIDE = 64 };

struct point {
    int32_t row, column;
};

/* The cells are in reading order, and touch the top and the left of their box. */
struct shape {
    struct point *cells;
    uint32_t size, rows, columns;
};

/* Motion m mirrors left and right if m is odd, and then makes m / 2 quarter turns. */
enum { MOTION_COUNT = 8 };

struct moves {
    bool rotate, flip;
};

bool motion_is_allowed(uint32_t motion, struct moves moves);

/* Where a point of a rows x columns box goes when the box is moved. */
struct point point_moved(struct point point, uint32_t motion, uint32_t rows, uint32_t columns);

/* Sorts cells that may lie anywhere, shifts them into the corner, and measures the box. */
void shape_normalise(struct shape *shape);

/* Makes a moved copy, whose cells the caller frees. False when memory runs out. */
bool shape_moved(const struct shape *shape, uint32_t motion, struct shape *copy);

/* Orders shapes as their placements are ordered when they start in the same cell; 0 if equal. */
int shape_compare(const struct shape *left, const struct shape *right);

/* The index of a cell that is not joined by edges to the first, or `size` if all are. The box must
 * be within MAX_SIDE. */
uint32_t shape_stray_cell(const struct shape *shape);

#endif
