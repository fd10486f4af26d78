/* Rewritten matrices against brute force on the originals, and the hints found for boards. */
#include "unit/suites.h"

#include "dlx/api/solver.h"
#include "dlx/simplify/packing/packing.h"
#include "support/brute.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ITEMS = 64, MOST_OPTIONS = 40, MOST_SOLUTIONS = 1 << 16 };

/* Tries every subset of the options, but gives up one as soon as it covers an item too often. */
struct subsets {
    const dlx_matrix *matrix;
    uint32_t uses[MOST_ITEMS], colours[MOST_ITEMS];
    uint64_t solutions[MOST_SOLUTIONS];
    uint32_t count;
};

static void try_subsets(struct subsets *all, uint32_t option, uint64_t chosen) {
    const dlx_matrix *matrix = all->matrix;
    if (option == dlx_option_count(matrix)) {
        for (uint32_t item = 0; item < matrix->primary_count; item++)
            if (all->uses[item] < dlx_item_min(matrix, item))
                return;
        if (all->count == MOST_SOLUTIONS)
            ck_abort_msg("too many solutions");
        all->solutions[all->count++] = chosen;
        return;
    }
    try_subsets(all, option + 1, chosen);
    const struct entry *first = matrix->entries.at + option_start(matrix, option),
                       *end = matrix->entries.at + option_end(matrix, option);
    for (const struct entry *entry = first; entry < end; entry++)
        if (all->uses[entry->item] >= dlx_item_max(matrix, entry->item) &&
            !(entry->colour && entry->colour == all->colours[entry->item]))
            return;
    for (const struct entry *entry = first; entry < end; entry++) {
        all->uses[entry->item]++;
        all->colours[entry->item] = entry->colour;
    }
    try_subsets(all, option + 1, chosen | UINT64_C(1) << option);
    for (const struct entry *entry = first; entry < end; entry++)
        all->uses[entry->item]--;
}

