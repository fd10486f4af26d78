#include "config.h"

#include "dlx/engines/tiling/failures.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

static void insert(struct failures *failures, const uint64_t *open, const uint64_t *needs,
                   uint64_t allowance) {
    const size_t words = failures->cell_words, width = entry_words(failures, words);
    uint64_t *const first =
        failures->entries + (first_failure(failures, open, words) - failures->entries);
    uint64_t *entry = first;
    size_t probes = 0;
    for (; probes < FAILURE_PROBES && !has_no_bits(entry, words); probes++, entry += width)
        if (same_words(entry, open, words) && implies(failures, needs, allowance, entry + words,
                                                      allowance_in(failures, entry, words)))
            break;
    if (probes == FAILURE_PROBES)
        entry = first + hash_words(needs, failures->need_words) % FAILURE_PROBES * width;
    failures->used += has_no_bits(entry, words);
    for (size_t word = 0; word < words + failures->need_words; word++)
        entry[word] = word < words ? open[word] : needs[word - words];
    if (failures->capped)
        entry[width - 1] = allowance;
}

/* Not calloc: a fresh page that is read before it is written faults twice, and the second fault
 * interrupts the other threads. Large pages, where the system has them, spare most faults. */
static void clear_pages(void *block, size_t bytes) {
#ifdef MADV_HUGEPAGE
    const size_t page = (size_t)2 << 20, skipped = (page - (uintptr_t)block % page) % page;
    if (bytes >= skipped + page)
        madvise((char *)block + skipped, (bytes - skipped) / page * page, MADV_HUGEPAGE);
#endif
    memset(block, 0, bytes);
}

/* The table starts small, because touching its pages can cost more than an easy search. */
static void grow(struct failures *failures) {
    const size_t words = failures->cell_words, width = entry_words(failures, words);
    const struct failures old = *failures;
    size_t capacity = old.capacity ? old.capacity * 4 : 256;
    while (capacity > old.capacity &&
           (capacity + old.capacity + FAILURE_PROBES) * width * sizeof(uint64_t) > old.byte_limit)
        capacity /= 2;
    uint64_t *entries = capacity <= old.capacity
                            ? NULL
                            : dlx_allocate(capacity + FAILURE_PROBES, width * sizeof *entries);
    if (!entries) {
        failures->byte_limit = 0;
        return;
    }
    clear_pages(entries, (capacity + FAILURE_PROBES) * width * sizeof *entries);
    failures->entries = entries;
    failures->capacity = capacity;
    failures->used = 0;
    for (size_t k = 0; old.capacity && k < old.capacity + FAILURE_PROBES; k++)
        if (!has_no_bits(old.entries + k * width, words))
            insert(failures, old.entries + k * width, old.entries + k * width + words,
                   allowance_in(failures, old.entries + k * width, words));
    free(old.entries);
}

void dlx_failures_add(struct failures *failures, const struct region *region,
                      const struct needs *needs) {
    if (failures->used * 2 >= failures->capacity && failures->byte_limit)
        grow(failures);
    if (failures->capacity)
        insert(failures, region->open, needs->words, (uint64_t)region->allowance);
}

void dlx_failures_clear(struct failures *failures) {
    free(failures->entries);
    failures->entries = NULL;
    failures->capacity = failures->used = 0;
}
