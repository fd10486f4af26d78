/* The engine for GOAL_CHEAPEST: branch and bound under a rising limit on the cost.
 *
 *   costs.h      the costs, in units that keep the arithmetic within 64 bits
 *   bound.h      a lower bound on the cost of finishing a partial solution
 *   lookahead.h  a quick search of small subproblems, for when that bound is weak
 *   tree.h       the search for every solution within a limit
 *   root.h       the bound at that search's root
 *   finder.h     good solutions early, without proof
 *   shortlist.h  the solutions that wait to be reported
 *   passes.h     which of these works next, and under what limit
 *
 * No floating point bears on its search, so it does the same on every platform. */
#ifndef DLX_ENGINES_CHEAPEST_CHEAPEST_H
#define DLX_ENGINES_CHEAPEST_CHEAPEST_H

#include "dlx/engines/engine.h"

extern const struct engine dlx_cheapest_engine;

#endif
