/* After a bound at the root, the search runs in passes. Each finds the solutions up to a limit on
 * the cost, which rises from pass to pass so that the work grows by a steady factor. A low limit
 * leaves few options and a small tree, and a pass that is over proves a lower bound.
 *
 * A solution that costs just that bound is reported at once, so ties take no memory. Dearer ones
 * wait in the shortlist until the pass is over. If the list gets too long, the limit falls. */
#ifndef DLX_ENGINES_CHEAPEST_PASSES_H
#define DLX_ENGINES_CHEAPEST_PASSES_H

#include "dlx/engines/cheapest/finder.h"

enum stage { STAGE_ROOT, STAGE_PASS, STAGE_REPORT, STAGE_FINISHED, STAGE_NO_MEMORY };

struct passes {
    struct subproblem problem;
    struct costs costs;
    struct tree tree;
    struct finder finder;
    bool has_finder; /* there was memory for it */
    struct guidance guidance;
    struct shortlist shortlist;
    size_t shortlist_memory;
    enum stage stage;
    uint64_t wanted; /* and not yet reported */
    uint32_t root_steps;
    int64_t finder_credit; /* work that the finder may do before the tree goes on */
    uint32_t *options;     /* room for one solution */

    /* Every solution that costs this or less has been reported, or is about to be. */
    int64_t proven, proven_at_root;
    int64_t rise;  /* of this pass's limit above `proven` */
    bool left_out; /* this pass met a solution that the list could not keep */
    uint64_t work_before_pass, last_pass_work;

    /* The first solution is sought alone, with the finder's help. Later passes meet it again. */
    bool has_first;
    bool *in_first; /* by option */
    uint32_t first_size;
};

/* False when memory runs out. Free the passes either way. They must not be moved. */
bool dlx_passes_init(struct passes *passes, const struct question *question);
void dlx_passes_free(struct passes *passes);

/* A guess at the share of the work that is done, below 1. */
double dlx_passes_done(const struct passes *passes);

/* Does a little, at a stage before STAGE_FINISHED. Returns its work. */
uint64_t dlx_passes_step(struct passes *passes, struct sink *sink);

#endif
