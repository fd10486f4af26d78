/* Two ways to settle a node without branching on the links: find it in the memo, or hand its
 * subtree to the bits engine.
 *
 * Both have a price for each node they are tried at, so both go by the typical size of a subtree
 * at that level. Large subtrees stay on the links, and go through the memo. Small ones go to the
 * bits, or are simply searched. The more the memo has saved so far, the lower the line is drawn. */
#include "dlx/bits/bits.h"
#include "dlx/links/search.h"

#include "base/bit_words.h"

enum {
    NODES_BEFORE_BITS = 2 * LINKS_BUDGET, /* so that the tiling engine has the first claim */
    TRIAL_NODES = 8192,                   /* for this long the memo is assumed to pay well */
    BITS_PATIENCE = 64 /* a subtree this many times over the line comes back to the links */
};

INLINE bool saves_over(const struct search *search, double factor) {
    const uint64_t nodes = nodes_so_far(search) - search->nodes_at_trial;
    return search->settings->memo &&
           (nodes < TRIAL_NODES || search->nodes_saved > factor * (double)nodes);
}

bool dlx_memo_pays_well(const struct search *search) {
    return saves_over(search, 16);
}

INLINE bool may_use_bits(const struct search *search) {
    const struct settings *settings = search->settings;
    return settings->engine != DLX_ENGINE_LINKS && settings->branch == DLX_BRANCH_FEWEST &&
           search->goal != GOAL_EACH;
}

bool dlx_has_shortcuts(const struct search *search) {
    return search->settings->memo || may_use_bits(search);
}

/* The line between small subtrees and large ones, in nodes. */
INLINE float dividing_line(const struct search *search) {
    if (!may_use_bits(search))
        return saves_over(search, 0.5) ? 12 : 512;
    if (dlx_memo_pays_well(search))
        return 48;
    return saves_over(search, 2) ? 1024 : 32768;
}

INLINE struct typical *typical_here(struct search *search, uint32_t chosen) {
    return &search->typical[chosen % LEVEL_COUNT];
}

INLINE void add_sample(struct typical *typical, double nodes) {
    typical->samples += typical->samples < 32;
    typical->nodes +=
        ((float)(nodes < 1e9 ? nodes : 1e9) - typical->nodes) / (float)typical->samples;
}

void dlx_note_subtree(struct search *search, const struct choice *choice) {
    const double nodes =
        (double)(nodes_so_far(search) - choice->nodes_before) + choice->nodes_saved;
    add_sample(typical_here(search, choice->before.chosen), nodes);
    if (choice->remember)
        dlx_memo_store(&search->memo, &search->links, &choice->count, nodes < 1e30 ? nodes : 1e30);
}

static enum shortcut try_memo(struct search *search) {
    struct memo_result result;
    if (!dlx_memo_find(&search->memo, &search->links, &result))
        return SHORTCUT_REMEMBER;
    const bool has_solutions = result.low || result.high_count;
    if (has_solutions && search->goal != GOAL_COUNT)
        return SHORTCUT_NONE;
    search->statistics.totals[DLX_STAT_CUT_MEMO]++;
    search->nodes_saved += result.nodes;
    if (search->choices.count)
        search->choices.at[search->choices.count - 1].nodes_saved += result.nodes;
    dlx_search_credit(search, result.low, result.high, result.high_count);
    if (search->settings->observer) {
        dlx_event event = dlx_event_of(search, DLX_EVENT_MEMO);
        event.solutions = has_solutions;
        dlx_report(search, &event);
    }
    return SHORTCUT_SETTLED;
}

static enum shortcut try_bits(struct search *search, struct typical *typical, uint64_t budget) {
    if (!search->bits)
        search->bits = dlx_bits_new(search->links.matrix);
    if (!search->bits || !ARRAY_RESERVE(search->extra, BITS_MAX_DEPTH))
        return SHORTCUT_NONE;
    struct bits_job job = {.links = &search->links,
                           .max_empty = search->balance.max_empty,
                           .depth = search->depth,
                           .node_budget = budget,
                           .vectors = search->settings->vectors,
                           .poll = search->poll,
                           .statistics = &search->statistics,
                           .solution = search->goal == GOAL_ONE ? search->extra.at : NULL};
    const enum bits_outcome outcome = dlx_bits_search(search->bits, &job);
    search->until_poll = 0;
    if (outcome == BITS_STOPPED)
        halt_search(search, DLX_STOPPED);
    else if (outcome == BITS_GAVE_UP && typical->samples)
        add_sample(typical, (double)budget);
    else if (outcome == BITS_FINISHED)
        add_sample(typical, (double)job.nodes);
    if (outcome == BITS_FOUND)
        search->extra.count = job.solution_size;
    if (outcome != BITS_FOUND && outcome != BITS_FINISHED)
        return SHORTCUT_NONE;
    dlx_search_credit(search, job.solutions, NULL, 0);
    return outcome == BITS_FOUND ? SHORTCUT_FOUND : SHORTCUT_SETTLED;
}

enum shortcut dlx_try_shortcut(struct search *search) {
    const struct settings *settings = search->settings;
    if (search->address.bits < search->cut_bits || search->choices.count < search->task.length)
        return SHORTCUT_NONE;
    if (settings->observer)
        return settings->memo ? try_memo(search) : SHORTCUT_NONE;
    struct typical *typical = typical_here(search, search->links.now.chosen);
    const float line = dividing_line(search);
    const bool eager = settings->engine == DLX_ENGINE_BITS;
    if (typical->samples ? typical->nodes < line : eager) {
        const bool warm = nodes_so_far(search) - search->nodes_at_start >= NODES_BEFORE_BITS;
        if (!may_use_bits(search) || !(eager || warm))
            return SHORTCUT_NONE;
        const enum shortcut shortcut =
            try_bits(search, typical, typical->samples ? (uint64_t)line * BITS_PATIENCE : 4096);
        if (shortcut != SHORTCUT_NONE)
            return shortcut;
    }
    return settings->memo ? try_memo(search) : SHORTCUT_NONE;
}
