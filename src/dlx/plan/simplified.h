/* The methods that answer a question by asking about simpler problems, and lift the answers back.
 * ../simplify finds those problems, and says why that is sound. */
#ifndef DLX_PLAN_SIMPLIFIED_H
#define DLX_PLAN_SIMPLIFIED_H

#include "dlx/engines/engine.h"

/* product.c: a solution is one solution of each component. */
extern const struct engine dlx_product_engine;

/* rewritten.c: the packing puzzle behind the matrix. */
extern const struct engine dlx_rewrite_engine;

/* sorted.c: the same, for a list in order. */
extern const struct engine dlx_sorted_engine;

/* divided.c: a solution belongs to one of several cases, which come from the matrix's symmetries,
 * from options that are all alike, or from the cut between parts. */
extern const struct engine dlx_symmetry_engine, dlx_duplicates_engine, dlx_part_engine;

/* probe.c: is there a solution at all? Each finishes if there is none, and may otherwise give up.
 */
extern const struct engine dlx_reasons_engine, dlx_probe_engine;

#endif
