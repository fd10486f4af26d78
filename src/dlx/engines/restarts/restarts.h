/* The restarts engine finds one solution where the plain search is trapped by an early mistake.
 *
 * It goes two ways at each choice: take an option, or else drop it. It branches on the item that
 * has failed most for its number of options, and every so often starts again from the root, with
 * what it has learned about the items. The runs grow without bound, so it also proves that there is
 * no solution. It can go on to further solutions, in no fixed order.
 *
 *   masks.h     each item's options as bits
 *   position.h  the options that are left, and the moves
 *   beliefs.h   a guess at the likeliest option, for the runs that are guided; it makes each choice
 *               far slower, and often far better
 *   restarts.c  the search */
#ifndef DLX_ENGINES_RESTARTS_RESTARTS_H
#define DLX_ENGINES_RESTARTS_RESTARTS_H

#include "dlx/engines/engine.h"

extern const struct engine dlx_restarts_engine;

#endif
