/* Counts of any size. They are only ever added and printed, so the digits are decimal ones. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/array.h"

#include <stdint.h>

#define NUMBER_BASE UINT64_C(1000000000000000000)

/* low + high[0] * NUMBER_BASE + high[1] * NUMBER_BASE^2 + ... */
struct number {
    uint64_t low;
    ARRAY(uint64_t) high;
};

/* Adds a number given in the same form. False when memory runs out. */
bool dlx_number_add_long(struct number *number, uint64_t low, const uint64_t *high,
                         size_t high_count);

static inline bool number_add(struct number *number, uint64_t low, const uint64_t *high,
                              size_t high_count) {
    if (high_count || number->low + low >= NUMBER_BASE)
        return dlx_number_add_long(number, low, high, high_count);
    number->low += low;
    return true;
}

static inline bool number_merge(struct number *number, const struct number *other) {
    return number_add(number, other->low, other->high.at, other->high.count);
}

static inline void number_clear(struct number *number) {
    number->low = 0;
    number->high.count = 0;
}

/* A string to free, or NULL when memory runs out. */
char *dlx_number_text(const struct number *number);

#endif
