/* Problems that one method alone would never finish. Each bounds the nodes, or the counted work,
 * at several times what it takes. */
#include "unit/suites.h"

#include "dlx/api/solver.h"
#include "support/covers.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <string.h>

static dlx_solver *limited_solver(const dlx_matrix *matrix, uint64_t nodes) {
    dlx_solver *solver = dlx_solver_new(matrix);
    dlx_set(solver, DLX_SET_NODE_LIMIT, nodes);
    return solver;
}

static void free_both(dlx_solver *solver, dlx_matrix *matrix) {
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}

static const dlx_engine_report *report_of(const dlx_solver *solver, const char *name) {
    uint32_t index = 0;
    while (strcmp(dlx_engine_at(solver, index)->name, name) != 0)
        index++;
    return dlx_engine_at(solver, index);
}

static dlx_matrix *hard_to_find(int number) {
    switch (number) {
    case 0:
        return queens_matrix(100);
    case 1:
        return langford_matrix(64);
    case 2:
        return latin_matrix(25, 5, 350, 1);
    case 3:
        return design_matrix(13, 4, 2);
    default:
        return graph_matrix(200, 520, 3, 1);
    }
}

START_TEST(finds_the_same_answer_on_every_run) {
    dlx_matrix *matrix = hard_to_find(_i);
    dlx_solver *solver = limited_solver(matrix, 5000000), *again = limited_solver(matrix, 5000000);
    const dlx_status expected = _i < 4 ? DLX_OK : DLX_NO_SOLUTION;
    ck_assert_int_eq(dlx_solve(solver), expected);
    ck_assert_int_eq(dlx_solve(again), expected);
    ck_assert_uint_eq(dlx_stat(solver, DLX_STAT_NODES), dlx_stat(again, DLX_STAT_NODES));
    ck_assert_mem_eq(solver->solution.options, again->solution.options,
                     solver->solution.size * sizeof(uint32_t));
    dlx_set(again, DLX_SET_JOBS, 3);
    dlx_set(again, DLX_SET_NODE_LIMIT, 0);
    ck_assert_int_eq(dlx_solve(again), expected);
    dlx_solver_free(again);
    free_both(solver, matrix);
}
END_TEST

START_TEST(an_easy_search_stays_on_the_links) {
    dlx_matrix *matrix = queens_matrix(6);
    dlx_solver *solver = dlx_solver_new(matrix);
    ck_assert_int_eq(dlx_solve(solver), DLX_OK);
    ck_assert_str_eq(count_of(solver), "4");
    ck_assert_uint_eq(dlx_stat(solver, DLX_STAT_BITS_NODES), 0);
    for (uint32_t k = 1; dlx_engine_at(solver, k); k++)
        ck_assert_ptr_null(solver->dispatch.race.entrants[k].state);
    free_both(solver, matrix);
}
END_TEST

START_TEST(tells_who_searched_and_who_declined) {
    dlx_matrix *matrix = subsets_matrix(12, 1, 12);
    dlx_solver *solver = limited_solver(matrix, 1000000);
    ck_assert_str_eq(count_of(solver), "4213597");
    ck_assert_uint_gt(report_of(solver, "sweep")->nodes, 0);
    ck_assert_ptr_null(report_of(solver, "sweep")->declined);
    ck_assert_ptr_nonnull(report_of(solver, "product")->declined);
    uint64_t nodes = 0;
    for (uint32_t k = 0; dlx_engine_at(solver, k); k++)
        nodes += dlx_engine_at(solver, k)->nodes;
    ck_assert_uint_eq(nodes, dlx_stat(solver, DLX_STAT_NODES));
    ck_assert_uint_eq(dlx_level_nodes(solver, 0), 1);
    free_both(solver, matrix);
}
END_TEST

/* Each way to join the copies takes a corner's diagonal away, which leaves 660 of the 724. */
START_TEST(multiplies_the_counts_of_components) {
    dlx_matrix *matrix = copies_matrix(queens_matrix(10), 4, _i);
    dlx_solver *solver = limited_solver(matrix, 5000000);
    ck_assert_str_eq(count_of(solver), _i ? "379494720000" : "274760478976");
    free_both(solver, matrix);
}
END_TEST

START_TEST(a_full_memo_keeps_what_is_useful) {
    dlx_matrix *matrix = copies_matrix(matrix_of("a\na\na\n"), 4000, false);
    dlx_solver *solver = limited_solver(matrix, 30000);
    dlx_set(solver, DLX_SET_ENGINE, DLX_ENGINE_LINKS);
    dlx_set(solver, DLX_SET_MEMORY, 100000);
    ck_assert_uint_eq(strlen(count_of(solver)), 1205);
    ck_assert_uint_gt(solver->statistics.occasions[OCCASION_MEMO_FULL], 0);
    free_both(solver, matrix);
}
END_TEST

START_TEST(threads_halve_a_long_list_of_branches) {
    dlx_matrix *matrix = matrix_of("a\na\n");
    for (uint32_t option = 1; option < 300000; option++)
        dlx_add_option(matrix, (uint32_t[]){0}, NULL, 1);
    dlx_solver *solver = dlx_solver_new(matrix);
    solver->settings.thresholds.work_per_entry_before_threads = 0;
    dlx_set(solver, DLX_SET_JOBS, 2);
    dlx_set(solver, DLX_SET_ENGINE, DLX_ENGINE_LINKS);
    ck_assert_str_eq(count_of(solver), "300000");
    ck_assert_uint_eq(dlx_level_nodes(solver, 0), 1);
    ck_assert_uint_eq(dlx_level_nodes(solver, 1), 300000);
    const uint64_t shared = solver->statistics.occasions[OCCASION_BRANCHES_SHARED];
    ck_assert(shared > 0 && shared < 40);
    free_both(solver, matrix);
}
END_TEST

