/* Orders of the primary items. Passing an item decides on all its options that are still ahead. */
#ifndef DLX_ENGINES_SWEEP_ORDER_H
#define DLX_ENGINES_SWEEP_ORDER_H

#include "dlx/core/item_lists.h"

enum { MAX_STATE_WORDS = 8, MAX_FRONTIER_BITS = MAX_STATE_WORDS * 64 };

struct order {
    uint32_t *items;
    double cost; /* a guess at the work of a sweep, only good for comparing orders */
};

struct ordering {
    const dlx_matrix *matrix;
    struct item_lists lists;
    uint8_t *widths; /* the bits that each item needs in a state */
    struct order best, trial;
    uint32_t trials;
    uint64_t seed, work;

    /* The trial under way */
    uint32_t *ahead;   /* for each item, how many of its options are */
    uint32_t *passing; /* and how many of them the item being rated would pass */
    bool *decided;     /* by option */
    bool *listed;      /* by primary item: it is or was a candidate */
    uint32_t *candidates, candidate_count;
    uint32_t *touched;
    uint32_t frontier_bits;
};

/* The first tries only the order of the file. The second makes the first few trials, whose best
 * order depends on the matrix alone. False when memory runs out. Free the ordering either way. */
bool dlx_ordering_begin(struct ordering *ordering, const dlx_matrix *matrix);
bool dlx_ordering_init(struct ordering *ordering, const dlx_matrix *matrix);
void dlx_ordering_free(struct ordering *ordering);

/* One more trial, which may improve `best`. */
void dlx_ordering_try(struct ordering *ordering);

#endif
