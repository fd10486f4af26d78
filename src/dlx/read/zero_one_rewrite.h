/* Making a plain 0/1 matrix of one that has more in it, so that its layout can be worked out in one
 * way. Both functions overwrite bytes in a copy of the text, and move none, so a fault keeps its
 * line and column. */
#ifndef DLX_READ_ZERO_ONE_REWRITE_H
#define DLX_READ_ZERO_ONE_REWRITE_H

#include "dlx/read/reader.h"

/* The first field of a CSV dump whose last column holds costs. */
#define CORNER_WITH_COSTS "option/v2"

/* Blanks the comments, takes out a named column of costs, and writes 1 and 0 for True, False, ticks
 * and decimal commas. */
dlx_status dlx_simplify_table(struct reader *reader);

/* Moves the column of costs, if there is one, to reader->row_costs, unless they are there. */
dlx_status dlx_take_out_costs(struct reader *reader);

#endif
