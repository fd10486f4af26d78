/* A board as the user gives it: drawn in a file, perhaps with hints and labels, and with cells to
 * leave empty. */
#ifndef PACK_READ_BOARD_H
#define PACK_READ_BOARD_H

#include "pack/shapes/board.h"
#include "pack/shapes/puzzle.h"

/* Reads a drawing, and cuts it down to the box of its cells. With `any_shape` it may have any ink,
 * layers, which make the puzzle solid, and hints, which are taken from the puzzle's pieces. */
dlx_status board_read(struct span bytes, bool any_shape, struct puzzle *puzzle, struct board *board,
                      struct fault *fault);

/* Reserves the cells in a list such as "r1c1,r3c1" or, by their labels, "Jan,1". */
dlx_status board_leave(struct board *board, const struct puzzle *puzzle, struct span names,
                       struct fault *fault);

#endif
