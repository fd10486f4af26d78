/* The learned clauses. A clause says that at least one of its literals holds, and a literal says
 * that one variable is true, or that it is false.
 *
 * A clause can force something only when all its literals but one have failed, so it need only be
 * looked at when one of two literals that it "watches" fails. These are its first two. */
#ifndef DLX_ENGINES_CLAUSES_LEARNED_H
#define DLX_ENGINES_CLAUSES_LEARNED_H

#include "base/array.h"

#include <stdint.h>

static inline uint32_t literal_of(uint32_t variable, bool value) {
    return variable * 2 + value;
}

static inline uint32_t variable_of(uint32_t literal) {
    return literal / 2;
}

static inline uint32_t negation(uint32_t literal) {
    return literal ^ 1;
}

struct clause {
    uint32_t size;
    uint16_t levels; /* how many decisions it spanned: the fewer, the more useful; 0 to keep it */
    uint16_t used;   /* rounds of forgetting that it is still spared */
    uint32_t literals[];
};

static inline void note_use(struct clause *clause) {
    enum { FEW_LEVELS = 3 };
    clause->used = clause->levels <= FEW_LEVELS ? 2 : 1;
}

struct watch {
    uint32_t clause;
    uint32_t blocker; /* another of its literals; while that holds, the clause need not be read */
};

struct watches {
    struct watch *at;
    uint32_t count, capacity;
};

struct learned {
    ARRAY(uint32_t) words;   /* clause after clause; each is known by its offset */
    struct watches *watches; /* by literal */
    uint32_t literal_count;
    size_t count, watch_bytes;
};

static inline struct clause *clause_at(const struct learned *learned, size_t offset) {
    return (struct clause *)(learned->words.at + offset);
}

/* All of these return false when memory runs out. */
bool dlx_learned_init(struct learned *learned, uint32_t variable_count);
void dlx_learned_free(struct learned *learned);
size_t dlx_learned_bytes(const struct learned *learned);

/* Adds a clause of at least two literals, and sets *offset. */
bool dlx_learned_add(struct learned *learned, const uint32_t *literals, uint32_t size,
                     uint32_t levels, uint32_t *offset);

/* Forgets the less useful three quarters of the clauses that have not been used lately; or, if
 * `pressed`, of all that may be. The rest move, so none may be the reason for a value that is still
 * needed. */
bool dlx_learned_forget(struct learned *learned, bool pressed);

bool dlx_watches_grow(struct learned *learned, struct watches *watches);

static inline bool add_watch(struct learned *learned, uint32_t literal, struct watch watch) {
    struct watches *watches = &learned->watches[literal];
    if (watches->count == watches->capacity && !dlx_watches_grow(learned, watches))
        return false;
    watches->at[watches->count++] = watch;
    return true;
}

#endif
