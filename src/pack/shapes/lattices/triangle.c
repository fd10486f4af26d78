/* Triangles, a character each. They point up and down in turn, along rows and columns. */
#include "pack/shapes/lattices/lattice.h"

static const struct stroke up_strokes[] = {
    {{"  +", "   \\", "    +"}}, {{"", "", "+---+"}}, {{"  +", " /", "+"}}, {{0}}};
static const struct stroke down_strokes[] = {
    {{"+---+", "", ""}}, {{"    +", "   /", "  +"}}, {{"+", " \\", "  +"}}, {{0}}};

static const struct cell_form up = {.neighbour_count = 3,
                                    .neighbours = {{0, 0, 1}, {0, 1, 0}, {0, 0, -1}},
                                    .corner_count = 3,
                                    .corners = {{22, 0}, {44, 38}, {0, 38}},
                                    .centre = {22, 25},
                                    .strokes = up_strokes};

static const struct cell_form down = {.neighbour_count = 3,
                                      .neighbours = {{0, -1, 0}, {0, 0, 1}, {0, 0, -1}},
                                      .corner_count = 3,
                                      .corners = {{0, 0}, {44, 0}, {22, 38}},
                                      .centre = {22, 13},
                                      .strokes = down_strokes};

/* The mirror, then m / 2 sixths of a turn about the tip of the first triangle. It is the centres
 * that turn. They lie one or two thirds of the way down their row, so depth counts in thirds. */
static struct position moved(struct position at, uint32_t motion) {
    int32_t across = motion % 2 ? -at.column : at.column;
    int32_t depth = 3 * at.row + (parity_of(at) ? 1 : 2);
    for (uint32_t turn = 0; turn < motion / 2; turn++) {
        const int32_t next = (across - depth) / 2;
        depth = (3 * across + depth) / 2;
        across = next;
    }
    return (struct position){at.layer, depth / 3 - (depth < 0), across};
}

const struct lattice triangle_lattice = {
    .name = "triangle",
    .rule = "the first character of the first row points up, even if it is a '.'",
    .forms = {&up, &down},
    .flat_motions = 12,
    .moved = moved,
    .step = {22, 38},
    .text_step = 2};
