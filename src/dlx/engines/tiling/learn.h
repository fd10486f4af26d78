/* Learning a weighing for one subproblem.
 *
 * If options could be taken in fractions, the best weights would be the dual solution of that
 * linear program. A few rounds of a primal-dual iteration come near it. The weights are then
 * rounded to integers and the prices derived from those, so the result is an ordinary weighing,
 * sound whatever the floating point did (see weighing.h).
 *
 * The surplus is the free weight minus the prices owed. Every solution spends it exactly on what
 * its options weigh above their prices and on the cells it leaves empty, and none of these is
 * negative. So an option whose excess is over the surplus is in no solution. */
#ifndef DLX_ENGINES_TILING_LEARN_H
#define DLX_ENGINES_TILING_LEARN_H

#include "dlx/engines/tiling/option_costs.h"

enum {
    WEIGHT_UNIT = 1 << 14, /* about what an option weighs */
    MARGIN = 64            /* room for any offset past the end of the cells */
};

struct learned_weights {
    int32_t weights[MAX_CELLS];
    struct option_costs excess; /* what each option weighs above its price */
    /* Where the iteration stopped. Learning further down starts from here. */
    float *shares; /* by slot: the fraction of the option that is taken */
    float duals[MAX_CELLS + MARGIN], prices[MAX_PRIMARIES];
    float scale; /* how many times over the needs can be met */
};

/* Weights of 0, which allow everything; or NULL when memory runs out. */
struct learned_weights *dlx_weights_new(const struct tileset *tiles);
void dlx_weights_free(struct learned_weights *learned);

/* Has the iteration of `to` start where that of `from` stopped. Its weights stay as they are. */
void dlx_weights_warm_start(const struct tileset *tiles, const struct learned_weights *from,
                            struct learned_weights *to);

struct tiling_subproblem {
    const word_vector *live;
    const uint64_t *open;
    const struct needs *needs;
};

/* Returns the surplus. If that is negative there is no solution, and the weights are unfinished.
 * `scratch` holds dlx_learning_scratch_size floats. */
int32_t dlx_learn(const struct tileset *tiles, struct tiling_subproblem subproblem,
                  const struct learned_weights *start, uint32_t rounds, bool vectors,
                  float *scratch, struct learned_weights *learned);
size_t dlx_learning_scratch_size(const struct tileset *tiles);

#endif
