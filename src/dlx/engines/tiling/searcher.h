/* One searcher of the tiling engine: a depth-first search that can be run a slice at a time. */
#ifndef DLX_ENGINES_TILING_SEARCHER_H
#define DLX_ENGINES_TILING_SEARCHER_H

#include "dlx/engines/tiling/failures.h"
#include "dlx/engines/tiling/halves.h"

/* Every move takes a cell, and there are also frames for the question, the root and a leaf. */
enum { EXTRA_FRAMES = 3, MAX_FRAMES = MAX_CELLS + EXTRA_FRAMES };

/* A round of learning takes as long as this many nodes. */
enum { NODES_PER_ROUND = 4 };

enum { LEAVE_EMPTY = UINT8_MAX };

struct move {
    uint8_t shape, primary; /* or both LEAVE_EMPTY */
    uint16_t cell;          /* the option's first, or the one left empty */
    int32_t cost;           /* in surplus */
};

struct frame {
    struct region region;
    const struct learned_weights *learned;
    uint32_t order_at;         /* no cell before this place in the order is open */
    uint32_t first, next, end; /* its moves, on the searcher's stack of them */
    uint64_t nodes_before;
};

/* How large a subproblem must be to be looked up, and its tree to be remembered. */
struct memo_policy {
    uint32_t least_needs, least_nodes;
};

struct searcher {
    const struct tileset *tiles;
    const struct settings *settings;
    const uint16_t *order; /* NULL to branch on the cell with the fewest options */
    struct half *half;     /* NULL unless it searches under a cap */
    int32_t cap;
    bool vectors;

    struct frame *frames; /* frame 0 only holds the question; frame 1 is the root */
    word_vector *live;    /* for each frame */
    struct move *moves;
    uint32_t depth;
    uint32_t learned_depth; /* the frames down to this one have weights of their own */
    struct needs needs;

    struct learned_weights *learned[MAX_FRAMES]; /* by frame; made when first needed */
    float *scratch;
    struct failures failures, capped_failures;
    struct memo_policy policy;
    uint64_t nodes;
    uint64_t work; /* nodes, and learning counted as so many nodes */
    uint64_t totals[STATISTIC_COUNT], level_nodes[MAX_FRAMES]; /* since the last report */
};

enum searcher_state { SEARCHER_RUNNING, SEARCHER_FOUND, SEARCHER_FAILED };

/* NULL when memory runs out. */
struct searcher *dlx_searcher_new(const struct tileset *tiles, const struct settings *settings,
                                  const uint16_t *order, struct half *half);
void dlx_searcher_free(struct searcher *searcher);

/* The question's surplus is by these weights. The cap is 0 if the searcher has no half. */
void dlx_searcher_begin(struct searcher *searcher, const struct tiling_question *question,
                        const struct learned_weights *learned, int32_t cap, size_t table_bytes);

/* What has failed so far did so under a higher cap, so the search can simply go on. */
void dlx_searcher_lower_cap(struct searcher *searcher, int32_t cap);

/* Adds what has been used in its half, on the way to the present node, to the half's samples. */
void dlx_searcher_sample(const struct searcher *searcher);

/* Does about this much more work. */
enum searcher_state dlx_searcher_run(struct searcher *searcher, uint64_t work);

/* About how much memory a searcher takes, without its failures. */
size_t dlx_searcher_bytes(const struct tileset *tiles);

/* Moves its counts to the statistics of a search in which the question lies at `depth`. */
void dlx_searcher_report(struct searcher *searcher, uint32_t depth, struct statistics *statistics);

/* After SEARCHER_FOUND: writes as many options as the question needed. */
void dlx_searcher_solution(const struct searcher *searcher, uint32_t *options);

/* An estimate of the share of the tree that lies behind. */
double dlx_searcher_done(const struct searcher *searcher);

#endif
