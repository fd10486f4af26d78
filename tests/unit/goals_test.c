/* What one goal can discover, all can. Each test bounds the counted work at several times what it
 * takes; a plain search would take millions of times as much. */
#include "unit/suites.h"

#include "dlx/api/solver.h"
#include "dlx/simplify/part.h"
#include "support/covers.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <string.h>

enum { MILLION = 1000000 };

static dlx_matrix *matrix;
static dlx_solver *solver;

static void open_solver(dlx_matrix *problem, uint64_t work) {
    matrix = problem;
    solver = dlx_solver_new(matrix);
    solver->work_limit = work;
}

static void close_solver(void) {
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}

/* Items with a `max` of 0 are secondary. */
static void add_items(dlx_matrix *to, uint32_t count, uint32_t min, uint32_t max) {
    for (char name[16]; count > 0; count--) {
        snprintf(name, sizeof name, "i%u", dlx_item_count(to));
        ck_assert(!(max ? dlx_add_primary(to, name, min, max) : dlx_add_secondary(to, name)));
    }
}

/* Nine nurses, who work one shift a day at most, for 14 days of three shifts with two places. */
static dlx_matrix *roster(uint32_t least, uint32_t most) {
    enum { NURSES = 9, DAYS = 14, SHIFTS = 3 * DAYS };
    dlx_matrix *problem = dlx_matrix_new();
    add_items(problem, SHIFTS, 2, 2);
    add_items(problem, NURSES, least, most);
    add_items(problem, NURSES * DAYS, 0, 0);
    for (uint32_t nurse = 0; nurse < NURSES; nurse++)
        for (uint32_t shift = 0; shift < SHIFTS; shift++) {
            const uint32_t day = SHIFTS + NURSES + nurse * DAYS + shift / 3;
            dlx_add_option(problem, (uint32_t[]){shift, SHIFTS + nurse, day}, NULL, 3);
        }
    return problem;
}

START_TEST(every_question_sees_a_reason) {
    open_solver(_i == 0   ? roster(0, 9)
                : _i == 1 ? langford_matrix(25)
                          : dominoes_matrix(25, 25),
                UINT64_C(200) * MILLION);
    ck_assert_int_eq(dlx_solve(solver), DLX_NO_SOLUTION);
    ck_assert_int_eq(dlx_first(solver), DLX_NO_SOLUTION);
    ck_assert_str_eq(count_of(solver), "0");
    ck_assert_int_eq(dlx_sample(solver), DLX_NO_SOLUTION);
    dlx_start(solver);
    ck_assert_int_eq(dlx_next(solver), DLX_NO_SOLUTION);
    dlx_start_cheapest(solver, 1);
    ck_assert_int_eq(dlx_next(solver), DLX_NO_SOLUTION);
    dlx_set_part(solver, 2, 5);
    ck_assert_str_eq(count_of(solver), "0");
    close_solver();
}
END_TEST

START_TEST(a_list_gets_out_of_empty_subtrees) {
    open_solver(roster(9, 10), UINT64_C(3000) * MILLION);
    dlx_set(solver, DLX_SET_ANY_ORDER, (uint64_t)_i);
    dlx_start(solver);
    for (int listed = 0; listed < 100; listed++) {
        ck_assert_int_eq(dlx_next(solver), DLX_OK);
        ck_assert_int_eq(dlx_solution_check(&solver->solution, matrix), DLX_OK);
    }
    close_solver();
}
END_TEST

/* Each triangle is cheapest as a side and a corner, which it has three ways to be. */
START_TEST(components_add_their_costs) {
    dlx_matrix *problem = copies_matrix(matrix_of("a b c\na\nb\nc\na b\nb c\nc a\n"), 30, false);
    for (uint32_t option = 0; option < dlx_option_count(problem); option++)
        dlx_set_cost(problem, option, 1);
    open_solver(problem, UINT64_C(100) * MILLION);
    dlx_start_cheapest(solver, 5);
    for (int listed = 0; listed < 5; listed++) {
        ck_assert_int_eq(dlx_next(solver), DLX_OK);
        ck_assert_uint_eq(solver->solution.size, 60);
    }
    ck_assert_ptr_nonnull(strstr(dlx_path(solver), "product"));
    close_solver();
}
END_TEST

