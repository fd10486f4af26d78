#include "support/cross_check.h"

#include "dlx/api/solver.h"
#include "pack/shapes/generate.h"
#include "support/brute.h"

#include <stdlib.h>
#include <string.h>

uint32_t roll(struct dice *dice, uint32_t sides) {
    if (!dice->byte_count)
        return random_below(&dice->seed, sides);
    dice->byte_count--;
    return *dice->bytes++ % sides;
}

enum { MOST_SOLUTIONS = 400 };

struct trial {
    struct dice *dice;
    struct brute problem;
    dlx_solver *solver;
    uint32_t jobs;
    struct coverage *coverage;
    uint32_t count;
    uint64_t solutions[MOST_SOLUTIONS];
    struct method methods[MAX_ENGINES];
};

void lower_thresholds(dlx_solver *solver, struct dice *dice) {
    struct thresholds *low = &solver->settings.thresholds;
    low->easy_nodes = roll(dice, 6);
    low->work_before_race = roll(dice, 3) ? roll(dice, 3) * 300 : 100000;
    low->work_per_entry_before_race = roll(dice, 8) ? 0 : 300;
    low->hard_to_worth_racing = roll(dice, 2);
    low->hard_to_very_hard = 1 + roll(dice, 4);
    low->entries_of_a_large_matrix = roll(dice, 8) ? low->entries_of_a_large_matrix : 0;
    low->work_on_symmetry = roll(dice, 2) ? 0 : low->work_on_symmetry;
    low->least_turn = low->least_race_turn = low->greatest_turn = 1 + roll(dice, 4) * 150;
    low->memo_trial_nodes = roll(dice, 2) * 1000;
    low->small_if_memo_pays = low->small_otherwise = roll(dice, 2) * 4;
    low->nodes_before_bits = roll(dice, 3);
    low->least_options_for_words = low->nodes_before_bits == 1 ? 1000 : 1;
    low->handed_if_memo_pays_well = low->handed_if_memo_pays = low->handed_otherwise =
        roll(dice, 4) * 6;
    low->subtree_patience = roll(dice, 3);
    low->least_subtree_turn = 1 + roll(dice, 3) * 40;
    low->subtrees_kept_in_a_row = 2;
    low->least_nodes_for_components = 0;
    low->free_component_searches = roll(dice, 4) * 10;
    low->work_before_threads = low->least_worker_bytes = low->work_per_entry_before_threads = 0;
    low->thread_step = 1 + roll(dice, 3) * 100;
    low->nodes_per_solution_to_adapt = roll(dice, 2) * 40;
    low->least_list_for_blocks = 1;
    low->least_branches_in_block = low->blocks_in_a_block = 2;
    low->work_before_probes = roll(dice, 3) ? roll(dice, 3) * 200 : low->work_before_probes;
    low->shares.probes = low->shares.probes_if_trapped = low->shares.probes_of_trapped_list =
        1 + 10 * roll(dice, 3);
    low->least_duplicates = 2;
    low->subtrees_per_part = low->tasks_to_fill = 1 + roll(dice, 4);
    low->failures_per_restart = low->conflicts_per_restart = 1 + roll(dice, 3);
    low->conflicts_before_forgetting = 2 + roll(dice, 8);
    low->tiling_nodes_before_learning = 1 + roll(dice, 4);
    low->tiling_nodes_before_relearning = 1 + roll(dice, 8);
    low->tiling_nodes_before_threads = low->tiling_nodes_before_halves = 1 + roll(dice, 8);
    low->tiling_failure_divisor = 100;
}

/* On problems this small, the links would win nearly every fair race. */
static void favour_some_methods(struct trial *trial, uint32_t one_in) {
    dlx_solver *solver = trial->solver;
    for (uint32_t k = 0; solver->settings.methods[k].engine; k++) {
        trial->methods[k] = solver->settings.methods[k];
        if (roll(trial->dice, one_in) == 0) {
            trial->methods[k].share = 200;
            trial->methods[k].traits |= HAS_STEADY_SHARE;
        }
    }
    solver->settings.methods = trial->methods;
    dlx_dispatch_init(&solver->dispatch, &solver->links, &solver->settings);
}

