/* Engines that turn a question into questions about other matrices, and put those to solvers of
 * their own. */
#ifndef DLX_PLAN_NESTED_H
#define DLX_PLAN_NESTED_H

#include "dlx/engines/engine.h"

/* Counts a subproblem whose items fall into components, which no option connects. A solution is
 * then any choice of one solution for each component, so the count is the product of theirs. */
extern const struct engine dlx_product_engine;

/* Searches the matrix that ../rewrite makes of the subproblem, if it makes one. */
extern const struct engine dlx_rewrite_engine;

/* Finds one solution among the options that ../symmetry leaves, if it drops any. */
extern const struct engine dlx_symmetry_engine;

#endif
