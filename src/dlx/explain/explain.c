/* In order of simplicity: a clash among the assumptions, an item with too few options, a short
 * chain of forced moves to such an item, a weighing, a remainder, a long chain, and a core. */
#include "dlx/explain/explain.h"

#include "dlx/explain/report.h"
#include "dlx/explain/weights.h"
#include "dlx/simplify/reasons/refuter.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHORT_CHAIN = 6,     /* moves */
    WEIGHT_PER_MOVE = 8, /* adding up so much weight is as much to do as checking one move */
    WEIGHT_PER_ASSUMPTION = 32,
    QUICK_NODES = 5000 /* an easy problem with a solution gets it before any weights are tried */
};

/* The most work for: finding weights; the same if there is a reason already; dropping moves. */
#define WEIGHING_WORK (2000 * MILLISECOND)
#define RIVAL_WORK (2 * MILLISECOND)
#define TRIMMING_WORK (5 * MILLISECOND)

struct explainer {
    const struct move *assumptions;
    uint32_t assumption_count;
    struct effort *effort;
    struct chain chain;
    struct move *saved; /* a copy of the chain's moves, to go back to */
    struct reason reason;
    bool no_memory;
};

static void count_a_pass(struct explainer *explainer) {
    const dlx_matrix *matrix = explainer->chain.matrix;
    explainer->effort->spent += 4 * (entry_count(matrix) + matrix->items.count) + 100;
}

static bool reason_holds(struct explainer *explainer, uint64_t limit) {
    (void)limit;
    return dlx_reason_holds(dlx_chain_rest(&explainer->chain), &explainer->reason);
}

/* Whether the rest has any weighing or remainder, which then becomes the reason. */
static bool has_reason(struct explainer *explainer, uint64_t limit) {
    struct effort *effort = explainer->effort;
    const dlx_matrix *rest = dlx_chain_rest(&explainer->chain);
    const size_t least = dlx_refuter_bytes(rest);
    struct refuter *refuter =
        dlx_refuter_new(rest, effort->memory > least ? effort->memory : least);
    enum refutation result = refuter ? REFUTER_PAUSED : REFUTER_GAVE_UP;
    while (result == REFUTER_PAUSED && may_spend(effort, limit))
        result = dlx_refuter_run(refuter, MILLISECOND / 4, &effort->spent);
    const bool found = result == REFUTED_BY_WEIGHING || result == REFUTED_BY_REMAINDER;
    if (found && dlx_refuter_reason(refuter)->modulus)
        memcpy(explainer->reason.tight, dlx_refuter_reason(refuter)->tight,
               rest->items.count * sizeof(int32_t));
    if (found) {
        explainer->reason.modulus = dlx_refuter_reason(refuter)->modulus;
        memcpy(explainer->reason.weights, dlx_refuter_reason(refuter)->weights,
               rest->items.count * sizeof(int32_t));
    }
    explainer->no_memory |= !refuter || dlx_refuter_lacked_memory(refuter);
    dlx_refuter_free(refuter);
    return found;
}

/* Takes back the moves that the reason does not rely on, and then, one by one, any without which
 * the rest is still `refuted`. Returns whether there were any of those. */
static bool trim(struct explainer *explainer, bool (*refuted)(struct explainer *, uint64_t),
                 uint64_t work) {
    struct chain *chain = &explainer->chain;
    const uint64_t limit = explainer->effort->spent + (work < TRIMMING_WORK ? work : TRIMMING_WORK);
    bool trimmed = false;
    dlx_chain_trace(chain, &explainer->reason);
    dlx_chain_keep_needed(chain);
    for (uint32_t k = 0; k < chain->move_count && may_spend(explainer->effort, limit);) {
        const uint32_t count = chain->move_count;
        memcpy(explainer->saved, chain->moves, count * sizeof *chain->moves);
        dlx_chain_replay(chain, explainer->saved, count, k);
        count_a_pass(explainer);
        if (refuted(explainer, limit)) {
            dlx_chain_trace(chain, &explainer->reason);
            dlx_chain_keep_needed(chain);
            trimmed = true;
        } else {
            dlx_chain_replay(chain, explainer->saved, count, DLX_NONE);
            k++;
        }
    }
    return trimmed;
}

