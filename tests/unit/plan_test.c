/* The plan as a table: a question and some settings in, the steps out. */
#include "unit/suites.h"

#include "dlx/api/solver.h"
#include "dlx/plan/methods.h"
#include "support/covers.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <string.h>

/* Stages are parted by '|', and a step that takes the lead ends in '!'. */
static void describe(const struct settings *settings, const struct plan *plan, char *text) {
    for (enum stage stage = STAGE_FIRST; stage < STAGE_COUNT; stage++) {
        for (const struct plan_step *step = plan->steps; step < plan->steps + plan->step_count;
             step++)
            if (step->stage == stage)
                text += sprintf(text, "%s%s ", settings->methods[step->method].engine->name,
                                step->leads ? "!" : "");
        text += sprintf(text, stage + 1 < STAGE_COUNT ? "| " : ".");
    }
}

static const struct row {
    enum purpose purpose;
    const char *steps;
    dlx_engine engine;
    dlx_branch branch;
    bool no_memo, no_learning, is_part;
    struct facts facts;
} rows[] = {
    {TO_FIND, .steps = "links | tiling! | product! rewrite! symmetry! sweep restarts clauses "
                       "annealing reasons | ."},
    {TO_FIND_BY_SEED,
     .steps = "restarts | | links product! rewrite! sweep clauses annealing reasons | ."},
    {TO_LIST_IN_ORDER, .steps = "links | | probe sorted | ."},
    {TO_LIST_IN_ANY_ORDER, .steps = "links | | rewrite! restarts probe | ."},
    {TO_COUNT, .steps = "links | fill | product! rewrite! symmetry! sweep probe duplicates | ."},
    {TO_COUNT_A_FEW,
     .steps = "links | | product! rewrite! symmetry! sweep restarts clauses probe duplicates | ."},
    {TO_COUNT_FOR_DRAWING, .steps = "links | fill | product rewrite sweep probe duplicates | ."},
    {TO_FIND_CHEAPEST, .steps = "cheapest | | product! symmetry! sweep probe | ."},
    {TO_LIST_CHEAPEST, .steps = "cheapest | | product! sweep probe | ."},

    {TO_FIND, "links | tiling! | product! sweep | .", .no_learning = true},
    {TO_COUNT, "links | fill | rewrite! symmetry! probe | .", .no_memo = true},
    {TO_COUNT, "links | | | .", .branch = DLX_BRANCH_FIRST},
    {TO_COUNT, "links | | | .", .engine = DLX_ENGINE_SWEEP, .facts.observed = true},
    {TO_FIND_BY_SEED, "links | | | .", .engine = DLX_ENGINE_LINKS},
    {TO_FIND_BY_SEED, "clauses! | | | .", .engine = DLX_ENGINE_CLAUSES},
    {TO_FIND_BY_SEED, "restarts! | | | .", .engine = DLX_ENGINE_SWEEP},
    {TO_FIND, "tiling! | | | .", .engine = DLX_ENGINE_BITS},
    {TO_FIND, "sweep! | | | .", .engine = DLX_ENGINE_SWEEP, .no_memo = true},
    {TO_COUNT, "links | | | .", .engine = DLX_ENGINE_RESTARTS},
    {TO_FIND_CHEAPEST, "cheapest | | | .", .engine = DLX_ENGINE_LINKS},

    {TO_COUNT, "rewrite! part! | | probe | .", .is_part = true},
    {TO_COUNT, "rewrite! part! | | | .", .is_part = true, .engine = DLX_ENGINE_LINKS},
    {TO_FIND, "part! | | | .", .is_part = true, .branch = DLX_BRANCH_FIRST},

    {TO_COUNT, "links | | product! rewrite! sweep probe duplicates | symmetry! fill .",
     .facts.entries = 1000000},
    {TO_FIND,
     "links | tiling! sweep restarts clauses annealing reasons | product! rewrite! symmetry! | .",
     .facts.was_hard = true},
    {TO_FIND, "links tiling! | | product! sweep | .", .no_learning = true,
     .facts.ready = UINT32_MAX},
};

