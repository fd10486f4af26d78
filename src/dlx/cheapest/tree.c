#include "dlx/cheapest/tree.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

bool dlx_tree_init(struct tree *tree, const dlx_matrix *matrix, const struct costs *costs,
                   size_t memory) {
    *tree = (struct tree){.max_saved = memory / 32};
    return dlx_links_init(&tree->links, matrix) &&
           dlx_bound_init(&tree->bound, &tree->links, costs);
}

void dlx_tree_free(struct tree *tree) {
    dlx_links_free(&tree->links);
    dlx_bound_free(&tree->bound);
    free(tree->choices.at);
    free(tree->saved.at);
}

/* ---- Moves ---- */

static uint32_t size_of(const struct tree *tree, uint32_t option) {
    return option_end(tree->links.matrix, option) - option_start(tree->links.matrix, option);
}

static void drop(struct tree *tree, uint32_t option) {
    dlx_links_drop(&tree->links, first_node_of(&tree->links, option));
    tree->work += 5 + 3 * size_of(tree, option);
}

/* The option must have been dropped. */
static void take(struct tree *tree, uint32_t option) {
    struct links *links = &tree->links;
    const uint32_t first = first_node_of(links, option), size = size_of(tree, option);
    uint64_t clashes = 0;
    for (uint32_t node = first; node < first + size; node++) {
        const struct column *column = &links->columns[links->nodes[node].item];
        clashes += column->bound == 1 && !column->settled ? (uint32_t)column->length : 0;
    }
    tree->work += 30 + 2 * clashes * size;
    dlx_links_take(links, first);
    tree->cost += tree->bound.costs->exact[option];
}

void dlx_tree_force(struct tree *tree, uint32_t option) {
    drop(tree, option);
    take(tree, option);
}

/* An item with no more options than it needs, or DLX_NONE. */
static uint32_t tightest_item(struct links *links) {
    uint32_t found = DLX_NONE;
    for (; links->now.scarce_checked < links->now.scarce; links->now.scarce_checked++) {
        const uint32_t item = links->scarce[links->now.scarce_checked];
        const struct column *column = &links->columns[item];
        if (!column->settled && column->length <= column->need) {
            found = item;
            break;
        }
    }
    for (uint32_t k = links->now.scarce_checked;
         k < links->now.scarce && k < links->now.scarce_checked + 256; k++) {
        const struct column *column = &links->columns[links->scarce[k]];
        if (!column->settled && column->length < column->need)
            return links->scarce[k];
    }
    return found;
}

/* Takes an option of an item that needs all it has left. False if it has too few. */
static bool make_forced_move(struct tree *tree, uint32_t item) {
    struct links *links = &tree->links;
    const struct column *column = &links->columns[item];
    if (column->length < column->need)
        return false;
    if (column->length == 0)
        dlx_links_cover(links, item);
    else
        dlx_tree_force(tree, option_of(links, links->nodes[item].down));
    return true;
}

bool dlx_tree_make_root(struct tree *tree) {
    for (uint32_t item; (item = tightest_item(&tree->links)) != DLX_NONE;)
        if (!make_forced_move(tree, item))
            return false;
    tree->root = tree->links.now;
    tree->root_cost = tree->cost;
    return true;
}

void dlx_tree_restart(struct tree *tree, const int64_t *prices) {
    dlx_links_undo(&tree->links, tree->root);
    memcpy(tree->bound.prices, prices, tree->links.item_count * sizeof *prices);
    tree->cost = tree->root_cost;
    tree->choices.count = tree->saved.count = tree->saved_start = 0;
    tree->going_back = tree->must_restore_prices = tree->limit_mattered = false;
    tree->wants_bound = true;
    tree->choices_made = 0;
    tree->work += 100 + tree->links.item_count;
}

/* ---- Bounds ---- */

