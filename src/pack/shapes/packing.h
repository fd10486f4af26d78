/* A packing apart from any matrix, and the order of packings.
 *
 * Without ranges, a packing lists the pieces in the order of the file, each with its copies. With
 * ranges it lists the kinds, each with all its copies, since their number varies. Either way the
 * copies of a kind are in the order of their placements, and packings are ordered as these lists
 * are.
 */
#ifndef PACK_SHAPES_PACKING_H
#define PACK_SHAPES_PACKING_H

#include "pack/shapes/board.h"
#include "pack/shapes/puzzle.h"

struct packing {
    uint32_t count;
    uint8_t pieces[MAX_COPIES];      /* of which each entry is a copy */
    uint32_t placements[MAX_COPIES]; /* where it lies, as a rank among its kind's placements */
};

/* A kind and one of its placements, in a number that sorts by both. */
enum { PLACEMENT_BITS = 24 };

static inline uint32_t placement_key(uint32_t kind, uint32_t placement) {
    return kind << PLACEMENT_BITS | placement;
}

/* Makes the packing that has these placements, which it sorts. Of identical pieces, the earlier get
 * the earlier placements, and as many of them as the later can spare. */
void packing_arrange(struct packing *packing, const struct puzzle *puzzle, uint32_t *keys,
                     uint32_t count);

bool packing_is_earlier(const struct packing *left, const struct packing *right,
                        const struct puzzle *puzzle);

/* Leaves the unused entries alone, which assigning would not. */
void packing_copy(struct packing *copy, const struct packing *packing);

/* The board before any other piece is placed. */
void picture_with_hints(const struct board *board, const struct puzzle *puzzle,
                        struct picture *picture);

/* How many of the first `hints` hints have this name. */
uint32_t hints_named(const struct puzzle *puzzle, char name, size_t hints);

#endif
