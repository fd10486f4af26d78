/* The picture of a matrix, for a handout. dump.h has the one with a solution marked. */
#ifndef VIEW_DUMP_SVG_H
#define VIEW_DUMP_SVG_H

#include "view/dump/dump.h"

void write_unmarked_svg_matrix(FILE *out, const struct subject *subject);

#endif
