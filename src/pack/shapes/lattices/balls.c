/* Square layers of balls, stacked as in a pyramid: each rests in the hollow between four of the
 * layer before, those in its own row and the next, and in its own column and the next. */
#include "pack/shapes/lattices/lattice.h"

static const struct cell_form ball = {.neighbour_count = 12,
                                      .neighbours = {{0, -1, 0},
                                                     {0, 0, 1},
                                                     {0, 1, 0},
                                                     {0, 0, -1},
                                                     {-1, 0, 0},
                                                     {-1, 0, 1},
                                                     {-1, 1, 0},
                                                     {-1, 1, 1},
                                                     {1, 0, 0},
                                                     {1, 0, -1},
                                                     {1, -1, 0},
                                                     {1, -1, -1}},
                                      .centre = {16, 16},
                                      .strokes = square_strokes};

/* The centres are every second point of a lattice of cubes, whose axes run along the diagonals of
 * a layer. So balls have the 48 motions of a cube. Only the mirror must be made first, since left
 * and right are not the cube's. */
static struct position moved(struct position at, uint32_t motion) {
    if (motion % 2)
        at.column = -at.column - at.layer;
    const struct position cube = square_lattice.moved(
        (struct position){at.layer, at.column + at.row + at.layer, at.column - at.row},
        motion - motion % 2);
    return (struct position){cube.layer, (cube.row - cube.column - cube.layer) / 2,
                             (cube.row + cube.column - cube.layer) / 2};
}

const struct lattice balls_lattice = {
    .name = "balls",
    .rule = "a ball rests on its own row and column of the layer before, and on the next of each",
    .forms = {&ball, &ball},
    .flat_motions = 8,
    .solid_motions = 48,
    .moved = moved,
    .step = {32, 32},
    .layer_shift = {16, 16},
    .text_step = 4};
