/* Guessing where a matrix's cells lie on a grid, from its options alone.
 *
 * The guess assumes that the cells are numbered in reading order, and that each option covers a
 * connected group of them. It only leads to hints, which the solver checks. So a wrong guess costs
 * time, and never a solution. */
#ifndef DLX_SIMPLIFY_PACKING_GRID_H
#define DLX_SIMPLIFY_PACKING_GRID_H

#include "base/patterns.h"
#include "dlx/core/item_lists.h"

/* A matrix in which each option holds one primary item, those of each item come together, and the
 * first secondary items are cells.
 */
struct packing_matrix {
    const dlx_matrix *matrix;
    uint32_t cell_count;
    struct item_lists lists;
};

/* An item's number among the cells; `cell_count` or more if it is no cell. */
static inline uint32_t cell_of(const struct packing_matrix *packing, uint32_t item) {
    return item - packing->matrix->primary_count;
}

/* Sets *locations to those of the cells, from 0 on each axis, or to NULL if no grid fits. False
 * when memory runs out. */
bool dlx_find_grid(const struct packing_matrix *packing, struct location **locations);

#endif
