#include "dlx/links/search.h"

#include "base/bit_words.h"
#include "dlx/bits/bits.h"

#include <stdlib.h>

/* The fields have just been written one by one. Reading them as one block, as a plain copy would,
 * stalls the processor for a tenth of the search's time. */
INLINE struct mark mark_of(const struct links *links) {
    const volatile struct mark *now = &links->now;
    return (struct mark){now->changes, now->chosen, now->scarce, now->scarce_checked};
}

static void report_step(struct search *search, dlx_event_kind kind, struct mark since,
                        struct pick pick, uint32_t branch, uint32_t node) {
    dlx_event event = dlx_event_of(search, kind);
    event.item = pick.item;
    event.branches = pick.branches;
    if (kind == DLX_EVENT_CHOOSE)
        event.options = (uint32_t)search->links.columns[pick.item].length;
    else
        event.branch = branch + 1;
    if (kind == DLX_EVENT_TAKE)
        event.option = option_of(&search->links, node);
    dlx_report_changes(search, since);
    dlx_report(search, &event);
}

/* An item with room for one more option is settled whichever branch is taken, so it is covered once
 * for all of them. */
INLINE void prepare_item(struct search *search, struct pick pick, struct mark since) {
    if (search->links.columns[pick.item].bound == 1)
        dlx_links_cover(&search->links, pick.item);
    if (search->settings->observer)
        report_step(search, DLX_EVENT_CHOOSE, since, pick, 0, 0);
}

/* Steps to the item's next option, or to its head when none is left. Under a multiplicity the
 * option is dropped for the later branches too; otherwise they would meet the same solutions
 * again, in another order. */
INLINE uint32_t next_node(struct links *links, uint32_t item, uint32_t node) {
    node = links->nodes[node].down;
    if (!links->columns[item].settled && node != item)
        dlx_links_drop(links, node);
    return node;
}

INLINE void make_move(struct links *links, uint32_t item, uint32_t node) {
    if (node != item)
        dlx_links_take(links, node);
    else if (!links->columns[item].settled)
        dlx_links_cover(links, item);
}

INLINE void descend(struct search *search, struct pick pick, uint32_t branch, uint32_t node,
                    struct mark since) {
    make_move(&search->links, pick.item, node);
    if (search->settings->observer)
        report_step(search, node == pick.item ? DLX_EVENT_SKIP : DLX_EVENT_TAKE, since, pick,
                    branch, node);
    search->depth++;
}

INLINE void make_forced_move(struct search *search, struct pick pick) {
    struct links *links = &search->links;
    if (search->settings->observer) {
        prepare_item(search, pick, links->now);
        const struct mark since = links->now;
        descend(search, pick, 0, next_node(links, pick.item, pick.item), since);
        return;
    }
    /* Taking the option covers the item, and that hides the option, unless there is room for more.
     */
    const bool has_room = links->columns[pick.item].bound > 1;
    make_move(links, pick.item,
              has_room ? next_node(links, pick.item, pick.item) : links->nodes[pick.item].down);
    search->depth++;
}

void dlx_search_propagate(struct search *search) {
    for (uint32_t item; (item = dlx_next_forced_item(&search->links)) != DLX_NONE;) {
        make_forced_move(search, (struct pick){item, 1});
        search->depth = 0;
    }
}

INLINE void undo_to(struct search *search, struct mark mark, uint32_t depth) {
    const bool moves = search->depth != depth || search->links.now.changes != mark.changes;
    search->depth = depth;
    if (search->settings->observer && moves)
        dlx_report_undoing(search, mark, DLX_EVENT_BACK);
    dlx_links_undo(&search->links, mark);
}

INLINE struct number *current_count(struct search *search) {
    return search->choices.count ? &search->choices.at[search->choices.count - 1].count
                                 : &search->count;
}

void dlx_search_credit(struct search *search, uint64_t low, const uint64_t *high,
                       size_t high_count) {
    if (!number_add(current_count(search), low, high, high_count))
        halt_search(search, DLX_NO_MEMORY);
}

static bool enters_own_part(struct search *search, const struct choice *choice, uint32_t branch) {
    search->address = dlx_branch_address(choice, branch);
    return search->address.bits < search->cut_bits || dlx_part_owns(search, search->address);
}

/* Moves into the choice's next branch. False if it has none. */
INLINE bool take_next_branch(struct search *search, struct choice *choice) {
    struct links *links = &search->links;
    while (choice->next < choice->end) {
        const uint32_t branch = choice->next++;
        if (search->depth != choice->depth)
            undo_to(search, choice->shared, choice->depth);
        const struct mark since = mark_of(links);
        choice->node = next_node(links, choice->pick.item, choice->node);
        choice->shared = mark_of(links);
        if (choice->address.bits >= search->cut_bits || enters_own_part(search, choice, branch)) {
            descend(search, choice->pick, branch, choice->node, since);
            return true;
        }
        if (search->settings->observer)
            dlx_report_changes(search, since);
    }
    return false;
}

/* Narrows a new choice to the branches that the search's task gives it. */
static void follow_task(struct search *search, struct choice *choice, size_t level) {
    for (; choice->next < search->task.branches[level]; choice->next++)
        choice->node = next_node(&search->links, choice->pick.item, choice->node);
    choice->end = level + 1 == search->task.length ? search->task.end : choice->next + 1;
    choice->whole = false;
}

