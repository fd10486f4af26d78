#include "dlx/engines/cheapest/tree.h"

#include "base/random.h"
#include "dlx/core/search.h"

#include <stdlib.h>
#include <string.h>

enum {
    STEPS_AT_A_NODE = 12,
    LONG_DESCENT = 8,
    /* A node may spend this fraction of the work below it on further steps. */
    EXTRA_STEPS_DIVISOR = 48,
    MAX_EXTRA_STEPS = 300,
    MAX_EXTRA_WORK = 20000000, /* so that a turn does not run long */
    /* The lookahead may spend this many times the bound's work on one option. */
    LOOKAHEAD_FACTOR = 10
};

bool dlx_tree_init(struct tree *tree, const dlx_matrix *matrix, const struct costs *costs,
                   const struct guidance *guidance, size_t memory) {
    *tree = (struct tree){.guidance = guidance,
                          .max_saved = memory / 32,
                          .work_per_option = dlx_work_per_option(matrix)};
    return dlx_links_init(&tree->links, matrix) &&
           dlx_bound_init(&tree->bound, &tree->links, costs) &&
           dlx_lookahead_init(&tree->lookahead, matrix);
}

void dlx_tree_free(struct tree *tree) {
    dlx_links_free(&tree->links);
    dlx_bound_free(&tree->bound);
    dlx_lookahead_free(&tree->lookahead);
    free(tree->choices.at);
    free(tree->saved.at);
}

/* ---- Moves ---- */

static void drop(struct tree *tree, uint32_t option) {
    dlx_links_drop(&tree->links, first_node_of(&tree->links, option));
    tree->work += tree->work_per_option;
}

/* The option must have been dropped. */
static void take(struct tree *tree, uint32_t option) {
    dlx_links_take(&tree->links, first_node_of(&tree->links, option));
    tree->cost += tree->bound.costs->exact[option];
    tree->work += 30;
}

void dlx_tree_force(struct tree *tree, uint32_t option) {
    drop(tree, option);
    take(tree, option);
}

/* For an item that needs just the options that it has left, which may be none. */
static void make_forced_move(struct tree *tree, uint32_t item) {
    struct links *links = &tree->links;
    if (links->columns[item].length == 0)
        dlx_links_cover(links, item);
    else
        dlx_tree_force(tree, option_of(links, links->nodes[item].down));
}

bool dlx_tree_make_root(struct tree *tree) {
    struct links *links = &tree->links;
    for (uint32_t item; (item = next_scarce_item(links)) != DLX_NONE;) {
        if (links->columns[item].length < links->columns[item].need)
            return false;
        make_forced_move(tree, item);
    }
    tree->root = tree->links.now;
    tree->root_cost = tree->cost;
    return true;
}

void dlx_tree_restart(struct tree *tree) {
    dlx_links_undo(&tree->links, tree->root);
    memcpy(tree->bound.prices, tree->guidance->prices, tree->links.item_count * sizeof(int64_t));
    tree->cost = tree->root_cost;
    tree->choices.count = tree->saved.count = tree->saved_start = 0;
    tree->going_back = tree->must_restore_prices = tree->limit_mattered = false;
    tree->wants_bound = true;
    tree->choices_made = tree->lookahead_nodes = tree->work_below = 0;
    tree->descent = tree->next_bound = 0;
    tree->work += 100 + tree->links.item_count;
}

/* ---- Bounds ---- */

/* `saved` must have room for a price of each item. */
static void save_prices(struct tree *tree) {
    const struct bound *bound = &tree->bound;
    const size_t start =
        tree->choices.count ? tree->choices.at[tree->choices.count - 1].saved_end : 0;
    if (start + bound->priced_count > tree->max_saved)
        return;
    tree->saved_start = tree->saved.count = start;
    for (uint32_t k = 0; k < bound->priced_count; k++)
        tree->saved.at[tree->saved.count++] =
            (struct saved_price){bound->priced[k].best_price, bound->priced[k].item};
}

static void restore_prices(struct tree *tree) {
    for (size_t k = tree->saved_start; k < tree->saved.count; k++)
        tree->bound.prices[tree->saved.at[k].item] = tree->saved.at[k].price;
    tree->must_restore_prices = false;
}

/* Returns how many were dropped. */
static uint32_t drop_options_beyond(struct tree *tree, int64_t allowance) {
    const struct bound *bound = &tree->bound;
    uint32_t dropped = 0;
    for (uint32_t k = 0; k < bound->candidate_count; k++) {
        const uint32_t option = bound->candidates[k].option;
        if (bound->excess[option] > allowance - bound->value) {
            drop(tree, option);
            dropped++;
        }
    }
    return dropped;
}

