/* Finding primary items that are copies of each other.
 *
 * An option belongs to its lowest-numbered primary item, its owner. The rest of it, less the items
 * that are dropped, is its body. Copies are owners that are each covered exactly once, and whose
 * options have the same bodies, in the same order. If n copies must take different bodies, then one
 * item that is covered n times can stand for them all.
 *
 * Copies may be kept in order by order items: each option of one copy has a secondary item that it
 * shares with just the first few options of the next copy, so that those are ruled out. If that
 * leaves exactly the later bodies, each set of n bodies can be dealt to the copies in one way.
 * Without order items it can be dealt in n! ways. */
#ifndef DLX_SIMPLIFY_PACKING_COPIES_H
#define DLX_SIMPLIFY_PACKING_COPIES_H

#include "dlx/core/item_lists.h"

enum item_role {
    ROLE_PLAIN,
    ROLE_ORDER,  /* an order item between items that could not be merged */
    ROLE_DROPPED /* a later copy, or a secondary item that the rewritten matrix can do without */
};

struct copy {
    uint32_t next;  /* the next copy, or DLX_NONE */
    uint32_t count; /* how many items this one stands for */
    bool ordered;
};

struct copies {
    struct item_lists lists;
    uint32_t *owners; /* by option */
    struct copy *primaries;
    uint8_t *roles; /* by item */
    bool any_merged;
};

/* False when memory runs out. Free the result either way. */
bool dlx_copies_find(struct copies *copies, const dlx_matrix *matrix, bool unordered_too);
void dlx_copies_free(struct copies *copies);

/* The option of `copy` that has the body of the first copy's option at this place in its list. */
static inline uint32_t option_of_copy(const struct copies *copies, uint32_t first, uint32_t place,
                                      uint32_t copy) {
    const struct item_lists *lists = &copies->lists;
    return holders_of(lists, copy)[holder_count(lists, copy) - (holder_count(lists, first) - place)]
        .option;
}

#endif
