/* Shows without search that a matrix has no solution, if a weighing or a remainder (see reason.h)
 * can show it. The matrix needs no names, and must outlive the refuter unchanged. */
#ifndef DLX_SIMPLIFY_REASONS_REFUTER_H
#define DLX_SIMPLIFY_REASONS_REFUTER_H

#include "dlx/dlx.h"

enum refutation { REFUTER_PAUSED, REFUTED_BY_WEIGHING, REFUTED_BY_REMAINDER, REFUTER_GAVE_UP };

/* The least memory that a refuter can do with. */
size_t dlx_refuter_bytes(const dlx_matrix *matrix);

/* NULL if memory is short. The refuter keeps within `memory` bytes. */
struct refuter *dlx_refuter_new(const dlx_matrix *matrix, size_t memory);
void dlx_refuter_free(struct refuter *refuter);

/* Goes on for `work` units of about a nanosecond, and adds those it used to *spent. It may overrun
 * by a pass over the matrix. Once it has an answer, it repeats that. */
enum refutation dlx_refuter_run(struct refuter *refuter, uint64_t work, uint64_t *spent);

/* Whether an allocation has failed, which makes one of the methods give up. */
bool dlx_refuter_lacked_memory(const struct refuter *refuter);

/* The reason that the checker accepted, after a refutation. */
const struct reason *dlx_refuter_reason(const struct refuter *refuter);

#endif
