/* Branch and bound: a depth-first search, on links of its own, for every solution that costs at
 * most `limit`. Each choice takes an option, and later goes on without it. A node is cut when its
 * bound exceeds the limit, and an option is dropped when taking it would make the bound do so.
 * Likewise it is taken when leaving it out would. */
#ifndef DLX_ENGINES_CHEAPEST_TREE_H
#define DLX_ENGINES_CHEAPEST_TREE_H

#include "dlx/engines/cheapest/lookahead.h"

struct cost_choice {
    struct mark without; /* the links with the option dropped, and not yet taken */
    int64_t cost;
    size_t saved_start, saved_end; /* the prices that this node ended with, in `saved` */
    uint64_t work;                 /* the tree's, when the choice was made */
};

struct saved_price {
    int64_t price;
    uint32_t item;
};

/* A method that keeps failing is tried less and less often, until it helps again. */
struct backoff {
    uint32_t failures, to_skip;
};

/* What is worth doing at one depth of the search. */
struct depth_record {
    struct backoff bounding, raising, looking_ahead;
};

enum { RECORDED_DEPTHS = 256 };

struct tree {
    struct links links;
    struct bound bound;
    struct lookahead lookahead;
    const struct guidance *guidance;
    int64_t limit; /* from lowest - 1 to highest; it may fall between steps */
    bool dives;    /* it goes by the guidance, without bounds of its own */
    uint64_t seed; /* if not 0, the choices are partly random */

    int64_t cost; /* of the options taken */
    ARRAY(struct cost_choice) choices;
    bool going_back, wants_bound;
    /* Choices since it last went back; and how many there must be before another bound. */
    uint32_t descent, next_bound;
    uint64_t work_below; /* this node's last branch took; the more, the harder the bound tries */
    struct mark root;
    int64_t root_cost;

    /* A node starts from its parent's prices, which are kept here while there is room. */
    ARRAY(struct saved_price) saved;
    size_t saved_start, max_saved;
    bool must_restore_prices;
    struct depth_record records[RECORDED_DEPTHS];

    /* Since the last restart: */
    uint64_t choices_made, lookahead_nodes;
    bool limit_mattered; /* something may have been cut or dropped for its cost */

    uint64_t work; /* in all */
    uint32_t work_per_option;
    uint32_t root_depth; /* for the statistics */
};

enum tree_result { TREE_GOING, TREE_SOLVED, TREE_EXHAUSTED, TREE_NO_MEMORY };

/* False when memory runs out. Free the tree either way. `memory` is for the saved prices. */
bool dlx_tree_init(struct tree *tree, const dlx_matrix *matrix, const struct costs *costs,
                   const struct guidance *guidance, size_t memory);
void dlx_tree_free(struct tree *tree);

/* Makes the forced moves, and calls the result the root. False if they show that there is no
 * solution. */
bool dlx_tree_make_root(struct tree *tree);

/* Goes back to the root, and to the guidance's prices. */
void dlx_tree_restart(struct tree *tree);

/* Takes an option that is left, for all of the search until the next restart. */
void dlx_tree_force(struct tree *tree, uint32_t option);

/* Does a little. After TREE_SOLVED, the links hold a solution within the limit. */
enum tree_result dlx_tree_step(struct tree *tree, struct statistics *statistics);

/* The size of the search since the last restart, in choices. */
static inline uint64_t size_searched(const struct tree *tree) {
    return tree->choices_made + tree->lookahead_nodes / 64;
}

#endif
