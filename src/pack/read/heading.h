/* The line above a piece that gives its name and copies: "T:", "T: 3", "T: 0-1" or "T: any". Moves
 * of its own may follow: "rotate", "flip", both, or "fixed". */
#ifndef PACK_READ_HEADING_H
#define PACK_READ_HEADING_H

#include "pack/shapes/puzzle.h"

/* Whether a line is meant as one, well formed or not. */
bool is_heading_line(struct span line);

/* Reads the text's current line. */
dlx_status heading_read(const struct text *text, struct piece *piece);

#endif
