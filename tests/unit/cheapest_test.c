/* The engines for costs against a plain backtracker, and on larger problems with known answers. */
#include "unit/suites.h"

#include "base/random.h"
#include "dlx/engines/cheapest/cheapest.h"
#include "dlx/engines/sweep/sweep.h"
#include "support/priced.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Check's own assertions are slow, since each one that holds is logged. */
#define EXPECT(condition)                                                                          \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg("seed %u: %s", (unsigned)trial->seed, #condition);                        \
    } while (0)

struct harness {
    const struct engine *engine;
    struct links links;
    struct settings settings;
    struct statistics statistics;
    struct sink sink;
    void *state;
};

static void begin(struct harness *harness, const struct engine *engine, const dlx_matrix *matrix) {
    *harness = (struct harness){.engine = engine, .sink.statistics = &harness->statistics};
    if (!dlx_links_init(&harness->links, matrix) ||
        harness->engine->open(&harness->links, &harness->settings, &harness->state))
        ck_abort();
}

static void ask(struct harness *harness, uint64_t wanted, size_t memory) {
    const struct question question = {.goal = GOAL_CHEAPEST,
                                      .links = &harness->links,
                                      .balance.max_empty = ANY_NUMBER_EMPTY,
                                      .memory = memory,
                                      .wanted = wanted};
    clear_sink(&harness->sink);
    if (harness->engine->pose(harness->state, &question))
        ck_abort();
}

static enum outcome run(struct harness *harness, uint64_t work) {
    return harness->engine->run(harness->state, work, &harness->sink);
}

static void end(struct harness *harness) {
    harness->engine->close(harness->state);
    dlx_links_free(&harness->links);
    free_sink(&harness->sink);
}

/* ---- Seeded problems ---- */

struct trial {
    uint64_t seed;
    struct priced problem;
    priced_solutions all;
    int64_t forced_cost;
    uint64_t solutions_checked, early_solutions, exact_bounds;
};

static void assume_some(struct trial *trial, struct links *links, uint64_t *seed) {
    struct priced *problem = &trial->problem;
    trial->forced_cost = 0;
    for (uint64_t left = random_uniform(seed, 2) * random_uniform(seed, 4); left > 0; left--) {
        const uint32_t option = (uint32_t)random_uniform(seed, problem->options);
        if (!dlx_links_has(links, option))
            continue;
        dlx_links_drop(links, first_node_of(links, option));
        if (random_uniform(seed, 2)) {
            problem->forbidden |= UINT64_C(1) << option;
        } else {
            dlx_links_take(links, first_node_of(links, option));
            problem->forced |= UINT64_C(1) << option;
            trial->forced_cost += problem->costs[option];
        }
    }
}

/* The place among all solutions of one in the sink's form, which must not have been given yet. */
static size_t place_of(const struct trial *trial, const uint32_t *solution, const bool *given) {
    uint64_t options = trial->problem.forced;
    for (uint32_t k = 1; k <= solution[0]; k++) {
        EXPECT(solution[k] < trial->problem.options && !(options >> solution[k] & 1));
        options |= UINT64_C(1) << solution[k];
    }
    const size_t place = priced_find(&trial->problem, &trial->all, options);
    EXPECT(place < trial->all.count && !given[place]);
    return place;
}

/* Checks all that the sink says after each turn. Returns a hash of the solutions' order. */
static uint64_t check_answer(struct trial *trial, struct harness *harness, uint64_t wanted,
                             size_t memory, uint64_t turn) {
    struct sink *sink = &harness->sink;
    bool *given = calloc(trial->all.count + 1, sizeof *given);
    uint64_t count = 0, order = 0;
    int64_t last_bound = INT64_MIN;
    ask(harness, wanted, memory);
    for (enum outcome outcome = OUTCOME_PAUSED; outcome != OUTCOME_FINISHED;) {
        outcome = run(harness, turn);
        EXPECT(outcome == OUTCOME_PAUSED || outcome == OUTCOME_FINISHED);
        for (size_t at = 0; at < sink->solutions.count; at += 1 + sink->solutions.at[at]) {
            const size_t place = place_of(trial, sink->solutions.at + at, given);
            EXPECT(trial->all.at[place].cost == trial->all.at[count++].cost);
            given[place] = true;
            order = order * 1000003 + place;
        }
        sink->solutions.count = 0;
        if (outcome == OUTCOME_FINISHED || count == trial->all.count)
            continue;
        const int64_t next_cost = trial->all.at[count].cost - trial->forced_cost;
        EXPECT(last_bound <= sink->cost_bound && sink->cost_bound <= next_cost);
        last_bound = sink->cost_bound;
        trial->exact_bounds += last_bound == next_cost;
        if (sink->cheapest.count > 0)
            trial->early_solutions += place_of(trial, sink->cheapest.at, given) > count;
    }
    EXPECT(count == (wanted < trial->all.count ? wanted : trial->all.count));
    trial->solutions_checked += count;
    free(given);
    return order;
}

