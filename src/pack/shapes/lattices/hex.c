/* Hexagons that stand on a corner. Each is two characters wide, so the rows are staggered:
 *
 *      # #
 *     # # #
 *      # #
 */
#include "pack/shapes/lattices/lattice.h"

static const struct stroke strokes[] = {{{"   \\", "", ""}},
                                        {{"", "    |", ""}},
                                        {{"", "", "   /"}},
                                        {{"", "", " \\"}},
                                        {{"", "|", ""}},
                                        {{" /", "", ""}},
                                        {{0}}};

static const struct cell_form hexagon = {
    .neighbour_count = 6,
    .neighbours = {{0, -1, 1}, {0, 0, 2}, {0, 1, 1}, {0, 1, -1}, {0, 0, -2}, {0, -1, -1}},
    .corner_count = 6,
    .corners = {{18, 0}, {36, 10}, {36, 31}, {18, 41}, {0, 31}, {0, 10}},
    .centre = {18, 21},
    .strokes = strokes};

/* The mirror, then m / 2 sixths of a turn, each of which takes one neighbour to the next. */
static struct position moved(struct position at, uint32_t motion) {
    if (motion % 2)
        at.column = -at.column;
    for (uint32_t turn = 0; turn < motion / 2; turn++)
        at = (struct position){at.layer, (at.column + at.row) / 2, (at.column - 3 * at.row) / 2};
    return at;
}

const struct lattice hex_lattice = {
    .name = "hex",
    .rule = "hexagons are two columns apart in a row, and one column off those of the next row",
    .forms = {&hexagon},
    .flat_motions = 12,
    .moved = moved,
    .step = {18, 31},
    .text_step = 2};