/* Takes the last option of each group that cannot be left out. False if such a group has none. */
static bool take_options_needed(struct tree *tree, int64_t allowance) {
    const struct bound *bound = &tree->bound;
    for (uint32_t g = 0, start = 0; g < bound->group_count; start = bound->groups[g++].end) {
        if (bound->groups[g].omission <= allowance - bound->value)
            continue;
        uint32_t left = 0, last = DLX_NONE;
        for (uint32_t k = start; k < bound->groups[g].end && left < 2; k++)
            if (dlx_links_has(&tree->links, bound->candidates[k].option)) {
                last = bound->candidates[k].option;
                left++;
            }
        tree->limit_mattered |= left < 2;
        if (left == 0)
            return false;
        if (left == 1)
            dlx_tree_force(tree, last);
    }
    return true;
}

static struct depth_record *record_here(struct tree *tree) {
    const uint32_t depth = tree->links.now.chosen - tree->root.chosen;
    return &tree->records[least_of(depth, RECORDED_DEPTHS - 1)];
}

static bool is_due(struct backoff *backoff) {
    if (backoff->to_skip == 0)
        return true;
    backoff->to_skip--;
    return false;
}

static void note_result(struct backoff *backoff, bool helped, uint32_t failures_per_skip) {
    backoff->failures = helped ? backoff->failures / 2 : backoff->failures + 1;
    backoff->to_skip = backoff->failures / failures_per_skip;
}

/* Aims the prices a little beyond the bound that would cut this node. */
static void raise_bound(struct tree *tree, int64_t allowance) {
    struct bound *bound = &tree->bound;
    struct backoff *backoff = &record_here(tree)->raising;
    const int64_t first_value = bound->value, typical = tree->guidance->typical_excess;
    const int64_t gap = allowance - first_value;
    const int64_t extra_work =
        least_of((int64_t)(tree->work_below / EXTRA_STEPS_DIVISOR), MAX_EXTRA_WORK);
    const int64_t step_work = (int64_t)bound->work / 4 + 1; /* a load is about four steps */
    const uint32_t extra = (uint32_t)least_of(extra_work / step_work, MAX_EXTRA_STEPS);
    if (gap < 0 || (extra <= STEPS_AT_A_NODE && !is_due(backoff)))
        return;
    bound->reach = least_of(gap + typical / 32, 4 * typical);
    const struct pace pace = {3 + extra / 16, extra < 64 ? 10 : 14, extra >= 64};
    dlx_bound_raise(bound, allowance, STEPS_AT_A_NODE + extra, pace);
    note_result(backoff, bound->value - first_value > gap / 4, 2);
}

/* True if it shows that the node has no solution within the limit. */
static bool look_ahead(struct tree *tree, int64_t margin, struct statistics *statistics) {
    struct lookahead *lookahead = &tree->lookahead;
    struct backoff *backoff = &record_here(tree)->looking_ahead;
    if (!is_due(backoff))
        return false;
    lookahead->statistics = statistics;
    const enum lookahead_result result =
        dlx_look_ahead(lookahead, &tree->bound, margin, LOOKAHEAD_FACTOR * tree->bound.work,
                       tree->root_depth + tree->links.now.chosen);
    if (result != LOOKAHEAD_TOO_LARGE)
        note_result(backoff, result == LOOKAHEAD_NO_SOLUTION, 1);
    statistics->totals[DLX_STAT_NODES] += lookahead->nodes;
    tree->lookahead_nodes += lookahead->nodes;
    tree->work += lookahead->work;
    lookahead->work = lookahead->nodes = 0;
    return result == LOOKAHEAD_NO_SOLUTION;
}

