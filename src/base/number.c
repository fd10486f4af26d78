#include "base/number.h"

#include "base/random.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* The product of two half digits fits in 64 bits. */
#define HALF_BASE UINT64_C(1000000000)
enum { DECIMALS = 18 };

static uint64_t digit_of(const struct number *number, size_t place) {
    return place == 0 ? number->low : place <= number->high.count ? number->high.at[place - 1] : 0;
}

static uint64_t *digit_at(struct number *number, size_t place) {
    return place ? &number->high.at[place - 1] : &number->low;
}

static void drop_leading_zeros(struct number *number) {
    while (number->high.count && !number->high.at[number->high.count - 1])
        number->high.count--;
}

/* Makes the number 0, written with this many high digits. */
static bool set_zeros(struct number *number, size_t high_count) {
    number_clear(number);
    if (!ARRAY_RESERVE(number->high, high_count))
        return false;
    while (number->high.count < high_count)
        number->high.at[number->high.count++] = 0;
    return true;
}

bool dlx_number_add_long(struct number *number, uint64_t low, const uint64_t *high,
                         size_t high_count) {
    const size_t longer = high_count > number->high.count ? high_count : number->high.count;
    if (!ARRAY_RESERVE(number->high, longer + 1 - number->high.count))
        return false;
    number->low += low % NUMBER_BASE;
    uint64_t carry = low / NUMBER_BASE + number->low / NUMBER_BASE;
    number->low %= NUMBER_BASE;
    for (size_t k = 0; k < high_count || carry; k++) {
        if (k == number->high.count)
            number->high.at[number->high.count++] = 0;
        const uint64_t sum = number->high.at[k] + carry + (k < high_count ? high[k] : 0);
        carry = sum >= NUMBER_BASE;
        number->high.at[k] = carry ? sum - NUMBER_BASE : sum;
    }
    drop_leading_zeros(number);
    return true;
}

int dlx_number_compare(const struct number *left, const struct number *right) {
    size_t place = left->high.count > right->high.count ? left->high.count : right->high.count;
    while (place > 0 && digit_of(left, place) == digit_of(right, place))
        place--;
    const uint64_t a = digit_of(left, place), b = digit_of(right, place);
    return (a > b) - (a < b);
}

bool dlx_number_reaches(const struct number *number, uint64_t value) {
    const uint64_t high = digit_of(number, 1);
    return number->high.count > 1 || high > value / NUMBER_BASE ||
           (high == value / NUMBER_BASE && number->low >= value % NUMBER_BASE);
}

void dlx_number_subtract(struct number *number, const struct number *other) {
    uint64_t borrow = 0;
    for (size_t place = 0; place <= number->high.count; place++) {
        uint64_t *digit = digit_at(number, place);
        const uint64_t taken = digit_of(other, place) + borrow;
        borrow = *digit < taken;
        *digit += borrow * NUMBER_BASE - taken;
    }
    drop_leading_zeros(number);
}

/* Adds a * b + carry to a digit, and returns the new carry. */
static uint64_t add_product(uint64_t *digit, uint64_t a, uint64_t b, uint64_t carry) {
    const uint64_t middle = a / HALF_BASE * (b % HALF_BASE) + a % HALF_BASE * (b / HALF_BASE);
    const uint64_t low =
        *digit + carry + a % HALF_BASE * (b % HALF_BASE) + middle % HALF_BASE * HALF_BASE;
    *digit = low % NUMBER_BASE;
    return a / HALF_BASE * (b / HALF_BASE) + middle / HALF_BASE + low / NUMBER_BASE;
}

bool dlx_number_multiply(struct number *number, const struct number *factor) {
    if (!number->high.count && !factor->high.count && number->low < HALF_BASE &&
        factor->low < HALF_BASE) {
        number->low *= factor->low;
        return true;
    }
    struct number product = {0};
    if (!set_zeros(&product, number->high.count + factor->high.count + 1))
        return false;
    for (size_t row = 0; row <= factor->high.count; row++) {
        uint64_t carry = 0;
        for (size_t place = 0; place <= number->high.count + 1; place++)
            carry = add_product(digit_at(&product, row + place), digit_of(number, place),
                                digit_of(factor, row), carry);
    }
    drop_leading_zeros(&product);
    number_free(number);
    *number = product;
    return true;
}

uint32_t dlx_number_divide(struct number *number, uint32_t divisor) {
    uint64_t remainder = 0;
    for (size_t place = number->high.count + 1; place-- > 0;) {
        uint64_t *digit = digit_at(number, place);
        const uint64_t upper = remainder * HALF_BASE + *digit / HALF_BASE;
        const uint64_t lower = upper % divisor * HALF_BASE + *digit % HALF_BASE;
        *digit = upper / divisor * HALF_BASE + lower / divisor;
        remainder = lower % divisor;
    }
    drop_leading_zeros(number);
    return (uint32_t)remainder;
}

/* Draws again while the number is too large, which is at most every other time. */
bool dlx_number_random(struct number *number, const struct number *bound, uint64_t *seed) {
    const size_t top = bound->high.count;
    do {
        if (!set_zeros(number, top))
            return false;
        for (size_t place = 0; place <= top; place++)
            *digit_at(number, place) =
                random_uniform(seed, place < top ? NUMBER_BASE : digit_of(bound, top) + 1);
        drop_leading_zeros(number);
    } while (dlx_number_compare(number, bound) >= 0);
    return true;
}

bool dlx_number_parse(struct number *number, const char *decimal) {
    const size_t length = strlen(decimal);
    if (!set_zeros(number, length / DECIMALS))
        return false;
    for (size_t k = 0; k < length; k++) {
        uint64_t *digit = digit_at(number, (length - 1 - k) / DECIMALS);
        *digit = *digit * 10 + (uint64_t)(decimal[k] - '0');
    }
    drop_leading_zeros(number);
    return true;
}

char *dlx_number_text(const struct number *number) {
    const size_t top = number->high.count, size = DECIMALS * (top + 1) + 1;
    char *text = dlx_allocate(size, 1);
    size_t length = 0;
    for (size_t place = top + 1; text && place-- > 0;)
        length += (size_t)snprintf(text + length, size - length, "%0*" PRIu64,
                                   place == top ? 1 : DECIMALS, digit_of(number, place));
    return text;
}
