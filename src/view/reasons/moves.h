/* The assumptions and forced moves of a reason, told one by one, and what they leave. */
#ifndef VIEW_REASONS_MOVES_H
#define VIEW_REASONS_MOVES_H

#include "view/columns.h"
#include "view/reasons/paragraph.h"

struct covering {
    uint32_t count;     /* of the options taken that hold it */
    uint32_t option;    /* the latest of them */
    const char *colour; /* that it gave */
};

struct telling {
    struct paragraph text;
    const dlx_matrix *matrix;
    const dlx_reason *reason;
    struct covering *coverings;                                /* of each item */
    enum decision { UNDECIDED, TAKEN, FORBIDDEN } * decisions; /* on each option */
    bool *marked;                                              /* for add_items */
    struct columns columns;
};

/* Tells what is assumed and what follows, and the clash or the item that it ends in, if any. */
void tell_moves(struct telling *telling);

/* Whether an option can still be taken after them. */
bool is_left(const struct telling *telling, uint32_t option);

/* What is left of an item's min or max. */
static inline uint32_t still(const struct telling *telling, uint32_t item, uint32_t bound) {
    return bound > telling->coverings[item].count ? bound - telling->coverings[item].count : 0;
}

#endif
