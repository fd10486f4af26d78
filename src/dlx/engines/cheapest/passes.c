#include "dlx/engines/cheapest/passes.h"

#include "dlx/engines/cheapest/root.h"

#include <stdlib.h>

/* Of the costs, the guidance, the choices and the other arrays beside the trees. */
enum { BYTES_PER_OPTION = 40, BYTES_PER_ITEM = 48 };

/* ---- Passes ---- */

static uint64_t wanted_now(const struct passes *passes) {
    return passes->has_first ? passes->wanted : 1;
}

/* Shortens the list to what is wanted and fits. Lowers the limit, so that the list still has every
 * solution within it that the pass has met. */
static void trim_shortlist(struct passes *passes) {
    struct shortlist *list = &passes->shortlist;
    while (list->all.count > wanted_now(passes) ||
           (list->all.count > 1 && list->bytes > passes->shortlist_memory)) {
        passes->tree.limit = least_of(passes->tree.limit, highest_listed_cost(list) - 1);
        passes->left_out = true;
        dlx_shortlist_remove_last(list);
    }
    if (list->all.count == wanted_now(passes))
        passes->tree.limit = least_of(passes->tree.limit, highest_listed_cost(list) - 1);
}

static int64_t raised(const struct passes *passes, int64_t cost) {
    return cost < passes->costs.highest - passes->rise ? cost + passes->rise
                                                       : passes->costs.highest;
}

static void begin_pass(struct passes *passes) {
    struct tree *tree = &passes->tree;
    const struct shortlist *list = &passes->shortlist;
    if (passes->proven >= passes->costs.highest) {
        passes->stage = STAGE_FINISHED;
        return;
    }
    passes->stage = STAGE_PASS;
    passes->left_out = false;
    passes->work_before_pass = tree->work;
    tree->limit = raised(passes, passes->proven);
    /* Two passes are not worth it if one a little larger reaches the best solution. */
    if (list->all.count > 0 && list->first.cost <= raised(passes, tree->limit))
        tree->limit = passes->costs.highest;
    trim_shortlist(passes);
    dlx_tree_restart(tree);
    tree->work_below = 4 * passes->last_pass_work;
}

/* About 8 * log2(amount). */
static int64_t log_of(uint64_t amount) {
    int64_t eighths = -8;
    for (amount *= 8; amount >= 16; amount /= 2)
        eighths += 8;
    return eighths + (int64_t)amount;
}

/* Takes the work to grow exponentially with the limit, and aims at a pass ten times as large as the
 * last. The earlier passes then cost little next to the final one. While no solution is known it
 * aims at thirty times, since there may be none. */
static void adjust_rise(struct passes *passes) {
    const uint64_t work = passes->tree.work - passes->work_before_pass;
    const uint64_t size = size_searched(&passes->tree);
    const int64_t growth = greatest_of(1, log_of(work) - log_of(passes->last_pass_work));
    const bool knows_solution = passes->has_first || passes->shortlist.all.count > 0;
    const int64_t aim = log_of(knows_solution ? 10 : 32);
    /* A tiny pass says nothing about growth, so the rise just doubles. */
    const int64_t quarters =
        size < 16 || passes->last_pass_work == 0 ? 8 : clamped(4 * aim / growth, 2, 24);
    /* A large pass that has hardly grown is nearly the whole search. */
    const bool is_nearly_all = !knows_solution && size > 1000 && growth <= 4;
    passes->rise = is_nearly_all || passes->rise > INT64_MAX / 64
                       ? INT64_MAX
                       : (passes->rise * quarters + 3) / 4;
    passes->last_pass_work = work;
}

/* Every solution up to `limit` has been met. */
static void end_pass(struct passes *passes, int64_t limit) {
    struct shortlist *list = &passes->shortlist;
    if (list->all.count == wanted_now(passes))
        limit = least_of(limit, highest_listed_cost(list) - 1);
    passes->proven = greatest_of(passes->proven, limit);
    const bool is_complete =
        list->all.count == wanted_now(passes) && highest_listed_cost(list) - 1 <= passes->proven;
    if (!is_complete && !passes->has_first) {
        begin_pass(passes);
        return;
    }
    /* The next pass will meet these again, along with others of the same cost. */
    while (!is_complete && list->all.count > 0 && highest_listed_cost(list) > passes->proven)
        dlx_shortlist_remove_last(list);
    dlx_shortlist_sort(list);
    passes->stage = STAGE_REPORT;
}

/* ---- Solutions ---- */

