/* Pieces drawn as text, side by side, each above a caption. */
#ifndef VIEW_ANSWERS_PIECE_ART_H
#define VIEW_ANSWERS_PIECE_ART_H

#include "pack/shapes/puzzle.h"

#include <stdio.h>

struct figure {
    const struct shape *shape;
    char letter;
    char caption[40];
};

void draw_figures(FILE *out, const struct figure *figures, uint32_t count);

#endif
