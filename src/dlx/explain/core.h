/* A core is a set of items and assumptions that have no solution even on their own: the options are
 * cut down to those items, so the others may be covered any number of times. */
#ifndef DLX_EXPLAIN_CORE_H
#define DLX_EXPLAIN_CORE_H

#include "dlx/explain/chain.h"
#include "dlx/explain/effort.h"

struct core {
    const dlx_matrix *matrix;
    const struct move *assumptions; /* the forbidding ones first */
    uint32_t assumption_count;
    bool *has; /* for each assumption, and then for each item */
};

/* Takes out of a core whatever a search shows that it can spare, the assumptions first. `nodes` is
 * what the search of the whole took. It is still a core after DLX_STOPPED or DLX_NO_MEMORY. */
dlx_status dlx_core_shrink(struct core *core, uint64_t nodes, struct effort *effort);

#endif
