/* Working out the hints that a program which knew the puzzle would give: the cells, good orders to
 * fill them in, and weighings. The solver checks each weighing, so none can lose a solution. */
#ifndef DLX_SIMPLIFY_PACKING_HINTS_H
#define DLX_SIMPLIFY_PACKING_HINTS_H

#include "dlx/dlx.h"

/* For a matrix like that of struct packing_matrix (grid.h), sets *solver to one that has been given
 * the hints, or to NULL if they would not help. */
dlx_status dlx_hinted_solver(const dlx_matrix *matrix, uint32_t cell_count, dlx_solver **solver);

#endif