static bool is_first_again(const struct passes *passes, const struct links *links) {
    if (!passes->has_first || links->now.chosen != passes->first_size)
        return false;
    for (uint32_t k = 0; k < links->now.chosen; k++)
        if (!passes->in_first[option_of(links, links->chosen[k])])
            return false;
    return true;
}

static void report(struct passes *passes, const uint32_t *options, uint32_t size,
                   struct sink *sink) {
    if (!report_from_copy(&passes->problem, options, size, sink)) {
        passes->stage = STAGE_NO_MEMORY;
        return;
    }
    passes->tree.work += 100 + 10 * (uint64_t)size;
    if (!passes->has_first) {
        for (uint32_t k = 0; k < size; k++)
            passes->in_first[options[k]] = true;
        passes->first_size = size;
        passes->has_first = true;
    }
    if (--passes->wanted == 0)
        passes->stage = STAGE_FINISHED;
}

static void report_from_shortlist(struct passes *passes, struct sink *sink) {
    struct shortlist *list = &passes->shortlist;
    if (list->all.count == 0) {
        begin_pass(passes);
        return;
    }
    report(passes, list->first.options, list->first.size, sink);
    dlx_shortlist_remove_first(list);
}

static void accept_solution(struct passes *passes, const struct tree *tree, struct sink *sink) {
    const struct links *links = &tree->links;
    if (tree->cost <= passes->proven || is_first_again(passes, links))
        return;
    if (passes->has_first && tree->cost - 1 == passes->proven) {
        for (uint32_t k = 0; k < links->now.chosen; k++)
            passes->options[k] = option_of(links, links->chosen[k]);
        report(passes, passes->options, links->now.chosen, sink);
    } else if (dlx_shortlist_add(&passes->shortlist, links, tree->cost)) {
        passes->tree.work += 200 + 5 * (uint64_t)links->now.chosen;
    } else {
        passes->stage = STAGE_NO_MEMORY;
    }
    if (passes->wanted > 0)
        trim_shortlist(passes);
}

/* ---- Steps ---- */

/* Small enough that the first pass is cheap. */
static int64_t first_rise(const struct passes *passes) {
    return greatest_of(1, dlx_exact_below(&passes->costs, passes->guidance.typical_excess / 128));
}

static void step_at_root(struct passes *passes) {
    const bool is_last = dlx_root_step(&passes->tree, &passes->guidance, ++passes->root_steps);
    passes->proven = dlx_root_proven(&passes->tree);
    if (is_last) {
        passes->proven_at_root = passes->proven;
        passes->rise = first_rise(passes);
        passes->finder.has_new_guidance = true;
        end_pass(passes, passes->proven);
    }
}

static void step_in_pass(struct passes *passes, struct sink *sink) {
    struct tree *tree = &passes->tree;
    const enum tree_result result = dlx_tree_step(tree, sink->statistics);
    if (result == TREE_SOLVED) {
        accept_solution(passes, tree, sink);
    } else if (result == TREE_NO_MEMORY) {
        passes->stage = STAGE_NO_MEMORY;
    } else if (result == TREE_EXHAUSTED) {
        /* If the limit never mattered, and no solution was left out, a higher one finds no more. */
        const bool met_all = !tree->limit_mattered && !passes->left_out;
        adjust_rise(passes);
        end_pass(passes, met_all ? passes->costs.highest : tree->limit);
    }
}

static void step_in_finder(struct passes *passes, struct sink *sink) {
    const struct shortlist *list = &passes->shortlist;
    const enum tree_result result =
        dlx_finder_step(&passes->finder, list->all.count ? &list->first : NULL, sink->statistics);
    if (result == TREE_SOLVED)
        accept_solution(passes, &passes->finder.tree, sink);
    else if (result == TREE_NO_MEMORY)
        passes->stage = STAGE_NO_MEMORY;
    else if (result == TREE_EXHAUSTED)
        end_pass(passes, passes->finder.tree.limit);
}

/* How much work the proof gets for each unit of the finder's. */
static int64_t finder_handicap(const struct passes *passes) {
    const struct finder *finder = &passes->finder;
    if (passes->shortlist.all.count == 0) /* and if that goes on, there may be no solution */
        return finder->tree.work < 10000000 ? 1 : 4;
    if (finder->attempts - finder->last_success < 8)
        return 2;
    /* After a second or so, the caller may well stop the search before the proof is done. */
    return passes->tree.work < 1000000000 ? 10 : 4;
}

