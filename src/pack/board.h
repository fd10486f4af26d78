/* The cells that pieces may use, and a picture of pieces on them. */
#ifndef PACK_BOARD_H
#define PACK_BOARD_H

#include "base/text.h"
#include "dlx/dlx.h"
#include "pack/shape.h"

struct board {
    uint32_t rows, columns;
    uint64_t usable[MAX_SIDE]; /* by row, a bit for each column */
};

struct board board_rectangle(uint32_t rows, uint32_t columns);
uint32_t board_area(const struct board *board);

/* False for any point off the board, too. */
bool board_has(const struct board *board, struct point point);

/* Reads a picture in which '#' is a cell to use, and cuts it down to those cells' box. */
dlx_status board_read(struct span bytes, struct board *board, struct fault *fault);

/* Each cell holds a piece's letter or one of these. Each row is a string. */
enum { EMPTY_CELL = '.', NO_CELL = ' ' };

struct picture {
    uint32_t rows, columns;
    char cells[MAX_SIDE][MAX_SIDE + 1];
};

void picture_of_board(const struct board *board, struct picture *picture);

#endif
