/* Options that are all alike. Any k of n such options can stand in for any other k, so there is a
 * case for each k, which forces the first k and forbids the rest, and has the weight "n choose k".
 */
#ifndef DLX_SIMPLIFY_DUPLICATES_H
#define DLX_SIMPLIFY_DUPLICATES_H

#include "dlx/core/links.h"
#include "dlx/simplify/cases.h"

/* Adds the cases for the largest such group of which a solution can hold several, unless it has
 * under `least` options or the cases would take more than `memory`. False when memory runs out. */
bool dlx_divide_by_duplicates(const struct links *links, uint32_t least, size_t memory,
                              struct cases *cases);

#endif
