/* Whole numbers of any size, for counts. They are mostly added and printed, so the digits are
 * decimal ones. A number of all zero bytes is 0. Functions that return bool return false when
 * memory runs out. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/array.h"

#include <stdint.h>
#include <stdlib.h>

#define NUMBER_BASE UINT64_C(1000000000000000000)

/* low + high[0] * NUMBER_BASE + high[1] * NUMBER_BASE^2 + ..., whose last digit is not 0. */
struct number {
    uint64_t low;
    ARRAY(uint64_t) high;
};

/* Of 0 and any number, it is that number. */
static inline uint64_t greatest_common_divisor(uint64_t a, uint64_t b) {
    return b ? greatest_common_divisor(b, a % b) : a;
}

/* Adds a number given by its digits. `low` may be any 64-bit value. */
bool dlx_number_add_long(struct number *number, uint64_t low, const uint64_t *high,
                         size_t high_count);

static inline bool number_add(struct number *number, uint64_t low, const uint64_t *high,
                              size_t high_count) {
    if (high_count || low >= NUMBER_BASE - number->low)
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

static inline bool number_set(struct number *number, uint64_t value) {
    number_clear(number);
    return number_add(number, value, NULL, 0);
}

static inline bool number_copy(struct number *number, const struct number *other) {
    number_clear(number);
    return number_merge(number, other);
}

static inline bool number_is_zero(const struct number *number) {
    return !number->low && !number->high.count;
}

static inline void number_free(struct number *number) {
    free(number->high.at);
    *number = (struct number){0};
}

/* Negative, 0 or positive, as `left` is less than, equal to or greater than `right`. */
int dlx_number_compare(const struct number *left, const struct number *right);
bool dlx_number_reaches(const struct number *number, uint64_t value);

/* `other` must not be the greater. */
void dlx_number_subtract(struct number *number, const struct number *other);
bool dlx_number_multiply(struct number *number, const struct number *factor);

/* Returns the remainder. */
uint32_t dlx_number_divide(struct number *number, uint32_t divisor);

/* Sets `number` to one of 0 to bound - 1, each with the same chance. See random.h for `seed`. */
bool dlx_number_random(struct number *number, const struct number *bound, uint64_t *seed);

/* `decimal` holds digits only. */
bool dlx_number_parse(struct number *number, const char *decimal);

/* A string to free, or NULL when memory runs out. */
char *dlx_number_text(const struct number *number);

#endif
