/* Judging another program's answer. Each step returns DLX_BAD_INPUT for a wrong answer, and says
 * why in the judgement. */
#ifndef PACK_SOLVE_VERIFY_H
#define PACK_SOLVE_VERIFY_H

#include "pack/shapes/board.h"
#include "pack/shapes/puzzle.h"

enum verdict {
    VERDICT_RIGHT,
    VERDICT_MALFORMED,
    VERDICT_MISSING,
    VERDICT_BENT,
    VERDICT_ROTATED,
    VERDICT_MIRRORED,
    VERDICT_TOO_LARGE,
    VERDICT_NOT_FIRST,
    VERDICT_COPIES,  /* a piece has too many, or too few */
    VERDICT_HINT,    /* a hint is not kept, or a cell to leave empty is covered */
    VERDICT_UNFILLED /* a cell is empty, where all must be covered */
};

struct judgement {
    enum verdict verdict;
    struct fault fault; /* the same in words, with any place in the file */
};

/* One word, such as "rotated" or "not-first". */
const char *verdict_name(enum verdict verdict);

/* In verify_parse.c. Is it a picture of the board, or of a square if that is NULL? */
dlx_status answer_parse(struct span bytes, const struct puzzle *puzzle, const struct board *board,
                        struct picture *answer, struct fault *fault);

/* The same, and does it hold every piece as it is? */
dlx_status answer_read(struct span bytes, const struct puzzle *puzzle, const struct board *board,
                       struct picture *answer, struct judgement *judgement);

/* Is a packing that answer_read accepted as small as the right one and, unless `any_order`, the
 * same? */
dlx_status answer_compare(const struct picture *answer, const struct picture *right,
                          const struct puzzle *puzzle, bool any_order, struct judgement *judgement);

#endif
