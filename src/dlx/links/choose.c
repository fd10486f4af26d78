/* Looking at one node: is it a solution, is it dead, and if neither, which item to branch on. */
#include "dlx/links/search.h"

#include "base/bit_words.h"

/* An item that needs n of its k options must take one of the first k - n + 1. With n = 0, the last
 * branch is to take none. */
INLINE uint32_t branches_of(const struct column *column) {
    return (uint32_t)(column->length - column->need + 1);
}

static enum verdict stuck(struct search *search, uint32_t item) {
    search->statistics.totals[DLX_STAT_CUT_STUCK]++;
    if (search->settings->observer) {
        dlx_event event = dlx_event_of(search, DLX_EVENT_STUCK);
        event.item = item;
        event.options = (uint32_t)search->links.columns[item].length;
        event.owed = (uint64_t)search->links.columns[item].need;
        dlx_report(search, &event);
    }
    return NODE_DEAD;
}

bool dlx_passes_weighings(struct search *search) {
    const struct weighings *weighings = &search->settings->weighings;
    dlx_event cut = dlx_event_of(search, DLX_EVENT_WEIGHT);
    if (dlx_weigh(weighings, &search->links, search->scratch.at, &search->balance, &cut))
        return true;
    search->statistics.totals[cut.kind == DLX_EVENT_RESIDUE     ? DLX_STAT_CUT_RESIDUES
                              : cut.weighing == weighings->area ? DLX_STAT_CUT_AREA
                                                                : DLX_STAT_CUT_WEIGHTS]++;
    if (search->settings->observer)
        dlx_report(search, &cut);
    return false;
}

uint32_t dlx_next_forced_item(struct links *links) {
    for (; links->now.scarce_checked < links->now.scarce; links->now.scarce_checked++) {
        const uint32_t item = links->scarce[links->now.scarce_checked];
        const struct column *column = &links->columns[item];
        if (!column->settled && column->length <= column->need)
            return item;
    }
    return DLX_NONE;
}

/* An item that is stuck or, failing that, forced; DLX_NONE if there is neither. A long backlog is
 * not searched for a stuck one, so that a chain of forced moves takes linear time: it will come up.
 */
INLINE uint32_t tightest_item(struct links *links) {
    if (links->now.scarce - links->now.scarce_checked > 256)
        return dlx_next_forced_item(links);
    uint32_t first = links->now.scarce, stuck = DLX_NONE;
    for (uint32_t k = links->now.scarce; k-- > links->now.scarce_checked;) {
        const struct column *column = &links->columns[links->scarce[k]];
        /* Worked out without an `if`, which would be too hard to predict. */
        const int32_t excess = column->length - column->need + column->settled * (1 << 30);
        first = excess <= 0 ? k : first;
        stuck = excess < 0 ? links->scarce[k] : stuck;
    }
    links->now.scarce_checked = first;
    return stuck != DLX_NONE || first == links->now.scarce ? stuck : links->scarce[first];
}

/* No primary item is forced here, so one with two branches cannot be beaten. */
static struct pick fewest_required(const struct links *links) {
    struct pick best = {DLX_NONE, UINT32_MAX};
    EACH_ITEM(item, links, required) {
        const uint32_t branches = branches_of(&links->columns[item]);
        if (branches < best.branches) {
            best = (struct pick){item, branches};
            if (branches <= 2)
                break;
        }
    }
    return best;
}

static struct pick fewest_optional(const struct search *search, struct pick best) {
    const struct links *links = &search->links;
    EACH_ITEM(item, links, optional) {
        const uint32_t length = (uint32_t)links->columns[item].length;
        if (length == 0 || length >= best.branches)
            continue;
        const uint32_t branches =
            length + dlx_may_stay_empty(&search->settings->weighings, &search->balance, item);
        if (branches < best.branches)
            best = (struct pick){item, branches};
    }
    return best;
}

enum verdict dlx_examine(struct search *search, struct pick *pick) {
    struct links *links = &search->links;
    uint32_t item = links->columns[links->required].next;
    if (item == links->required)
        return NODE_SOLVED;
    if (search->settings->branch == DLX_BRANCH_FEWEST)
        item = tightest_item(links);
    if (item != DLX_NONE && links->columns[item].length < links->columns[item].need)
        return stuck(search, item);
    if (search->settings->weighings.all.count && !dlx_passes_weighings(search))
        return NODE_DEAD;
    if (item != DLX_NONE)
        *pick = (struct pick){item, branches_of(&links->columns[item])};
    else
        *pick = fewest_optional(search, fewest_required(links));
    return NODE_OPEN;
}