/* Half are plausible and half anything at all: the library has to refuse the unsound ones. */
static void add_weighing(struct trial *trial, bool is_area) {
    const struct brute *problem = &trial->problem;
    uint32_t items[LARGER_ITEMS], payers[LARGER_ITEMS], count = 0, payer_count = 0;
    int32_t weights[LARGER_ITEMS];
    for (uint32_t item = 0; item < problem->items; item++)
        if (item < problem->primaries && (is_area || roll(trial->dice, 4))) {
            payers[payer_count++] = item;
        } else if (item >= problem->primaries && (is_area || roll(trial->dice, 3))) {
            weights[count] =
                is_area ? 2 : (int32_t)roll(trial->dice, 4) - (roll(trial->dice, 20) == 0);
            items[count++] = item;
        }
    const uint32_t modulus = is_area || roll(trial->dice, 2) ? 0 : 2 + roll(trial->dice, 2);
    if (dlx_add_weighing(trial->solver, items, weights, count, payers, payer_count, modulus) ==
        DLX_OK)
        trial->coverage->weighings_accepted++;
    else
        trial->coverage->weighings_refused++;
}

static void guide(struct trial *trial, bool packing) {
    const struct brute *problem = &trial->problem;
    for (uint32_t sweep = packing + roll(trial->dice, 3); sweep > 0; sweep--) {
        uint32_t items[LARGER_ITEMS], count = 0;
        for (uint32_t item = problem->primaries; item < problem->items; item++)
            if ((packing && sweep == 1) || roll(trial->dice, 2))
                items[count++] =
                    sweep % 2 ? item : problem->items - 1 - (item - problem->primaries);
        dlx_branch_on(trial->solver, items, count);
    }
    if (roll(trial->dice, 4))
        add_weighing(trial, true);
    for (uint32_t k = roll(trial->dice, 6); k > 0; k--)
        add_weighing(trial, false);
}

static void solve_by_force(struct trial *trial) {
    trial->count = brute_solve(&trial->problem, trial->solutions, MOST_SOLUTIONS);
    trial->coverage->solutions += trial->count;
    trial->coverage->refutations += trial->count == 0;
}

/* The place of the solver's solution among the true ones, or DLX_NONE. */
static uint32_t found_place(const struct trial *trial) {
    uint32_t size;
    uint64_t subset = 0;
    const uint32_t *options = dlx_solution(trial->solver, &size);
    for (uint32_t k = 0; k < size; k++)
        subset |= (uint64_t)(k == 0 || options[k - 1] < options[k]) << options[k];
    for (uint32_t place = 0; place < trial->count; place++)
        if (trial->solutions[place] == subset && (uint32_t)__builtin_popcountll(subset) == size)
            return place;
    return DLX_NONE;
}

static void note_answer(struct trial *trial, bool has_solutions) {
    const uint32_t winner = trial->solver->dispatch.winner;
    if (winner != DLX_NONE)
        (has_solutions ? trial->coverage->yes : trial->coverage->no)[winner]++;
}

static bool counts(struct trial *trial, uint32_t expected, uint32_t limit) {
    const char *decimal;
    dlx_set(trial->solver, DLX_SET_COUNT_LIMIT, limit);
    const bool counted = dlx_count(trial->solver, &decimal) == DLX_OK;
    note_answer(trial, expected > 0);
    return counted && strtoul(decimal, NULL, 10) == (limit && limit < expected ? limit : expected);
}

/* The parts together must give each solution once. */
static const char *check_parts(struct trial *trial, uint32_t parts) {
    bool seen[MOST_SOLUTIONS] = {0};
    uint32_t listed = 0;
    dlx_set(trial->solver, DLX_SET_ANY_ORDER, roll(trial->dice, 2));
    for (uint32_t part = 0; part < parts; part++) {
        const uint32_t before = listed;
        dlx_set_part(trial->solver, part, parts);
        for (dlx_start(trial->solver); dlx_next(trial->solver) == DLX_OK; listed++) {
            const uint32_t place = found_place(trial);
            if (place == DLX_NONE || seen[place])
                return "dlx_next gave a wrong or repeated solution";
            seen[place] = true;
        }
        note_answer(trial, listed > before);
        if (roll(trial->dice, 2) &&
            !counts(trial, listed - before, 1 + roll(trial->dice, 2 * (listed - before) % 200 + 2)))
            return "dlx_count is wrong under a limit";
        if (!counts(trial, listed - before, 0))
            return "dlx_count is wrong";
        if (dlx_solve(trial->solver) != (listed > before ? DLX_OK : DLX_NO_SOLUTION))
            return "dlx_solve is wrong about whether there is a solution";
        note_answer(trial, listed > before);
        if (listed > before && found_place(trial) == DLX_NONE)
            return "dlx_solve gave a wrong solution";
    }
    dlx_set_part(trial->solver, 0, 1);
    return listed == trial->count ? NULL : "dlx_next missed a solution";
}

static int64_t cost_of(const struct trial *trial, uint32_t place) {
    int64_t cost = 0;
    for (uint32_t option = 0; option < trial->problem.options; option++)
        if (trial->solutions[place] >> option & 1)
            cost += dlx_option_cost(trial->solver->links.matrix, option);
    return cost;
}

