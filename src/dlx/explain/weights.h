/* Makes a reason easy to check by hand: few items, and small weights. */
#ifndef DLX_EXPLAIN_WEIGHTS_H
#define DLX_EXPLAIN_WEIGHTS_H

#include "dlx/explain/effort.h"
#include "dlx/simplify/reasons/reason.h"

/* Replaces a reason that holds by the simplest that it finds until `limit` is spent. False when
 * memory runs out. */
bool dlx_simplify_reason(const dlx_matrix *matrix, struct reason *reason, struct effort *effort,
                         uint64_t limit);

#endif