/* Cuts the node, or drops the options that it can. */
static void apply_bound(struct tree *tree, struct statistics *statistics) {
    struct bound *bound = &tree->bound;
    const int64_t allowance = dlx_scale(bound->costs, tree->limit - tree->cost);
    if (tree->must_restore_prices)
        restore_prices(tree);
    dlx_bound_load(bound, &tree->links);
    raise_bound(tree, allowance);
    bool is_cut = bound->value > allowance;
    statistics->totals[DLX_STAT_CUT_LEARNED] += is_cut;
    if (!is_cut) {
        dlx_bound_settle(bound);
        is_cut = look_ahead(tree, allowance - bound->value, statistics);
    }
    uint32_t dropped = 0;
    if (!is_cut) {
        save_prices(tree);
        dropped = drop_options_beyond(tree, allowance);
        is_cut = !take_options_needed(tree, allowance);
    }
    const bool helped = is_cut || dropped > bound->candidate_count / 16;
    note_result(&record_here(tree)->bounding, helped, 4);
    /* A useless bound at every node of a long way down would take quadratic time. */
    tree->next_bound = helped || tree->descent < LONG_DESCENT ? 0 : 2 * tree->descent;
    tree->limit_mattered |= is_cut || dropped > 0;
    tree->going_back = is_cut;
    tree->wants_bound = false;
    tree->work += bound->work;
    bound->work = 0;
}

/* Always at the root, and after a branch that took much longer than a bound can. */
static bool is_worth_bounding(struct tree *tree) {
    return tree->wants_bound && !tree->dives && tree->descent >= tree->next_bound &&
           (tree->choices_made == 0 ||
            tree->work_below > 64 * (uint64_t)entry_count(tree->links.matrix) ||
            is_due(&record_here(tree)->bounding));
}

/* ---- Choices ---- */

static uint32_t choose_option(struct tree *tree, uint32_t item) {
    const struct links *links = &tree->links;
    const uint64_t noise = (uint64_t)tree->guidance->typical_excess / 8 + 16;
    const int64_t *excesses = tree->dives ? tree->guidance->excess : tree->bound.excess;
    uint32_t best = DLX_NONE;
    int64_t least = INT64_MAX;
    EACH_NODE(node, links, item) {
        int64_t excess = excesses[option_of(links, node)];
        if (tree->seed)
            excess += (int64_t)(random_word(&tree->seed) % noise);
        if (excess < least) {
            least = excess;
            best = option_of(links, node);
        }
        tree->work += 3;
        if (least == 0)
            break;
    }
    return best;
}

static bool make_choice(struct tree *tree, uint32_t item) {
    const uint32_t option = choose_option(tree, item);
    drop(tree, option);
    const struct cost_choice choice = {tree->links.now, tree->cost, tree->saved_start,
                                       tree->saved.count, tree->work};
    take(tree, option);
    tree->choices_made++;
    tree->descent++;
    tree->work_below = 0;
    tree->wants_bound = true;
    return ARRAY_PUSH(tree->choices, choice);
}

static void go_back(struct tree *tree) {
    const struct cost_choice *choice = &tree->choices.at[--tree->choices.count];
    dlx_links_undo(&tree->links, choice->without);
    tree->cost = choice->cost;
    tree->saved_start = choice->saved_start;
    tree->saved.count = choice->saved_end;
    tree->must_restore_prices = tree->wants_bound = true;
    tree->work_below = tree->work - choice->work;
    tree->going_back = false;
    tree->descent = tree->next_bound = 0;
}

static enum tree_result visit(struct tree *tree, struct statistics *statistics) {
    struct search plain = {
        .links = &tree->links, .rule = DLX_BRANCH_FEWEST, .statistics = statistics};
    count_visit(statistics, tree->root_depth + tree->links.now.chosen);
    const enum verdict verdict = dlx_examine(&plain);
    tree->work += 20 + 2 * plain.items_compared;
    tree->going_back = verdict != NODE_OPEN;
    if (verdict == NODE_SOLVED && tree->cost <= tree->limit)
        return TREE_SOLVED;
    if (verdict != NODE_OPEN) {
        tree->limit_mattered |= verdict == NODE_SOLVED;
    } else if (plain.pick.branches == 1) {
        make_forced_move(tree, plain.pick.item);
    } else if (is_worth_bounding(tree)) {
        if (!ARRAY_RESERVE(tree->saved, tree->links.item_count))
            return TREE_NO_MEMORY;
        apply_bound(tree, statistics);
    } else if (!make_choice(tree, plain.pick.item)) {
        return TREE_NO_MEMORY;
    }
    return TREE_GOING;
}

enum tree_result dlx_tree_step(struct tree *tree, struct statistics *statistics) {
    if (tree->going_back) {
        if (tree->choices.count == 0)
            return TREE_EXHAUSTED;
        go_back(tree);
    }
    const enum tree_result result = visit(tree, statistics);
    tree->work += tree->links.options_hidden * tree->work_per_option;
    tree->links.options_hidden = 0;
    return result;
}
