/* Counts of any size. They are only ever added and printed, so the digits are decimal ones. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/array.h"

#include <stdint.h>

#define TALLY_BASE UINT64_C(1000000000000000000)

/* low + high[0] * TALLY_BASE + high[1] * TALLY_BASE^2 + ... */
struct tally {
    uint64_t low;
    ARRAY(uint64_t) high;
};

/* Adds a number given in the same form. False when memory runs out. */
bool dlx_tally_add_long(struct tally *tally, uint64_t low, const uint64_t *high, size_t high_count);

static inline bool tally_add(struct tally *tally, uint64_t low, const uint64_t *high,
                             size_t high_count) {
    if (high_count || tally->low + low >= TALLY_BASE)
        return dlx_tally_add_long(tally, low, high, high_count);
    tally->low += low;
    return true;
}

static inline bool tally_merge(struct tally *tally, const struct tally *other) {
    return tally_add(tally, other->low, other->high.at, other->high.count);
}

static inline void tally_clear(struct tally *tally) {
    tally->low = 0;
    tally->high.count = 0;
}

/* A string to free, or NULL when memory runs out. */
char *dlx_tally_text(const struct tally *tally);

#endif
