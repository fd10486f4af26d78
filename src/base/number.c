#include "base/number.h"

#include <inttypes.h>
#include <stdio.h>

bool dlx_number_add_long(struct number *number, uint64_t low, const uint64_t *high,
                         size_t high_count) {
    if (!ARRAY_RESERVE(number->high, high_count + 1))
        return false;
    uint64_t carry = (number->low + low) / NUMBER_BASE;
    number->low = (number->low + low) % NUMBER_BASE;
    for (size_t k = 0; k < high_count || carry; k++) {
        if (k == number->high.count)
            number->high.at[number->high.count++] = 0;
        const uint64_t sum = number->high.at[k] + carry + (k < high_count ? high[k] : 0);
        carry = sum >= NUMBER_BASE;
        number->high.at[k] = carry ? sum - NUMBER_BASE : sum;
    }
    return true;
}

char *dlx_number_text(const struct number *number) {
    const size_t top = number->high.count, size = 18 * (top + 1) + 1;
    char *text = dlx_allocate(size, 1);
    size_t length = 0;
    for (size_t k = top + 1; text && k-- > 0;)
        length += (size_t)snprintf(text + length, size - length, "%0*" PRIu64, k == top ? 1 : 18,
                                   k ? number->high.at[k - 1] : number->low);
    return text;
}
