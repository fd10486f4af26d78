/* Squares, and in several layers cubes. */
#include "pack/shapes/lattices/lattice.h"

const struct stroke square_strokes[] = {{{"+---+", "", ""}},
                                        {{"    +", "    |", "    +"}},
                                        {{"", "", "+---+"}},
                                        {{"+", "|", "+"}},
                                        {{0}}};

static const struct cell_form square = {
    .neighbour_count = 6,
    .neighbours = {{0, -1, 0}, {0, 0, 1}, {0, 1, 0}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}},
    .corner_count = 4,
    .corners = {{0, 0}, {32, 0}, {32, 32}, {0, 32}},
    .centre = {16, 16},
    .strokes = square_strokes};

/* The mirror, then m / 2 % 4 quarter turns within the layers, then a tip onto face m / 8. */
static struct position moved(struct position at, uint32_t motion) {
    if (motion % 2)
        at.column = -at.column;
    for (uint32_t turn = 0; turn < motion / 2 % 4; turn++)
        at = (struct position){at.layer, at.column, -at.row};
    /* Six rotations, each of which points the stack of layers another way. */
    const struct position tipped[] = {at,
                                      {at.row, -at.layer, at.column},
                                      {-at.layer, -at.row, at.column},
                                      {-at.row, at.layer, at.column},
                                      {at.column, at.row, -at.layer},
                                      {-at.column, at.row, at.layer}};
    return tipped[motion / 8];
}

const struct lattice square_lattice = {.name = "square",
                                       .rule = "",
                                       .forms = {&square, &square},
                                       .flat_motions = 8,
                                       .solid_motions = 48,
                                       .moved = moved,
                                       .step = {32, 32},
                                       .text_step = 4};