static int ascending(const void *left, const void *right) {
    const uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

struct tally {
    uint32_t declined, solvable, unsolvable, with_swaps;
};

/* The solver takes the form's weighings over. */
static dlx_solver *solver_of(struct packing_form *form) {
    struct hints *hints = &form->hints;
    dlx_solver *solver = dlx_solver_new(form->matrix);
    solver->settings.weighings = hints->weighings;
    hints->weighings = (struct weighings){0};
    for (size_t k = 0; k < hints->order_count; k++)
        ck_assert_int_eq(
            dlx_branch_on(solver, hints->orders + k * hints->cell_count, hints->cell_count),
            DLX_OK);
    return solver;
}

static void check_rewrite(const struct subsets *all, struct packing_form *form, bool one_to_one,
                          struct tally *tally) {
    static bool seen[MOST_SOLUTIONS];
    memset(seen, 0, all->count);
    dlx_solver *solver = solver_of(form);
    struct number count = {0};
    for (dlx_start(solver); dlx_next(solver) == DLX_OK; count.low++) {
        uint32_t options[MOST_OPTIONS], size;
        const uint32_t *solution = dlx_solution(solver, &size);
        for (uint32_t k = 0; k < size; k++)
            options[k] = solution[size - 1 - k];
        dlx_packing_lift(form, options, size);
        uint64_t chosen = 0;
        for (uint32_t k = size; k-- > 0;)
            chosen |= UINT64_C(1) << options[k];
        const uint64_t *found =
            bsearch(&chosen, all->solutions, all->count, sizeof chosen, ascending);
        if (!found || seen[found - all->solutions])
            ck_abort_msg("a solution is wrong, or came twice");
        seen[found - all->solutions] = true;
    }
    ck_assert(!one_to_one || count.low == all->count);
    tally->with_swaps += count.low < all->count;
    ck_assert(dlx_packing_scale_count(form, &count));
    ck_assert_uint_eq(count.low, all->count);
    dlx_set(solver, DLX_SET_ENGINE, DLX_ENGINE_BITS);
    ck_assert_int_eq(dlx_solve(solver), all->count ? DLX_OK : DLX_NO_SOLUTION);
    ++*(all->count ? &tally->solvable : &tally->unsolvable);
    dlx_solver_free(solver);
}

/* Frees the matrix. */
static void check_matrix(dlx_matrix *matrix, struct tally *tally) {
    static struct subsets all;
    all.matrix = matrix;
    all.count = 0;
    try_subsets(&all, 0, 0);
    qsort(all.solutions, all.count, sizeof *all.solutions, ascending);
    for (int swaps = 0; swaps < 2; swaps++) {
        struct packing_form form;
        ck_assert(dlx_packing_find(&form, matrix, swaps));
        if (form.matrix)
            check_rewrite(&all, &form, !swaps, tally);
        tally->declined += !form.matrix;
        dlx_packing_free(&form);
    }
    dlx_matrix_free(matrix);
}

START_TEST(random_matrices_keep_their_solutions) {
    struct dice dice = {.seed = 1};
    struct tally tally = {0};
    for (uint32_t round = 0; round < 10000; round++) {
        struct brute problem;
        brute_invent(&problem, &dice, round % 4 != 0);
        check_matrix(brute_matrix(&problem), &tally);
    }
    ck_assert(tally.declined > 1000 && tally.solvable > 1000 && tally.unsolvable > 1000);
}
END_TEST

/* Copies of one or two pieces, as a table of ABSENT, PLAIN and colours. */
struct table {
    uint32_t primaries, cells, items, options;
    uint8_t at[MOST_OPTIONS][MOST_ITEMS];
};

static void add_copies(struct table *table, struct dice *dice, uint32_t first, uint32_t copies) {
    const uint32_t bodies = 1 + roll(dice, 5), start = table->options, size = 1 + roll(dice, 2);
    const bool ordered = roll(dice, 4), coloured = !roll(dice, 5);
    for (uint32_t body = 0; body < bodies; body++) {
        uint8_t *row = table->at[start + body];
        for (uint32_t k = 0; k < size; k++)
            row[table->primaries + roll(dice, table->cells)] =
                (uint8_t)(PLAIN + coloured * roll(dice, 3));
        for (uint32_t copy = 1; copy < copies; copy++)
            memcpy(table->at[start + copy * bodies + body], row, MOST_ITEMS);
    }
    for (uint32_t copy = 0; copy < copies; copy++) {
        const bool leads = ordered && copy + 1 < copies;
        for (uint32_t body = 0; body < bodies; body++) {
            uint8_t *row = table->at[table->options++];
            row[first + copy] = PLAIN;
            for (uint32_t k = body; ordered && copy && k < bodies; k++)
                row[table->items - bodies + k] = PLAIN;
            if (leads)
                row[table->items + body] = PLAIN;
        }
        table->items += leads ? bodies : 0;
    }
}

/* One small change, after which the items may only look like ordered copies. */
static void spoil(struct table *table, struct dice *dice) {
    uint8_t *row = table->at[roll(dice, table->options)];
    const uint32_t item = roll(dice, table->items), how = roll(dice, 4);
    if (how == 0)
        memset(row, ABSENT, MOST_ITEMS);
    else if (how == 1)
        row[item] = row[item] ? ABSENT : PLAIN;
    for (uint32_t option = 0; how == 2 && item >= table->primaries && option < table->options;
         option++)
        if (table->at[option][item])
            table->at[option][item] = PLAIN + 1;
    if (how == 3)
        memmove(row, table->at[roll(dice, table->options)], MOST_ITEMS);
}

static dlx_matrix *matrix_of_table(const struct table *table, struct dice *dice) {
    static const char *const colour_names[] = {NULL, NULL, "red", "blue"};
    dlx_matrix *matrix = dlx_matrix_new();
    for (uint32_t item = 0; item < table->items; item++) {
        char name[16];
        snprintf(name, sizeof name, "i%u", item);
        if (item < table->primaries)
            dlx_add_primary(matrix, name, roll(dice, 30) != 0, 1 + !roll(dice, 30));
        else
            dlx_add_secondary(matrix, name);
    }
    for (uint32_t option = 0; option < table->options; option++) {
        uint32_t items[MOST_ITEMS], size = 0;
        const char *colours[MOST_ITEMS];
        for (uint32_t item = 0; item < table->items; item++)
            if (table->at[option][item]) {
                colours[size] = colour_names[table->at[option][item]];
                items[size++] = item;
            }
        dlx_add_option(matrix, items, colours, size); /* refused if it has no primary item */
    }
    return matrix;
}

START_TEST(copies_and_near_copies_keep_their_solutions) {
    struct dice dice = {.seed = 2};
    struct tally tally = {0};
    for (uint32_t round = 0; round < 20000; round++) {
        const uint32_t first = 1 + roll(&dice, 4), second = roll(&dice, 3);
        struct table table = {.primaries = first + second, .cells = 3 + roll(&dice, 10)};
        table.items = table.primaries + table.cells;
        add_copies(&table, &dice, 0, first);
        if (second)
            add_copies(&table, &dice, first, second);
        for (uint32_t changes = roll(&dice, 3); changes > 0; changes--)
            spoil(&table, &dice);
        check_matrix(matrix_of_table(&table, &dice), &tally);
    }
    ck_assert(tally.solvable > 3000 && tally.unsolvable > 3000 && tally.with_swaps > 300);
}
END_TEST

/* A board's rows, like a piece's, are joined by '/'. Each piece comes `copies` times, in order. */
struct packing_case {
    const char *board, *pieces[3];
    uint32_t copies;
    const char *count;
    uint64_t most_nodes;
};

static uint32_t list_placements(const char *board, const char *piece, uint32_t (*cells)[8],
                                uint32_t *size) {
    const size_t width = strcspn(board, "/") + 1, piece_width = strcspn(piece, "/") + 1;
    uint32_t count = 0;
    for (size_t corner = 0; board[corner]; corner++) {
        bool fits = corner % width + piece_width <= width;
        *size = 0;
        for (size_t k = 0; piece[k]; k++) {
            const size_t at = corner + k / piece_width * width + k % piece_width;
            if (piece[k] != '#')
                continue;
            fits &= at < strlen(board) && board[at] == '#';
            cells[count][*size] = 0;
            for (size_t before = 0; fits && before < at; before++)
                cells[count][*size] += board[before] == '#';
            ++*size;
        }
        count += fits;
    }
    return count;
}

static uint32_t add_item(dlx_matrix *matrix, bool primary) {
    char name[16];
    snprintf(name, sizeof name, "i%u", dlx_item_count(matrix));
    ck_assert_int_eq(
        primary ? dlx_add_primary(matrix, name, 1, 1) : dlx_add_secondary(matrix, name), DLX_OK);
    return dlx_item_count(matrix) - 1;
}

static dlx_matrix *packing_matrix(const struct packing_case *test) {
    dlx_matrix *matrix = dlx_matrix_new();
    uint32_t primaries = 0, cells[200][8], size = 0, items[300];
    while (primaries < 3 * test->copies && test->pieces[primaries / test->copies])
        primaries = add_item(matrix, true) + 1;
    for (const char *at = test->board; *at; at++)
        if (*at == '#')
            add_item(matrix, false);
    for (uint32_t piece = 0; piece < primaries; piece++) {
        const uint32_t count =
            list_placements(test->board, test->pieces[piece / test->copies], cells, &size);
        const uint32_t order = dlx_item_count(matrix);
        for (uint32_t place = 0; place < count; place++) {
            uint32_t length = 0;
            items[length++] = piece;
            for (uint32_t k = 0; k < size; k++)
                items[length++] = primaries + cells[place][k];
            for (uint32_t k = place; piece % test->copies && k < count; k++)
                items[length++] = order - count + k;
            if ((piece + 1) % test->copies)
                items[length++] = add_item(matrix, false);
            ck_assert_int_eq(dlx_add_option(matrix, items, NULL, length), DLX_OK);
        }
    }
    return matrix;
}

#define ROW_OF_8 "########/"
#define ROW_OF_10 "##########/"
#define FOUR(row) row row row row

/* The "no"s take a plain search many thousands of nodes, and the right weighing just one. */
static const struct packing_case packing_cases[] = {
    /* The area: pieces of 72 cells on 64 cells. */
    {FOUR(ROW_OF_8) FOUR(ROW_OF_8), {"##", "#/#", "##/##"}, 9, "0", 1},
    /* A residue on a rectangle: an odd number of upright dominoes. */
    {FOUR("#########/") FOUR("#########/") FOUR("#########/"), {"##", "#/#"}, 27, "0", 1},
    /* The colours of a chessboard that lacks four dark squares: 30 dominoes, where 28 can lie. */
    {".#######/" ROW_OF_8 "##.#####/" ROW_OF_8 ROW_OF_8 "#####.##/" ROW_OF_8 "#######./",
     {"##", "#/#"},
     15,
     "0",
     1},
    /* Crossings, on a board with a hole: 24 squares, where 23 can lie. */
    {FOUR(ROW_OF_10) ROW_OF_10 "#####.#.##/" FOUR(ROW_OF_10), {"##/##"}, 24, "0", 1},
    /* A residue on a board with a hole and a ragged edge. */
    {"..######/" FOUR(ROW_OF_8) "###..###/" ROW_OF_8 ROW_OF_8,
     {"###/.#.", "#./##/#.", "##/##"},
     5,
     "0",
     1},
    /* Ordered copies, counted. */
    {FOUR("####/"), {"##", "#/#"}, 4, "16", 300},
};

START_TEST(boards_get_their_hints) {
    const struct packing_case *test = &packing_cases[_i];
    dlx_matrix *matrix = packing_matrix(test);
    struct packing_form form;
    ck_assert(dlx_packing_find(&form, matrix, false) && form.matrix);
    dlx_matrix_free(matrix);
    dlx_solver *solver = solver_of(&form);
    const char *count;
    dlx_set(solver, DLX_SET_NODE_LIMIT, 100000);
    ck_assert_int_eq(dlx_count(solver, &count), DLX_OK);
    ck_assert_str_eq(count, test->count);
    ck_assert_uint_le(dlx_stat(solver, DLX_STAT_NODES), test->most_nodes);
    dlx_solver_free(solver);
    dlx_packing_free(&form);
}
END_TEST

START_TEST(other_problems_are_declined) {
    dlx_matrix *matrices[] = {queens_matrix(8), langford_matrix(7), dominoes_matrix(4, 4),
                              colourings_matrix(3, 3), NULL};
    for (size_t k = 0; matrices[k]; k++) {
        struct packing_form form;
        ck_assert(dlx_packing_find(&form, matrices[k], true) && !form.matrix);
        dlx_matrix_free(matrices[k]);
    }
}
END_TEST

/* Seven dominoes on 3x5, and a single cell that may lie in the first corner or be left out. */
static dlx_matrix *packing_with_a_spare_piece(void) {
    enum { ROWS = 3, COLUMNS = 5, SPARE = 0, DOMINOES = 1, FIRST_CELL = 2 };
    dlx_matrix *matrix = dlx_matrix_new();
    dlx_add_primary(matrix, "spare", 0, 1);
    dlx_add_primary(matrix, "dominoes", 7, 7);
    for (uint32_t cell = 0; cell < ROWS * COLUMNS; cell++)
        add_item(matrix, false);
    dlx_add_option(matrix, (uint32_t[]){SPARE, FIRST_CELL}, NULL, 2);
    for (uint32_t cell = 0; cell < ROWS * COLUMNS; cell++) {
        const uint32_t item = FIRST_CELL + cell;
        if (cell % COLUMNS + 1 < COLUMNS)
            dlx_add_option(matrix, (uint32_t[]){DOMINOES, item, item + 1}, NULL, 3);
        if (cell / COLUMNS + 1 < ROWS)
            dlx_add_option(matrix, (uint32_t[]){DOMINOES, item, item + COLUMNS}, NULL, 3);
    }
    return matrix;
}

START_TEST(a_sorted_list_has_the_order_of_the_links) {
    dlx_matrix *matrix = packing_with_a_spare_piece();
    dlx_solver *plain = dlx_solver_new(matrix), *solver = dlx_solver_new(matrix);
    dlx_set(plain, DLX_SET_ENGINE, DLX_ENGINE_LINKS);
    struct method methods[MAX_ENGINES] = {0};
    for (uint32_t k = 0; solver->settings.methods[k].engine; k++) {
        methods[k] = solver->settings.methods[k];
        if (strcmp(methods[k].engine->name, "sorted") == 0) {
            methods[k].stage = STAGE_FIRST;
            methods[k].traits |= TAKES_THE_LEAD;
        }
    }
    solver->settings.methods = methods;
    dlx_dispatch_init(&solver->dispatch, &solver->links, &solver->settings);
    dlx_start(plain);
    dlx_start(solver);
    while (dlx_next(plain) == DLX_OK) {
        ck_assert_int_eq(dlx_next(solver), DLX_OK);
        ck_assert_uint_eq(solver->solution.size, plain->solution.size);
        ck_assert_mem_eq(solver->solution.options, plain->solution.options,
                         plain->solution.size * sizeof(uint32_t));
    }
    ck_assert_int_eq(dlx_next(solver), DLX_NO_SOLUTION);
    ck_assert_str_eq(methods[solver->dispatch.winner].engine->name, "sorted");
    dlx_solver_free(solver);
    dlx_solver_free(plain);
    dlx_matrix_free(matrix);
}
END_TEST

TEST_CASE(rewrite) {
    tcase_add_test(tests, a_sorted_list_has_the_order_of_the_links);
    tcase_add_test(tests, random_matrices_keep_their_solutions);
    tcase_add_test(tests, copies_and_near_copies_keep_their_solutions);
    tcase_add_loop_test(tests, boards_get_their_hints, 0, LENGTH_OF(packing_cases));
    tcase_add_test(tests, other_problems_are_declined);
}
