/* Looks for cheap solutions in many short searches, so that there is a good one to show if time
 * runs out, and a limit for the proof to work with.
 *
 * Until it knows a solution, it starts afresh each time, with random choices: one bad early choice
 * then cannot trap it. After that it keeps most of the best solution, and searches for a cheaper
 * way to do the rest (large neighbourhood search). */
#ifndef DLX_ENGINES_CHEAPEST_FINDER_H
#define DLX_ENGINES_CHEAPEST_FINDER_H

#include "dlx/engines/cheapest/shortlist.h"
#include "dlx/engines/cheapest/tree.h"

struct finder {
    struct tree tree;
    uint64_t seed, attempts;
    uint64_t last_success; /* the attempt that found a solution last */
    bool has_new_guidance; /* set it to ask for one more start afresh */
    uint64_t max_choices;  /* for this attempt; 0 between attempts */
    bool keeps_options;    /* this attempt does not search the whole problem */
    uint32_t to_free;      /* how many options of the best solution an attempt gives up */
    uint32_t *holders;     /* by item: the place in that solution of an option that holds it */
    uint32_t *freed;       /* places in that solution */
    bool *is_freed;        /* by place */
};

/* False when memory runs out. Free the finder either way. The tree still needs its root. */
bool dlx_finder_init(struct finder *finder, const dlx_matrix *matrix, const struct costs *costs,
                     const struct guidance *guidance, size_t memory);
void dlx_finder_free(struct finder *finder);

/* Like dlx_tree_step, for solutions that are cheaper than `best`, which may be NULL. TREE_EXHAUSTED
 * proves that there are none. */
enum tree_result dlx_finder_step(struct finder *finder, const struct listed_solution *best,
                                 struct statistics *statistics);

#endif
