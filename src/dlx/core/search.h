/* Algorithm X on the links: choose an item, try each way to settle it, and go back when stuck.
 *
 * samples/algorithm_x.c has the textbook recursion. Here it is a loop over a stack of choices, so
 * that it can pause, and go to any depth. A forced move needs no choice: it is undone along with
 * the branch that led to it. All that is not Algorithm X is behind the hooks. */
#ifndef DLX_CORE_SEARCH_H
#define DLX_CORE_SEARCH_H

#include "dlx/core/report.h"
#include "dlx/core/statistics.h"

/* An item to branch on. Its branches are its options in order and then, if it may go without
 * another, none of them. */
struct pick {
    uint32_t item, branches;
};

struct choice {
    struct pick pick;
    uint32_t next, end; /* the branches that are still to be tried */
    uint32_t node;      /* of the option tried last */
    uint32_t depth;
    struct mark before; /* the links as they were when the item was picked */
    struct mark shared; /* and after the changes that the remaining branches have in common */
};

enum shortcut {
    SHORTCUT_NONE,      /* go on and branch */
    SHORTCUT_SETTLED,   /* the hook has dealt with the whole subtree */
    SHORTCUT_UNFINISHED /* pause, and ask the hook again */
};

/* Each may be NULL, and the search is complete without any. */
struct hooks {
    /* Pruning: the links can lead to no solution. */
    bool (*is_hopeless)(void *context);
    /* Pruning: a secondary item may be left without an option. */
    bool (*may_stay_empty)(void *context, uint32_t item);
    /* The search is about to branch on `pick`, which this may change. */
    enum shortcut (*try_shortcut)(void *context);
    /* False to pass over the branch `next - 1` of the latest choice. */
    bool (*wants_branch)(void *context);
    /* The latest choice has no branch left. The links are still in its last one. */
    void (*on_exhausted)(void *context);
    void *context;
};

enum search_step { STEP_EXAMINE, STEP_BRANCH, STEP_NEXT_BRANCH };

struct search {
    struct links *links;
    dlx_branch rule;
    uint64_t seed; /* for DLX_BRANCH_RANDOM */
    struct hooks hooks;
    struct reporter *reporter; /* NULL if nobody observes */
    struct statistics *statistics;
    uint32_t *dead_ends; /* NULL, or for each primary item how often it was stuck */

    ARRAY(struct choice) choices;
    uint32_t depth;          /* moves made, the forced ones included */
    enum search_step step;   /* what to do next */
    struct pick pick;        /* for STEP_BRANCH */
    uint64_t items_compared; /* so far; a measure of work */
};

enum search_result { SEARCH_SOLUTION, SEARCH_PAUSED, SEARCH_EXHAUSTED, SEARCH_NO_MEMORY };

/* Starts at the subproblem that the links now hold. The search counts each node that a move leads
 * to, so this first one is the caller's to count. */
void dlx_search_begin(struct search *search);

/* Goes on until the next solution, which is then on the links, or until `nodes` more nodes have
 * been examined. */
enum search_result dlx_search_run(struct search *search, uint32_t nodes);

/* Opens a choice of which only the branches from `next` to before `end` are to be tried. */
bool dlx_search_open_choice(struct search *search, struct pick pick, uint32_t next, uint32_t end);

/* Undoes moves, back to `mark` at `depth`. */
void dlx_search_undo(struct search *search, struct mark mark, uint32_t depth);

/* Makes the forced moves that the links allow, as if they were given. */
void dlx_search_propagate(struct search *search);

/* choose.c */
enum verdict { NODE_SOLVED, NODE_DEAD, NODE_OPEN };
enum verdict dlx_examine(struct search *search); /* sets `pick` if the node is open */

#endif
