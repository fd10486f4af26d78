/* The refuter, its checker and dlx_explain against brute force. Nothing here uses the library's own
 * checker to judge a reason. */
#include "unit/suites.h"

#include "dlx/simplify/reasons/reason.h"
#include "dlx/simplify/reasons/refuter.h"
#include "support/brute.h"

#include <string.h>

#define ONLY(option) (UINT64_C(1) << (option))

static bool is_solvable(const struct brute *problem) {
    uint64_t solution[2];
    return brute_solve(problem, solution, 1) > 0;
}

/* Every item is in several options, so that forced moves seldom settle it. */
static void invent_tight(struct brute *problem, struct dice *dice) {
    *problem = (struct brute){.primaries = 5 + roll(dice, 5), .options = 10 + roll(dice, 8)};
    ck_assert_uint_gt(problem->primaries, 0);
    problem->items = problem->primaries + roll(dice, 5);
    const uint32_t size = 2 + roll(dice, 2), spread = 1 + roll(dice, 2),
                   colours = 3 * roll(dice, 2);
    for (uint32_t item = 0; item < problem->items; item++) {
        const bool primary = item < problem->primaries;
        problem->min[item] = primary ? 1 + !roll(dice, 6) : 0;
        problem->max[item] = primary ? problem->min[item] + !roll(dice, 12) : 1;
    }
    for (uint32_t option = 0; option < problem->options; option++) {
        problem->cells[option][option % problem->primaries] = PLAIN;
        for (uint32_t left = size - 1 + roll(dice, spread); left > 0;) {
            const uint32_t item = roll(dice, problem->items);
            if (problem->cells[option][item] != ABSENT)
                continue;
            const bool may_colour = item >= problem->primaries && colours;
            problem->cells[option][item] =
                (uint8_t)(PLAIN + (may_colour ? roll(dice, colours) : 0));
            left--;
        }
    }
}

/* Pieces of two cells each, which need all the cells, or all but one. The cells are optional. */
static void invent_full(struct brute *problem, struct dice *dice) {
    const uint32_t pieces = 3 + roll(dice, 2), cells = 2 * pieces + !roll(dice, 4);
    ck_assert(pieces > 0 && cells > 0);
    *problem = (struct brute){.primaries = roll(dice, 3) ? pieces : pieces + cells,
                              .items = pieces + cells,
                              .options = 4 * pieces};
    for (uint32_t item = 0; item < problem->items; item++) {
        problem->min[item] = item < pieces;
        problem->max[item] = 1;
    }
    for (uint32_t option = 0; option < problem->options; option++) {
        const uint32_t piece = option % pieces, cell = roll(dice, cells);
        problem->cells[option][piece] = problem->cells[option][pieces + cell] = PLAIN;
        problem->cells[option][pieces + (cell + piece + 1) % cells] = PLAIN;
    }
}

static void invent(struct brute *problem, struct dice *dice) {
    if (!roll(dice, 5))
        invent_full(problem, dice);
    else if (roll(dice, 4))
        invent_tight(problem, dice);
    else
        brute_invent(problem, dice, !roll(dice, 4));
}

START_TEST(refutes_only_what_has_no_solution) {
    uint32_t seen[REFUTER_GAVE_UP + 1] = {0};
    for (uint64_t seed = 0; seed < 2000; seed++) {
        struct dice dice = {.seed = seed};
        struct brute problem;
        invent(&problem, &dice);
        dlx_matrix *matrix = brute_matrix(&problem);
        struct refuter *refuter = dlx_refuter_new(matrix, roll(&dice, 8) ? 1 << 20 : 1000);
        enum refutation result = refuter ? REFUTER_PAUSED : REFUTER_GAVE_UP;
        for (uint64_t spent = 0; result == REFUTER_PAUSED;)
            result = dlx_refuter_run(refuter, 500, &spent);
        seen[result]++;
        if (result != REFUTER_GAVE_UP && is_solvable(&problem))
            ck_abort_msg("seed %d has a solution", (int)seed);
        dlx_refuter_free(refuter);
        dlx_matrix_free(matrix);
    }
    ck_assert_uint_gt(seen[REFUTED_BY_WEIGHING], 100);
    ck_assert_uint_gt(seen[REFUTED_BY_REMAINDER], 50);
}
END_TEST