START_TEST(agrees_with_backtracking) {
    struct trial *trial = &(struct trial){0};
    struct statistics totals = {0};
    for (trial->seed = 0; trial->seed < (uint64_t)_i; trial->seed++) {
        uint64_t seed = ~trial->seed;
        priced_invent(&trial->problem, trial->seed);
        dlx_matrix *matrix = priced_matrix(&trial->problem);
        struct harness harness;
        begin(&harness, &dlx_cheapest_engine, matrix);
        assume_some(trial, &harness.links, &seed);
        priced_solve(&trial->problem, &trial->all);
        const uint64_t some = 2 + random_uniform(&seed, 40);
        check_answer(trial, &harness, 1, 1 << 20, 1);
        const uint64_t order = check_answer(trial, &harness, some, 1 << 20, 1);
        EXPECT(order == check_answer(trial, &harness, some, 1 << 20, UINT64_MAX));
        /* With room for only a few solutions, or for none. */
        check_answer(trial, &harness, some, random_uniform(&seed, 2) * 1000, 300);
        if (trial->all.count < 3000)
            check_answer(trial, &harness, UINT64_MAX, 20000, 3000);
        move_statistics(&totals, &harness.statistics);
        end(&harness);
        dlx_matrix_free(matrix);
    }
    free(trial->all.at);
    ck_assert_uint_gt(trial->solutions_checked, 33 * (uint64_t)_i);
    ck_assert_uint_gt(trial->early_solutions, (uint64_t)_i / 3);
    ck_assert_uint_gt(trial->exact_bounds, (uint64_t)_i / 3);
    ck_assert_uint_gt(totals.totals[DLX_STAT_CUT_LEARNED], (uint64_t)_i / 3);
    uint64_t nodes = 0;
    for (size_t level = 0; level < LEVEL_COUNT; level++)
        nodes += totals.level_nodes[level];
    ck_assert_uint_eq(nodes, totals.totals[DLX_STAT_NODES]);
}
END_TEST

START_TEST(the_sweep_agrees_with_backtracking) {
    struct trial *trial = &(struct trial){0};
    for (trial->seed = 0; trial->seed < (uint64_t)_i; trial->seed++) {
        uint64_t seed = ~trial->seed;
        priced_invent(&trial->problem, trial->seed);
        dlx_matrix *matrix = priced_matrix(&trial->problem);
        struct harness harness;
        begin(&harness, &dlx_sweep_engine, matrix);
        assume_some(trial, &harness.links, &seed);
        priced_solve(&trial->problem, &trial->all);
        const uint64_t some = 1 + random_uniform(&seed, 40);
        const uint64_t order = check_answer(trial, &harness, some, 1 << 27, 1000);
        EXPECT(order == check_answer(trial, &harness, some, 1 << 27, UINT32_MAX));
        if (trial->all.count < 3000)
            check_answer(trial, &harness, UINT64_MAX, 1 << 27, 3000);
        end(&harness);
        dlx_matrix_free(matrix);
    }
    free(trial->all.at);
    ck_assert_uint_gt(trial->solutions_checked, 30 * (uint64_t)_i);
}
END_TEST

/* ---- Larger problems ---- */

typedef int64_t cost_rule(uint32_t row, uint32_t column);

/* One option for each row and column. With `diagonals` sets of items for the diagonals, all to the
 * same effect, the options are queens. */
static dlx_matrix *board_matrix(uint32_t n, uint32_t diagonals, cost_rule *cost) {
    dlx_matrix *matrix = dlx_matrix_new();
    for (uint32_t item = 0; item < (2 + 4 * diagonals) * n; item++) {
        char name[16];
        (void)snprintf(name, sizeof name, "i%u", (unsigned)item);
        if (item < 2 * n ? dlx_add_primary(matrix, name, 1, 1) : dlx_add_secondary(matrix, name))
            ck_abort();
    }
    for (uint32_t option = 0; option < n * n; option++) {
        const uint32_t row = option / n, column = option % n;
        uint32_t items[10] = {row, n + column};
        for (uint32_t set = 0; set < diagonals; set++) {
            items[2 + 2 * set] = (2 + 4 * set) * n + row + column;
            items[3 + 2 * set] = (5 + 4 * set) * n + row - column;
        }
        if (dlx_add_option(matrix, items, NULL, 2 + 2 * diagonals) ||
            dlx_set_cost(matrix, option, cost(row, column)))
            ck_abort();
    }
    return matrix;
}

static int64_t cost_of(const dlx_matrix *matrix, const uint32_t *solution) {
    int64_t cost = 0;
    for (uint32_t k = 1; k <= solution[0]; k++)
        cost += dlx_option_cost(matrix, solution[k]);
    return cost;
}

