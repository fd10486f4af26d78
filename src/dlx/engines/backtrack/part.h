/* Cutting the tree into parts that separate machines can search without talking to each other.
 *
 * Every part walks the same top of the tree. Each subtree that hangs below the cut, and each
 * solution above it, belongs to the part that a hash of its path names. With about a thousand
 * subtrees to a part, their sizes even out. The cut is found by trial: the top is walked again and
 * again, each time deeper, until it has enough subtrees. */
#ifndef DLX_ENGINES_BACKTRACK_PART_H
#define DLX_ENGINES_BACKTRACK_PART_H

#include "dlx/engines/settings.h"

/* The way from the root to a node. */
struct path {
    uint64_t hash;
    uint32_t bits; /* about log2 of the product of the numbers of branches on it */
};

struct cut {
    uint32_t bits; /* paths with this many are below the cut; 0 if the tree is not cut */
    bool on_trial; /* the subtrees are only being counted */
    uint32_t step;
    uint64_t subtrees, previous_subtrees;
};

struct cut dlx_cut_begin(const struct settings *settings);

/* After each walk on trial. Either moves the cut down, or ends the trial. */
void dlx_cut_review(struct cut *cut, const struct settings *settings);

struct path dlx_path_extend(struct path path, uint32_t branch, uint32_t branches);

static inline bool is_above_cut(const struct cut *cut, struct path path) {
    return path.bits < cut->bits;
}

/* For a solution above the cut, or the root of a subtree below it. */
bool dlx_part_owns(struct cut *cut, const struct settings *settings, struct path path);

#endif