START_TEST(the_checker_accepts_nothing_against_a_solution) {
    for (uint64_t seed = 0; seed < 600; seed++) {
        struct dice dice = {.seed = seed};
        struct brute problem;
        invent(&problem, &dice);
        dlx_matrix *matrix = brute_matrix(&problem);
        for (uint32_t left = is_solvable(&problem) ? 300 : 0; left > 0; left--) {
            int32_t weights[LARGER_ITEMS], tight[LARGER_ITEMS];
            for (uint32_t item = 0; item < problem.items; item++) {
                weights[item] = roll(&dice, 3) ? 0 : (int32_t)roll(&dice, 5) - 2;
                tight[item] = left % 2 ? 0 : (int32_t)roll(&dice, 3) - 1;
            }
            if (dlx_reason_holds(matrix, &(struct reason){weights, roll(&dice, 4), tight}))
                ck_abort_msg("seed %d has a solution", (int)seed);
        }
        dlx_matrix_free(matrix);
    }
}
END_TEST

START_TEST(the_checker_refuses_a_total_that_wraps) {
    dlx_matrix *matrix = matrix_of("0:999999999|a 0:999999999|b 0:999999999|c 0:999999999|d "
                                   "0:999999999|e\na b c d e\n");
    int32_t weights[] = {INT32_MIN, INT32_MIN, INT32_MIN, INT32_MIN, INT32_MIN};
    ck_assert(!dlx_reason_holds(matrix, &(struct reason){.weights = weights}));
    dlx_matrix_free(matrix);
}
END_TEST

/* These weights would refute the matrix if only one option could have x. */
START_TEST(the_checker_lets_options_share_a_colour) {
    dlx_matrix *matrix = matrix_of("a b | x\na x:red\nb x:red\n");
    int32_t weights[] = {1, 1, -1};
    ck_assert(!dlx_reason_holds(matrix, &(struct reason){.weights = weights}));
    dlx_matrix_free(matrix);
}
END_TEST

/* Each option is a set of `size` items in a ring of size + 1, so only `size` divides the total. */
START_TEST(finds_each_small_modulus) {
    static const uint32_t sizes[] = {2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 19, 27, 32};
    struct brute problem = {.primaries = sizes[_i] + 1, .items = sizes[_i] + 1};
    for (; problem.options < problem.items; problem.options++) {
        memset(problem.cells[problem.options], PLAIN, problem.items);
        problem.cells[problem.options][problem.options] = ABSENT;
        problem.min[problem.options] = problem.max[problem.options] = 1;
    }
    /* Half of the modulus is left over, where that is a power of 2. */
    for (uint32_t item = 0; sizes[_i] % 4 == 0 && item < problem.items; item++)
        problem.min[item] = problem.max[item] = sizes[_i] / 2;
    dlx_matrix *matrix = brute_matrix(&problem);
    struct refuter *refuter = dlx_refuter_new(matrix, 1 << 20);
    uint64_t spent = 0;
    ck_assert_int_eq(dlx_refuter_run(refuter, UINT64_MAX, &spent), REFUTED_BY_REMAINDER);
    ck_assert_uint_eq(dlx_refuter_reason(refuter)->modulus % 2, sizes[_i] % 2);
    ck_assert(sizes[_i] % 2 || dlx_refuter_reason(refuter)->modulus == sizes[_i]);
    dlx_refuter_free(refuter);
    dlx_matrix_free(matrix);
}
END_TEST

static uint64_t set_of(dlx_list list) {
    uint64_t set = 0;
    for (uint32_t k = 0; k < list.count; k++)
        set |= ONLY(list.at[k]);
    return set;
}

static struct brute cut_down(struct brute problem, uint64_t items) {
    for (uint32_t item = 0; item < problem.items; item++) {
        if (items & ONLY(item))
            continue;
        problem.min[item] = 0;
        for (uint32_t option = 0; option < problem.options; option++)
            problem.cells[option][item] = ABSENT;
    }
    return problem;
}

static uint32_t max_of(const struct brute *problem, uint32_t item) {
    return item < problem->primaries ? problem->max[item] : 1;
}

static bool fits(const struct brute *problem, uint64_t taken, uint32_t option) {
    for (uint32_t item = 0; item < problem->items; item++) {
        const uint8_t own = problem->cells[option][item];
        uint32_t rivals = 0;
        for (uint32_t other = 0; own != ABSENT && other < problem->options; other++)
            rivals += other != option && taken & ONLY(other) && problem->cells[other][item] &&
                      (own == PLAIN || own != problem->cells[other][item]);
        if (rivals >= max_of(problem, item))
            return false;
    }
    return !(problem->forbidden & ONLY(option));
}

static int64_t weight_of(const struct brute *problem, uint32_t option, dlx_list items,
                         const int32_t *weights) {
    int64_t weight = 0;
    for (uint32_t k = 0; k < items.count; k++)
        weight += problem->cells[option][items.at[k]] == PLAIN ? weights[k] : 0;
    return weight;
}

