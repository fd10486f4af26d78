/* Boards side by side in an SVG picture. */
#ifndef VIEW_ANSWERS_PICTURES_SVG_H
#define VIEW_ANSWERS_PICTURES_SVG_H

#include "pack/model/model.h"

#include <stdio.h>

enum { MAX_SVG_BOARDS = 1000 };

/* `words` holds, for each packing, the number of its options and then those. */
void write_svg_packings(FILE *out, const struct model *model, const uint32_t *words, size_t count);

/* A board for each group, which shows in what share of the packings it covers each cell. `decimals`
 * is as from dlx_frequencies, or NULL if there is no packing. */
void write_svg_heat_maps(FILE *out, const struct model *model, const char *const *decimals);

#endif
