/* The matrix in the form that a position reads. */
#ifndef DLX_ENGINES_RESTARTS_MASKS_H
#define DLX_ENGINES_RESTARTS_MASKS_H

#include "dlx/core/item_lists.h"

/* Some options, all within one word of a set. */
struct mask {
    uint64_t bits;
    uint32_t word;
};

/* A group is the options of one item, or those that give one item the same colour. Item i's is
 * group i. */
struct masks {
    struct item_lists lists;
    ARRAY(struct mask) all;  /* group after group */
    ARRAY(uint32_t) starts;  /* of each group's masks, and then their end */
    uint32_t *colour_groups; /* by entry that has a colour; NULL if none does */
    float *agreement;    /* by option, likewise: the sum of its colours' shares of their items */
    uint32_t *primaries; /* the primary items of option after option */
    uint32_t *primary_starts; /* of each option's, and then their end */
};

/* False when memory runs out. Free the masks either way. */
bool dlx_masks_init(struct masks *masks, const dlx_matrix *matrix);
void dlx_masks_free(struct masks *masks);

#define EACH_MASK(mask_, masks, group)                                                             \
    for (const struct mask *(mask_) = (masks)->all.at + (masks)->starts.at[group],                 \
                           *const mask_##_end = (masks)->all.at + (masks)->starts.at[(group) + 1]; \
         (mask_) < mask_##_end; (mask_)++)

#define EACH_PRIMARY(item, masks, option)                                                          \
    for (const uint32_t *(item) = (masks)->primaries + (masks)->primary_starts[option],            \
                        *const item##_end =                                                        \
                            (masks)->primaries + (masks)->primary_starts[(option) + 1];            \
         (item) < item##_end; (item)++)

#endif
