#include "bench/families.h"

#include "base/array.h"
#include "base/random.h"
#include "support/covers.h"
#include "support/puzzles.h"

#include <stdio.h>

enum { LONGEST_OPTION = 128 };

static uint32_t below(struct member *member, uint32_t bound) {
    return (uint32_t)random_uniform(&member->seed, bound);
}

/* They are secondary if `max` is 0. */
static void add_items(dlx_matrix *matrix, uint32_t count, uint32_t min, uint32_t max) {
    for (uint32_t k = 0; k < count; k++) {
        char name[16];
        snprintf(name, sizeof name, "i%u", dlx_item_count(matrix));
        if (max)
            dlx_add_primary(matrix, name, min, max);
        else
            dlx_add_secondary(matrix, name);
    }
}

static dlx_matrix *with_items(uint32_t count, uint32_t min, uint32_t max) {
    dlx_matrix *matrix = dlx_matrix_new();
    add_items(matrix, count, min, max);
    return matrix;
}

static void add_pair(dlx_matrix *matrix, uint32_t one, uint32_t other) {
    dlx_add_option(matrix, (uint32_t[]){one, other}, NULL, 2);
}

/* Three shifts a day, one a day for each nurse, and about as many places as are needed. */
static dlx_matrix *roster(struct member member) {
    const uint32_t nurses = member.size, days = 7 * (1 + below(&member, 2)), shifts = 3 * days;
    const uint32_t each = 1 + nurses / 10, most = shifts * each / nurses + below(&member, 2);
    dlx_matrix *matrix = with_items(shifts, each, each);
    add_items(matrix, nurses, below(&member, 2) ? most - 1 : 0, most);
    add_items(matrix, nurses * days, 0, 0);
    for (uint32_t nurse = 0; nurse < nurses; nurse++)
        for (uint32_t shift = 0; shift < shifts; shift++)
            dlx_add_option(
                matrix,
                (uint32_t[]){shift, shifts + nurse, shifts + nurses + nurse * days + shift / 3},
                NULL, 3);
    return matrix;
}

/* Workers to jobs. Half of the workers can do only as many jobs as they are, or one fewer. */
static dlx_matrix *assignment(struct member member) {
    const uint32_t size = member.size, few = size / 2 - below(&member, 2);
    dlx_matrix *matrix = with_items(size, 1, 1);
    add_items(matrix, size, 0, 0);
    for (uint32_t worker = 0; worker < size; worker++)
        for (uint32_t job = 0; job < (worker < size / 2 ? few : size); job++)
            if (below(&member, 4))
                add_pair(matrix, worker, size + job);
    return matrix;
}

/* A perfect matching of a random graph. An odd size has none. */
static dlx_matrix *matching(struct member member) {
    dlx_matrix *matrix = with_items(member.size, 1, 1);
    for (uint32_t vertex = 0; vertex < member.size; vertex++)
        for (int edge = 0; edge < 3; edge++)
            add_pair(matrix, vertex, (vertex + 1 + below(&member, member.size - 1)) % member.size);
    return matrix;
}

/* Each corner alone, or any side. If `joined`, one more option links each to the next. */
static dlx_matrix *triangles(uint32_t count, bool joined) {
    dlx_matrix *matrix = with_items(3 * count, 1, 1);
    for (uint32_t corner = 0; corner < 3 * count; corner++) {
        dlx_add_option(matrix, &corner, NULL, 1);
        add_pair(matrix, corner, corner / 3 * 3 + (corner + 1) % 3);
        if (joined && corner % 3 == 0 && corner > 0)
            add_pair(matrix, corner - 1, corner);
    }
    return matrix;
}

static dlx_matrix *islands(struct member member) {
    return triangles(member.size, false);
}

static dlx_matrix *chain(struct member member) {
    return triangles(member.size, true);
}

/* Every placement of a rectangle on a square. The cells are the items from `first_cell`,
 * and `piece` is one more item for each option, or DLX_NONE. */
static void add_rectangles(dlx_matrix *matrix, uint32_t side, uint32_t height, uint32_t width,
                           uint32_t first_cell, uint32_t piece) {
    for (uint32_t corner = 0; corner < side * side; corner++) {
        if (corner / side + height > side || corner % side + width > side)
            continue;
        uint32_t items[LONGEST_OPTION] = {piece}, size = piece != DLX_NONE;
        for (uint32_t k = 0; k < height * width; k++)
            items[size++] = first_cell + corner + k / width * side + k % width;
        dlx_add_option(matrix, items, NULL, size);
    }
}

/* Bars of 2 to 4 cells on a square. Up to two random cells are taken, each by an item of its own.
 */
static dlx_matrix *bars(struct member member) {
    const uint32_t side = member.size, length = 2 + below(&member, 3), holes = below(&member, 3);
    dlx_matrix *matrix = with_items(side * side + holes, 1, 1);
    for (uint32_t hole = 0; hole < holes; hole++)
        add_pair(matrix, side * side + hole, below(&member, side * side));
    add_rectangles(matrix, side, 1, length, 0, DLX_NONE);
    add_rectangles(matrix, side, length, 1, 0, DLX_NONE);
    return matrix;
}

