/* Looks for a weighing in the linear relaxation, where any share of an option from 0 to 1 may be
 * taken. By Farkas' lemma there is a weighing exactly if even shares cannot cover the items.
 *
 * It makes the sum of the items' squared errors as small as it can. If the least sum is not 0, the
 * errors themselves are a weighing: an item that is covered too little weighs more than 0, one that
 * is covered too much weighs less, and no option that could still be added would help. */
#ifndef DLX_SIMPLIFY_REASONS_RELAXATION_H
#define DLX_SIMPLIFY_REASONS_RELAXATION_H

#include "dlx/simplify/reasons/reason.h"

struct relaxed_item {
    double weight;
    double covered;
    double scale; /* 1 over its number of options */
};

struct relaxed_option {
    double share;
    double ahead; /* the share, moved on a little in the direction of its last change */
};

struct relaxation {
    const dlx_matrix *matrix;
    struct relaxed_item *items;
    struct relaxed_option *options;
    uint32_t steps, steps_downhill;
    /* How good a weighing the weights before the last step were. They are one if it is above 0, and
     * it tends to 1 as they settle. */
    double quality;
};

size_t dlx_relaxation_bytes(const dlx_matrix *matrix);

/* False when memory runs out. Free it either way. */
bool dlx_relaxation_init(struct relaxation *relaxation, const dlx_matrix *matrix);
void dlx_relaxation_free(struct relaxation *relaxation);

/* One pass over the matrix, whose work is added to *spent. */
enum attempt dlx_relaxation_step(struct relaxation *relaxation, uint64_t *spent);

/* The weights as whole numbers, scaled so that the largest in size is `largest`. A size is
 * rounded up if its fraction is at least `threshold`. */
void dlx_relaxation_round(const struct relaxation *relaxation, int32_t largest, double threshold,
                          struct reason *reason);

#endif
