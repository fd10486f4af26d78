#include "support/covers.h"

#include "base/random.h"

#include <stdio.h>

enum { LARGEST = 64 };

/* `times` is 0 for secondary items. */
static void add_items(dlx_matrix *matrix, uint32_t count, uint32_t times) {
    for (uint32_t k = 0; k < count; k++) {
        char name[16];
        snprintf(name, sizeof name, "i%u", dlx_item_count(matrix));
        if (times)
            dlx_add_primary(matrix, name, times, times);
        else
            dlx_add_secondary(matrix, name);
    }
}

static uint32_t below(uint64_t *seed, uint32_t bound) {
    return (uint32_t)random_uniform(seed, bound);
}

static uint32_t members_of(uint64_t set, uint32_t *members) {
    uint32_t count = 0;
    for (; set; set &= set - 1)
        members[count++] = (uint32_t)__builtin_ctzll(set);
    return count;
}

/* The next greater number with as many bits set. */
static uint64_t next_subset(uint64_t set) {
    const uint64_t carried = set + (set & -set);
    return carried | (set ^ carried) >> 2 >> __builtin_ctzll(set);
}

dlx_matrix *subsets_matrix(uint32_t items, uint32_t least, uint32_t most) {
    dlx_matrix *matrix = dlx_matrix_new();
    add_items(matrix, items, 1);
    uint32_t members[LARGEST];
    for (uint32_t size = least; size <= most; size++)
        for (uint64_t set = (UINT64_C(1) << size) - 1; set >> items == 0; set = next_subset(set))
            dlx_add_option(matrix, members, NULL, members_of(set, members));
    return matrix;
}

static uint32_t latin_items(uint32_t size, uint32_t box, uint32_t cell, uint32_t symbol,
                            uint32_t *items) {
    const uint32_t row = cell / size, column = cell % size;
    items[0] = cell;
    items[1] = (size + row) * size + symbol;
    items[2] = (2 * size + column) * size + symbol;
    items[3] = box ? (3 * size + row / box * box + column / box) * size + symbol : 0;
    return box ? 4 : 3;
}

/* The clues come from a regular pattern. Each is the only option of its cell. */
dlx_matrix *latin_matrix(uint32_t size, uint32_t box, uint32_t holes, uint64_t seed) {
    bool is_hole[LARGEST * LARGEST] = {0};
    const uint32_t cells = size * size;
    while (holes > 0) {
        const uint32_t cell = below(&seed, cells);
        holes -= !is_hole[cell];
        is_hole[cell] = true;
    }
    dlx_matrix *matrix = dlx_matrix_new();
    add_items(matrix, (box ? 4 : 3) * cells, 1);
    uint32_t items[4], clues[LARGEST * LARGEST];
    bool taken[4 * LARGEST * LARGEST] = {0};
    for (uint32_t cell = 0; cell < cells; cell++) {
        const uint32_t row = cell / size;
        clues[cell] = ((box ? row % box * box + row / box : row) + cell % size) % size;
        for (uint32_t k = latin_items(size, box, cell, clues[cell], items); k-- > 0;)
            taken[items[k]] |= !is_hole[cell];
    }
    for (uint32_t k = 0; k < cells * size; k++) {
        const uint32_t count = latin_items(size, box, k / size, k % size, items);
        const bool open = !taken[items[1]] && !taken[items[2]] && !(box && taken[items[3]]);
        if (is_hole[k / size] ? open : clues[k / size] == k % size)
            dlx_add_option(matrix, items, NULL, count);
    }
    return matrix;
}

dlx_matrix *transversals_matrix(uint32_t size) {
    dlx_matrix *matrix = dlx_matrix_new();
    add_items(matrix, 3 * size, 1);
    for (uint32_t k = 0; k < size * size; k++)
        dlx_add_option(matrix,
                       (uint32_t[]){k / size, size + k % size, 2 * size + (k / size + k) % size},
                       NULL, 3);
    return matrix;
}

