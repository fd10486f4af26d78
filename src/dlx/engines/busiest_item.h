/* The branching rule of the engines that learn from dead ends: the item with the highest score for
 * its number of branches. An item's excess is its options that are left, less those that it still
 * needs, and it has one branch more than that. */
#ifndef DLX_ENGINES_BUSIEST_ITEM_H
#define DLX_ENGINES_BUSIEST_ITEM_H

#include "dlx/dlx.h"

/* Added to the excess of an item that has all it needs, so that it never looks scarce. */
enum { SATISFIED = 1 << 29 };

enum { ITEMS_IN_BLOCK = 16 };

static inline bool is_needy(int32_t excess) {
    return excess < SATISFIED / 2;
}

/* Written so that the compiler compares several at once. */
static inline bool block_exceeds(const float *scores, const int32_t *excess, float rate) {
    int32_t any = 0;
    for (size_t k = 0; k < ITEMS_IN_BLOCK; k++)
        any |= -(scores[k] > rate * (float)(excess[k] + 1));
    return any;
}

/* The first such item among the needy ones from `first` up to `end`, or DLX_NONE. */
static inline uint32_t busiest_item(const float *scores, const int32_t *excess, uint32_t first,
                                    uint32_t end, uint64_t *work) {
    uint32_t best = DLX_NONE;
    float rate = -1;
    for (uint32_t block = first; block < end; block += ITEMS_IN_BLOCK) {
        if (block + ITEMS_IN_BLOCK <= end && !block_exceeds(scores + block, excess + block, rate))
            continue;
        for (uint32_t item = block; item < block + ITEMS_IN_BLOCK && item < end; item++) {
            const float branches = (float)(excess[item] + 1);
            if (scores[item] > rate * branches && is_needy(excess[item])) {
                best = item;
                rate = scores[item] / branches * 1.000001F; /* so that rounding breaks no tie */
            }
        }
        *work += ITEMS_IN_BLOCK;
    }
    *work += 20 + (end - first) / 6;
    return best;
}

#endif
