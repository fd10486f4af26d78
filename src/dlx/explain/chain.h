/* A chain of assumptions and forced moves. Unlike the links, it remembers which move ruled
 * out each option, so a dead end can be traced back to the few moves that it needs. */
#ifndef DLX_EXPLAIN_CHAIN_H
#define DLX_EXPLAIN_CHAIN_H

#include "dlx/core/item_lists.h"
#include "dlx/simplify/reasons/reason.h"

/* In place of a move's item. */
#define MOVE_FORBIDS DLX_NONE
#define MOVE_FORCES (DLX_NONE - 1)

/* An assumption, or else `option` is taken because `item` has no option to spare. */
struct move {
    uint32_t option, item;
};

static inline bool is_assumption(struct move move) {
    return move.item >= MOVE_FORCES;
}

struct fate {
    enum { OPTION_OPEN, OPTION_TAKEN, OPTION_OUT } state;
    uint32_t move; /* that took it or ruled it out */
    uint32_t item; /* on which it clashed with that move; DLX_NONE if it was forbidden */
};

struct tally {
    uint32_t taken, possible; /* options; the possible ones are those taken or open */
};

struct chain {
    const dlx_matrix *matrix;
    struct item_lists lists;
    struct fate *fates;    /* of each option */
    struct tally *tallies; /* of each item */
    struct move *moves;
    uint32_t move_count;
    uint32_t clashing; /* the first forced option that was out already, or DLX_NONE */

    /* The items with no option to spare, and those with too few, in the order they became so. */
    uint32_t *tight, tight_count;
    uint32_t *short_items, short_count;

    /* What a reason needs: see dlx_chain_trace. */
    bool *move_needed, *item_needed;
    bool *full_item_traced;

    dlx_matrix rest; /* see dlx_chain_rest */
};

/* False when memory runs out. Free it either way. Replay before anything else. */
bool dlx_chain_init(struct chain *chain, const dlx_matrix *matrix);
void dlx_chain_free(struct chain *chain);

/* Starts afresh, and makes each of the moves that is legal in its turn, but for moves[skipped].
 * It stops at a clash. `moves` may be the chain's own. */
void dlx_chain_replay(struct chain *chain, const struct move *moves, uint32_t count,
                      uint32_t skipped);

/* Makes forced moves until there are none, even after an item has run short. */
void dlx_chain_propagate(struct chain *chain);

/* The open options, and all the items with what is left of their bounds. It lasts until the next
 * call. */
const dlx_matrix *dlx_chain_rest(struct chain *chain);

/* Marks the moves and items that are needed for a reason that holds for the rest, or else for the
 * clash if `reason` is NULL. Returns how many moves that is. */
uint32_t dlx_chain_trace(struct chain *chain, const struct reason *reason);

/* Takes back the moves that are not marked as needed. */
void dlx_chain_keep_needed(struct chain *chain);

#endif
