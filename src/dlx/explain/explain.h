/* Finds the simplest reason why there is no solution. */
#ifndef DLX_EXPLAIN_EXPLAIN_H
#define DLX_EXPLAIN_EXPLAIN_H

#include "dlx/explain/core.h"

/* dlx_explain, for a solver of `matrix` that has made the assumptions, unless they clash. The
 * forbidding ones come first. It changes the solver's node limit. */
dlx_status dlx_find_reason(dlx_solver *solver, const dlx_matrix *matrix,
                           const struct move *assumptions, uint32_t count, struct effort *effort,
                           dlx_reason **reason);

#endif
