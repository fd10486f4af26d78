/* Judging another program's answer. Each step returns DLX_BAD_INPUT for a wrong answer, with the
 * verdict in `fault`, placed by row and column of the board. */
#ifndef PACK_VERIFY_H
#define PACK_VERIFY_H

#include "pack/board.h"
#include "pack/puzzle.h"

/* Is it a picture of the board, or of a square if that is NULL, holding every piece as it is? */
dlx_status answer_read(struct span bytes, const struct puzzle *puzzle, const struct board *board,
                       struct picture *answer, struct fault *fault);

/* Is a packing that answer_read accepted as small as the right one and, unless `any_order`, the
 * same? */
dlx_status answer_compare(const struct picture *answer, const struct picture *right,
                          const struct puzzle *puzzle, bool any_order, struct fault *fault);

#endif
