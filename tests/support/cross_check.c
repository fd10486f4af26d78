#include "support/cross_check.h"

#include "dlx/solver.h"
#include "pack/generate.h"
#include "support/brute.h"

#include <stdlib.h>
#include <string.h>

uint32_t roll(struct dice *dice, uint32_t sides) {
    if (!dice->byte_count)
        return random_below(&dice->seed, sides);
    dice->byte_count--;
    return *dice->bytes++ % sides;
}

struct trial {
    struct dice *dice;
    struct brute problem;
    dlx_solver *solver;
    struct coverage *coverage;
    bool is_solution[1 << BRUTE_OPTIONS];
    uint32_t count, first;
};

/* Half are plausible and half anything at all: the library has to refuse the unsound ones. */
static void add_weighing(struct trial *trial, bool is_area) {
    const struct brute *problem = &trial->problem;
    uint32_t items[BRUTE_ITEMS], payers[BRUTE_ITEMS], count = 0, payer_count = 0;
    int32_t weights[BRUTE_ITEMS];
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
        uint32_t items[BRUTE_ITEMS], count = 0;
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
    trial->count = 0;
    for (uint32_t subset = 0; subset < 1U << trial->problem.options; subset++) {
        trial->is_solution[subset] = brute_is_solution(&trial->problem, subset);
        if (trial->is_solution[subset] &&
            (trial->count++ == 0 || brute_precedes(subset, trial->first)))
            trial->first = subset;
    }
    trial->coverage->solutions += trial->count;
}

static uint32_t found_subset(const dlx_solver *solver) {
    uint32_t size, subset = 0;
    const uint32_t *options = dlx_solution(solver, &size);
    for (uint32_t k = 0; k < size; k++)
        subset |= 1U << options[k];
    return subset;
}

/* The parts together must give each solution once. */
static const char *check_parts(struct trial *trial, uint32_t parts) {
    bool seen[1 << BRUTE_OPTIONS] = {0};
    uint32_t listed = 0;
    for (uint32_t part = 0; part < parts; part++) {
        const uint32_t before = listed;
        dlx_set_part(trial->solver, part, parts);
        for (dlx_start(trial->solver); dlx_next(trial->solver) == DLX_OK; listed++) {
            const uint32_t subset = found_subset(trial->solver);
            if (!trial->is_solution[subset] || seen[subset])
                return "dlx_next gave a wrong or repeated solution";
            seen[subset] = true;
        }
        const char *decimal;
        if (dlx_count(trial->solver, &decimal) != DLX_OK ||
            strtoul(decimal, NULL, 10) != listed - before)
            return "dlx_count is wrong";
        if (dlx_solve(trial->solver) != (listed > before ? DLX_OK : DLX_NO_SOLUTION))
            return "dlx_solve is wrong about whether there is a solution";
        if (listed > before && !trial->is_solution[found_subset(trial->solver)])
            return "dlx_solve gave a wrong solution";
    }
    dlx_set_part(trial->solver, 0, 1);
    return listed == trial->count ? NULL : "dlx_next missed a solution";
}

static const char *check_answers(struct trial *trial) {
    solve_by_force(trial);
    dlx_set(trial->solver, DLX_SET_ENGINE, roll(trial->dice, 3));
    dlx_set(trial->solver, DLX_SET_BRANCH,
            roll(trial->dice, 4) ? DLX_BRANCH_FEWEST : DLX_BRANCH_FIRST);
    dlx_set(trial->solver, DLX_SET_MEMO, roll(trial->dice, 4) != 0);
    dlx_set(trial->solver, DLX_SET_VECTORS, roll(trial->dice, 2));
    if (dlx_first(trial->solver) != (trial->count ? DLX_OK : DLX_NO_SOLUTION) ||
        (trial->count && found_subset(trial->solver) != trial->first))
        return "dlx_first is wrong";
    return check_parts(trial, roll(trial->dice, 4) ? 1 : 2 + roll(trial->dice, 3));
}

/* Makes up to `depth` assumptions, checking the answers under each and again after it is gone. */
static const char *check_assuming(struct trial *trial, uint32_t depth) {
    const char *failure = check_answers(trial);
    if (failure || !depth || !trial->problem.options)
        return failure;
    const struct brute before = trial->problem;
    const uint32_t option = roll(trial->dice, before.options);
    const bool forces = roll(trial->dice, 2);
    *(forces ? &trial->problem.forced : &trial->problem.forbidden) |= 1U << option;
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

const char *cross_check(struct dice *dice, struct coverage *coverage) {
    struct trial trial = {.dice = dice, .coverage = coverage};
    const bool packing = roll(dice, 3) == 0;
    brute_invent(&trial.problem, dice, packing);
    dlx_matrix *matrix = brute_matrix(&trial.problem);
    trial.solver = dlx_solver_new(matrix);
    guide(&trial, packing);
    /* An observed search uses the memo at every choice, which a small one otherwise never does. */
    if (roll(dice, 4) == 0)
        dlx_observe(trial.solver, ignore_event, NULL);
    struct links fresh;
    dlx_links_copy(&fresh, &trial.solver->links);
    const char *failure = check_assuming(&trial, roll(dice, 4));
    if (!failure && !same_links(&trial.solver->links, &fresh))
        failure = "the links were not restored";
    for (uint32_t k = 0; k < LENGTH_OF(coverage->totals); k++)
        coverage->totals[k] += dlx_stat(trial.solver, (dlx_statistic)k);
    dlx_links_free(&fresh);
    dlx_solver_free(trial.solver);
    dlx_matrix_free(matrix);
    return failure;
}