/* What the items need, less what the options can bring. */
static int64_t shortfall(const struct brute *problem, uint64_t taken, dlx_list items,
                         const int32_t *weights) {
    int64_t gap = 0;
    for (uint32_t k = 0; k < items.count; k++)
        gap += (int64_t)weights[k] *
               (weights[k] > 0 ? problem->min[items.at[k]] : max_of(problem, items.at[k]));
    for (uint32_t option = 0; option < problem->options; option++) {
        const int64_t weight = weight_of(problem, option, items, weights);
        if (taken & ONLY(option) || (weight > 0 && fits(problem, taken, option)))
            gap -= weight;
    }
    return gap;
}

/* Follows the argument step by step. `problem` has just the assumptions that are blamed. */
static bool argument_holds(const struct brute *problem, const dlx_reason *reason) {
    uint64_t taken = problem->forced;
    if (reason->kind == DLX_REASON_CLASH)
        return !fits(problem, taken, reason->forced.at[reason->forced.count - 1]);
    for (uint32_t k = 0; k < reason->moves.count; k++) {
        const uint32_t item = reason->move_items[k], move = reason->moves.at[k];
        uint32_t possible = 0;
        for (uint32_t option = 0; option < problem->options; option++)
            possible += problem->cells[option][item] && fits(problem, taken, option);
        if (possible != problem->min[item] || !problem->cells[move][item] ||
            !fits(problem, taken, move))
            return false;
        taken |= ONLY(move);
    }
    const int64_t modulus = reason->modulus;
    if (!modulus)
        return shortfall(problem, taken, reason->items, reason->weights) > 0;
    uint64_t filled = 0;
    for (uint32_t k = 0; k < reason->tight_items.count; k++)
        filled |= reason->tight_weights[k] < 0 ? ONLY(reason->tight_items.at[k]) : 0;
    int64_t need = 0;
    for (uint32_t k = 0; k < reason->items.count; k++) {
        const uint32_t item = reason->items.at[k];
        if (problem->min[item] != max_of(problem, item) && !(filled & ONLY(item)))
            return false;
        need += (int64_t)reason->weights[k] * max_of(problem, item);
    }
    for (uint32_t option = 0; option < problem->options; option++) {
        const int64_t weight = weight_of(problem, option, reason->items, reason->weights);
        if (taken & ONLY(option))
            need -= weight;
        else if (weight % modulus && fits(problem, taken, option))
            return false;
    }
    return need % modulus &&
           shortfall(problem, taken, reason->tight_items, reason->tight_weights) == 0;
}

static bool is_minimal(const struct brute *problem, uint64_t core) {
    for (uint32_t k = 0; k < 64; k++) {
        struct brute less = cut_down(*problem, core & ~ONLY(k));
        if (core & ONLY(k) && !is_solvable(&less))
            return false;
        less = cut_down(*problem, core);
        less.forced &= ~ONLY(k);
        less.forbidden &= ~ONLY(k);
        if ((problem->forced | problem->forbidden) & ONLY(k) && !is_solvable(&less))
            return false;
    }
    return true;
}

static const char *judge(struct brute problem, const dlx_matrix *matrix, const dlx_reason *reason) {
    if (set_of(reason->forced) & ~problem.forced || set_of(reason->forbidden) & ~problem.forbidden)
        return "it blames what was not assumed";
    problem.forced = set_of(reason->forced);
    problem.forbidden = set_of(reason->forbidden);
    const struct brute core = cut_down(problem, set_of(reason->core));
    if (!(core.forced & core.forbidden) && is_solvable(&core))
        return "the core has a solution";
    if (reason->kind == DLX_REASON_SEARCH && !is_minimal(&problem, set_of(reason->core)))
        return "the core can shrink";
    if (reason->kind != DLX_REASON_SEARCH && !argument_holds(&core, reason))
        return "the argument fails";
    dlx_matrix *cut = dlx_core_matrix(matrix, reason);
    dlx_solver *solver = dlx_solver_new(cut);
    dlx_set(solver, DLX_SET_ENGINE, DLX_ENGINE_LINKS);
    const dlx_status status = dlx_solve(solver);
    dlx_solver_free(solver);
    dlx_matrix_free(cut);
    return status == DLX_NO_SOLUTION ? NULL : "the core's matrix has a solution";
}

