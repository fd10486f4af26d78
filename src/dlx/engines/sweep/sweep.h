/* The sweep engine counts by dynamic programming. It decides on the options in one fixed order, a
 * step at a time. The frontier is the items that have options both behind and ahead. What can still
 * happen depends only on the state of those items, so all partial solutions with the same state are
 * kept as one, with their number. The work grows with the number of states, not of solutions.
 * For any goal but a count it also keeps the steps between the states, and reads solutions off.
 *
 *   order.h    an order that keeps the frontier small
 *   schedule.h the steps, and the bits that each item has in a state
 *   moves.h    what a step does to a state
 *   layer.h    the states between two steps
 *   diagram.h  the steps between states, in which each solution is a path
 *   ranking.h  those paths, cheapest first
 *   sweep.c    the loop */
#ifndef DLX_ENGINES_SWEEP_SWEEP_H
#define DLX_ENGINES_SWEEP_SWEEP_H

#include "dlx/engines/engine.h"

extern const struct engine dlx_sweep_engine;

/* After the engine has finished a count for drawing: whether it had the memory to keep its steps.
 */
bool dlx_sweep_can_select(const void *state);

/* Then this reports the solution at place `rank` in the order of schedule.h, and spoils `rank`.
 * False when memory runs out. */
bool dlx_sweep_select(const void *state, struct number *rank, struct sink *sink);

/* Or this sets each option's number, by its place in the matrix, from 0 to that of the solutions
 * that hold it. It takes up to as much memory again. False when memory runs out. */
bool dlx_sweep_frequencies(const void *state, struct number *frequencies);

#endif
