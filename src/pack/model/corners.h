/* Where rectangular pieces need not be tried on a rectangular board; and likewise boxes in a box.
 *
 * Sliding a piece up, left or to an earlier layer makes a packing earlier. So in the first packing
 * no piece can slide: each touches the board's edge or another piece, which does the same. Its
 * distance from that edge is then a sum of the sides of other pieces. That holds for finding a
 * packing, and the first one, but not for listing or counting. */
#ifndef PACK_MODEL_CORNERS_H
#define PACK_MODEL_CORNERS_H

#include "pack/model/model.h"

bool is_all_rectangles(const struct model *model);

/* For such a model: forbids the options whose corners lie at no such sums. */
dlx_status forbid_loose_corners(dlx_solver *solver, const struct model *model);

#endif
