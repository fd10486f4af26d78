#include "dlx/engines/clauses/learned.h"

#include <stdlib.h>
#include <string.h>

enum {
    HEADER_WORDS = sizeof(struct clause) / sizeof(uint32_t),
    MOST_WORDS = 1 << 29, /* an offset must fit in a reason */
    ALWAYS_USEFUL = 2,    /* levels */
    RANKS = 256
};

bool dlx_learned_init(struct learned *learned, uint32_t variable_count) {
    *learned = (struct learned){
        .watches = dlx_allocate_zeroed((size_t)variable_count * 2, sizeof *learned->watches)};
    learned->literal_count = learned->watches ? variable_count * 2 : 0;
    return learned->watches != NULL;
}

static void free_watches(struct learned *learned) {
    for (uint32_t literal = 0; learned->watch_bytes && literal < learned->literal_count;
         literal++) {
        free(learned->watches[literal].at);
        learned->watches[literal] = (struct watches){0};
    }
    learned->watch_bytes = 0;
}

void dlx_learned_free(struct learned *learned) {
    free_watches(learned);
    free(learned->watches);
    free(learned->words.at);
    *learned = (struct learned){0};
}

size_t dlx_learned_bytes(const struct learned *learned) {
    return 2 * learned->words.count * sizeof(uint32_t) + learned->watch_bytes;
}

bool dlx_watches_grow(struct learned *learned, struct watches *watches) {
    const uint32_t capacity = watches->capacity ? watches->capacity * 2 : 4;
    struct watch *grown = realloc(watches->at, capacity * sizeof *grown);
    if (!grown)
        return false;
    learned->watch_bytes += (capacity - watches->capacity) * sizeof *grown;
    watches->at = grown;
    watches->capacity = capacity;
    return true;
}

static bool watch_clause(struct learned *learned, size_t offset) {
    const uint32_t *literals = clause_at(learned, offset)->literals;
    return add_watch(learned, literals[0], (struct watch){(uint32_t)offset, literals[1]}) &&
           add_watch(learned, literals[1], (struct watch){(uint32_t)offset, literals[0]});
}

bool dlx_learned_add(struct learned *learned, const uint32_t *literals, uint32_t size,
                     uint32_t levels, uint32_t *offset) {
    if (learned->words.count > MOST_WORDS ||
        !ARRAY_RESERVE(learned->words, HEADER_WORDS + (size_t)size))
        return false;
    *offset = (uint32_t)learned->words.count;
    struct clause *clause = clause_at(learned, *offset);
    clause->size = size;
    clause->levels = (uint16_t)(levels < UINT16_MAX ? levels : UINT16_MAX);
    clause->used = 0;
    memcpy(clause->literals, literals, size * sizeof *literals);
    learned->words.count += HEADER_WORDS + (size_t)size;
    learned->count++;
    return watch_clause(learned, *offset);
}

/* 0 for a clause that stays; otherwise, the higher the less useful. */
static uint32_t rank_of(const struct clause *clause, bool pressed) {
    if (!clause->levels || (!pressed && (clause->used || clause->levels <= ALWAYS_USEFUL)))
        return 0;
    const uint32_t rank = clause->levels * 4U + clause->size / 8;
    return rank < RANKS ? rank : RANKS - 1;
}

bool dlx_learned_forget(struct learned *learned, bool pressed) {
    size_t by_rank[RANKS] = {0}, end = 0;
    for (size_t at = 0; at < learned->words.count;
         at += HEADER_WORDS + clause_at(learned, at)->size)
        by_rank[rank_of(clause_at(learned, at), pressed)]++;
    size_t to_forget = ((learned->count - by_rank[0]) * 3 + 3) / 4, line = RANKS - 1;
    learned->count -= to_forget;
    while (to_forget > by_rank[line])
        to_forget -= by_rank[line--];
    if (pressed)
        free_watches(learned);
    for (uint32_t literal = 0; literal < learned->literal_count; literal++)
        learned->watches[literal].count = 0;
    for (size_t at = 0, words; at < learned->words.count; at += words) {
        struct clause *clause = clause_at(learned, at);
        const uint32_t rank = rank_of(clause, pressed);
        words = HEADER_WORDS + (size_t)clause->size;
        if (rank == line && to_forget > 0) {
            to_forget--;
        } else if (rank <= line) {
            clause->used = (uint16_t)(clause->used ? clause->used - 1 : 0);
            memmove(learned->words.at + end, clause, words * sizeof(uint32_t));
            if (!watch_clause(learned, end))
                return false;
            end += words;
        }
    }
    learned->words.count = end;
    return true;
}
