#include "support/puzzles.h"

#include "pack/read/pieces.h"
#include "pack/shapes/generate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const pentominoes[12] = {".##/##./.#.", "#####",       "####/#...", "##../.###",
                                     "##/##/#.",    "###/.#./.#.", "#.#/###",   "#../#../###",
                                     "#../##./.##", ".#./###/.#.", "####/.#..", "##./.#./.##"};
const char *const free_tetrominoes[5] = {"####", "##/##", "###/.#.", "###/#..", ".##/##."};

struct naive naive_of_letters(const char *letters) {
    struct naive naive = {0};
    for (; *letters; letters++)
        naive.pictures[naive.piece_count++] = naive_tetromino(*letters);
    return naive;
}

void random_letters(uint64_t *seed, uint32_t count, uint32_t shapes, char *letters) {
    char choice[] = "abcdefghijklmnopqrs";
    for (uint32_t k = 0; k < shapes; k++) {
        const uint32_t other = k + random_below(seed, TETROMINO_COUNT - k);
        const char letter = choice[other];
        choice[other] = choice[k];
        choice[k] = letter;
    }
    for (uint32_t k = 0; k < count; k++)
        letters[k] = choice[random_below(seed, shapes)];
    letters[count] = '\0';
}

void puzzle_of_naive(const struct naive *naive, struct puzzle *puzzle) {
    char text[NAIVE_PIECES * 32];
    size_t length = 0;
    for (int piece = 0; piece < naive->piece_count; piece++)
        length +=
            (size_t)snprintf(text + length, sizeof text - length, "%s\n\n", naive->pictures[piece]);
    for (size_t k = 0; k < length; k++)
        text[k] = (char)(text[k] == '/' ? '\n' : text[k]);
    const struct reading_rules rules = {
        .max_pieces = MAX_PIECES, .any_shape = true, .moves = {naive->rotate, naive->flip}};
    struct fault fault;
    if (puzzle_read((struct span){text, length}, &rules, puzzle, &fault) != DLX_OK)
        abort();
}

void board_text(const struct model *model, const struct packing *packing, naive_board text) {
    struct picture picture;
    model_draw(model, packing, &picture);
    for (uint32_t row = 0; row < picture.rows; row++) {
        memcpy(text, picture.cells[row], picture.columns);
        text += picture.columns;
        *text++ = '\n';
    }
    *text = '\0';
}

/* Adds items prefix0, prefix1, ...; secondary ones if max is 0. */
static void add_items(dlx_matrix *matrix, char prefix, uint32_t count, uint32_t min, uint32_t max) {
    for (uint32_t k = 0; k < count; k++) {
        char name[16];
        snprintf(name, sizeof name, "%c%u", prefix, k);
        if (max)
            dlx_add_primary(matrix, name, min, max);
        else
            dlx_add_secondary(matrix, name);
    }
}

/* Rows and columns alternate, the middle ones first, which is the order that suits the search. */
static uint32_t line_item(uint32_t line, uint32_t size) {
    const int off_centre = 2 * (int)line - (int)size + 1;
    return 2 * (uint32_t)(off_centre < 0 ? -off_centre - 1 : off_centre);
}

dlx_matrix *queens_matrix(uint32_t size) {
    dlx_matrix *matrix = dlx_matrix_new();
    add_items(matrix, 'l', 2 * size, 1, 1);
    add_items(matrix, 'd', 4 * size - 2, 0, 0);
    for (uint32_t row = 0; row < size; row++)
        for (uint32_t column = 0; column < size; column++) {
            const uint32_t items[] = {line_item(row, size), line_item(column, size) + 1,
                                      2 * size + row + column, 5 * size - 2 + row - column};
            dlx_add_option(matrix, items, NULL, 4);
        }
    return matrix;
}

dlx_matrix *langford_matrix(uint32_t pairs) {
    dlx_matrix *matrix = dlx_matrix_new();
    add_items(matrix, 'd', pairs, 1, 1);
    add_items(matrix, 's', 2 * pairs, 1, 1);
    for (uint32_t digit = 0; digit < pairs; digit++)
        for (uint32_t slot = 0; slot + digit + 2 < 2 * pairs; slot++)
            dlx_add_option(matrix, (uint32_t[]){digit, pairs + slot, pairs + slot + digit + 2},
                           NULL, 3);
    return matrix;
}

/* The two cells of edge k of a grid, numbered down the columns; those across come first. */
static void edge_cells(uint32_t edge, uint32_t rows, uint32_t columns, uint32_t cells[2]) {
    const uint32_t across = rows * (columns - 1), span = edge < across ? columns - 1 : columns;
    const uint32_t rank = edge < across ? edge : edge - across;
    cells[0] = rank % span * rows + rank / span;
    cells[1] = cells[0] + (edge < across ? rows : 1);
}

dlx_matrix *dominoes_matrix(uint32_t rows, uint32_t columns) {
    dlx_matrix *matrix = dlx_matrix_new();
    add_items(matrix, 'c', rows * columns, 1, 1);
    for (uint32_t edge = 0, cells[2]; edge < 2 * rows * columns - rows - columns; edge++) {
        edge_cells(edge, rows, columns, cells);
        dlx_add_option(matrix, cells, NULL, 2);
    }
    return matrix;
}

dlx_matrix *colourings_matrix(uint32_t rows, uint32_t columns) {
    static const char *const names[] = {"r", "g", "b"};
    const uint32_t edges = 2 * rows * columns - rows - columns;
    dlx_matrix *matrix = dlx_matrix_new();
    add_items(matrix, 'e', edges, 1, 1);
    add_items(matrix, 'v', rows * columns, 0, 0);
    for (uint32_t k = 0, cells[2]; k < edges * 9; k++) {
        edge_cells(k / 9, rows, columns, cells);
        if (k / 3 % 3 != k % 3)
            dlx_add_option(matrix, (uint32_t[]){k / 9, edges + cells[0], edges + cells[1]},
                           (const char *[]){NULL, names[k / 3 % 3], names[k % 3]}, 3);
    }
    return matrix;
}

dlx_matrix *tiling_matrix(const char *const *pictures, int count, uint32_t min, uint32_t max,
                          uint32_t rows, uint32_t columns) {
    struct naive naive = {.rotate = true, .flip = true, .piece_count = count};
    memcpy(naive.pictures, pictures, (size_t)count * sizeof *pictures);
    struct puzzle puzzle;
    struct model model;
    const struct board board = board_rectangle(rows, columns);
    puzzle_of_naive(&naive, &puzzle);
    model_build(&model, &puzzle, &board, MODEL_SHAPES);
    dlx_matrix *matrix = dlx_matrix_new();
    add_items(matrix, 'p', model.group_count, min, max);
    add_items(matrix, 'c', rows * columns, 1, 1);
    for (uint32_t option = 0; option < dlx_option_count(model.matrix); option++) {
        uint32_t items[NAIVE_SIZE + 1] = {model_group_of_option(&model, option)};
        for (uint32_t k = 0; k < model_option_size(&model, option); k++) {
            const struct point cell = model_option_cell(&model, option, k);
            items[1 + k] = model.group_count + (uint32_t)cell.column * rows + (uint32_t)cell.row;
        }
        dlx_add_option(matrix, items, NULL, 1 + model_option_size(&model, option));
    }
    model_free(&model);
    puzzle_free(&puzzle);
    return matrix;
}
