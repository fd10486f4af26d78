/* The cells that pieces may use, and a picture of pieces on them. */
#ifndef PACK_SHAPES_BOARD_H
#define PACK_SHAPES_BOARD_H

#include "dlx/dlx.h"
#include "pack/shapes/shape.h"

/* There are fewer walls than cells. */
enum { BOARD_WORDS = 2 * MAX_BOARD_CELLS / 64 };

/* A point is usable, reserved, a hole or part of a wall. */
struct board {
    uint32_t rows, columns; /* of the flat picture */
    struct box box;
    uint32_t slanted_columns;       /* of a parallelogram, whose box is wider; or 0 */
    uint64_t usable[BOARD_WORDS];   /* a bit for each board_index */
    uint64_t reserved[BOARD_WORDS]; /* taken by a hint, or to be left empty */
};

/* A board of holes, and two without any. The box must be allowed. */
struct board board_without_cells(struct box box);
struct board board_of_box(struct box box);
struct board board_rectangle(uint32_t rows, uint32_t columns);

/* What --board gives: a box or, on a staggered lattice, a parallelogram whose rows each start one
 * character further right. Each unit of that is a hexagon, or two triangles. */
struct box box_around_sides(struct box sides);
uint32_t area_within_sides(struct box sides);
struct board board_of_sides(struct box sides);

/* Writes "4x6" or "2x3x10" into `text`, and returns it. */
const char *board_size_text(const struct board *board, char text[PLACE_TEXT]);

static inline uint32_t board_index(const struct board *board, struct point point) {
    return (uint32_t)point.row * board->columns + (uint32_t)point.column;
}

static inline struct point board_point(const struct board *board, uint32_t index) {
    return (struct point){(int32_t)(index / board->columns), (int32_t)(index % board->columns)};
}

void board_add(struct board *board, struct point point);
void board_reserve(struct board *board, struct point point);

/* How many cells are usable. */
uint32_t board_area(const struct board *board);

/* Usable, and reserved. False for any point off the board, too. */
bool board_has(const struct board *board, struct point point);
bool board_reserves(const struct board *board, struct point point);

/* Each cell of a picture holds a piece's name or one of these. */
enum { EMPTY_CELL = '.', NO_CELL = ' ', WALL_CELL = '|' };

/* The names of pieces, in the order in which they are given out. */
#define PIECE_NAMES "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

enum { SHADE_COUNT = 26 };

/* The colour that a piece of this name has in every picture. */
uint8_t shade_of_name(char name);

struct picture {
    uint32_t rows, columns;
    struct box box;
    char cells[MAX_SIDE][MAX_WIDTH + 1]; /* each row is a string */
    /* Which of SHADE_COUNT colours a piece has, modulo that. Pieces that touch differ in it. */
    uint8_t shades[MAX_SIDE][MAX_WIDTH];
    uint16_t copies[2 * MAX_BOARD_CELLS]; /* from 1, by board_index; 0 where no piece is */
    uint32_t named_shades;                /* a bit for the colour of each piece of the puzzle */
};

static inline bool is_piece_cell(char cell) {
    return cell != EMPTY_CELL && cell != NO_CELL && cell != WALL_CELL;
}

static inline uint32_t picture_copy(const struct picture *picture, struct point at) {
    return picture->copies[(uint32_t)at.row * picture->columns + (uint32_t)at.column];
}

/* A number that the cells of one copy share, and so do all the empty cells; 0 where no cell is. */
uint32_t picture_region(const struct picture *picture, struct position at);

void picture_of_board(const struct board *board, struct picture *picture);

/* Adds a piece. `copy` counts from 0. */
void picture_add(struct picture *picture, char name, uint32_t copy, const struct point *cells,
                 uint32_t size);

#endif
