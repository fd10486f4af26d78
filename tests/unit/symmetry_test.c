/* Breaking symmetry must leave a solution where there was one, and should save work. */
#include "unit/suites.h"

#include "dlx/api/solver.h"
#include "dlx/simplify/symmetry/symmetry.h"
#include "support/brute.h"

#include <stdio.h>

enum { PLENTY_OF_WORK = 100000000, MOST_SOLUTIONS = 400 };

/* As a set of options. */
static uint64_t dropped_from(const dlx_matrix *matrix, enum preserved preserved, int64_t work) {
    struct links links;
    uint64_t dropped = 0;
    ck_assert(dlx_links_init(&links, matrix));
    struct cases cases = {0};
    ck_assert(dlx_break_symmetry(&links, preserved, work, &cases));
    ck_assert(dlx_links_are_sound(&links) && links.now.changes == 0 && cases.all.count <= 1);
    for (size_t k = 0; k < cases.moves.count; k++)
        dropped |= UINT64_C(1) << cases.moves.at[k].option;
    free_cases(&cases);
    dlx_links_free(&links);
    return dropped;
}

START_TEST(leaves_a_solution) {
    uint32_t reduced[2] = {0}, untouched = 0;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        struct dice dice = {.seed = seed};
        struct brute problem;
        uint64_t solutions[1];
        if (seed % 3)
            brute_invent_symmetric(&problem, &dice);
        else
            brute_invent(&problem, &dice, false);
        dlx_matrix *matrix = brute_matrix(&problem);
        const bool solvable = brute_solve(&problem, solutions, 1) > 0;
        problem.forbidden =
            dropped_from(matrix, A_SOLUTION, seed % 8 ? PLENTY_OF_WORK : roll(&dice, 20000));
        ck_assert_msg((brute_solve(&problem, solutions, 1) > 0) == solvable, "seed %d", (int)seed);
        *(problem.forbidden ? &reduced[solvable] : &untouched) += 1;
        dlx_matrix_free(matrix);
    }
    ck_assert(reduced[false] > 200 && reduced[true] > 200 && untouched > 200);
}
END_TEST

static uint64_t weighted_count(struct brute problem, const struct cases *cases) {
    uint64_t solutions[MOST_SOLUTIONS], total = 0;
    for (size_t k = 0, move = 0; k < cases->all.count; k++) {
        uint64_t common = 0;
        for (size_t kept = 0; kept < cases->all.at[k].kept; kept++)
            common |= UINT64_C(1) << cases->moves.at[kept].option;
        for (problem.forbidden = common; move < cases->all.at[k].moves_end; move++)
            problem.forbidden |= UINT64_C(1) << cases->moves.at[move].option;
        total += brute_solve(&problem, solutions, MOST_SOLUTIONS) * cases->all.at[k].weight.low;
    }
    return total;
}

START_TEST(weights_keep_the_count) {
    uint32_t divided[3] = {0};
    for (uint64_t seed = 0; seed < 2000; seed++) {
        struct dice dice = {.seed = seed};
        struct brute problem;
        struct links links;
        struct cases cases = {0};
        uint64_t solutions[MOST_SOLUTIONS];
        brute_invent_symmetric(&problem, &dice);
        dlx_matrix *matrix = brute_matrix(&problem);
        ck_assert(dlx_links_init(&links, matrix));
        ck_assert(dlx_break_symmetry(&links, THE_COUNT, PLENTY_OF_WORK, &cases));
        const uint32_t count = brute_solve(&problem, solutions, MOST_SOLUTIONS);
        if (cases.all.count && count <= MOST_SOLUTIONS)
            ck_assert_msg(weighted_count(problem, &cases) == count, "seed %d", (int)seed);
        divided[cases.all.count < 2 ? cases.all.count : 2] += count > 0;
        free_cases(&cases);
        dlx_links_free(&links);
        dlx_matrix_free(matrix);
    }
    ck_assert_msg(divided[1] > 100 && divided[2] > 10, "%u, %u", divided[1], divided[2]);
}
END_TEST

START_TEST(options_of_unequal_cost_are_not_alike) {
    dlx_matrix *matrix = matrix_of("x y | s\nx s:A\nx s:B\nx s:C\ny s:A\ny s:B\ny s:C\n");
    ck_assert_int_eq(dlx_set_cost(matrix, 4, -1), DLX_OK);
    ck_assert_uint_eq(dropped_from(matrix, THE_LEAST_COST, PLENTY_OF_WORK), 0x4);
    dlx_matrix_free(matrix);
}
END_TEST

static const struct example {
    const char *text;
    uint64_t dropped;
} examples[] = {
    /* Colours can be swapped. */
    {"x y | s\nx s:A\nx s:B\nx s:C\ny s:A\ny s:B\ny s:C\n", 0x6},
    /* The first option leaves two triangles to be paired off, and the second a hexagon. Labels
     * cannot tell those apart, but only the hexagon can be. */
    {"x a b c d e f p q r s t u\nx a b c d e f\nx p q r s t u\n"
     "a b\nb c\nc d\nd e\ne f\nf a\np q\nq r\nr p\ns t\nt u\nu s\n",
     0},
    /* Only the bounds differ. */
    {"x y z 0:2|a 0:3|b\nx a\nx b\ny a b\ny a b\ny a b\nz a b\nz a b\nz a b\n", 0},
    /* Only the items that the colours belong to differ. */
    {"x y | s t\nx s:A\nx t:A\ny s:B\ny s:C\ny s:D\n", 0},
    /* An item that needs two options needs two that are alike. */
    {"2|x\nx\nx\nx\n", 0},
};

START_TEST(drops_just_what_is_alike) {
    dlx_matrix *matrix = matrix_of(examples[_i].text);
    ck_assert_uint_eq(dropped_from(matrix, A_SOLUTION, PLENTY_OF_WORK), examples[_i].dropped);
    dlx_matrix_free(matrix);
}
END_TEST

/* A plain search, with or without clauses, needs millions of nodes. */
START_TEST(sees_that_the_pigeons_do_not_fit) {
    enum { HOLES = 16 };
    char text[4096], *end = text;
    for (int pigeon = 0; pigeon <= HOLES; pigeon++)
        end += sprintf(end, "p%d ", pigeon);
    for (int hole = 0; hole < HOLES; hole++)
        end += sprintf(end, "0:1|h%d ", hole);
    for (int option = 0; option < (HOLES + 1) * HOLES; option++)
        end += sprintf(end, "\np%d h%d", option / HOLES, option % HOLES);
    dlx_matrix *matrix = matrix_of(text);
    dlx_solver *solver = dlx_solver_new(matrix);
    dlx_set(solver, DLX_SET_JOBS, 1);
    ck_assert_int_eq(dlx_solve(solver), DLX_NO_SOLUTION);
    ck_assert_uint_lt(solver->statistics.totals[DLX_STAT_NODES], 100000);
    ck_assert_str_eq(dlx_engine_at(solver, solver->dispatch.winner)->name, "symmetry");
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

TEST_CASE(symmetry) {
    tcase_add_test(tests, leaves_a_solution);
    tcase_add_test(tests, weights_keep_the_count);
    tcase_add_test(tests, options_of_unequal_cost_are_not_alike);
    tcase_add_loop_test(tests, drops_just_what_is_alike, 0, LENGTH_OF(examples));
    tcase_add_test(tests, sees_that_the_pigeons_do_not_fit);
}