START_TEST(plans_as_the_table_says) {
    const struct row *row = &rows[_i];
    struct settings settings = dlx_default_settings();
    settings.engine = row->engine;
    settings.branch = row->branch;
    settings.memo = !row->no_memo;
    settings.learning = !row->no_learning;
    settings.parts = row->is_part ? 2 : 1;
    const struct plan plan = dlx_plan(&settings, row->purpose, row->facts);
    char text[256];
    describe(&settings, &plan, text);
    ck_assert_str_eq(text, row->steps);
}
END_TEST

START_TEST(every_method_accepts_the_goals_of_its_purposes) {
    for (const struct method *method = dlx_default_settings().methods; method->engine; method++) {
        const unsigned purposes = method->purposes;
        const unsigned goals = (purposes & ANY_FINDING ? GOAL_ONE : 0) |
                               (purposes & ANY_LISTING ? GOAL_EACH : 0) |
                               (purposes & ANY_COUNTING ? GOAL_COUNT : 0) |
                               (purposes & ANY_COSTING ? GOAL_CHEAPEST : 0);
        ck_assert_msg(!(goals & ~method->engine->goals), "%s", method->engine->name);
    }
}
END_TEST

START_TEST(tells_whether_a_named_engine_is_used) {
    ck_assert(dlx_is_engine_used(DLX_ENGINE_SWEEP, TO_FIND));
    ck_assert(dlx_is_engine_used(DLX_ENGINE_BITS, TO_LIST_IN_ORDER));
    ck_assert(dlx_is_engine_used(DLX_ENGINE_CLAUSES, TO_COUNT | TO_COUNT_A_FEW));
    ck_assert(!dlx_is_engine_used(DLX_ENGINE_RESTARTS, TO_COUNT));
    ck_assert(!dlx_is_engine_used(DLX_ENGINE_CLAUSES, ANY_LISTING));
    ck_assert(!dlx_is_engine_used(DLX_ENGINE_LINKS, ANY_COSTING));
}
END_TEST

START_TEST(inner_questions_keep_the_settings) {
    dlx_matrix *matrix = queens_matrix(9);
    dlx_solver *solver = dlx_solver_new(matrix);
    dlx_set(solver, DLX_SET_BRANCH, DLX_BRANCH_FIRST);
    ck_assert_int_eq(dlx_sample(solver), DLX_OK);
    ck_assert_uint_eq(dlx_stat(solver, DLX_STAT_BITS_NODES), 0);
    ck_assert_str_eq(dlx_path(solver), "links");
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

static enum outcome find_nonsense(void *state, uint64_t work, struct sink *sink) {
    (void)state;
    (void)work;
    return new_solution(sink, 0) ? OUTCOME_FINISHED : OUTCOME_NO_MEMORY;
}

START_TEST(an_invalid_solution_is_an_error) {
    dlx_matrix *matrix = queens_matrix(6);
    dlx_solver *solver = dlx_solver_new(matrix);
    struct engine faulty = *solver->settings.methods[0].engine;
    faulty.run = find_nonsense;
    struct method methods[2] = {solver->settings.methods[0]};
    methods[0].engine = &faulty;
    solver->settings.methods = methods;
    dlx_dispatch_init(&solver->dispatch, &solver->links, &solver->settings);
    ck_assert_int_eq(dlx_solve(solver), DLX_INTERNAL_ERROR);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(the_path_names_simplifications) {
    dlx_matrix *matrix = copies_matrix(queens_matrix(11), 2, false);
    dlx_solver *solver = dlx_solver_new(matrix);
    ck_assert_str_eq(count_of(solver), "7182400");
    ck_assert_ptr_nonnull(strstr(dlx_path(solver), "links > product (links"));
    for (uint32_t k = 0; dlx_engine_at(solver, k); k++)
        ck_assert(!dlx_engine_at(solver, k)->nodes || !dlx_engine_at(solver, k)->declined);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

TEST_CASE(plan) {
    tcase_add_loop_test(tests, plans_as_the_table_says, 0, LENGTH_OF(rows));
    tcase_add_test(tests, every_method_accepts_the_goals_of_its_purposes);
    tcase_add_test(tests, tells_whether_a_named_engine_is_used);
    tcase_add_test(tests, inner_questions_keep_the_settings);
    tcase_add_test(tests, an_invalid_solution_is_an_error);
    tcase_add_test(tests, the_path_names_simplifications);
}
