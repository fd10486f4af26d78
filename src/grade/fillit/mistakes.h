/* Plain backtracking with one of the mistakes that students make in the order of placements. It
 * serves to pick small cases that such a mistake gets wrong. */
#ifndef GRADE_FILLIT_MISTAKES_H
#define GRADE_FILLIT_MISTAKES_H

#include "grade/fillit/recipe.h"

enum mistake {
    NO_MISTAKE,
    CORNER_MUST_BE_FREE,    /* though the piece has no cell in the corner of its block */
    STARTS_AFTER_PREVIOUS,  /* no piece goes before the one that precedes it */
    STARTS_IN_PREVIOUS_ROW, /* or above it */
    TWIN_KEEPS_COLUMN,      /* a piece starts at its twin's column, in every later row too */
    TWIN_SKIPS_ROW,         /* it starts in the row after its twin's */
    TWIN_BY_OUTLINE,        /* pieces of one height and width are taken for twins */
    BACKTRACKS_TO_NEXT_ROW, /* a piece that is taken back skips the rest of its row */
    BACKTRACKS_TWO_STEPS,   /* or skips one place */
    KEEPS_FIRST_PIECE,      /* the first piece is never taken back */
    LATE_PIECES_BY_COLUMN,  /* from the fourth piece on, rows and columns change places */
    MISTAKE_COUNT
};

/* Whether the pieces fit in the square, and the mistake gives another packing or none. */
bool exposes(const struct recipe *recipe, uint32_t side, enum mistake mistake);

#endif
