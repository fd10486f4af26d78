/* Algorithm X on the links: choose an item, try each way to settle it, and go back when stuck.
 *
 * The search is a loop over a stack of choices, not a recursion, so it can pause at a solution, go
 * to any depth, and hand untried branches to another thread. A forced move needs no choice: it is
 * undone along with the branch that led to it. */
#ifndef DLX_LINKS_SEARCH_H
#define DLX_LINKS_SEARCH_H

#include "dlx/engine.h"
#include "dlx/memo/memo.h"

/* A search stays on the links for this many nodes, so that an easy one pays for nothing else. */
enum { LINKS_BUDGET = 128 };

struct pick {
    uint32_t item;
    uint32_t branches; /* its options in order and then, if it may go without, none of them */
};

/* A place in the tree, as far as dlx_set_part is concerned. See part.c. */
struct address {
    uint64_t hash;
    uint32_t bits; /* about log2 of the product of the numbers of branches above */
};

struct choice {
    struct pick pick;
    uint32_t next, end; /* the branches that this search has yet to try */
    uint32_t node;      /* of the option tried last */
    uint32_t depth;
    struct mark before; /* the links as they were at this node */
    struct mark shared; /* and after the changes that all remaining branches have in common */
    struct address address;
    bool whole;    /* every branch is this search's own */
    bool remember; /* the count belongs in the memo */
    uint64_t nodes_before;
    double nodes_saved; /* by the memo, below here */
    struct number count;
};

/* A subtree: the branch to follow at each choice, and at the last one, those up to `end` too. */
struct task {
    uint32_t *branches;
    uint32_t length, end;
};

/* A running mean of the size of the subtrees at one level. */
struct typical {
    float nodes;
    uint32_t samples;
};

struct search {
    const struct settings *settings;
    struct links links;
    enum goal goal;
    struct mark root;
    struct task task;
    uint32_t cut_bits; /* where the tree is cut into parts; 0 if it is not */
    uint64_t *census;  /* if not NULL, the subtrees at the cut are only counted */
    ARRAY(struct choice) choices;
    size_t choices_ready; /* how many of them have a valid `count` */
    uint32_t depth;
    struct address address;
    bool going_back;
    struct balance balance;
    ARRAY(uint32_t) scratch;
    struct number count;
    ARRAY(uint32_t) extra; /* the part of a solution that was found off the links */

    bool has_shortcuts;
    struct memo memo;
    struct bits *bits;
    struct typical typical[LEVEL_COUNT];
    uint64_t nodes_at_start;
    uint64_t nodes_at_trial; /* since when the memo has saved these */
    double nodes_saved;

    struct poll poll;
    uint32_t until_poll, poll_interval;
    dlx_status halt; /* DLX_OK, or why the search must stop */
    struct statistics statistics;
};

/* search.c. dlx_search_run returns DLX_OK at a solution (unless counting), DLX_NO_SOLUTION when the
 * tree is exhausted, or the reason it halted. After DLX_OK or DLX_STOPPED it can run on. */
void dlx_search_begin(struct search *search, enum goal goal);
dlx_status dlx_search_run(struct search *search);
void dlx_search_end(struct search *search); /* gathers the count, and restores the links */
void dlx_search_free(struct search *search);
double dlx_search_remaining(const struct search *search); /* as a share of the whole tree */
void dlx_search_credit(struct search *search, uint64_t low, const uint64_t *high,
                       size_t high_count);

/* Makes the forced moves that the links allow, for good. */
void dlx_search_propagate(struct search *search);

static inline uint64_t nodes_so_far(const struct search *search) {
    return search->statistics.totals[DLX_STAT_NODES];
}

static inline void halt_search(struct search *search, dlx_status reason) {
    search->halt = reason;
    search->until_poll = 0;
}

/* choose.c */
enum verdict { NODE_SOLVED, NODE_DEAD, NODE_OPEN };
enum verdict dlx_examine(struct search *search, struct pick *pick);
bool dlx_passes_weighings(struct search *search); /* and sets its balance */
uint32_t dlx_next_forced_item(struct links *links);

/* shortcut.c: ways to settle a node without branching on the links. */
enum shortcut { SHORTCUT_NONE, SHORTCUT_REMEMBER, SHORTCUT_SETTLED, SHORTCUT_FOUND };
bool dlx_has_shortcuts(const struct search *search);
enum shortcut dlx_try_shortcut(struct search *search);
void dlx_note_subtree(struct search *search, const struct choice *choice);
bool dlx_memo_pays_well(const struct search *search);

/* part.c */
struct address dlx_branch_address(const struct choice *choice, uint32_t branch);
bool dlx_part_owns(struct search *search, struct address address);
dlx_status dlx_part_find_cut(struct search *search);

/* report.c: events for the observer. Call these only if there is one. */
dlx_event dlx_event_of(const struct search *search, dlx_event_kind kind);
void dlx_report(struct search *search, const dlx_event *event);
void dlx_report_changes(struct search *search, struct mark since);
/* Comes before the undo itself, and ends with an event of kind `step`. */
void dlx_report_undoing(struct search *search, struct mark target, dlx_event_kind step);

#endif
