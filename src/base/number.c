#include "base/number.h"

#include <inttypes.h>
#include <stdio.h>

bool dlx_tally_add_long(struct tally *tally, uint64_t low, const uint64_t *high,
                        size_t high_count) {
    if (!ARRAY_RESERVE(tally->high, high_count + 1))
        return false;
    uint64_t carry = (tally->low + low) / TALLY_BASE;
    tally->low = (tally->low + low) % TALLY_BASE;
    for (size_t k = 0; k < high_count || carry; k++) {
        if (k == tally->high.count)
            tally->high.at[tally->high.count++] = 0;
        const uint64_t sum = tally->high.at[k] + carry + (k < high_count ? high[k] : 0);
        carry = sum >= TALLY_BASE;
        tally->high.at[k] = carry ? sum - TALLY_BASE : sum;
    }
    return true;
}

char *dlx_tally_text(const struct tally *tally) {
    const size_t top = tally->high.count, size = 18 * (top + 1) + 1;
    char *text = dlx_allocate(size, 1);
    size_t length = 0;
    for (size_t k = top + 1; text && k-- > 0;)
        length += (size_t)snprintf(text + length, size - length, "%0*" PRIu64, k == top ? 1 : 18,
                                   k ? tally->high.at[k - 1] : tally->low);
    return text;
}
