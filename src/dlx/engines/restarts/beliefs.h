/* Belief propagation: a guess at how likely each option is to be in a solution.
 *
 * Each item sends each of its options a message, a number that is high if the item's other options
 * look unlikely. An option's odds are the product of the messages that it gets. The messages depend
 * on each other, so they are revised in rounds. The odds are exact only if the matrix has no
 * cycles, but they are often good where options overlap in one item at most. They decide only which
 * option is tried first, so they cannot make an answer wrong. */
#ifndef DLX_ENGINES_RESTARTS_BELIEFS_H
#define DLX_ENGINES_RESTARTS_BELIEFS_H

#include "dlx/engines/restarts/position.h"

enum { BELIEF_WORK_PER_ENTRY = 5 }; /* in one round */

struct beliefs {
    float *messages; /* by holder */
    double *odds;    /* by option */
    uint32_t *left;  /* the holders that the item at hand has left */
};

/* False when memory runs out. Free them either way, and reset them before use. */
bool dlx_beliefs_init(struct beliefs *beliefs, const dlx_matrix *matrix);
void dlx_beliefs_free(struct beliefs *beliefs);
void dlx_beliefs_reset(struct beliefs *beliefs, const dlx_matrix *matrix);

/* One round over the options that are left. The work is added to the position's. */
void dlx_beliefs_revise(struct beliefs *beliefs, struct position *position);

#endif
