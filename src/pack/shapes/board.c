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
    return board_of_box((struct box){.layers = 1, .rows = rows, .columns = columns});
}

/* 1 if a unit of a parallelogram is two cells. Its rows then start one character late, with an odd
 * cell, so that the picture's first character is an even one, as in every drawing. */
static uint32_t has_paired_cells(struct box sides) {
    return is_staggered(sides.lattice) && lattice_of(sides.lattice)->forms[1];
}

struct box box_around_sides(struct box sides) {
    if (is_staggered(sides.lattice))
        sides.columns = sides.rows + 2 * (sides.columns + has_paired_cells(sides) - 1);
    return sides;
}

uint32_t area_within_sides(struct box sides) {
    return box_volume(sides) * (1 + has_paired_cells(sides));
}

struct board board_of_sides(struct box sides) {
    if (!is_staggered(sides.lattice))
        return board_of_box(sides);
    struct board board = board_without_cells(box_around_sides(sides));
    board.slanted_columns = sides.columns;
    for (int32_t row = 0; row < (int32_t)sides.rows; row++)
        for (int32_t k = 0; k < 2 * (int32_t)sides.columns; k++) {
            const struct position at = {0, row, row + k + (int32_t)has_paired_cells(sides)};
            if (box_form(board.box, at))
                board_add(&board, point_of(board.box, at));
        }
    return board;
}

const char *board_size_text(const struct board *board, char text[PLACE_TEXT]) {
    struct box sides = board->box;
    sides.columns = board->slanted_columns ? board->slanted_columns : sides.columns;
    return box_size_text(sides, text);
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

uint32_t picture_region(const struct picture *picture, struct position at) {
    const struct point point = point_of(picture->box, at);
    if (!box_has(picture->box, at) || picture->cells[point.row][point.column] == NO_CELL)
        return 0;
    return picture_copy(picture, point) << 8 | (uint8_t)picture->cells[point.row][point.column];
}

void picture_of_board(const struct board *board, struct picture *picture) {
    picture->rows = board->rows;
    picture->columns = board->columns;
    picture->box = board->box;
    picture->named_shades = 0;
    memset(picture->copies, 0, sizeof *picture->copies * board->rows * board->columns);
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

/* The first shade from `wanted` on that no neighbour has, and that is not `kept` for a name. If
 * there is none, it takes one that at least no neighbouring copy has, so that an outline can tell
 * the two apart. */
static uint8_t choose_shade(const struct picture *picture, char name, uint32_t wanted,
                            uint32_t kept, const struct point *cells, uint32_t size) {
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
        if (!colour_is_near[shade % SHADE_COUNT] && !(kept >> shade % SHADE_COUNT & 1))
            return (uint8_t)(shade % SHADE_COUNT);
    uint8_t shade = 0;
    while (shade < UINT8_MAX && copy_has[shade])
        shade++;
    return shade;
}

uint8_t shade_of_name(char name) {
    const char names[] = {name, '\0'};
    return (uint8_t)(strcspn(PIECE_NAMES, names) % SHADE_COUNT);
}

void picture_add(struct picture *picture, char name, uint32_t copy, const struct point *cells,
                 uint32_t size) {
    /* A copy leaves the names their colours, as long as enough are left to tell neighbours apart.
     */
    const bool spares = copy && count_bits(picture->named_shades) <= SHADE_COUNT - MAX_NEIGHBOURS;
    const uint8_t shade = choose_shade(picture, name, shade_of_name(name) + copy,
                                       spares ? picture->named_shades : 0, cells, size);
    for (uint32_t k = 0; k < size; k++) {
        picture->cells[cells[k].row][cells[k].column] = name;
        picture->shades[cells[k].row][cells[k].column] = shade;
        picture->copies[(uint32_t)cells[k].row * picture->columns + (uint32_t)cells[k].column] =
            (uint16_t)(copy + 1);
    }
}
