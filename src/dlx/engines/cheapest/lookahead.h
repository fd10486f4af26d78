/* A quick search that shows options to be in no solution within the limit.
 *
 * Where the bound is weak, raising it at every node costs more than it saves. This search keeps the
 * prices of the node where it starts, and each option's items are bits in two words, so its nodes
 * are very cheap. It knows only of the items with a bound of 1, and of no colours. That allows more
 * solutions and never fewer, so its "no" holds. If it meets a solution, it gives up. */
#ifndef DLX_ENGINES_CHEAPEST_LOOKAHEAD_H
#define DLX_ENGINES_CHEAPEST_LOOKAHEAD_H

#include "dlx/engines/cheapest/bound.h"

enum { LOOKAHEAD_ITEMS = 128 };

typedef uint64_t item_set __attribute__((vector_size(LOOKAHEAD_ITEMS / 8), aligned(8)));

struct small_option {
    item_set items;
    int32_t excess;
    uint16_t group;     /* the bit of a needed group's item, or `group_count` */
    uint16_t candidate; /* its place in the bound's list */
};

struct lookahead {
    struct small_option *options; /* a list for each level of the search, end to end */
    uint32_t capacity;
    uint8_t *bits; /* by item */
    uint32_t group_count;
    uint64_t work, max_work, nodes;
    struct statistics *statistics;
};

/* False when memory runs out. Free it either way. */
bool dlx_lookahead_init(struct lookahead *lookahead, const dlx_matrix *matrix);
void dlx_lookahead_free(struct lookahead *lookahead);

enum lookahead_result {
    LOOKAHEAD_TOO_LARGE,
    LOOKAHEAD_NOTHING,
    LOOKAHEAD_SOME_OPTIONS, /* their excess has been raised above the margin */
    LOOKAHEAD_NO_SOLUTION
};

/* Looks for solutions whose options' excess adds up to at most `margin`, under a bound that has
 * been settled. Spends about `budget` at most on an option. `level` is for the statistics. */
enum lookahead_result dlx_look_ahead(struct lookahead *lookahead, struct bound *bound,
                                     int64_t margin, uint64_t budget, uint32_t level);

#endif
