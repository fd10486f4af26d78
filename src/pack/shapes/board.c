#include "pack/shapes/board.h"

#include "base/bit_words.h"

struct board board_without_cells(struct box box) {
    return (struct board){.rows = box.rows, .columns = box_width(box), .box = box};
}

static bool is_wall(const struct board *board, struct point point) {
    return !box_has(board->box, position_of(board->box, point));
}

struct board board_of_box(struct box box) {
    struct board board = board_without_cells(box);
    for (uint32_t index = 0; index < board.rows * board.columns; index++)
        if (!is_wall(&board, board_point(&board, index)))
            set_bit(board.usable, index);
    return board;
}

struct board board_rectangle(uint32_t rows, uint32_t columns) {
    return board_of_box((struct box){1, rows, columns});
}

void board_add(struct board *board, struct point point) {
    set_bit(board->usable, board_index(board, point));
}

void board_reserve(struct board *board, struct point point) {
    clear_bit(board->usable, board_index(board, point));
    set_bit(board->reserved, board_index(board, point));
}

uint32_t board_area(const struct board *board) {
    uint32_t area = 0;
    for (uint32_t word = 0; word < words_for(board->rows * board->columns); word++)
        area += count_bits(board->usable[word]);
    return area;
}

static bool is_on_board(const struct board *board, struct point point) {
    return (uint32_t)point.row < board->rows && (uint32_t)point.column < board->columns;
}

bool board_has(const struct board *board, struct point point) {
    return is_on_board(board, point) && has_bit(board->usable, board_index(board, point));
}

bool board_reserves(const struct board *board, struct point point) {
    return is_on_board(board, point) && has_bit(board->reserved, board_index(board, point));
}

void picture_of_board(const struct board *board, struct picture *picture) {
    picture->rows = board->rows;
    picture->columns = board->columns;
    picture->box = board->box;
    for (struct point at = {0, 0}; at.row < (int32_t)board->rows; at.row++) {
        for (at.column = 0; at.column < (int32_t)board->columns; at.column++) {
            const bool is_cell = board_has(board, at) || board_reserves(board, at);
            picture->cells[at.row][at.column] = (char)(is_cell              ? EMPTY_CELL
                                                       : is_wall(board, at) ? WALL_CELL
                                                                            : NO_CELL);
            picture->shades[at.row][at.column] = 0;
        }
        picture->cells[at.row][board->columns] = '\0';
    }
}

/* The first shade from `wanted` on that no neighbour has. If they have all the colours, it takes
 * one that at least no neighbouring copy has, so that an outline can tell the two apart. */
static uint8_t choose_shade(const struct picture *picture, char name, uint32_t wanted,
                            const struct point *cells, uint32_t size) {
    bool colour_is_near[SHADE_COUNT] = {0}, copy_has[UINT8_MAX + 1] = {0};
    for (uint32_t k = 0; k < size; k++) {
        struct point near[MAX_NEIGHBOURS];
        for (uint32_t side = box_neighbours(picture->box, cells[k], near); side-- > 0;) {
            const char cell = picture->cells[near[side].row][near[side].column];
            const uint8_t shade = picture->shades[near[side].row][near[side].column];
            colour_is_near[shade % SHADE_COUNT] |= is_piece_cell(cell);
            copy_has[shade] |= cell == name;
        }
    }
    for (uint32_t shade = wanted; shade < wanted + SHADE_COUNT; shade++)
        if (!colour_is_near[shade % SHADE_COUNT])
            return (uint8_t)(shade % SHADE_COUNT);
    uint8_t shade = 0;
    while (shade < UINT8_MAX && copy_has[shade])
        shade++;
    return shade;
}

void picture_add(struct picture *picture, char name, uint32_t copy, const struct point *cells,
                 uint32_t size) {
    const uint8_t own = (unsigned char)name % SHADE_COUNT;
    const uint8_t shade = copy ? choose_shade(picture, name, own + copy, cells, size) : own;
    for (uint32_t k = 0; k < size; k++) {
        picture->cells[cells[k].row][cells[k].column] = name;
        picture->shades[cells[k].row][cells[k].column] = shade;
    }
}
