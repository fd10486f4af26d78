/* The loop over board sizes, and the walk that puts the packings of one board in order. */
#ifndef PACK_SOLVE_SOLVE_H
#define PACK_SOLVE_SOLVE_H

#include "pack/solve/attempt.h"

/* Close the attempt whatever these return. Opening closes the board before, and does not search. */
dlx_status attempt_open(struct attempt *attempt, const struct request *request,
                        const struct board *board);
void attempt_close(struct attempt *attempt);

/* Tries boards until one has a packing. DLX_NO_SOLUTION leaves the last of them open. */
dlx_status attempt_find(struct attempt *attempt, const struct request *request);

/* DLX_NO_SOLUTION if a weighing rules out the open board before any move. Not for a solver that is
 * observed. */
dlx_status attempt_try_weighings(struct attempt *attempt);

/* Returns false when it wants no more packings. */
typedef bool visitor(void *user, const struct attempt *attempt, const struct packing *packing);

/* After attempt_find has succeeded: visits the packings in lexicographic order. If the visitor or
 * an error ends that early, the solver is left with assumptions, and is fit only to be closed. */
dlx_status attempt_walk(struct attempt *attempt, visitor *visit, void *user);

/* The same, but much faster for many packings, and with fewer milestones. It lifts any node limit.
 */
dlx_status attempt_list(struct attempt *attempt, visitor *visit, void *user);

/* What attempt_list does for `any_order`. */
dlx_status attempt_list_any(struct attempt *attempt, visitor *visit, void *user);

/* attempt_walk, as far as the first packing; or with `any_order` the one that attempt_find found.
 */
dlx_status attempt_first(struct attempt *attempt, struct packing *packing);

#endif