static int64_t random_cost(uint32_t row, uint32_t column) {
    return (int64_t)random_uniform(&(uint64_t){row * 1000 + column}, 1000);
}

/* An amount for each row and column, which every solution pays, plus one that is 0 only on the
 * diagonal. The former add up to 0. */
static int64_t hidden_diagonal(uint32_t row, uint32_t column) {
    return 3 * (random_cost(row, 999) - random_cost(column, 999)) +
           (row == column ? 0 : 1 + random_cost(row, column));
}

static int64_t partly_prohibitive(uint32_t row, uint32_t column) {
    return (row + 2 * column) % 7 == 1 && row != column ? INT64_MAX / 2000
                                                        : hidden_diagonal(row, column);
}

static int64_t mostly_fixed(uint32_t row, uint32_t column) {
    return 1000000000 + hidden_diagonal(row, column);
}

static int64_t equal_cost(uint32_t row, uint32_t column) {
    (void)row;
    (void)column;
    return INT64_C(1000000000000);
}

static int64_t product(uint32_t row, uint32_t column) {
    return (int64_t)row * column;
}

/* Each has far too many solutions to list. */
static const struct {
    uint32_t n, diagonals;
    cost_rule *cost;
    int64_t least;
} large[] = {
    {60, 0, hidden_diagonal, 0},
    {60, 0, partly_prohibitive, 0},
    {60, 0, mostly_fixed, INT64_C(60000000000)},
    {30, 0, product, 4060}, /* the sum of k * (29 - k), by the rearrangement inequality */
    {60, 1, equal_cost, INT64_C(60000000000000)},
};

START_TEST(bounds_keep_the_search_small) {
    dlx_matrix *matrix = board_matrix(large[_i].n, large[_i].diagonals, large[_i].cost);
    struct harness harness;
    begin(&harness, &dlx_cheapest_engine, matrix);
    ask(&harness, 1, 1 << 20);
    ck_assert_int_eq(run(&harness, 1000000000), OUTCOME_FINISHED);
    ck_assert_uint_eq(harness.sink.solutions.count, 1 + large[_i].n);
    ck_assert_int_eq(cost_of(matrix, harness.sink.solutions.at), large[_i].least);
    ck_assert_uint_lt(harness.statistics.totals[DLX_STAT_NODES], 20000);
    end(&harness);
    dlx_matrix_free(matrix);
}
END_TEST