static const char *check_cheapest(struct trial *trial) {
    bool seen[MOST_SOLUTIONS] = {0}, found;
    const uint32_t wanted = roll(trial->dice, 2) ? 1 : 2 + roll(trial->dice, 12);
    dlx_status status;
    dlx_set(trial->solver, DLX_SET_NODE_LIMIT, roll(trial->dice, 2) * 3);
    dlx_start_cheapest(trial->solver, wanted);
    for (uint32_t listed = 0; listed < wanted && listed < trial->count; listed++) {
        int64_t least = INT64_MAX;
        for (uint32_t place = 0; place < trial->count; place++)
            if (!seen[place] && cost_of(trial, place) < least)
                least = cost_of(trial, place);
        while ((status = dlx_next(trial->solver)) == DLX_STOPPED)
            if (dlx_cost_bound(trial->solver, &found) > least ||
                (found && found_place(trial) == DLX_NONE))
                return "dlx_cost_bound is wrong";
        const uint32_t place = status == DLX_OK ? found_place(trial) : DLX_NONE;
        if (place == DLX_NONE || seen[place] || cost_of(trial, place) != least)
            return "the next solution is not the cheapest";
        seen[place] = true;
    }
    while ((status = dlx_next(trial->solver)) == DLX_STOPPED)
        continue;
    note_answer(trial, trial->count > 0);
    dlx_set(trial->solver, DLX_SET_NODE_LIMIT, 0);
    return status == DLX_NO_SOLUTION ? NULL : "there are too many cheapest solutions";
}

/* A hash of the solutions that dlx_next gives, in order, and then of a few draws. */
static uint64_t hash_of_sequences(struct trial *trial, uint64_t seed) {
    uint64_t hash = 0;
    dlx_set(trial->solver, DLX_SET_ANY_ORDER, false);
    for (dlx_start(trial->solver); dlx_next(trial->solver) == DLX_OK;)
        hash = hash * 1000003 + found_place(trial);
    note_answer(trial, trial->count > 0);
    trial->solver->sample_seed = seed;
    for (uint32_t draw = 0; draw < 3; draw++) {
        const dlx_status status = dlx_sample(trial->solver);
        if (trial->count ? status != DLX_OK || found_place(trial) == DLX_NONE
                         : status != DLX_NO_SOLUTION)
            return random_below(&trial->dice->seed, UINT32_MAX);
        hash = hash * 1000003 + found_place(trial);
    }
    return hash;
}

static const char *check_sequences(struct trial *trial) {
    const struct settings settings = trial->solver->settings;
    const uint64_t seed = roll(trial->dice, 100), hash = hash_of_sequences(trial, seed);
    dlx_set(trial->solver, DLX_SET_ENGINE, DLX_ENGINE_LINKS);
    dlx_set(trial->solver, DLX_SET_MEMO, false);
    dlx_set(trial->solver, DLX_SET_JOBS, 1);
    const bool same = hash_of_sequences(trial, seed) == hash;
    dlx_set(trial->solver, DLX_SET_ENGINE, settings.engine);
    dlx_set(trial->solver, DLX_SET_MEMO, settings.memo);
    dlx_set(trial->solver, DLX_SET_JOBS, settings.jobs);
    return same ? NULL
                : "the order of dlx_next or dlx_sample depends on the engine, or a draw is wrong";
}

static void change_settings(struct trial *trial) {
    static const uint64_t memories[] = {1 << 26, 1 << 26, 1 << 26, 1 << 18, 1 << 15, 1500};
    dlx_solver *solver = trial->solver;
    dlx_set(solver, DLX_SET_ENGINE,
            roll(trial->dice, 3) ? roll(trial->dice, DLX_ENGINE_FILL + 1) : DLX_ENGINE_AUTO);
    dlx_set(solver, DLX_SET_BRANCH,
            roll(trial->dice, 8) ? DLX_BRANCH_FEWEST : roll(trial->dice, DLX_BRANCH_TEXTBOOK + 1));
    dlx_set(solver, DLX_SET_MEMO, roll(trial->dice, 6) != 0);
    dlx_set(solver, DLX_SET_VECTORS, roll(trial->dice, 2));
    dlx_set(solver, DLX_SET_MEMORY, memories[roll(trial->dice, LENGTH_OF(memories))]);
    dlx_set(solver, DLX_SET_JOBS, trial->jobs);
    if (roll(trial->dice, 12) == 0)
        dlx_set(solver, DLX_SET_SEED, roll(trial->dice, 100));
}

/* The settings mostly stay, because a change makes the engines forget what they remember from other
 * assumptions. */
