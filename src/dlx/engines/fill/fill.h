/* The fill engine: counts by always covering the first empty cell, as programs for pentominoes do.
 *
 * A cell is a primary item that is covered exactly once. With the cells in a fixed order, an option
 * is only ever tried at its first cell, and a subproblem is three words: which of the next cells
 * are taken, and how often each other item, such as a piece, has been used. The options that fit
 * are looked up in tables. The tree is larger than that of the links, but a node takes a few
 * nanoseconds.
 *
 * Nothing here knows of grids. A few orders are made from the matrix, and a sample of each one's
 * tree tells which is the smallest, and how long it will take. */
#ifndef DLX_ENGINES_FILL_FILL_H
#define DLX_ENGINES_FILL_FILL_H

#include "dlx/engines/engine.h"

extern const struct engine dlx_fill_engine;

#endif
