/* Knuth's estimate of the size of a search. A probe follows one path from the root of the tree, and
 * takes each branch at random. If the nodes above had a, b and c branches, it reaches a node with
 * chance 1 / abc, and lets that node stand for abc nodes. So each node, and each solution, adds
 * exactly 1 to what a probe is expected to find.
 *
 * The tree is that of the plain search: the item with the fewest branches, and no weighings. Where
 * a few rare paths hold most of the tree, the estimate and its error both tend to be too low. */
#ifndef DLX_ENGINES_ESTIMATE_ESTIMATE_H
#define DLX_ENGINES_ESTIMATE_ESTIMATE_H

#include "dlx/core/links.h"

struct estimator;

/* NULL when memory runs out. The links must outlive it. */
struct estimator *dlx_estimator_new(struct links *links, uint64_t seed);
void dlx_estimator_free(struct estimator *estimator);

/* Makes one probe, and leaves the links as they were. Returns its work, as engines count it. */
uint64_t dlx_estimator_probe(struct estimator *estimator);

/* Covers the probes so far. The exponents are multiples of 100: 0 unless a probe passed 10^100. */
void dlx_estimator_result(const struct estimator *estimator, dlx_estimates *result);

#endif
