/* The inside of the bits engine: bits_load.c fills it in, and bits_search.c searches it. */
#ifndef DLX_BITS_STATE_H
#define DLX_BITS_STATE_H

#include "base/bit_words.h"
#include "dlx/bits/bits.h"

enum {
    MAX_WORDS = 32,
    MAX_OPTIONS = MAX_WORDS * 64,
    MAX_COLUMN_WORDS = 8,
    MAX_COLUMNS = MAX_COLUMN_WORDS * 64,
    MAX_GROUPS = 8192,
    MAX_USES = 32768
};

/* A group is a set of options: those on one item, or those that give it one colour. Groups below
 * `column_count` are the columns, the items that can be branched on. The group after them is empty.
 * An option clashes with the options in each use's `group` that are not also in its `friends`. */
struct use {
    uint16_t group, friends;
};

/* The live options, numbered afresh from 0. They are packed again as they thin out, since the
 * work at a node grows with the number of words. */
struct packing {
    uint32_t words;
    uint16_t *options;    /* their numbers in the subproblem */
    uint64_t *members;    /* of each group */
    uint64_t *clashes;    /* of each option, itself included */
    uint64_t *columns_of; /* each option */
};

struct bits {
    bool has_vectors;
    uint16_t *group_of_item; /* plus 1; all 0 between jobs */
    uint64_t *seen;          /* a set of options; empty between jobs */

    /* The subproblem */
    uint32_t option_count, group_count, column_count, column_words;
    uint32_t options[MAX_OPTIONS];
    uint32_t use_ends[MAX_OPTIONS + 1];
    struct use uses[MAX_USES];
    struct group {
        uint32_t item, colour;
        uint16_t next_colour; /* the next group of the same item, or 0 */
    } groups[MAX_GROUPS];
    uint64_t optional[MAX_COLUMN_WORDS]; /* columns that may stay empty, while there is max_empty */
    uint64_t counted[MAX_COLUMN_WORDS];  /* primary columns with other bounds than 1:1 */
    int32_t bound[MAX_COLUMNS], slack[MAX_COLUMNS];
    bool plain; /* one word of columns, none of them optional or counted */

    /* The search. There is one packing for each number of words, made when first needed. */
    struct packing packings[MAX_WORDS + 1];
    size_t packing_capacity[MAX_WORDS + 1];
    struct bits_job *job;
    enum bits_outcome outcome; /* BITS_FINISHED for as long as the search goes on */
    uint64_t nodes, next_poll, solutions, dead_ends;
    uint32_t typical[MAX_COLUMNS + 1]; /* size of a subtree, by the number of open columns */
    uint16_t path[BITS_MAX_DEPTH + 1];
    uint64_t level_nodes[BITS_MAX_DEPTH + 1];
};

/* Copies the job's subproblem from the links. False if it is too large. */
bool dlx_bits_load(struct bits *bits, const struct bits_job *job);

/* Packs the `count` options of `live`, which is a set in `from`, or the whole subproblem if `from`
 * is NULL. NULL when memory runs out. */
const struct packing *dlx_bits_pack(struct bits *bits, const struct packing *from,
                                    const uint64_t *live, uint32_t count);

#endif
