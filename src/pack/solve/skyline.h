/* A second search for large rectangles on a flat rectangular board. A step of it costs as little
 * for a large piece as for a small one, because it keeps only the outline of the filled cells. */
#ifndef PACK_SOLVE_SKYLINE_H
#define PACK_SOLVE_SKYLINE_H

#include "pack/solve/solve.h"

bool suits_skyline(const struct attempt *attempt);

/* dlx_solve on the attempt's solver, which takes turns with that search. */
dlx_status solve_with_skyline(struct attempt *attempt);

#endif