/* The cheaper half of many options, with ties or without. The work must be about linear. */
START_TEST(chooses_half_of_many_options) {
    enum { HALF = 5000 };
    const uint32_t ties = _i ? HALF * 2 / 5 : 1;
    dlx_matrix *matrix = dlx_matrix_new();
    dlx_add_primary(matrix, "a", HALF, HALF);
    int64_t least = 0;
    for (uint32_t option = 0; option < 2 * HALF; option++) {
        const uint32_t rank = option * 7919 % (2 * HALF);
        dlx_add_option(matrix, (uint32_t[]){0}, NULL, 1);
        dlx_set_cost(matrix, option, rank / ties);
        least += rank < HALF ? rank / ties : 0;
    }
    struct harness harness;
    begin(&harness, &dlx_cheapest_engine, matrix);
    ask(&harness, 1, 1 << 24);
    ck_assert_int_eq(run(&harness, 100000000), OUTCOME_FINISHED);
    ck_assert_int_eq(cost_of(matrix, harness.sink.solutions.at), least);
    end(&harness);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(ties_are_reported_as_they_are_found) {
    dlx_matrix *matrix = board_matrix(20, 0, equal_cost);
    struct harness harness;
    begin(&harness, &dlx_cheapest_engine, matrix);
    ask(&harness, UINT64_MAX, 0);
    ck_assert_int_eq(run(&harness, 10000000), OUTCOME_PAUSED);
    ck_assert_uint_gt(harness.sink.solutions.count, 1000 * 21);
    ck_assert_int_eq(harness.sink.cost_bound, 20 * equal_cost(0, 0));
    end(&harness);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(an_early_stop_leaves_a_solution_near_the_bound) {
    dlx_matrix *matrix = board_matrix(50, 1, random_cost);
    struct harness harness;
    begin(&harness, &dlx_cheapest_engine, matrix);
    ask(&harness, 1, 1 << 22);
    ck_assert_int_eq(run(&harness, 100000000), OUTCOME_PAUSED);
    ck_assert(harness.sink.done > 0 && harness.sink.done < 1);
    ck_assert_uint_eq(harness.sink.solutions.count, 0);
    ck_assert_uint_eq(harness.sink.cheapest.count, 51);
    const int64_t cost = cost_of(matrix, harness.sink.cheapest.at);
    ck_assert_int_lt(harness.sink.cost_bound, cost);
    ck_assert_int_lt(cost, 3 * harness.sink.cost_bound);
    end(&harness);
    dlx_matrix_free(matrix);
}
END_TEST

/* ---- Through the solver ---- */

static int ascending(const void *left, const void *right) {
    const int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static int64_t cost_of_last(const dlx_solver *solver, const dlx_matrix *matrix) {
    uint32_t size;
    const uint32_t *options = dlx_solution(solver, &size);
    int64_t cost = 0;
    while (size > 0)
        cost += dlx_option_cost(matrix, options[--size]);
    return cost;
}

/* Compares the cheapest with a sorted list of all, and stops often on the way. */
static void check_against_listing(dlx_solver *solver, const dlx_matrix *matrix, size_t wanted) {
    ARRAY(int64_t) costs = {0};
    for (dlx_start(solver); dlx_next(solver) == DLX_OK;)
        if (!ARRAY_PUSH(costs, cost_of_last(solver, matrix)))
            abort();
    if (costs.count < wanted || wanted == 0)
        abort();
    qsort(costs.at, costs.count, sizeof *costs.at, ascending);
    dlx_set(solver, DLX_SET_NODE_LIMIT, 100);
    dlx_start_cheapest(solver, wanted);
    for (size_t k = 0; k < wanted; k++) {
        dlx_status status;
        while ((status = dlx_next(solver)) == DLX_STOPPED) {
            bool found;
            ck_assert_int_le(dlx_cost_bound(solver, &found), costs.at[k]);
            ck_assert(!found || cost_of_last(solver, matrix) >= costs.at[k]);
        }
        ck_assert_int_eq(status, DLX_OK);
        ck_assert_int_eq(cost_of_last(solver, matrix), costs.at[k]);
    }
    ck_assert_int_eq(dlx_next(solver), DLX_NO_SOLUTION);
    dlx_set(solver, DLX_SET_NODE_LIMIT, 0);
    free(costs.at);
}

/* With more sets of diagonals, the lookahead needs its second word, and then has too few bits. */
START_TEST(agrees_with_a_list_of_all_queens) {
    dlx_matrix *matrix = board_matrix(11, (uint32_t)_i, random_cost);
    dlx_solver *solver = dlx_solver_new(matrix);
    check_against_listing(solver, matrix, 300);
    ck_assert_int_eq(dlx_force(solver, 3), DLX_OK);
    ck_assert_int_eq(dlx_forbid(solver, 60), DLX_OK);
    check_against_listing(solver, matrix, 20);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

/* Three dominoes in a strip of seven cells. The weighing adds options that leave a cell empty. */
START_TEST(allows_for_the_area_weighing) {
    dlx_matrix *matrix = matrix_of("A B C | 0 1 2 3 4 5 6\n"
                                   "A 0 1\nA 1 2\nA 2 3\nA 3 4\nA 4 5\nA 5 6\n"
                                   "B 0 1\nB 1 2\nB 2 3\nB 3 4\nB 4 5\nB 5 6\n"
                                   "C 0 1\nC 1 2\nC 2 3\nC 3 4\nC 4 5\nC 5 6\n");
    for (uint32_t option = 0; option < 18; option++)
        dlx_set_cost(matrix, option, random_cost(option, 0) - 300);
    const uint32_t pieces[] = {0, 1, 2}, cells[] = {3, 4, 5, 6, 7, 8, 9};
    const int32_t weights[] = {1, 1, 1, 1, 1, 1, 1};
    dlx_solver *solver = dlx_solver_new(matrix);
    ck_assert_int_eq(dlx_branch_on(solver, cells, 7), DLX_OK);
    ck_assert_int_eq(dlx_add_weighing(solver, cells, weights, 7, pieces, 3, 0), DLX_OK);
    check_against_listing(solver, matrix, 24);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

/* A loop of one round passes a test its number of seeds. */
SLOW_TEST_CASE(cheapest_at_length) {
    tcase_add_loop_test(tests, agrees_with_backtracking, 3000, 3001);
    tcase_add_loop_test(tests, the_sweep_agrees_with_backtracking, 1000, 1001);
}

TEST_CASE(cheapest) {
    tcase_add_loop_test(tests, agrees_with_backtracking, 300, 301);
    tcase_add_loop_test(tests, the_sweep_agrees_with_backtracking, 100, 101);
    tcase_add_loop_test(tests, bounds_keep_the_search_small, 0, LENGTH_OF(large));
    tcase_add_loop_test(tests, chooses_half_of_many_options, 0, 2);
    tcase_add_test(tests, ties_are_reported_as_they_are_found);
    tcase_add_test(tests, an_early_stop_leaves_a_solution_near_the_bound);
    tcase_add_loop_test(tests, agrees_with_a_list_of_all_queens, 1, 5);
    tcase_add_test(tests, allows_for_the_area_weighing);
}