static void save_prices(struct tree *tree) {
    const struct bound *bound = &tree->bound;
    const size_t start =
        tree->choices.count ? tree->choices.at[tree->choices.count - 1].saved_end : 0;
    if (start + bound->priced_count > tree->max_saved ||
        !ARRAY_RESERVE(tree->saved, bound->priced_count))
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

static struct bound_record *record_here(struct tree *tree) {
    return &tree->records[least_of(tree->links.now.chosen - tree->root.chosen,
                                   RECORDED_DEPTHS - 1)];
}

/* One round of raising the bound. It asks for another if this one got far. */
static void apply_bound(struct tree *tree) {
    struct bound *bound = &tree->bound;
    const int64_t allowance = dlx_scale(bound->costs, tree->limit - tree->cost);
    if (tree->must_restore_prices)
        restore_prices(tree);
    dlx_bound_load(bound, &tree->links);
    const int64_t first_value = bound->value;
    const int64_t gap = least_of(allowance - first_value, bound->costs->max_price);
    if (gap >= 0) {
        bound->reach =
            least_of(gap * 24 / 16 + bound->costs->typical / 256, 4 * bound->costs->typical);
        dlx_bound_raise(bound, allowance, 12, 3);
    }
    bool helped = true;
    if (bound->value > allowance) {
        tree->going_back = tree->limit_mattered = true;
    } else {
        dlx_bound_settle(bound);
        save_prices(tree);
        const uint32_t dropped = drop_options_beyond(tree, allowance);
        tree->limit_mattered |= dropped > 0;
        helped = dropped > bound->candidate_count / 16;
        tree->wants_bound =
            dropped > bound->candidate_count / 3 ||
            (bound->value - first_value > gap / 3 && gap >= allowance - first_value);
    }
    struct bound_record *record = record_here(tree);
    record->failures = helped ? record->failures / 2 : record->failures + 1;
    record->to_skip = record->failures / 4;
    tree->work += bound->work;
    bound->work = 0;
}

/* Where bounds keep failing they are tried less and less, and the search runs at full speed. */
static bool is_worth_bounding(struct tree *tree) {
    struct bound_record *record = record_here(tree);
    if (tree->limit == tree->bound.costs->highest)
        return false;
    if (record->to_skip == 0 || tree->choices_made == 0)
        return true;
    record->to_skip--;
    return false;
}

/* ---- Choices ---- */

static uint32_t choose_item(struct tree *tree) {
    const struct links *links = &tree->links;
    uint32_t best = DLX_NONE, ties = 0;
    int32_t fewest = INT32_MAX;
    EACH_ITEM(item, links, required) {
        const int32_t spare = links->columns[item].length - links->columns[item].need;
        tree->work += 2;
        if (spare < fewest) {
            fewest = spare;
            best = item;
            ties = 1;
            if (spare <= 1)
                break;
        } else if (spare == fewest && tree->seed && random_word(&tree->seed) % ++ties == 0) {
            best = item;
        }
    }
    return best;
}

static uint32_t choose_option(struct tree *tree, uint32_t item) {
    const struct links *links = &tree->links;
    const uint64_t noise = (uint64_t)tree->bound.costs->typical / 8 + 16;
    uint32_t best = DLX_NONE;
    int64_t least = INT64_MAX;
    EACH_NODE(node, links, item) {
        int64_t excess = tree->bound.excess[option_of(links, node)];
        if (tree->seed)
            excess += (int64_t)(random_word(&tree->seed) % noise);
        if (excess < least) {
            least = excess;
            best = option_of(links, node);
        }
    }
    tree->work += 3 * (uint64_t)links->columns[item].length;
    return best;
}

static bool make_choice(struct tree *tree) {
    const uint32_t option = choose_option(tree, choose_item(tree));
    drop(tree, option);
    const struct cost_choice choice = {tree->links.now, tree->cost, tree->saved_start,
                                       tree->saved.count};
    take(tree, option);
    tree->choices_made++;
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
    tree->going_back = false;
}

static void count_node(const struct tree *tree, struct statistics *statistics) {
    statistics->totals[DLX_STAT_NODES]++;
    count_nodes_at(statistics, tree->root_depth + tree->links.now.chosen, 1);
}

enum tree_result dlx_tree_step(struct tree *tree, struct statistics *statistics) {
    struct links *links = &tree->links;
    tree->work += 20;
    if (tree->going_back) {
        if (tree->choices.count == 0)
            return TREE_EXHAUSTED;
        go_back(tree);
    }
    if (links->columns[links->required].next == links->required) {
        tree->going_back = true;
        tree->limit_mattered |= tree->cost > tree->limit;
        return tree->cost <= tree->limit ? TREE_SOLVED : TREE_GOING;
    }
    const uint32_t item = tightest_item(links);
    if (item != DLX_NONE) {
        tree->going_back = !make_forced_move(tree, item);
        if (tree->going_back)
            statistics->totals[DLX_STAT_CUT_STUCK]++;
        else
            count_node(tree, statistics);
    } else if (tree->wants_bound && is_worth_bounding(tree)) {
        apply_bound(tree);
        statistics->totals[DLX_STAT_CUT_LEARNED] += tree->going_back;
    } else {
        if (!make_choice(tree))
            return TREE_NO_MEMORY;
        count_node(tree, statistics);
    }
    return TREE_GOING;
}