uint64_t dlx_passes_step(struct passes *passes, struct sink *sink) {
    const uint64_t tree_before = passes->tree.work, finder_before = passes->finder.tree.work;
    if (passes->stage == STAGE_REPORT)
        report_from_shortlist(passes, sink);
    else if (passes->stage == STAGE_PASS && passes->tree.limit <= passes->proven)
        end_pass(passes, passes->proven);
    else if (!passes->has_first && passes->has_finder && passes->finder_credit > 0)
        step_in_finder(passes, sink);
    else if (passes->stage == STAGE_ROOT)
        step_at_root(passes);
    else
        step_in_pass(passes, sink);
    const uint64_t in_tree = passes->tree.work - tree_before;
    const uint64_t in_finder = passes->finder.tree.work - finder_before;
    if (!passes->has_first)
        passes->finder_credit += (int64_t)in_tree - (int64_t)in_finder * finder_handicap(passes);
    return in_tree + in_finder;
}

/* By how much of the way from the root's bound to the best solution is proved. The passes grow
 * fast, so the first half of the way counts for little. */
double dlx_passes_done(const struct passes *passes) {
    if (passes->stage != STAGE_PASS || passes->has_first || !passes->shortlist.all.count)
        return 0;
    const double proved = (double)passes->proven - (double)passes->proven_at_root + 1;
    const double way = (double)passes->shortlist.first.cost - (double)passes->proven_at_root + 1;
    const double share = proved < way ? proved / way : 1;
    return 0.9 * share * share * share;
}

/* ---- Beginning and end ---- */

static bool allocate(struct passes *passes, const struct question *question) {
    const dlx_matrix *matrix = &passes->problem.matrix;
    if (!dlx_subproblem_init(&passes->problem, question->links, question->balance.max_empty))
        return false;
    const uint32_t options = dlx_option_count(matrix);
    passes->guidance.prices = dlx_allocate(dlx_item_count(matrix), sizeof(int64_t));
    passes->guidance.excess = dlx_allocate(options, sizeof(int64_t));
    passes->in_first = dlx_allocate_zeroed(options, sizeof *passes->in_first);
    passes->options = dlx_allocate(options, sizeof *passes->options);
    /* One tree is the least that can answer, so it is made even if it does not fit. The links'
     * stacks are allocated for the worst case, and mostly never touched. */
    const size_t tree_bytes = dlx_links_bytes(matrix) * 2 / 3 + dlx_bound_bytes(matrix);
    size_t bytes = dlx_subproblem_bytes(question->links) + tree_bytes +
                   (size_t)options * BYTES_PER_OPTION +
                   (size_t)dlx_item_count(matrix) * BYTES_PER_ITEM;
    passes->has_finder = bytes + tree_bytes <= question->memory;
    bytes += passes->has_finder ? tree_bytes : 0;
    const size_t spare = bytes < question->memory ? question->memory - bytes : 0;
    passes->shortlist_memory = spare / 2;
    return passes->guidance.prices && passes->guidance.excess && passes->in_first &&
           passes->options &&
           dlx_costs_init(&passes->costs, &passes->problem, question->links->matrix) &&
           dlx_tree_init(&passes->tree, matrix, &passes->costs, &passes->guidance, spare / 4) &&
           (!passes->has_finder ||
            dlx_finder_init(&passes->finder, matrix, &passes->costs, &passes->guidance, spare / 4));
}

bool dlx_passes_init(struct passes *passes, const struct question *question) {
    struct tree *tree = &passes->tree;
    *passes = (struct passes){.stage = STAGE_NO_MEMORY, .wanted = question->wanted};
    if (!allocate(passes, question))
        return false;
    passes->stage = STAGE_FINISHED;
    passes->proven = passes->costs.lowest - 1;
    tree->root_depth = passes->finder.tree.root_depth = question->depth;
    if (passes->wanted > 0 && dlx_tree_make_root(tree) &&
        (!passes->has_finder || dlx_tree_make_root(&passes->finder.tree))) {
        passes->stage = STAGE_ROOT;
        tree->limit = passes->costs.highest;
        dlx_root_begin(tree, &passes->guidance);
        passes->proven = dlx_root_proven(tree);
        passes->rise = first_rise(passes);
    }
    return true;
}

void dlx_passes_free(struct passes *passes) {
    dlx_subproblem_free(&passes->problem);
    dlx_costs_free(&passes->costs);
    dlx_tree_free(&passes->tree);
    dlx_finder_free(&passes->finder);
    dlx_shortlist_free(&passes->shortlist);
    free(passes->guidance.prices);
    free(passes->guidance.excess);
    free(passes->in_first);
    free(passes->options);
    *passes = (struct passes){.stage = STAGE_NO_MEMORY};
}
