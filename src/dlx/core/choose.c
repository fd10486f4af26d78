/* Looking at one node: is it a solution, is it dead, and if neither, which item to branch on. The
 * order of dlx_next follows from these rules, so they must stay as they are. */
#include "dlx/core/search.h"

#include "base/random.h"
#include "dlx/core/scarce.h"

/* An item that needs n of its k options must take one of the first k - n + 1. With n = 0, the last
 * branch is to take none. */
INLINE uint32_t branches_of(const struct column *column) {
    return (uint32_t)(column->length - column->need + 1);
}

/* The first primary item with the fewest branches. None is forced, so two cannot be beaten. */
static struct pick fewest_required(struct search *search) {
    const struct links *links = search->links;
    struct pick best = {DLX_NONE, UINT32_MAX};
    uint32_t compared = 0;
    EACH_ITEM(item, links, required) {
        const uint32_t branches = branches_of(&links->columns[item]);
        compared++;
        if (branches < best.branches) {
            best = (struct pick){item, branches};
            if (branches <= 2)
                break;
        }
    }
    search->items_compared += compared;
    return best;
}

/* A secondary item that dlx_branch_on allows, if it has fewer branches than `best`. */
static struct pick fewest_optional(struct search *search, struct pick best) {
    const struct links *links = search->links;
    const struct hooks *hooks = &search->hooks;
    EACH_ITEM(item, links, optional) {
        const uint32_t length = (uint32_t)links->columns[item].length;
        search->items_compared++;
        if (length == 0 || length >= best.branches)
            continue;
        const uint32_t branches =
            length + (!hooks->may_stay_empty || hooks->may_stay_empty(hooks->context, item));
        if (branches < best.branches)
            best = (struct pick){item, branches};
    }
    return best;
}

/* The random rule goes by the moves made, so that a node gets the same item on every visit. */
static uint64_t score_of(const struct search *search, uint32_t item) {
    const struct links *links = search->links;
    const struct column *column = &links->columns[item];
    if (search->rule == DLX_BRANCH_MOST)
        return (uint64_t)column->length;
    if (search->rule == DLX_BRANCH_TEXTBOOK)
        return (uint64_t)((int64_t)INT32_MAX + column->need - column->length);
    const uint64_t last_move = links->now.chosen ? links->chosen[links->now.chosen - 1] : 0;
    uint64_t seed = search->seed;
    seed = random_word(&seed) ^ (last_move << 32 | item);
    return random_word(&seed);
}

/* The other rules are for study. Each takes the first item with the highest score. */
static uint32_t item_by_other_rule(struct search *search) {
    const struct links *links = search->links;
    uint32_t best = links->columns[links->required].next;
    if (search->rule == DLX_BRANCH_FIRST)
        return best;
    uint64_t best_score = 0;
    EACH_ITEM(item, links, required) {
        const uint64_t score = score_of(search, item);
        search->items_compared++;
        if (score > best_score) {
            best = item;
            best_score = score;
        }
    }
    return best;
}

enum verdict dlx_examine(struct search *search) {
    struct links *links = search->links;
    if (links->columns[links->required].next == links->required)
        return NODE_SOLVED;
    const uint32_t item = search->rule == DLX_BRANCH_FEWEST ? stuck_or_forced_item(links)
                                                            : item_by_other_rule(search);
    if (item != DLX_NONE && links->columns[item].length < links->columns[item].need) {
        search->statistics->totals[DLX_STAT_CUT_STUCK]++;
        if (search->dead_ends)
            search->dead_ends[item]++;
        report_stuck(search->reporter, search->depth, item);
        return NODE_DEAD;
    }
    if (search->hooks.is_hopeless && search->hooks.is_hopeless(search->hooks.context))
        return NODE_DEAD;
    if (item != DLX_NONE)
        search->pick = (struct pick){item, branches_of(&links->columns[item])};
    else
        search->pick = fewest_optional(search, fewest_required(search));
    return NODE_OPEN;
}
