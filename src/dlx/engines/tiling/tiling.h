/* The tiling engine: answers "is there a solution?" for matrices of one common kind.
 *
 * Each option must hold one primary item, and otherwise only cells: secondary items that may be
 * branched on. Numbering the cells in item order (but see layout.h), options that have the same
 * primary item and are shifts of each other have the same shape. Then one set of bits holds all
 * live options of a shape, and a few shifts and ANDs update it. A grid gives such a matrix, but
 * nothing here knows of grids.
 *
 * The order in which cells are filled can change the size of the tree a thousandfold, and no cheap
 * test tells the best one. So several searchers race each other: one for each order that the caller
 * suggested, and one that branches on the cell with the fewest options. Two orders that start
 * from opposite ends also share a hard question between them; see halves.h. */
#ifndef DLX_ENGINES_TILING_TILING_H
#define DLX_ENGINES_TILING_TILING_H

#include "dlx/engines/engine.h"

extern const struct engine dlx_tiling_engine;

#endif
