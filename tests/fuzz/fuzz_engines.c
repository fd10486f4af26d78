/* The bytes pick a small problem, weighings, assumptions and settings. Every engine must agree with
 * brute force. */
#include "support/cross_check.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    struct dice dice = {.bytes = bytes, .byte_count = size};
    struct coverage coverage = {0};
    const char *failure =
        cross_check(&dice, roll(&dice, 2) ? LARGER_PROBLEM : SMALL_PROBLEM, 1, &coverage);
    if (failure) {
        fprintf(stderr, "%s\n", failure);
        abort();
    }
    return 0;
}
