/* A second search for large rectangles on a flat rectangular board. A step of it costs as little
 * for a large piece as for a small one, because it keeps only the outline of the filled cells. */
#ifndef PACK_SOLVE_SKYLINE_H
#define PACK_SOLVE_SKYLINE_H

#include "pack/solve/attempt.h"

bool suits_skyline(const struct attempt *attempt);

/* Like dlx_solve on the attempt's solver. Only a test has that search run alone. */
dlx_status solve_with_skyline(struct attempt *attempt, bool takes_turns_with_solver);

#endif
