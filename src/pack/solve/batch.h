/* All the packings that agree with a solver's assumptions, found in one search and then sorted. */
#ifndef PACK_SOLVE_BATCH_H
#define PACK_SOLVE_BATCH_H

#include "base/array.h"
#include "pack/solve/solve.h"

struct batch {
    const struct model *model;
    bool complete;  /* otherwise the search gave up, and the packings are of no use */
    uint64_t nodes; /* what the search cost */
    size_t count;
    ARRAY(uint32_t) words;   /* for each packing: how many options it has, and those in its order */
    const uint32_t **sorted; /* where each packing starts in `words` */
};

/* Gives up after about `budget` nodes, which is no error. Free the batch whatever this returns. */
dlx_status batch_find(struct batch *batch, const struct attempt *attempt, uint64_t budget);
void batch_free(struct batch *batch);

void batch_packing(const struct batch *batch, size_t index, struct packing *packing);

#endif
