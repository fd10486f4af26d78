/* Trying the largest rectangles alone. If they do not fit, all the pieces do not; and with few
 * pieces there are few sums of sides at which a corner can lie (corners.h). */
#ifndef PACK_SOLVE_LARGEST_H
#define PACK_SOLVE_LARGEST_H

#include "pack/solve/attempt.h"

/* For a model that is all rectangles. DLX_NO_SOLUTION if that rules its board out. */
dlx_status try_largest_pieces(const struct request *request, const struct model *whole);

#endif