static const char *check_answers(struct trial *trial) {
    solve_by_force(trial);
    if (roll(trial->dice, 8) == 0)
        change_settings(trial);
    if (dlx_first(trial->solver) != (trial->count ? DLX_OK : DLX_NO_SOLUTION) ||
        (trial->count && found_place(trial) != 0))
        return "dlx_first is wrong";
    const char *failure = check_parts(trial, roll(trial->dice, 6) ? 1 : 2 + roll(trial->dice, 3));
    if (!failure && roll(trial->dice, 4) == 0)
        failure = check_cheapest(trial);
    return failure || roll(trial->dice, 4) ? failure : check_sequences(trial);
}

/* Makes up to `depth` assumptions, checking the answers under each and again after it is gone. */
static const char *check_assuming(struct trial *trial, uint32_t depth) {
    const char *failure = check_answers(trial);
    if (failure || !depth || !trial->problem.options)
        return failure;
    const struct brute before = trial->problem;
    const uint32_t option = roll(trial->dice, before.options);
    const bool forces = roll(trial->dice, 2);
    *(forces ? &trial->problem.forced : &trial->problem.forbidden) |= UINT64_C(1) << option;
    if ((forces ? dlx_force : dlx_forbid)(trial->solver, option) == DLX_OK) {
        failure = check_assuming(trial, depth - 1);
        dlx_retract(trial->solver);
    } else {
        solve_by_force(trial);
        failure = trial->count ? "a possible assumption was refused" : NULL;
    }
    trial->problem = before;
    return failure ? failure : check_answers(trial);
}

static bool same_links(const struct links *now, const struct links *then) {
    for (uint32_t k = 0; k <= now->optional; k++) {
        const struct column *a = &now->columns[k], *b = &then->columns[k];
        if (a->length != b->length || a->need != b->need || a->bound != b->bound ||
            a->prev != b->prev || a->next != b->next || a->settled != b->settled)
            return false;
    }
    const size_t nodes = now->item_count + entry_count(now->matrix);
    return memcmp(&now->now, &then->now, sizeof now->now) == 0 &&
           memcmp(now->nodes, then->nodes, nodes * sizeof *now->nodes) == 0;
}

static bool ignore_event(void *user, const dlx_event *event) {
    (void)user;
    (void)event;
    return true;
}

const char *cross_check(struct dice *dice, enum problem_size size, uint32_t jobs,
                        struct coverage *coverage) {
    struct trial trial = {.dice = dice, .jobs = jobs, .coverage = coverage};
    bool packing = roll(dice, 3) == 0;
    if (size == SMALL_PROBLEM)
        brute_invent(&trial.problem, dice, packing);
    else
        packing = brute_invent_larger(&trial.problem, dice);
    if (brute_solve(&trial.problem, trial.solutions, MOST_SOLUTIONS) > MOST_SOLUTIONS)
        return NULL;
    dlx_matrix *matrix = brute_matrix(&trial.problem);
    /* Costs by size keep the matrix's symmetries, and a few odd ones spoil some. */
    for (uint32_t option = 0, odds = 1 + roll(dice, 30); option < trial.problem.options; option++)
        dlx_set_cost(matrix, option,
                     roll(dice, odds) ? dlx_option_size(matrix, option) % 3
                                      : (int64_t)roll(dice, 9) - 2);
    trial.solver = dlx_solver_new(matrix);
    if (roll(dice, 2))
        favour_some_methods(&trial, 4);
    const bool guided = size == SMALL_PROBLEM || roll(dice, 4) < (packing ? 3U : 1U);
    if (guided)
        guide(&trial, packing);
    if (roll(dice, 8))
        lower_thresholds(trial.solver, dice);
    /* A list in order stays with whichever finds a solution first, so the race must start soon. */
    if (packing && !guided && roll(dice, 2)) {
        struct thresholds *low = &trial.solver->settings.thresholds;
        low->easy_nodes = low->work_before_race = low->work_per_entry_before_race = 0;
        favour_some_methods(&trial, 2);
    }
    change_settings(&trial);
    if (roll(dice, 10) == 0)
        dlx_observe(trial.solver, ignore_event, NULL);
    struct links fresh;
    dlx_links_copy(&fresh, &trial.solver->links);
    const char *failure = check_assuming(&trial, roll(dice, 4));
    if (!failure &&
        !(dlx_links_are_sound(&trial.solver->links) && same_links(&trial.solver->links, &fresh)))
        failure = "the links were not restored";
    for (uint32_t k = 0; dlx_engine_at(trial.solver, k); k++)
        coverage->engine_names[k] = dlx_engine_at(trial.solver, k)->name;
    move_statistics(&coverage->statistics, &trial.solver->statistics);
    dlx_links_free(&fresh);
    dlx_solver_free(trial.solver);
    dlx_matrix_free(matrix);
    return failure;
}
