/* What a user could change when the pieces do not fit. */
#ifndef PACK_SOLVE_ADVICE_H
#define PACK_SOLVE_ADVICE_H

#include "pack/shapes/packing.h"

/* Which of the moves that are off might let the pieces fit on the board, or in a square if that is
 * NULL. A move is left out only where it is proven useless, or memory runs out. */
struct moves find_helpful_moves(const struct puzzle *puzzle, const struct board *board);

#endif
