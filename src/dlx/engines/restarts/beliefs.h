/* Belief propagation: a guess at how likely each option is to be in a solution.
 *
 * Each item sends each of its options a message, a number that is high if the item's other options
 * look unlikely. An option's odds are the product of the messages that it gets. The messages depend
 * on each other, so they are revised in rounds. The odds are exact only if the matrix has no
 * cycles, but they are often good where options overlap in one item at most. They decide only which
 * option is tried first, so they cannot make an answer wrong. */
#ifndef DLX_ENGINES_RESTARTS_BELIEFS_H
#define DLX_ENGINES_RESTARTS_BELIEFS_H

#include "dlx/core/links.h"

enum { BELIEF_WORK_PER_ENTRY = 5 }; /* in one round */

struct beliefs {
    float *messages; /* by node */
    double *odds;    /* by option */
};

size_t dlx_beliefs_bytes(const dlx_matrix *matrix);

/* False when memory runs out. Free them either way, and reset them before use. */
bool dlx_beliefs_init(struct beliefs *beliefs, const dlx_matrix *matrix);
void dlx_beliefs_free(struct beliefs *beliefs);
void dlx_beliefs_reset(struct beliefs *beliefs, const dlx_matrix *matrix);

/* One round over the options that the links have left. Returns the work that it took. */
uint64_t dlx_beliefs_revise(struct beliefs *beliefs, const struct links *links);

#endif