/* NULL, should the checker not agree with what is left after trimming. */
static dlx_reason *report(struct explainer *explainer, dlx_reason_kind kind) {
    trim(explainer, reason_holds, TRIMMING_WORK);
    if (!reason_holds(explainer, 0))
        return NULL;
    dlx_reason *reason = dlx_report_chain(&explainer->chain, kind, &explainer->reason);
    explainer->no_memory |= !reason;
    return reason;
}

/* An item with too few options is a weighing in which it alone has weight. Of the items that have
 * run short, this picks the one that takes the fewest moves to show. */
static dlx_reason *shortest_chain(struct explainer *explainer) {
    struct chain *chain = &explainer->chain;
    int32_t *weights = explainer->reason.weights;
    const uint64_t limit = explainer->effort->spent + TRIMMING_WORK;
    uint32_t best = chain->short_items[0], fewest = UINT32_MAX;
    for (uint32_t k = 0; k < chain->short_count && may_spend(explainer->effort, limit); k++) {
        weights[chain->short_items[k]] = 1;
        const uint32_t moves = dlx_chain_trace(chain, &explainer->reason);
        weights[chain->short_items[k]] = 0;
        count_a_pass(explainer);
        if (moves < fewest) {
            fewest = moves;
            best = chain->short_items[k];
        }
    }
    weights[best] = 1;
    return report(explainer, DLX_REASON_TOO_FEW);
}

static void simplify(struct explainer *explainer, uint64_t work) {
    explainer->no_memory |=
        !dlx_simplify_reason(dlx_chain_rest(&explainer->chain), &explainer->reason,
                             explainer->effort, explainer->effort->spent + work);
}

static uint32_t blame_of(const dlx_reason *reason) {
    return reason->forbidden.count + reason->forced.count;
}

/* About how long it takes to check a reason by hand. An assumption counts for more than a move, so
 * that one which makes no difference is not blamed. */
static uint64_t length_of(const dlx_reason *reason) {
    uint64_t length = (uint64_t)WEIGHT_PER_MOVE * reason->moves.count +
                      (uint64_t)WEIGHT_PER_ASSUMPTION * blame_of(reason) +
                      reason->tight_items.count;
    for (uint32_t k = 0; k < reason->items.count; k++)
        length += (uint64_t)llabs(reason->weights[k]);
    return length;
}

/* Replaces *best, which may be NULL, if the rest has a shorter weighing or remainder. False if
 * none at all was found. */
static bool try_weights(struct explainer *explainer, dlx_reason **best, uint64_t work) {
    const uint64_t start = explainer->effort->spent;
    if (!has_reason(explainer, start + work))
        return false;
    /* A remainder is simple enough that a weighing is not worth a long look. */
    const uint64_t modest = 10 * (explainer->effort->spent - start) + RIVAL_WORK;
    work = explainer->reason.modulus && modest < work ? modest : work;
    simplify(explainer, work);
    /* Other weights may do with fewer assumptions. */
    if (explainer->assumption_count && trim(explainer, has_reason, work))
        simplify(explainer, work);
    dlx_reason *found =
        report(explainer, explainer->reason.modulus ? DLX_REASON_REMAINDER : DLX_REASON_WEIGHING);
    const bool is_better = found && (!*best || length_of(found) < length_of(*best));
    dlx_reason_free(is_better ? *best : found);
    *best = is_better ? found : *best;
    return true;
}

/* A weighing or a remainder, unless `best`, which is a chain or NULL, is shorter. Whatever holds
 * before some moves holds after them too, so it goes back from the whole chain. */
static dlx_reason *find_weights(struct explainer *explainer, dlx_reason *best) {
    struct chain *chain = &explainer->chain;
    const uint64_t start = explainer->effort->spent;
    if (!best && !try_weights(explainer, &best, WEIGHING_WORK))
        return NULL;
    const uint64_t work = best ? RIVAL_WORK + (explainer->effort->spent - start) / 4 : 0;
    if (best && best->moves.count) {
        dlx_chain_replay(chain, explainer->assumptions, explainer->assumption_count, DLX_NONE);
        if (!try_weights(explainer, &best, work))
            return best;
    }
    if (best && blame_of(best)) {
        dlx_chain_replay(chain, NULL, 0, DLX_NONE);
        try_weights(explainer, &best, work);
    }
    return best;
}