START_TEST(many_colours_take_linear_work) {
    enum { COLOURS = 20000 };
    dlx_matrix *matrix = matrix_of("a b | x\na x\n");
    for (uint32_t k = 0; k < 2 * COLOURS; k++) {
        char name[16];
        snprintf(name, sizeof name, "%u", k / 2);
        dlx_add_option(matrix, (uint32_t[]){k % 2, 2}, (const char *[]){NULL, name}, 2);
    }
    dlx_solver *solver = dlx_solver_new(matrix);
    ck_assert_str_eq(count_of(solver), "20000");
    ck_assert_uint_lt(solver->dispatch.work, UINT64_C(5000) * COLOURS);
    free_both(solver, matrix);
}
END_TEST

/* Only the memo makes this quick, so the links must keep a fair share, with a seed too. */
START_TEST(refutes_pigeons_in_too_few_holes) {
    enum { HOLES = 13 };
    dlx_matrix *matrix = dlx_matrix_new();
    for (uint32_t item = 0; item <= 2 * HOLES; item++) {
        const char name[] = {(char)('A' + item), '\0'};
        ck_assert_int_eq(item <= HOLES ? dlx_add_primary(matrix, name, 1, 1)
                                       : dlx_add_secondary(matrix, name),
                         DLX_OK);
    }
    for (uint32_t k = 0; k < (HOLES + 1) * HOLES; k++)
        dlx_add_option(matrix, (uint32_t[]){k / HOLES, HOLES + 1 + k % HOLES}, NULL, 2);
    dlx_solver *solver = limited_solver(matrix, 5000000);
    if (_i)
        dlx_set(solver, DLX_SET_SEED, 1);
    ck_assert_int_eq(dlx_solve(solver), DLX_NO_SOLUTION);
    free_both(solver, matrix);
}
END_TEST

/* The clause against each counted solution must stay, so forgetting cannot always make room. */
START_TEST(counted_solutions_may_fill_the_clauses_memory) {
    dlx_matrix *matrix = subsets_matrix(7, 1, 7);
    uint32_t gave_up = 0;
    for (uint64_t memory = 1 << 16; memory < 1 << 20; memory += memory / 4) {
        dlx_solver *solver = limited_solver(matrix, 1000000);
        solver->settings.thresholds.conflicts_before_forgetting = 2;
        dlx_set(solver, DLX_SET_ENGINE, DLX_ENGINE_CLAUSES);
        dlx_set(solver, DLX_SET_MEMORY, memory);
        dlx_set(solver, DLX_SET_COUNT_LIMIT, 1000);
        ck_assert_str_eq(count_of(solver), "877");
        gave_up += report_of(solver, "clauses")->nodes && report_of(solver, "links")->nodes;
        dlx_solver_free(solver);
    }
    ck_assert_uint_gt(gave_up, 0);
    dlx_matrix_free(matrix);
}
END_TEST

/* Without guided runs, half of these do not finish. Rounding may differ between processors, and
 * luck with it, so not all have to. */
START_TEST(beliefs_guide_the_completion_of_latin_squares) {
    uint32_t finished = 0;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        dlx_matrix *matrix = latin_matrix(36, 0, 450, seed);
        dlx_solver *solver = limited_solver(matrix, 1500000);
        dlx_set(solver, DLX_SET_ENGINE, DLX_ENGINE_RESTARTS);
        finished += dlx_solve(solver) == DLX_OK;
        free_both(solver, matrix);
    }
    ck_assert_uint_ge(finished, 6);
}
END_TEST

static bool stop_at_a_fifth(void *user, double done) {
    (void)user;
    return done < 0.2;
}

/* The first branches are by far the largest. 27,644,437 is all of them. */
START_TEST(progress_allows_for_uneven_branches) {
    dlx_matrix *matrix = subsets_matrix(13, 1, 13);
    dlx_solver *solver = dlx_solver_new(matrix);
    dlx_set(solver, DLX_SET_ENGINE, DLX_ENGINE_LINKS);
    dlx_on_progress(solver, stop_at_a_fifth, NULL);
    const char *decimal;
    ck_assert_int_eq(dlx_count(solver, &decimal), DLX_STOPPED);
    const double counted = strtod(decimal, NULL) / 27644437;
    ck_assert_msg(counted > 0.07 && counted < 0.45, "%f was counted", counted);
    free_both(solver, matrix);
}
END_TEST

TEST_CASE(dispatch) {
    tcase_add_loop_test(tests, finds_the_same_answer_on_every_run, 0, 5);
    tcase_add_test(tests, an_easy_search_stays_on_the_links);
    tcase_add_test(tests, tells_who_searched_and_who_declined);
    tcase_add_loop_test(tests, multiplies_the_counts_of_components, 0, 2);
    tcase_add_test(tests, a_full_memo_keeps_what_is_useful);
    tcase_add_test(tests, threads_halve_a_long_list_of_branches);
    tcase_add_test(tests, many_colours_take_linear_work);
    tcase_add_loop_test(tests, refutes_pigeons_in_too_few_holes, 0, 2);
    tcase_add_test(tests, counted_solutions_may_fill_the_clauses_memory);
    tcase_add_test(tests, beliefs_guide_the_completion_of_latin_squares);
    tcase_add_test(tests, progress_allows_for_uneven_branches);
}
