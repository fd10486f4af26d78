/* Random numbers that are the same for a seed on every platform: SplitMix64, by Steele, Lea and
 * Flood. Each call moves the seed on. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

static inline uint64_t random_word(uint64_t *seed) {
    uint64_t mixed = *seed += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ mixed >> 31;
}

/* One of 0 to bound - 1, each with exactly the same chance. */
static inline uint64_t random_uniform(uint64_t *seed, uint64_t bound) {
    const uint64_t uneven = -bound % bound; /* the words that would favour the small results */
    uint64_t word = random_word(seed);
    while (word < uneven)
        word = random_word(seed);
    return word % bound;
}

#endif
