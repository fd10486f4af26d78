/* Finding the packing puzzle behind a matrix that came without hints.
 *
 * A file can say neither that some secondary items are the cells of a board, nearly all of which
 * must be covered, nor that several primary items are copies of one piece. Both show in the
 * structure of the matrix, and are worked out here in about linear time. Names play no part. */
#ifndef DLX_SIMPLIFY_PACKING_PACKING_H
#define DLX_SIMPLIFY_PACKING_PACKING_H

#include "base/number.h"
#include "dlx/simplify/packing/copies.h"
#include "dlx/simplify/packing/hints.h"

/* Where an option came from: its owner in the original, and its place in the owner's list. */
struct origin {
    uint32_t owner, place;
};

struct packing_form {
    dlx_matrix *matrix; /* without names or costs; NULL if nothing is gained */
    struct hints hints; /* for that matrix */

    /* The way back to the original. */
    struct copies copies;
    uint32_t original_primary_count;
    ARRAY(struct origin) origins;
};

/* The two matrices' solutions correspond one to one, unless `up_to_swaps`. That also merges copies
 * that nothing keeps in order, so that a solution stands for all those that differ from it by
 * swapping such copies, which will do to find one, or to count. False when memory runs out. The
 * original is not needed afterwards. */
bool dlx_packing_find(struct packing_form *form, const dlx_matrix *matrix, bool up_to_swaps);
void dlx_packing_free(struct packing_form *form);

/* Turns a solution of the form's matrix into one of the original, in place. Any order will do. */
void dlx_packing_lift(const struct packing_form *form, uint32_t *options, uint32_t size);

/* Turns a count of the form's matrix into the original's. False when memory runs out. */
bool dlx_packing_scale_count(const struct packing_form *form, struct number *count);

#endif
