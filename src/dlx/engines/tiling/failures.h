/* The failures that a searcher of the tiling engine remembers: a set of free cells, and what the
 * primaries needed there.
 *
 * Why that key is enough: every option takes a cell, so the free cells determine the live options,
 * apart from those that were forbidden, and these only accumulate until the table is cleared. A
 * failure also settles any state with the same cells and greater needs: a solution to that, less
 * some options, would solve this.
 *
 * A failure under the cap of a half says less. It is kept in a table of its own, with the allowance
 * that was left, and settles only the same cells and needs with no greater allowance. */
#ifndef DLX_ENGINES_TILING_FAILURES_H
#define DLX_ENGINES_TILING_FAILURES_H

#include "dlx/engines/tiling/tileset.h"

/* States with the same cells lie side by side, and this many places are looked at. */
enum { FAILURE_PROBES = 16 };

struct failures {
    /* Each: the cells, none in a vacant entry; the needs; the allowance if `capped`. */
    uint64_t *entries;
    size_t capacity; /* 0 or a power of two; FAILURE_PROBES more are allocated */
    size_t used, byte_limit;
    uint32_t cell_words, need_words;
    bool capped;
};

INLINE size_t entry_words(const struct failures *failures, size_t words) {
    return words + failures->need_words + failures->capped;
}

INLINE const uint64_t *first_failure(const struct failures *failures, const uint64_t *open,
                                     size_t words) {
    return failures->entries +
           (hash_words(open, words) & (failures->capacity - 1)) * entry_words(failures, words);
}

/* Compares eight needs at a time: a byte keeps its top bit if the subtraction did not borrow. */
INLINE bool needs_at_least(const uint64_t *greater, const uint64_t *lesser, size_t words) {
    const uint64_t top_bits = UINT64_C(0x8080808080808080);
    uint64_t kept = top_bits;
    for (size_t word = 0; word < words; word++)
        kept &= (greater[word] | top_bits) - lesser[word];
    return kept == top_bits;
}

/* Whether one failure, with the same cells as another, implies it. */
INLINE bool implies(const struct failures *failures, const uint64_t *needs, uint64_t allowance,
                    const uint64_t *other_needs, uint64_t other_allowance) {
    if (failures->capped)
        return allowance >= other_allowance && same_words(needs, other_needs, failures->need_words);
    return needs_at_least(other_needs, needs, failures->need_words);
}

INLINE uint64_t allowance_in(const struct failures *failures, const uint64_t *entry, size_t words) {
    return failures->capped ? entry[words + failures->need_words] : 0;
}

INLINE bool is_known_failure(const struct failures *failures, const uint64_t *entry,
                             const struct region *region, const struct needs *needs, size_t words) {
    for (uint32_t k = 0; k < FAILURE_PROBES && !has_no_bits(entry, words); k++) {
        if (same_words(entry, region->open, words) &&
            implies(failures, entry + words, allowance_in(failures, entry, words), needs->words,
                    (uint64_t)region->allowance))
            return true;
        entry += entry_words(failures, words);
    }
    return false;
}

/* When the table is full, or memory is short, this replaces an older failure or does nothing. */
void dlx_failures_add(struct failures *failures, const struct region *region,
                      const struct needs *needs);
void dlx_failures_clear(struct failures *failures);

#endif
