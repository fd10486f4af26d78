/* dlx_frequencies against a plain backtracker, and on problems too large to list. */
#include "unit/suites.h"

#include "base/random.h"
#include "support/priced.h"

#include <stdio.h>
#include <stdlib.h>

static void assume_some(struct priced *problem, dlx_solver *solver, uint64_t *seed) {
    for (uint64_t left = random_uniform(seed, 3); left > 0; left--) {
        const uint32_t option = (uint32_t)random_uniform(seed, problem->options);
        const bool forces = random_uniform(seed, 2);
        if ((forces ? dlx_force : dlx_forbid)(solver, option) == DLX_OK)
            *(forces ? &problem->forced : &problem->forbidden) |= UINT64_C(1) << option;
    }
}

/* Without the sweep, the problems with many solutions are counted, and the others listed. */
START_TEST(agrees_with_backtracking) {
    priced_solutions all = {0};
    for (uint64_t number = 0; number < 400; number++) {
        struct priced problem;
        uint64_t seed = ~number;
        priced_invent(&problem, number);
        dlx_matrix *matrix = priced_matrix(&problem);
        dlx_solver *solver = dlx_solver_new(matrix);
        dlx_set(solver, DLX_SET_ENGINE, _i ? DLX_ENGINE_AUTO : DLX_ENGINE_LINKS);
        assume_some(&problem, solver, &seed);
        priced_solve(&problem, &all);
        const char *const *decimals;
        ck_assert_int_eq(dlx_frequencies(solver, &decimals), DLX_OK);
        for (uint32_t option = 0; option <= problem.options; option++) {
            size_t expected = 0;
            for (size_t k = 0; k < all.count; k++)
                expected += option == problem.options || (all.at[k].options >> option & 1);
            if (strtoul(decimals[option], NULL, 10) != expected)
                ck_abort_msg("seed %d, option %d: %s", (int)number, (int)option, decimals[option]);
        }
        dlx_solver_free(solver);
        dlx_matrix_free(matrix);
    }
    free(all.at);
}
END_TEST

/* A row of cells, each covered by itself or along with the next. */
static dlx_matrix *strip(uint32_t cells) {
    dlx_matrix *matrix = dlx_matrix_new();
    for (uint32_t cell = 0; cell < cells; cell++) {
        char name[16];
        (void)snprintf(name, sizeof name, "c%u", (unsigned)cell);
        dlx_add_primary(matrix, name, 1, 1);
    }
    for (uint32_t option = 0; option < 2 * cells - 1; option++)
        dlx_add_option(matrix, (uint32_t[]){option / 2, option / 2 + 1}, NULL, 1 + option % 2);
    return matrix;
}

/* Fibonacci's numbers: F(201) in all, and F(100) F(101) with cell 99 by itself. */
START_TEST(is_exact_for_large_counts) {
    dlx_matrix *matrix = strip(200);
    dlx_solver *solver = dlx_solver_new(matrix);
    dlx_set(solver, DLX_SET_MEMORY, _i ? 1 << 26 : 1 << 18);
    const char *const *decimals;
    ck_assert_int_eq(dlx_frequencies(solver, &decimals), DLX_OK);
    ck_assert_str_eq(decimals[399], "453973694165307953197296969697410619233826");
    ck_assert_str_eq(decimals[0], "280571172992510140037611932413038677189525");
    ck_assert_str_eq(decimals[198], "203023208030065646654504166904697594722575");
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

/* Three components, with 2, 3 and 4 solutions, and an item without options. */
START_TEST(multiplies_by_the_other_components) {
    dlx_matrix *matrix = matrix_of("a b c 0:2|d 0:1|e\na\na\nb c\nb c\nb\nc\nd\nd\n");
    dlx_solver *solver = dlx_solver_new(matrix);
    const char *const expected[] = {"12", "12", "8", "8", "8", "8", "12", "12", "24"};
    const char *const *decimals;
    ck_assert_int_eq(dlx_frequencies(solver, &decimals), DLX_OK);
    for (size_t k = 0; k < LENGTH_OF(expected); k++)
        ck_assert_str_eq(decimals[k], expected[k]);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(stops_at_the_node_limit_and_refuses_a_part) {
    dlx_matrix *matrix = strip(20);
    dlx_solver *solver = dlx_solver_new(matrix);
    const char *const *decimals;
    dlx_set(solver, DLX_SET_ENGINE, DLX_ENGINE_LINKS);
    dlx_set(solver, DLX_SET_NODE_LIMIT, 200);
    ck_assert_int_eq(dlx_frequencies(solver, &decimals), DLX_STOPPED);
    ck_assert_ptr_null(decimals);
    dlx_set(solver, DLX_SET_NODE_LIMIT, 0);
    ck_assert_str_eq(count_of(solver), "10946");
    dlx_set_part(solver, 0, 2);
    ck_assert_int_eq(dlx_frequencies(solver, &decimals), DLX_BAD_ARGUMENT);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

TEST_CASE(frequencies) {
    tcase_add_loop_test(tests, agrees_with_backtracking, 0, 2);
    tcase_add_loop_test(tests, is_exact_for_large_counts, 0, 2);
    tcase_add_test(tests, multiplies_by_the_other_components);
    tcase_add_test(tests, stops_at_the_node_limit_and_refuses_a_part);
}
