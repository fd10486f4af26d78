/* Cutting the tree into parts that separate machines can search without talking to each other.
 *
 * Every part walks the same top of the tree. The subtrees that hang below the cut, and the
 * solutions above it, are dealt to the parts like cards, and are their cases. With dozens of
 * subtrees to a part, their sizes even out. The cut is found by trial: the top is walked again and
 * again, each time deeper, until it has enough subtrees. */
#ifndef DLX_SIMPLIFY_PART_H
#define DLX_SIMPLIFY_PART_H

#include "dlx/core/search.h"
#include "dlx/simplify/cases.h"
#include "dlx/simplify/weighing/weighing.h"

/* The way from the root to a node. */
struct path {
    uint32_t bits; /* about log2 of the product of the numbers of branches on it */
    size_t moves;  /* how many of the cut's lead there */
};

/* The caller sets the first members, and the rest to zero. It must not move once it has begun. */
struct cut {
    struct links *links; /* which it changes until it is done */
    const struct weighings *weighings;
    dlx_branch rule;
    uint32_t part, parts;
    uint64_t subtrees_per_part;
    struct cases *cases;

    struct search search;
    struct mark root;
    struct balance balance;
    uint32_t *scratch;
    struct path path;
    ARRAY(struct path) paths; /* to each choice */
    ARRAY(struct move) moves; /* on the current path, without the forced ones */
    size_t moves_kept;        /* how many of them the last case began with too */
    uint32_t bits, step;      /* paths with this many bits are below the cut */
    uint64_t subtrees, previous_subtrees;
    uint64_t dealt; /* subtrees and solutions */
    bool out_of_memory;
};

/* Goes on for about `work`, and adds what it took to *spent. SEARCH_EXHAUSTED when the cases are
 * complete, and otherwise SEARCH_PAUSED or SEARCH_NO_MEMORY. */
enum search_result dlx_cut_run(struct cut *cut, uint64_t work, uint64_t *spent,
                               struct statistics *statistics);
void dlx_cut_free(struct cut *cut);

#endif
