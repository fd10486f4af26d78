/* Sets of small numbers kept as bits in 64-bit words, and a hash to go with them. */
#ifndef BASE_BIT_WORDS_H
#define BASE_BIT_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef NO_FORCED_INLINING /* a sanitizer's checks in every copy would take minutes to compile */
#define INLINE static inline
#define UNROLLED
#else
/* Inlined without fail, so that each caller compiles it for its own sizes and instruction set. */
#define INLINE static inline __attribute__((always_inline))

/* Before a loop of a few turns, whose number is known once its function is inlined. */
#define UNROLLED _Pragma("GCC unroll 5")
#endif

INLINE uint32_t words_for(uint32_t bits) {
    return (bits + 63) / 64;
}

INLINE bool has_bit(const uint64_t *set, uint32_t bit) {
    return set[bit / 64] >> bit % 64 & 1;
}

INLINE void set_bit(uint64_t *set, uint32_t bit) {
    set[bit / 64] |= UINT64_C(1) << bit % 64;
}

INLINE void clear_bit(uint64_t *set, uint32_t bit) {
    set[bit / 64] &= ~(UINT64_C(1) << bit % 64);
}

INLINE bool same_words(const uint64_t *left, const uint64_t *right, size_t words) {
    uint64_t differences = 0;
    for (size_t word = 0; word < words; word++)
        differences |= left[word] ^ right[word];
    return !differences;
}

INLINE bool has_no_bits(const uint64_t *set, size_t words) {
    uint64_t bits = 0;
    for (size_t word = 0; word < words; word++)
        bits |= set[word];
    return !bits;
}

INLINE uint32_t count_bits(uint64_t word) {
    return (uint32_t)__builtin_popcountll(word);
}

/* The word must not be 0. */
INLINE uint32_t lowest_bit(uint64_t word) {
    return (uint32_t)__builtin_ctzll(word);
}

INLINE uint64_t hash_step(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

INLINE uint64_t hash_words(const uint64_t *words, size_t count) {
    uint64_t hash = count;
    for (size_t k = 0; k < count; k++)
        hash = hash_step(hash, words[k]);
    return hash_step(hash, 0);
}

#endif
