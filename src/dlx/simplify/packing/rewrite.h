/* Rewriting a matrix that came without hints into one that is quicker to search.
 *
 * A file can say neither that some secondary items are the cells of a board, nearly all of which
 * must be covered, nor that several primary items are copies of one piece. Both show in the
 * structure of the matrix, and are worked out here in about linear time. Names play no part. */
#ifndef DLX_SIMPLIFY_PACKING_REWRITE_H
#define DLX_SIMPLIFY_PACKING_REWRITE_H

#include "base/number.h"
#include "dlx/dlx.h"

struct rewrite;

/* Sets *rewrite, to NULL if nothing is gained. The two matrices' solutions correspond one to one.
 * Costs are left out. The original is not needed afterwards. */
dlx_status dlx_rewrite(const dlx_matrix *matrix, struct rewrite **rewrite);

/* The same, but also merges copies that nothing keeps in order. A solution then stands for all
 * those that differ from it by swapping such copies, which will do to find one, or to count. */
dlx_status dlx_rewrite_up_to_swaps(const dlx_matrix *matrix, struct rewrite **rewrite);

void dlx_rewrite_free(struct rewrite *rewrite);

/* A solver for the rewritten matrix, which has been given its cells and weighings. */
dlx_solver *dlx_rewrite_solver(struct rewrite *rewrite);

/* Writes the original's options, in any order, for that solver's latest solution. Returns how many.
 */
uint32_t dlx_rewrite_solution(const struct rewrite *rewrite, uint32_t *options);

/* Turns that solver's count into the original's. False when memory runs out. */
bool dlx_rewrite_scale_count(const struct rewrite *rewrite, struct number *count);

#endif
