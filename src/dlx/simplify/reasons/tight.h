/* Looks for a tight count (see reason.h) of the commonest kind: pieces that need exactly as many
 * cells as there are, so that no cell stays empty though each is allowed to. */
#ifndef DLX_SIMPLIFY_REASONS_TIGHT_H
#define DLX_SIMPLIFY_REASONS_TIGHT_H

#include "dlx/core/matrix.h"

/* Sets a weight for each item; all 0 if it finds none. It takes a few passes over the matrix. */
void dlx_find_tight_count(const dlx_matrix *matrix, int32_t *weights);

#endif