dlx_matrix *graph_matrix(uint32_t vertices, uint32_t edges, uint32_t colours, uint64_t seed) {
    dlx_matrix *matrix = dlx_matrix_new();
    add_items(matrix, vertices, 1);
    add_items(matrix, edges * colours, 0);
    for (uint32_t option = 0; option < vertices * colours; option++) {
        uint32_t items[LARGEST] = {option / colours}, size = 1;
        uint64_t graph = seed;
        for (uint32_t edge = 0; edge < edges && size < LARGEST; edge++) {
            const uint32_t from = below(&graph, vertices),
                           to = (from + 1 + below(&graph, vertices - 1)) % vertices;
            if (from == items[0] || to == items[0])
                items[size++] = vertices + edge * colours + option % colours;
        }
        dlx_add_option(matrix, items, NULL, size);
    }
    return matrix;
}

dlx_matrix *words_matrix(uint32_t side, uint32_t count, uint64_t seed) {
    static const char *const letters[] = {"a", "b", "c", "d", "e", "f", "g", "h",
                                          "i", "j", "k", "l", "m", "n", "o", "p"};
    dlx_matrix *matrix = dlx_matrix_new();
    add_items(matrix, 2 * side, 1);
    add_items(matrix, side * side, 0);
    for (uint32_t word = 0; word < count; word++) {
        const char *colours[LARGEST] = {NULL};
        for (uint32_t k = 1; k <= side; k++)
            colours[k] = letters[below(&seed, sizeof letters / sizeof *letters)];
        for (uint32_t line = 0; line < 2 * side; line++) {
            uint32_t items[LARGEST] = {line};
            for (uint32_t k = 0; k < side; k++)
                items[k + 1] = 2 * side + (line < side ? line * side + k : k * side + line - side);
            dlx_add_option(matrix, items, colours, side + 1);
        }
    }
    return matrix;
}

dlx_matrix *design_matrix(uint32_t points, uint32_t block, uint32_t times) {
    dlx_matrix *matrix = dlx_matrix_new();
    add_items(matrix, points * (points - 1) / 2, times);
    for (uint64_t set = (UINT64_C(1) << block) - 1; set >> points == 0; set = next_subset(set)) {
        uint32_t members[LARGEST], pairs[LARGEST], size = 0;
        for (uint32_t later = members_of(set, members); later-- > 0;)
            for (uint32_t earlier = 0; earlier < later; earlier++)
                pairs[size++] = members[later] * (members[later] - 1) / 2 + members[earlier];
        dlx_add_option(matrix, pairs, NULL, size);
    }
    return matrix;
}

dlx_matrix *copies_matrix(dlx_matrix *matrix, uint32_t copies, bool joined) {
    const uint32_t primaries = dlx_primary_count(matrix),
                   secondaries = dlx_item_count(matrix) - primaries;
    const uint32_t first_secondary = copies * primaries + joined;
    dlx_matrix *all = dlx_matrix_new();
    add_items(all, first_secondary, 1);
    add_items(all, copies * secondaries, 0);
    uint32_t items[LARGEST];
    for (uint32_t copy = 0; copy < copies; copy++)
        for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
            for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++) {
                const uint32_t item = dlx_option_item(matrix, option, k);
                items[k] = item < primaries
                               ? copy * primaries + item
                               : first_secondary + copy * secondaries + item - primaries;
            }
            dlx_add_option(all, items, NULL, dlx_option_size(matrix, option));
        }
    for (uint32_t way = 0; joined && way < 2; way++) {
        items[0] = first_secondary - 1;
        for (uint32_t copy = 0; copy < copies; copy++)
            items[copy + 1] = first_secondary + copy * secondaries + way * (secondaries - 1);
        dlx_add_option(all, items, NULL, copies + 1);
    }
    dlx_matrix_free(matrix);
    return all;
}