INLINE void open_choice(struct search *search, struct pick pick, bool remember) {
    if (!ARRAY_RESERVE(search->choices, 1)) {
        halt_search(search, DLX_NO_MEMORY);
        return;
    }
    const size_t level = search->choices.count++;
    struct choice *choice = &search->choices.at[level];
    if (level == search->choices_ready)
        search->choices.at[search->choices_ready++].count = (struct number){0};
    number_clear(&choice->count);
    choice->pick = pick;
    choice->next = 0;
    choice->end = pick.branches;
    choice->node = pick.item;
    choice->depth = search->depth;
    choice->before = mark_of(&search->links);
    choice->address = search->address;
    choice->whole = search->address.bits >= search->cut_bits;
    choice->remember = remember;
    choice->nodes_before = nodes_so_far(search);
    choice->nodes_saved = 0;
    prepare_item(search, pick, choice->before);
    if (level < search->task.length)
        follow_task(search, choice, level);
    search->going_back = !take_next_branch(search, choice);
}

INLINE void close_choice(struct search *search) {
    const struct choice *choice = &search->choices.at[--search->choices.count];
    if (choice->whole && choice->remember)
        undo_to(search, choice->before, choice->depth);
    if (choice->whole && search->has_shortcuts)
        dlx_note_subtree(search, choice);
    if (search->choices.count)
        search->choices.at[search->choices.count - 1].nodes_saved += choice->nodes_saved;
    if (!number_merge(current_count(search), &choice->count))
        halt_search(search, DLX_NO_MEMORY);
}

/* Goes back to the nearest branch not yet tried. False if there is none. */
INLINE bool go_back(struct search *search) {
    while (search->choices.count && search->halt != DLX_NO_MEMORY) {
        if (take_next_branch(search, &search->choices.at[search->choices.count - 1])) {
            search->going_back = false;
            return true;
        }
        close_choice(search);
    }
    return false;
}

INLINE bool accept_solution(struct search *search) {
    if (search->address.bits < search->cut_bits && !dlx_part_owns(search, search->address))
        return false;
    if (search->settings->observer) {
        const dlx_event event = dlx_event_of(search, DLX_EVENT_SOLUTION);
        dlx_report(search, &event);
    }
    dlx_search_credit(search, 1, NULL, 0);
    return search->goal != GOAL_COUNT;
}

/* Deals with the current node. True if it gave a solution to pause at. */
INLINE bool visit(struct search *search) {
    search->statistics.totals[DLX_STAT_NODES]++;
    count_nodes_at(&search->statistics, search->depth, 1);
    struct pick pick;
    const enum verdict verdict = dlx_examine(search, &pick);
    if (verdict != NODE_OPEN) {
        search->going_back = true;
        return verdict == NODE_SOLVED && accept_solution(search);
    }
    if (pick.branches == 1) {
        make_forced_move(search, pick);
        return false;
    }
    const enum shortcut shortcut = search->has_shortcuts ? dlx_try_shortcut(search) : SHORTCUT_NONE;
    if (shortcut == SHORTCUT_NONE || shortcut == SHORTCUT_REMEMBER)
        open_choice(search, pick, shortcut == SHORTCUT_REMEMBER);
    else
        search->going_back = true;
    return shortcut == SHORTCUT_FOUND;
}

static dlx_status poll(struct search *search) {
    dlx_status status = search->halt;
    if (status == DLX_OK && !search->poll.go_on(search->poll.context))
        status = DLX_STOPPED;
    if (status == DLX_STOPPED)
        search->halt = DLX_OK;
    /* Often at first, when the search may move elsewhere, and then seldom enough to cost nothing.
     */
    const uint64_t wanted = LINKS_BUDGET + (nodes_so_far(search) - search->nodes_at_start) / 16;
    search->until_poll = wanted < search->poll_interval ? (uint32_t)wanted : search->poll_interval;
    if (status == DLX_NO_MEMORY)
        search->until_poll = 0;
    return status;
}

dlx_status dlx_search_run(struct search *search) {
    for (;;) {
        if (search->going_back && !go_back(search))
            return search->halt == DLX_NO_MEMORY ? DLX_NO_MEMORY : DLX_NO_SOLUTION;
        if (search->until_poll-- == 0) {
            const dlx_status status = poll(search);
            if (status != DLX_OK)
                return status;
        }
        if (visit(search))
            return DLX_OK;
    }
}

void dlx_search_begin(struct search *search, enum goal goal) {
    search->goal = goal;
    search->root = search->links.now;
    search->depth = 0;
    search->address = (struct address){0};
    search->going_back = false;
    search->balance.max_empty = ANY_NUMBER_EMPTY;
    search->extra.count = 0;
    /* A node of a huge matrix can take milliseconds, and a stop must not wait for many. */
    const uint32_t affordable = (UINT32_C(1) << 22) / (entry_count(search->links.matrix) + 1);
    search->poll_interval = affordable < 1024 ? affordable : 1024;
    search->has_shortcuts = dlx_has_shortcuts(search);
    search->until_poll = 0;
    search->halt = DLX_OK;
    if (!ARRAY_RESERVE(search->scratch, search->settings->weighings.weighted.count))
        halt_search(search, DLX_NO_MEMORY);
}

void dlx_search_end(struct search *search) {
    while (search->choices.count) {
        search->choices.at[search->choices.count - 1].whole = false;
        close_choice(search);
    }
    undo_to(search, search->root, 0);
}

double dlx_search_remaining(const struct search *search) {
    double remaining = 0, share = 1;
    for (size_t level = 0; level < search->choices.count && share > 1e-12; level++) {
        const struct choice *choice = &search->choices.at[level];
        share /= choice->pick.branches;
        remaining += share * (choice->end - choice->next);
    }
    return remaining + share;
}

void dlx_search_free(struct search *search) {
    dlx_links_free(&search->links);
    for (size_t level = 0; level < search->choices_ready; level++)
        free(search->choices.at[level].count.high.at);
    free(search->choices.at);
    free(search->scratch.at);
    free(search->count.high.at);
    free(search->extra.at);
    dlx_memo_free(&search->memo);
    dlx_bits_free(search->bits);
}
