/* Algorithm X. dlx_search_run is the algorithm, and the functions above it are its steps. */
#include "dlx/core/search.h"

#include "base/bit_words.h"

#include <assert.h>

/* An item that may get just one more option is settled whichever branch is taken, so it is covered
 * once for all of them. */
INLINE void prepare_item(struct search *search, struct pick pick) {
    if (search->links->columns[pick.item].bound == 1)
        dlx_links_cover(search->links, pick.item);
    report_choice(search->reporter, search->depth, pick.item, pick.branches);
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

/* Takes the option of `node`; or, if that is the head of the list, leaves the item as it is. */
INLINE void make_move(struct search *search, struct pick pick, uint32_t branch, uint32_t node) {
    if (node != pick.item)
        dlx_links_take(search->links, node);
    else if (!search->links->columns[pick.item].settled)
        dlx_links_cover(search->links, pick.item);
    report_move(search->reporter, search->depth, node, branch, pick.branches);
    search->depth++;
}

INLINE void make_forced_move(struct search *search, struct pick pick) {
    prepare_item(search, pick);
    make_move(search, pick, 0, next_node(search->links, pick.item, pick.item));
}

INLINE void undo(struct search *search, struct mark mark, uint32_t depth) {
    if (search->depth == depth && search->links->now.changes == mark.changes)
        return;
    report_undoing(search->reporter, depth, mark, DLX_EVENT_BACK);
    dlx_links_undo(search->links, mark);
    search->depth = depth;
}

INLINE bool open_choice(struct search *search, struct pick pick, uint32_t next, uint32_t end) {
    assert(next < end && end <= pick.branches);
    if (!ARRAY_RESERVE(search->choices, 1))
        return false;
    struct choice *choice = &search->choices.at[search->choices.count++];
    choice->pick = pick;
    choice->end = end;
    choice->node = pick.item;
    choice->depth = search->depth;
    choice->before = search->links->now;
    prepare_item(search, pick);
    for (choice->next = 0; choice->next < next; choice->next++)
        choice->node = next_node(search->links, pick.item, choice->node);
    choice->shared = search->links->now;
    search->step = STEP_NEXT_BRANCH;
    return true;
}

/* Moves into the nearest branch that has not been tried. False if there is none. One undo takes
 * back all the choices on the way, so their items are uncovered there too. */
INLINE bool enter_next_branch(struct search *search) {
    const struct hooks *hooks = &search->hooks;
    for (; search->choices.count; search->choices.count--) {
        struct choice *choice = &search->choices.at[search->choices.count - 1];
        while (choice->next < choice->end) {
            undo(search, choice->shared, choice->depth);
            choice->node = next_node(search->links, choice->pick.item, choice->node);
            choice->shared = search->links->now;
            choice->next++;
            if (!hooks->wants_branch || hooks->wants_branch(hooks->context)) {
                make_move(search, choice->pick, choice->next - 1, choice->node);
                count_visit(search->statistics, search->depth);
                search->step = STEP_EXAMINE;
                return true;
            }
        }
        if (hooks->on_exhausted)
            hooks->on_exhausted(hooks->context);
    }
    return false;
}

enum search_result dlx_search_run(struct search *search, uint32_t nodes) {
    const struct hooks *hooks = &search->hooks;
    for (;;) {
        if (search->step == STEP_BRANCH) {
            const enum shortcut shortcut =
                hooks->try_shortcut ? hooks->try_shortcut(hooks->context) : SHORTCUT_NONE;
            if (shortcut == SHORTCUT_UNFINISHED)
                return SEARCH_PAUSED;
            if (shortcut == SHORTCUT_SETTLED)
                search->step = STEP_NEXT_BRANCH;
            else if (!open_choice(search, search->pick, 0, search->pick.branches))
                return SEARCH_NO_MEMORY;
        }
        if (search->step == STEP_NEXT_BRANCH && !enter_next_branch(search))
            return SEARCH_EXHAUSTED;
        if (nodes-- == 0)
            return SEARCH_PAUSED;

        const enum verdict verdict = dlx_examine(search);
        if (verdict != NODE_OPEN) {
            search->step = STEP_NEXT_BRANCH;
        } else if (search->pick.branches == 1) {
            make_forced_move(search, search->pick);
            count_visit(search->statistics, search->depth);
        } else {
            search->step = STEP_BRANCH;
        }
        if (verdict == NODE_SOLVED)
            return SEARCH_SOLUTION;
    }
}

void dlx_search_begin(struct search *search) {
    search->choices.count = 0;
    search->depth = 0;
    search->step = STEP_EXAMINE;
}

bool dlx_search_open_choice(struct search *search, struct pick pick, uint32_t next, uint32_t end) {
    return open_choice(search, pick, next, end);
}

void dlx_search_undo(struct search *search, struct mark mark, uint32_t depth) {
    undo(search, mark, depth);
}

void dlx_search_propagate(struct search *search) {
    for (uint32_t item; (item = next_scarce_item(search->links)) != DLX_NONE;) {
        make_forced_move(search, (struct pick){item, 1});
        search->depth = 0;
    }
}
