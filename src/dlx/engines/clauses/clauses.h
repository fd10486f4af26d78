/* The clauses engine learns from each dead end, as a SAT solver does (conflict-driven clause
 * learning). It works out which few choices caused the dead end, and keeps a clause that forbids
 * them together, wherever they come up again.
 *
 *   formula.h    the matrix as variables and constraints
 *   trail.h      the values so far, and what follows from each
 *   learned.h    the learned clauses
 *   analyse.c    from a dead end to a clause
 *   decide.c     what to try next
 *   clauses.c    the loop */
#ifndef DLX_ENGINES_CLAUSES_CLAUSES_H
#define DLX_ENGINES_CLAUSES_CLAUSES_H

#include "dlx/engines/engine.h"

extern const struct engine dlx_clauses_engine;

#endif