static dlx_status find_core(const struct explainer *explainer, uint64_t nodes,
                            dlx_reason **reason) {
    const dlx_matrix *matrix = explainer->chain.matrix;
    const size_t members = explainer->assumption_count + matrix->items.count;
    struct core core = {matrix, explainer->assumptions, explainer->assumption_count,
                        dlx_allocate(members, sizeof(bool))};
    if (!core.has)
        return DLX_NO_MEMORY;
    for (size_t k = 0; k < members; k++)
        core.has[k] = true;
    const dlx_status status = dlx_core_shrink(&core, nodes, explainer->effort);
    explainer->effort->stopped = status == DLX_STOPPED;
    if (status == DLX_OK || status == DLX_STOPPED)
        *reason = dlx_report_core(&core);
    free(core.has);
    return *reason ? DLX_NO_SOLUTION : status == DLX_INTERNAL_ERROR ? status : DLX_NO_MEMORY;
}

static dlx_status explain(struct explainer *explainer, dlx_solver *solver, dlx_reason **reason) {
    struct chain *chain = &explainer->chain;
    dlx_chain_replay(chain, explainer->assumptions, explainer->assumption_count, DLX_NONE);
    if (chain->clashing != DLX_NONE) {
        dlx_chain_trace(chain, NULL);
        dlx_chain_keep_needed(chain);
        *reason = dlx_report_chain(chain, DLX_REASON_CLASH, NULL);
        return *reason ? DLX_NO_SOLUTION : DLX_NO_MEMORY;
    }
    dlx_chain_propagate(chain);
    if (chain->short_count) {
        *reason = shortest_chain(explainer);
        if (*reason && (*reason)->moves.count > SHORT_CHAIN)
            *reason = find_weights(explainer, *reason);
        return *reason ? DLX_NO_SOLUTION : DLX_INTERNAL_ERROR;
    }
    const uint64_t nodes_before = dlx_stat(solver, DLX_STAT_NODES);
    const uint64_t quick_nodes = QUICK_NODES + chain->matrix->primary_count;
    dlx_status status = solve_within(solver, quick_nodes, explainer->effort);
    if (status != DLX_NO_SOLUTION && status != DLX_STOPPED)
        return status;
    *reason = find_weights(explainer, NULL);
    if (*reason || explainer->no_memory)
        return DLX_NO_SOLUTION;
    if (status == DLX_STOPPED)
        status = solve_within(solver, UINT64_MAX, explainer->effort);
    if (status != DLX_NO_SOLUTION)
        return status;
    return find_core(explainer, dlx_stat(solver, DLX_STAT_NODES) - nodes_before, reason);
}

dlx_status dlx_find_reason(dlx_solver *solver, const dlx_matrix *matrix,
                           const struct move *assumptions, uint32_t count, struct effort *effort,
                           dlx_reason **reason) {
    struct explainer explainer = {
        .assumptions = assumptions,
        .assumption_count = count,
        .effort = effort,
        .saved = dlx_allocate(matrix->option_ends.count, sizeof(struct move)),
        .reason.tight = dlx_allocate(matrix->items.count, sizeof(int32_t)),
        .reason.weights = dlx_allocate_zeroed(matrix->items.count, sizeof(int32_t))};
    dlx_status status = DLX_NO_MEMORY;
    if (dlx_chain_init(&explainer.chain, matrix) && explainer.saved && explainer.reason.weights &&
        explainer.reason.tight)
        status = explain(&explainer, solver, reason);
    if (explainer.no_memory) {
        dlx_reason_free(*reason);
        *reason = NULL;
        status = DLX_NO_MEMORY;
    }
    if (*reason)
        (*reason)->stopped = effort->stopped;
    dlx_chain_free(&explainer.chain);
    free(explainer.saved);
    free(explainer.reason.weights);
    free(explainer.reason.tight);
    return status;
}
