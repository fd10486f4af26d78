/* The lengths of successive runs of a search that restarts: 1, 1, 2, 1, 1, 2, 4, 1, ... Luby,
 * Sinclair and Zuckerman showed that no schedule is much better when nothing is known of the
 * search.
 */
#ifndef BASE_LUBY_H
#define BASE_LUBY_H

#include <stdint.h>

/* `run` counts from 1. */
static inline uint64_t luby(uint64_t run) {
    for (;;) {
        const uint64_t power = UINT64_C(1) << (63 - __builtin_clzll(run));
        if (run == 2 * power - 1)
            return power;
        run -= power - 1;
    }
}

#endif
