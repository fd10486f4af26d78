/* Learning a weighing for one subproblem.
 *
 * If options could be taken in fractions, the best weights would be the dual solution of that
 * linear program. A few rounds of a primal-dual iteration come near it. The weights are then
 * rounded to integers and the prices derived from those, so the result is an ordinary weighing,
 * sound whatever the floating point did (see weighing.h).
 *
 * The slack is the free weight minus the prices owed. Every solution spends it exactly on what its
 * options weigh above their prices and on the cells it leaves empty, and none of these is negative.
 * So an option whose excess is over the slack is in no solution. */
#ifndef DLX_TILING_LEARN_H
#define DLX_TILING_LEARN_H

#include "dlx/tiling/plan.h"

enum {
    WEIGHT_UNIT = 1 << 14, /* about what an option weighs */
    LADDER_RUNGS = 32,
    MARGIN = 64 /* room for any offset past the end of the cells */
};

struct lesson {
    int32_t weights[MAX_CELLS];
    int32_t *excess; /* by slot */
    quad *ladder;    /* rung r holds the options whose excess >> rung_shift is at most r */
    uint32_t rung_shift;
    /* Where the iteration stopped. A lesson further down starts from here. */
    float *shares; /* by slot: the fraction of the option that is taken */
    float duals[MAX_CELLS + MARGIN], prices[MAX_PAYERS];
    float scale; /* how many times over the needs can be met */
};

/* A lesson that weighs nothing and allows everything, or NULL when memory runs out. */
struct lesson *dlx_lesson_new(const struct plan *plan);
void dlx_lesson_free(struct lesson *lesson);

/* Has a lesson start from where another stopped, and leaves its own weights as they are. */
void dlx_lesson_pass_on(const struct plan *plan, const struct lesson *from, struct lesson *to);

struct tiling_subproblem {
    const quad *live;
    const uint64_t *open;
    const struct needs *needs;
};

/* Returns the slack. If that is negative there is no solution, and the lesson is unfinished.
 * `scratch` holds dlx_learning_scratch_size floats. */
int32_t dlx_learn(const struct plan *plan, struct tiling_subproblem subproblem,
                  const struct lesson *start, uint32_t rounds, bool vectors, float *scratch,
                  struct lesson *lesson);
size_t dlx_learning_scratch_size(const struct plan *plan);

#endif
