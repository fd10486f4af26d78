/* Judging another program's answer. Each step returns DLX_BAD_INPUT for a wrong answer, and says
 * why in the judgement. */
#ifndef PACK_VERIFY_H
#define PACK_VERIFY_H

#include "pack/board.h"
#include "pack/puzzle.h"

enum verdict {
    VERDICT_RIGHT,
    VERDICT_MALFORMED,
    VERDICT_MISSING,
    VERDICT_BENT,
    VERDICT_ROTATED,
    VERDICT_MIRRORED,
    VERDICT_TOO_LARGE,
    VERDICT_NOT_FIRST
};

struct judgement {
    enum verdict verdict;
    struct fault fault; /* the same in words, with any place in the file */
};

/* One word, such as "rotated" or "not-first". */
const char *verdict_name(enum verdict verdict);

/* Is it a picture of the board, or of a square if that is NULL, holding every piece as it is? */
dlx_status answer_read(struct span bytes, const struct puzzle *puzzle, const struct board *board,
                       struct picture *answer, struct judgement *judgement);

/* Is a packing that answer_read accepted as small as the right one and, unless `any_order`, the
 * same? */
dlx_status answer_compare(const struct picture *answer, const struct picture *right,
                          const struct puzzle *puzzle, bool any_order, struct judgement *judgement);

#endif