/* The leading digits and the length of 6000 choose 3000. */
START_TEST(identical_options_are_counted_at_once) {
    dlx_matrix *problem = dlx_matrix_new();
    add_items(problem, 1, 3000, 3000);
    for (uint32_t option = 0; option < 6000; option++)
        dlx_add_option(problem, (uint32_t[]){0}, NULL, 1);
    open_solver(problem, UINT64_C(100) * MILLION);
    const char *count = count_of(solver);
    ck_assert_uint_eq(strlen(count), 1805);
    ck_assert_mem_eq(count, "155890742141", 12);
    close_solver();
}
END_TEST

/* The pentominoes on 3x20, with cells that need not be covered. */
static dlx_matrix *loose_pentominoes(void) {
    dlx_matrix *exact = tiling_matrix(pentominoes, 12, 1, 1, 3, 20), *loose = dlx_matrix_new();
    add_items(loose, 12, 1, 1);
    add_items(loose, 60, 0, 0);
    for (uint32_t option = 0; option < dlx_option_count(exact); option++) {
        uint32_t items[6];
        for (uint32_t k = 0; k < 6; k++)
            items[k] = dlx_option_item(exact, option, k);
        ck_assert_int_eq(dlx_add_option(loose, items, NULL, 6), DLX_OK);
    }
    dlx_matrix_free(exact);
    return loose;
}

START_TEST(lists_and_parts_see_the_packing) {
    open_solver(loose_pentominoes(), UINT64_C(1000) * MILLION);
    uint64_t total = 0;
    for (dlx_start(solver); dlx_next(solver) == DLX_OK;)
        total++;
    ck_assert_uint_eq(total, 8);
    for (uint32_t part = 0; part < 3; part++) {
        dlx_set_part(solver, part, 3);
        total -= strtoull(count_of(solver), NULL, 10);
    }
    ck_assert_uint_eq(total, 0);
    close_solver();
}
END_TEST

START_TEST(a_long_way_down_takes_linear_work_in_any_order) {
    enum { LENGTH = 30000 };
    dlx_matrix *path = dlx_matrix_new();
    add_items(path, LENGTH, 1, 1);
    for (uint32_t item = 0; item < LENGTH; item++)
        for (uint32_t size = 1; size <= 2 && item + size <= LENGTH; size++)
            dlx_add_option(path, (uint32_t[]){item, item + 1}, NULL, size);
    open_solver(path, UINT64_C(150) * MILLION);
    dlx_set(solver, DLX_SET_ANY_ORDER, true);
    dlx_start(solver);
    ck_assert_int_eq(dlx_next(solver), DLX_OK);
    close_solver();
}
END_TEST

/* Each branch of this item forbids the options before its own. */
START_TEST(the_cases_of_a_part_share_their_moves) {
    enum { OPTIONS = 4000 };
    dlx_matrix *half = dlx_matrix_new();
    add_items(half, 1, OPTIONS / 2, OPTIONS / 2);
    for (uint32_t option = 0; option < OPTIONS; option++)
        dlx_add_option(half, (uint32_t[]){0}, NULL, 1);
    open_solver(half, 0);
    struct cases cases = {0};
    struct cut cut = {.links = &solver->links,
                      .weighings = &solver->settings.weighings,
                      .parts = 2,
                      .subtrees_per_part = 256,
                      .cases = &cases};
    uint64_t work = 0;
    ck_assert_int_eq(dlx_cut_run(&cut, UINT32_MAX, &work, &solver->statistics), SEARCH_EXHAUSTED);
    ck_assert_uint_gt(cases.all.count, OPTIONS / 8);
    ck_assert_uint_lt(cases.moves.count, OPTIONS);
    dlx_cut_free(&cut);
    free_cases(&cases);
    close_solver();
}
END_TEST

TEST_CASE(goals) {
    tcase_add_test(tests, a_long_way_down_takes_linear_work_in_any_order);
    tcase_add_test(tests, the_cases_of_a_part_share_their_moves);
    tcase_add_loop_test(tests, every_question_sees_a_reason, 0, 3);
    tcase_add_loop_test(tests, a_list_gets_out_of_empty_subtrees, 0, 2);
    tcase_add_test(tests, components_add_their_costs);
    tcase_add_test(tests, identical_options_are_counted_at_once);
    tcase_add_test(tests, lists_and_parts_see_the_packing);
}
