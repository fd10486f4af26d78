/* Counting packings, and drawing them at random, without listing them. Each takes an open attempt.
 */
#ifndef PACK_SOLVE_COUNT_H
#define PACK_SOLVE_COUNT_H

#include "base/number.h"
#include "pack/solve/solve.h"

/* Sets *count, which starts as 0, to the packings, or to the request's limit if that is less. After
 * DLX_STOPPED it holds those counted so far. */
dlx_status count_packings(struct attempt *attempt, struct number *count);

/* The same, up to symmetry. It needs the shapes model. */
dlx_status count_classes(struct attempt *attempt, struct number *count);

/* In sample.c. Visits packings drawn independently and uniformly, until the visitor has had enough.
 */
dlx_status sample_packings(struct attempt *attempt, uint64_t seed, visitor *visit, void *user);

#endif
