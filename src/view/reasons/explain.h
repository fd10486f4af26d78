/* Why a board does not hold the pieces, with evidence that a person can check. */
#ifndef VIEW_REASONS_EXPLAIN_H
#define VIEW_REASONS_EXPLAIN_H

#include "pack/solve/solve.h"

#include <stdio.h>

/* The squares that are too small to be worth a search. */
void explain_small_squares(FILE *out, const struct puzzle *puzzle);

/* A board on which a search has just failed. False when memory runs out. */
bool explain_failure(FILE *out, const struct attempt *attempt);

#endif