static void explain_many(uint64_t first_seed, uint64_t count) {
    uint32_t kinds[DLX_REASON_SEARCH + 1] = {0}, weights_after_moves = 0, tight = 0;
    for (uint64_t seed = first_seed; seed < first_seed + count; seed++) {
        struct dice dice = {.seed = seed};
        struct brute problem;
        invent(&problem, &dice);
        dlx_matrix *matrix = brute_matrix(&problem);
        dlx_solver *solver = dlx_solver_new(matrix);
        for (uint32_t left = problem.options ? roll(&dice, 4) : 0; left > 0; left--) {
            const uint32_t option = roll(&dice, problem.options), forces = roll(&dice, 2);
            if ((forces ? dlx_force : dlx_forbid)(solver, option) == DLX_OK)
                *(forces ? &problem.forced : &problem.forbidden) |= ONLY(option);
        }
        const uint32_t option =
            problem.options && !roll(&dice, 4) ? roll(&dice, problem.options) : DLX_NONE;
        const bool was_solvable = is_solvable(&problem);
        problem.forced |= option == DLX_NONE ? 0 : ONLY(option);
        const bool solvable = !(problem.forced & problem.forbidden) && is_solvable(&problem);
        dlx_reason *reason;
        if (dlx_explain(solver, option, &reason) != (solvable ? DLX_OK : DLX_NO_SOLUTION))
            ck_abort_msg("seed %d: the wrong status", (int)seed);
        dlx_list found;
        found.at = dlx_solution(solver, &found.count);
        const char *fault = reason ? judge(problem, matrix, reason)
                            : brute_is_solution(&problem, set_of(found)) ? NULL
                                                                         : "no solution is held";
        if (fault || (dlx_solve(solver) == DLX_OK) != was_solvable)
            ck_abort_msg("seed %d: %s", (int)seed, fault ? fault : "the assumptions changed");
        if (reason) {
            kinds[reason->kind]++;
            tight += reason->tight_items.count > 0;
            weights_after_moves += reason->kind > DLX_REASON_TOO_FEW && reason->moves.count;
        }
        dlx_reason_free(reason);
        dlx_solver_free(solver);
        dlx_matrix_free(matrix);
    }
    for (int kind = 0; kind <= DLX_REASON_SEARCH; kind++)
        ck_assert_msg(kinds[kind] >= count / 100, "kind %d came %u times", kind, kinds[kind]);
    ck_assert_uint_gt(weights_after_moves, 0);
    ck_assert_uint_gt(tight, 0);
}

START_TEST(explains_random_problems) {
    explain_many(0, 1200);
}
END_TEST

START_TEST(explains_many_random_problems) {
    explain_many(10000, 15000);
}
END_TEST

/* Three corners of a triangle in two colours: only a search shows it. */
static const char triangle[] = "spare a b c | x y z\nspare\na x:0 y:1\na x:1 y:0\nb y:0 z:1\n"
                               "b y:1 z:0\nc z:0 x:1\nc z:1 x:0\n";

static bool count_down(void *user, double done) {
    (void)done;
    return --*(int *)user > 0;
}

START_TEST(gives_the_best_core_so_far) {
    dlx_matrix *matrix = matrix_of(triangle);
    dlx_status status = DLX_STOPPED;
    bool stopped = true, stopped_with_a_core = false;
    for (int calls = 1; stopped; calls++) {
        dlx_solver *solver = dlx_solver_new(matrix);
        int left = calls;
        dlx_reason *reason;
        dlx_on_progress(solver, count_down, &left);
        status = dlx_explain(solver, DLX_NONE, &reason);
        ck_assert_int_eq(status, reason ? DLX_NO_SOLUTION : DLX_STOPPED);
        stopped = !reason || reason->stopped;
        stopped_with_a_core |= reason && stopped;
        ck_assert(!reason || (set_of(reason->core) | stopped) == (0x7Eu | stopped));
        dlx_reason_free(reason);
        dlx_solver_free(solver);
    }
    ck_assert(stopped_with_a_core);
    dlx_matrix_free(matrix);
}
END_TEST

TEST_CASE(reasons) {
    tcase_add_test(tests, refutes_only_what_has_no_solution);
    tcase_add_test(tests, the_checker_accepts_nothing_against_a_solution);
    tcase_add_test(tests, the_checker_refuses_a_total_that_wraps);
    tcase_add_test(tests, the_checker_lets_options_share_a_colour);
    tcase_add_loop_test(tests, finds_each_small_modulus, 0, 13);
    tcase_add_test(tests, explains_random_problems);
    tcase_add_test(tests, gives_the_best_core_so_far);
}

SLOW_TEST_CASE(many_reasons) {
    tcase_add_test(tests, explains_many_random_problems);
}
