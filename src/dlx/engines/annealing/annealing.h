/* The annealing engine looks for one solution by simulated annealing. It is for multiplicities,
 * as in rotas, where a search learns that an item's count is wrong only after nearly every choice.
 *
 * The options are divided into groups, of which a solution has at most one each. The engine always
 * holds a choice for every group, and its error is the sum of the squares of the amounts by which
 * the items are covered too often or too seldom. A step makes one group's choice afresh, at random:
 * the more error a choice adds, the less likely it is. Choices with no error are a solution. The
 * engine can never show that there is none. */
#ifndef DLX_ENGINES_ANNEALING_ANNEALING_H
#define DLX_ENGINES_ANNEALING_ANNEALING_H

#include "dlx/engines/engine.h"

extern const struct engine dlx_annealing_engine;

#endif
