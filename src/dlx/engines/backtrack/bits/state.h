/* The inside of the bits engine: load.c fills it in, and search.c or words.c searches it. */
#ifndef DLX_ENGINES_BACKTRACK_BITS_STATE_H
#define DLX_ENGINES_BACKTRACK_BITS_STATE_H

#include "base/bit_words.h"
#include "dlx/engines/engine.h"

enum {
    MAX_WORDS = 32,
    MAX_OPTIONS = MAX_WORDS * 64,
    MAX_COLUMN_WORDS = 8,
    MAX_COLUMNS = MAX_COLUMN_WORDS * 64,
    MAX_GROUPS = 8192,
    RECENT_GROUPS = 4096,
    MAX_USES = 32768,
    MAX_DEPTH = 512,
    UNROLLED_WORDS = 4,
    CACHE_BITS = 11
};

/* A group is a set of options: those on one item, or those that give it one colour. Groups below
 * `column_count` are the columns, the items that can be branched on. The group after them is empty.
 * An option clashes with the options in each use's `group` that are not also in its `compatible`.
 */
struct use {
    uint16_t group, compatible;
};

/* The live options, numbered afresh from 0. They are renumbered as they thin out, since the
 * work at a node grows with the number of words. */
struct numbering {
    uint32_t words;
    uint16_t *options;    /* their numbers in the subproblem */
    uint64_t *members;    /* of each group */
    uint64_t *clashes;    /* of each option, itself included */
    uint64_t *columns_of; /* each option */
};

/* The count of a subproblem that was met lately. Near the leaves a problem often falls into small
 * components, and every way to solve one leads to the same rest. The memo would find that too, but
 * a look-up there costs as much as dozens of nodes here.
 *
 * The cache serves only subtrees in which each item must be covered exactly once. The options left
 * are then those whose columns are all open, so the open columns fix the count. */
struct cached_count {
    uint64_t subtree; /* each one numbers its columns afresh */
    uint32_t solutions, nodes;
    uint64_t open[MAX_COLUMN_WORDS];
};

/* A choice in the search of words.h. Its lists are on a stack of words. */
struct word_level {
    uint64_t open;         /* the items that must still be covered */
    uint32_t first, count; /* the options that are left */
    uint32_t next, end;    /* the branches still to take */
    uint32_t depth;        /* of those, below the root */
};

struct word_search {
    bool is_in_use;
    ARRAY(uint64_t) stack; /* it starts with all the options */
    struct word_level levels[64 + 1];
    uint32_t level_count;
    uint64_t path[64 + 1];
    uint16_t by_hash[2 * MAX_OPTIONS]; /* options, plus 1 */
    size_t hash_mask;
};

struct bits {
    bool vectors, memo;
    uint64_t least_options_for_words;
    uint16_t *group_of_item; /* plus 1; all 0 between questions */
    uint64_t *seen;          /* a set of options; empty between questions */

    /* The subproblem */
    uint32_t option_count, group_count, column_count, column_words;
    uint32_t options[MAX_OPTIONS];
    uint32_t use_ends[MAX_OPTIONS + 1];
    struct use uses[MAX_USES];
    struct group {
        uint32_t item, colour;
        uint16_t next_colour; /* the next group of the same item, or 0 */
    } groups[MAX_GROUPS];
    uint16_t recent_groups[RECENT_GROUPS]; /* by a hash of item and colour; only hints */
    uint64_t optional[MAX_COLUMN_WORDS];   /* columns that may stay empty, `max_empty` of them */
    uint64_t counted[MAX_COLUMN_WORDS];    /* primary columns with other bounds than 1:1 */
    int32_t bound[MAX_COLUMNS], slack[MAX_COLUMNS];
    bool has_counted;
    bool plain; /* one word of columns, none of them optional or counted */

    /* The search. There is one numbering for each number of words, made when first needed. */
    struct numbering numberings[MAX_WORDS + 1];
    size_t numbering_capacity[MAX_WORDS + 1];
    size_t bytes_held, bytes_allowed; /* by the numberings */
    const struct numbering *root;
    enum goal goal;
    int32_t max_empty;
    uint32_t depth; /* of the root */
    struct sink *sink;
    bool unwinding; /* the recursion must return, with this outcome: */
    enum outcome outcome;
    uint32_t resume_depth; /* if not 0, the search is on its way back down `path`, to here */
    uint64_t nodes, solutions, dead_ends, work, work_limit; /* in this turn */
    uint64_t cache_hits, nodes_saved;                       /* likewise */
    uint32_t typical[MAX_COLUMNS + 1]; /* size of a subtree, by the number of open columns */
    uint16_t path[MAX_DEPTH + 1];
    uint64_t level_nodes[MAX_DEPTH + 1];
    bool has_begun;
    struct word_search word_search;

    /* The cache */
    bool uses_cache;
    uint64_t subtree; /* how many have been posed */
    struct cached_count cache[1 << CACHE_BITS];
};

/* With more than UNROLLED_WORDS, most options are never taken before the next renumbering, so their
 * clashes are filled in at first use. Until then the option's own bit is clear. */
INLINE void fill_clashes(const struct bits *bits, const struct numbering *numbering,
                         uint32_t option, const size_t words) {
    const uint32_t *range = &bits->use_ends[numbering->options[option]];
    uint64_t *restrict clashes = numbering->clashes + option * words;
    for (size_t word = 0; word < words; word++)
        clashes[word] = word == option / 64 ? UINT64_C(1) << option % 64 : 0;
    for (uint32_t k = range[0]; k < range[1]; k++) {
        const uint64_t *group = numbering->members + bits->uses[k].group * words;
        const uint64_t *compatible = numbering->members + bits->uses[k].compatible * words;
        for (size_t word = 0; word < words; word++)
            clashes[word] |= group[word] & ~compatible[word];
    }
}

/* Copies the subproblem from the links. False if it is too large. */
bool dlx_bits_load(struct bits *bits, const struct question *question);

/* Goes on until the work limit, and adds to the counts in `bits`. */
enum outcome dlx_bits_search(struct bits *bits);

/* Renumbers the `count` options of `live`, which is a set in `from`, or the whole subproblem if
 * `from` is NULL. NULL when memory runs out. */
const struct numbering *dlx_bits_renumber(struct bits *bits, const struct numbering *from,
                                          const uint64_t *live, uint32_t count);

#endif
