/* A reason in the form that dlx.h gives it. Both functions return NULL when memory runs out. */
#ifndef DLX_EXPLAIN_REPORT_H
#define DLX_EXPLAIN_REPORT_H

#include "dlx/explain/core.h"

/* All the chain's moves, and then `reason`, which holds for the rest; NULL for a clash. */
dlx_reason *dlx_report_chain(struct chain *chain, dlx_reason_kind kind,
                             const struct reason *reason);

dlx_reason *dlx_report_core(const struct core *core);

#endif
