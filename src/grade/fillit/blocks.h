/* A tetromino in its 4x4 block, as sixteen bits: bit 4 * row + column is set for a '#'. */
#ifndef GRADE_FILLIT_BLOCKS_H
#define GRADE_FILLIT_BLOCKS_H

#include "pack/shapes/generate.h"

#include <stdbool.h>

typedef uint16_t block_cells;

/* A tetromino, 0 to 18, at the top left of its block. Lower numbers count as simpler. */
block_cells block_of_shape(uint32_t shape);

/* 0 if that would move a cell out of the block. */
block_cells block_moved(block_cells block, uint32_t down, uint32_t right);

block_cells block_in_corner(block_cells block);

/* The same shape, at a random place in the block. */
block_cells block_anywhere(block_cells block, uint64_t *seed);

/* Four lines and a NUL. */
void block_text(block_cells block, char text[BLOCK_TEXT_SIZE]);

/* A square of up to 16x16, with some cells taken. Start from a side and all zeros. */
struct square {
    uint32_t side;
    uint16_t taken[16]; /* by row, a bit for each column */
};

/* These two take a block in its corner, and the place of that corner. */
bool square_fits(const struct square *square, block_cells block, uint32_t top, uint32_t left);
void square_put(struct square *square, block_cells block, uint32_t top, uint32_t left);

/* Puts a piece at the first place where it fits. False if there is none. */
bool square_put_first(struct square *square, block_cells block);

#endif
