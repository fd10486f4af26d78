/* Working out the hints that a program which knew the puzzle would give: the cells, good orders to
 * fill them in, and weighings. Each weighing is checked, so none can lose a solution. */
#ifndef DLX_SIMPLIFY_PACKING_HINTS_H
#define DLX_SIMPLIFY_PACKING_HINTS_H

#include "dlx/simplify/weighing/weighing.h"

struct hints {
    uint32_t cell_count, order_count;
    uint32_t *orders;           /* one after another, each with the items of all the cells */
    struct weighings weighings; /* priced; dlx_weighings_find_area has yet to see them */
};

/* For a matrix like that of struct packing_matrix (grid.h). Leaves the hints empty if they would
 * not help. False when memory runs out. */
bool dlx_hints_find(struct hints *hints, const dlx_matrix *matrix, uint32_t cell_count);

#endif
