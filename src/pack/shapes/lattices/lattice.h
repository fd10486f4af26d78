/* A lattice is what --grid names: where cells are, which of them touch, how they move, and what
 * they look like. Each is one file of this folder, and nothing else knows which one it has. */
#ifndef PACK_SHAPES_LATTICES_LATTICE_H
#define PACK_SHAPES_LATTICES_LATTICE_H

#include <stdbool.h>
#include <stdint.h>

/* A place in space, counted in the characters of a drawing. */
struct position {
    int32_t layer, row, column;
};

/* In the order of --grid's words. */
enum lattice_id { LATTICE_SQUARE, LATTICE_HEX, LATTICE_TRIANGLE, LATTICE_BALLS, LATTICE_COUNT };

enum { MAX_NEIGHBOURS = 12, MAX_CORNERS = 6, MOTION_COUNT = 48 };

struct pixel {
    int32_t x, y;
};

/* One side of a cell as text: three lines, with the cell's middle two characters into the second.
 */
struct stroke {
    const char *lines[3];
};

/* One form of cell. Side k runs clockwise from corner k to the next, and has neighbour k beyond it.
 * The corners are measured from the character's own origin. A ball has none. */
struct cell_form {
    uint32_t neighbour_count, corner_count;
    struct position neighbours[MAX_NEIGHBOURS];
    struct pixel corners[MAX_CORNERS], centre;
    const struct stroke *strokes; /* for each side, and then one without lines */
};

struct lattice {
    const char *name;
    const char *rule; /* how to draw on it, for messages */
    /* The form where row + column is even, and where it is odd; NULL if no cell is there. If they
     * differ the lattice is staggered: a piece can only shift by an even number of characters. */
    const struct cell_form *forms[2];
    /* Motion m mirrors left and right if m is odd, and then makes rotation m / 2. Those within a
     * layer come first. A lattice without layers has no solid ones. */
    uint32_t flat_motions, solid_motions;
    struct position (*moved)(struct position at, uint32_t motion);
    /* From one character to the next; and how far each layer is drawn from its place. */
    struct pixel step, layer_shift;
    uint32_t text_step; /* the same in an outline, across; down it is two lines */
};

extern const struct stroke square_strokes[];
extern const struct lattice square_lattice, hex_lattice, triangle_lattice, balls_lattice;

static inline const struct lattice *lattice_of(enum lattice_id id) {
    static const struct lattice *const lattices[LATTICE_COUNT] = {
        &square_lattice, &hex_lattice, &triangle_lattice, &balls_lattice};
    return lattices[id];
}

static inline bool is_staggered(enum lattice_id id) {
    return lattice_of(id)->forms[0] != lattice_of(id)->forms[1];
}

static inline uint32_t parity_of(struct position at) {
    return (uint32_t)(at.row + at.column) % 2;
}

#endif
