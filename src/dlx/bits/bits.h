/* The bits engine: searches one subtree with the live options as a set of bits.
 *
 * Taking an option is one AND with the set of those it does not clash with, and there is nothing
 * to undo. The sets of clashes take space quadratic in the options, so the links walk the top of
 * the tree and hand over subtrees that are small enough. */
#ifndef DLX_BITS_BITS_H
#define DLX_BITS_BITS_H

#include "dlx/settings.h"

enum { BITS_MAX_DEPTH = 512 };

struct bits_job {
    const struct links *links; /* the subproblem */
    int32_t max_empty;
    uint32_t depth;
    uint64_t node_budget;
    bool vectors;
    struct poll poll;
    struct statistics *statistics;
    uint32_t *solution; /* room for BITS_MAX_DEPTH options to stop at a solution; NULL to count */
    /* Results */
    uint32_t solution_size;
    uint64_t solutions, nodes;
};

enum bits_outcome {
    BITS_FINISHED,
    BITS_FOUND,
    BITS_STOPPED,
    BITS_GAVE_UP /* too many options, items or nodes, or too little memory */
};

struct bits;

/* NULL when memory runs out. */
struct bits *dlx_bits_new(const dlx_matrix *matrix);
void dlx_bits_free(struct bits *bits);
enum bits_outcome dlx_bits_search(struct bits *bits, struct bits_job *job);

#endif
