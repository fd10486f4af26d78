/* One lane of the tiling engine: a depth-first search that can be run a slice at a time. */
#ifndef DLX_TILING_SEARCHER_H
#define DLX_TILING_SEARCHER_H

#include "dlx/tiling/failures.h"
#include "dlx/tiling/learn.h"

/* Every move takes a cell, and there are also frames for the question, the root and a leaf. */
enum { EXTRA_FRAMES = 3, MAX_FRAMES = MAX_CELLS + EXTRA_FRAMES };

enum { LEAVE_EMPTY = UINT8_MAX };

struct move {
    uint8_t family, payer; /* or both LEAVE_EMPTY */
    uint16_t cell;         /* the option's first, or the one left empty */
    int32_t cost;          /* in slack */
};

struct frame {
    struct region region;
    const struct lesson *lesson;
    uint32_t sweep_at;         /* no cell before this place in the sweep is open */
    uint32_t first, next, end; /* its moves, on the lane's stack of them */
    uint64_t nodes_before;
};

/* How large a subproblem must be to be looked up, and its tree to be remembered. */
struct memo_policy {
    uint32_t least_needs, least_nodes;
};

struct lane {
    const struct plan *plan;
    const struct settings *settings;
    const uint16_t *sweep; /* NULL to branch on the cell with the fewest options */
    bool vectors;

    struct frame *frames; /* frame 0 only holds the question; frame 1 is the root */
    quad *live;           /* for each frame */
    struct move *moves;
    uint32_t depth;
    uint32_t taught; /* the frames down to this one have lessons of their own */
    struct needs needs;

    struct lesson *lessons[MAX_FRAMES]; /* by frame; made when first needed */
    float *scratch;
    struct failures failures;
    struct memo_policy policy;
    uint64_t nodes;
    uint64_t work; /* nodes, and lessons counted as so many nodes */
    struct statistics statistics;
};

enum lane_state { LANE_RUNNING, LANE_FOUND, LANE_FAILED };

/* NULL when memory runs out. */
struct lane *dlx_lane_new(const struct plan *plan, const struct settings *settings,
                          const uint16_t *sweep);
void dlx_lane_free(struct lane *lane);

/* The question's slack is by this lesson. */
void dlx_lane_begin(struct lane *lane, const struct tiling_question *question,
                    const struct lesson *lesson);

/* Does about this much more work. */
enum lane_state dlx_lane_run(struct lane *lane, uint64_t work);

/* After LANE_FOUND: writes the options, and returns how many. */
uint32_t dlx_lane_solution(const struct lane *lane, uint32_t *options);

/* An estimate of the share of the tree that lies behind. */
double dlx_lane_done(const struct lane *lane);

#endif
