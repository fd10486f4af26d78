/* A packed board, as text, JSON or SVG. */
#ifndef VIEW_ANSWERS_PICTURES_H
#define VIEW_ANSWERS_PICTURES_H

#include "pack/model/model.h"

#include <stdio.h>

enum { MAX_SVG_BOARDS = 1000 };

void write_picture(FILE *out, const struct picture *picture, bool coloured);

/* A list of strings. */
void write_json_rows(FILE *out, const struct picture *picture);

/* An object with the rows, and each piece's cells. */
void write_json_packing(FILE *out, const struct model *model, const struct packing *packing);

/* One of those pieces. */
void write_json_hint(FILE *out, const struct hint *hint);

/* `words` holds, for each packing, the number of its options and then those. */
void write_svg_packings(FILE *out, const struct model *model, const uint32_t *words, size_t count);

#endif