/* As many equal squares as fit, or one more. */
static dlx_matrix *equal_squares(struct member member) {
    const uint32_t side = member.size, small = 3 + below(&member, 2);
    const uint32_t copies = (side / small) * (side / small) + below(&member, 2);
    dlx_matrix *matrix = with_items(1, copies, copies);
    add_items(matrix, side * side, 0, 0);
    add_rectangles(matrix, side, small, small, 1, 0);
    return matrix;
}

/* One square of each side up to the size, on the least board that has the area, or the next. */
static dlx_matrix *growing_squares(struct member member) {
    const uint32_t count = member.size;
    uint32_t side = count;
    while (side * side < count * (count + 1) * (2 * count + 1) / 6)
        side++;
    side += below(&member, 2);
    dlx_matrix *matrix = with_items(count, 1, 1);
    add_items(matrix, side * side, 0, 0);
    for (uint32_t piece = 0; piece < count; piece++)
        add_rectangles(matrix, side, piece + 1, piece + 1, count, piece);
    return matrix;
}

static dlx_matrix *random_sets(struct member member) {
    const uint32_t size = 3 + below(&member, 3), options = member.size * (2 + below(&member, 6));
    dlx_matrix *matrix = with_items(member.size, 1, 1);
    for (uint32_t option = 0; option < options; option++) {
        uint32_t items[LONGEST_OPTION];
        for (uint32_t k = 0; k < size; k++)
            items[k] = below(&member, member.size);
        dlx_add_option(matrix, items, NULL, size); /* which refuses one that repeats an item */
    }
    return matrix;
}

static dlx_matrix *queens(struct member member) {
    return queens_matrix(member.size);
}

static dlx_matrix *boards_of_queens(struct member member) {
    return copies_matrix(queens_matrix(7), member.size, below(&member, 2));
}

static dlx_matrix *langford(struct member member) {
    return langford_matrix(member.size);
}

static dlx_matrix *dominoes(struct member member) {
    return dominoes_matrix(member.size, 3 + below(&member, member.size));
}

static dlx_matrix *latin(struct member member) {
    return latin_matrix(member.size, 0, member.size * member.size * 2 / 5, member.seed);
}

static dlx_matrix *sudoku(struct member member) {
    return latin_matrix(16, 4, member.size, member.seed);
}

static dlx_matrix *transversals(struct member member) {
    return transversals_matrix(member.size);
}

/* Near the number of edges at which three colours stop being enough. */
static dlx_matrix *graph(struct member member) {
    return graph_matrix(member.size, member.size * 23 / 10, 3, member.seed);
}

static dlx_matrix *grid_colourings(struct member member) {
    return colourings_matrix(member.size, 3 + below(&member, 4));
}

static dlx_matrix *words(struct member member) {
    return words_matrix(4, member.size, member.seed);
}

static dlx_matrix *design(struct member member) {
    const uint32_t block = 3 + below(&member, 2);
    return design_matrix(member.size, block, 1 + below(&member, 2));
}

static dlx_matrix *partitions(struct member member) {
    const uint32_t size = 2 + below(&member, 3);
    return subsets_matrix(member.size, size, size);
}

static dlx_matrix *one_tetromino(struct member member) {
    const uint32_t shape = below(&member, LENGTH_OF(free_tetrominoes));
    return tiling_matrix(free_tetrominoes + shape, 1, 0, 999, member.size, 4 + below(&member, 9));
}

static dlx_matrix *pentomino_box(struct member member) {
    return tiling_matrix(pentominoes, 12, 1, 1, member.size, 60 / member.size);
}

const struct family families[] = {{"roster", 5, 14, roster},
                                  {"assignment", 12, 60, assignment},
                                  {"matching", 30, 200, matching},
                                  {"islands", 10, 300, islands},
                                  {"chain", 10, 300, chain},
                                  {"bars", 6, 20, bars},
                                  {"equal-squares", 9, 19, equal_squares},
                                  {"growing-squares", 5, 10, growing_squares},
                                  {"random-sets", 30, 120, random_sets},
                                  {"queens", 8, 60, queens},
                                  {"boards-of-queens", 2, 20, boards_of_queens},
                                  {"langford", 7, 40, langford},
                                  {"dominoes", 6, 20, dominoes},
                                  {"latin", 10, 28, latin},
                                  {"sudoku", 120, 200, sudoku},
                                  {"transversals", 8, 24, transversals},
                                  {"graph", 40, 200, graph},
                                  {"grid-colourings", 5, 40, grid_colourings},
                                  {"words", 100, 700, words},
                                  {"design", 7, 16, design},
                                  {"partitions", 10, 22, partitions},
                                  {"one-tetromino", 5, 14, one_tetromino},
                                  {"pentominoes", 3, 6, pentomino_box},
                                  {0}};
