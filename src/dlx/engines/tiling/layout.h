/* Numbering the cells so that many options are shifts of each other.
 *
 * Item order does that on a rectangle, but a hole shortens its row, and so changes the shape of
 * each option that spans the row. The cure is to give holes numbers too. Where they are shows in an
 * order of the cells that goes column by column: a new column begins wherever that order steps
 * back, and a new row wherever item order does not move on to a later column. */
#ifndef DLX_ENGINES_TILING_LAYOUT_H
#define DLX_ENGINES_TILING_LAYOUT_H

#include <stdbool.h>
#include <stdint.h>

/* Takes `order`, which holds each of 0 to count - 1 once, as going column by column, and gives each
 * a number, rising. False if that leaves no gaps, or needs a number of `limit` or more. */
bool dlx_lay_out(const uint16_t *order, uint32_t count, uint32_t limit, uint16_t *numbers);

#endif
