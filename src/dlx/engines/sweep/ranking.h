/* The paths of a diagram, cheapest first.
 *
 * One pass from the last state to the first finds the least cost onward from each. The cheapest
 * path takes the best edge everywhere. Any other edge is a detour, and a path is known by its last
 * detour and by its parent: the path that it would be without that detour. A path costs no less
 * than its parent. So once a path is given, only two more become candidates: its cheapest child,
 * and the next cheapest child of its parent. */
#ifndef DLX_ENGINES_SWEEP_RANKING_H
#define DLX_ENGINES_SWEEP_RANKING_H

#include "dlx/engines/sweep/diagram.h"

struct ranked_path {
    int64_t cost;
    uint32_t parent; /* in `given`; DLX_NONE for the cheapest path, which has no detour */
    uint32_t detour; /* an edge */
};

enum { BYTES_PER_RANKED_PATH = 4 * sizeof(struct ranked_path) };

struct ranking {
    const struct diagram *diagram;
    const int64_t *costs; /* by option; NULL if all are 0 */
    int64_t *onward;      /* by state */
    ARRAY(struct ranked_path) given;
    ARRAY(struct ranked_path) candidates; /* a heap, with the cheapest first */
    ARRAY(uint32_t) detours;
    uint64_t work;
};

/* The diagram must have a path. False when memory runs out. Free the ranking either way. */
bool dlx_ranking_init(struct ranking *ranking, const struct diagram *diagram, const int64_t *costs);
void dlx_ranking_free(struct ranking *ranking);

/* Takes the first candidate, writes its options, and returns how many; DLX_NONE when memory runs
 * out. */
uint32_t dlx_ranking_next(struct ranking *ranking, uint32_t *options);

#endif
