/* The pictures of Gyul! Hap!, and the file that lists them. */
#ifndef GYULHAP_TILES_H
#define GYULHAP_TILES_H

#include "base/text.h"
#include "dlx/dlx.h"

enum { PROPERTY_COUNT = 3, MAX_VALUES = 6, MAX_TILES = 216, MAX_TILE_FILE_BYTES = 1 << 20 };

struct value {
    const char *forms[5]; /* the word, then its other forms */
    const char *mark;     /* its colour in the matrix: one byte, as Knuth's programs require */
};

struct property {
    const char *name;
    const char *item; /* its name in the matrix, short enough to take a digit */
    uint32_t value_count;
    struct value values[MAX_VALUES];
};

/* Colour, shape, background. */
const struct property *property_at(uint32_t index);

struct tile {
    uint8_t values[PROPERTY_COUNT];
};

struct tiles {
    struct tile at[MAX_TILES];
    uint32_t count;
};

dlx_status tiles_read(struct span bytes, struct tiles *tiles, struct fault *fault);

/* Deals `count` different pictures from the deck of the show, which has the first three values of
 * each property. */
enum { DECK_SIZE = 27 };
void tiles_generate(uint64_t seed, uint32_t count, struct tiles *tiles);

#endif
