/* In a hint or an answer, all the copies of a piece are drawn in one letter. Telling them apart
 * is a small packing puzzle of its own. */
#ifndef PACK_SOLVE_COPIES_H
#define PACK_SOLVE_COPIES_H

#include "pack/shapes/puzzle.h"

/* The moves, beyond the puzzle's, with which some cells are copies of a piece. */
enum fit { FIT_AS_ALLOWED, FIT_ROTATED, FIT_MIRRORED, FIT_BOTH, FIT_NONE };

/* Takes one or more points of a box, in reading order. With `rearrange`, and if they fit as
 * allowed, it puts them in the order of the first such packing, copy by copy. */
dlx_status separate_copies(const struct puzzle *puzzle, uint32_t piece, struct box box,
                           struct point *cells, uint32_t count, bool rearrange, enum fit *fit);

#endif
