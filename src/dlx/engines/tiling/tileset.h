/* A matrix as the tiling engine sees it, and one question about it. */
#ifndef DLX_ENGINES_TILING_TILESET_H
#define DLX_ENGINES_TILING_TILESET_H

#include "base/bit_words.h"
#include "dlx/engines/settings.h"

enum {
    MAX_CELL_WORDS = 6,
    MAX_CELLS = MAX_CELL_WORDS * 64,
    MAX_PRIMARIES = 64,
    MAX_NEED = 127, /* needs are compared as bytes with a bit to spare */
    MAX_SHAPES = 96,
    MAX_VECTORS = MAX_SHAPES / 4,
    MAX_SIZE = 8, /* cells in an option */
    MAX_RESIDUES = 2,
    MAX_MODULUS = 16
};

/* One word for each of four shapes, which the processor can work on at once. */
typedef uint64_t word_vector __attribute__((vector_size(32), aligned(8), may_alias));

/* An option is known by its shape and its first cell, which together give its slot. */
struct option_shape {
    uint64_t pattern; /* bit k: it covers the cell k after its first */
    uint32_t primary, size;
    uint8_t offsets[MAX_SIZE]; /* the same, as a list; padded with 0 */
};

struct tileset {
    uint32_t real_cell_count, cell_count; /* without and with the holes, which are never open */
    uint32_t words;                   /* at least 2, the commonest case, to need one copy less */
    uint16_t cell_of_item[MAX_CELLS]; /* by the item's place among the secondary ones */
    uint32_t primary_count, shape_count, vector_count, size;
    struct option_shape shapes[MAX_SHAPES]; /* ordered by primary */
    uint32_t first_shape[MAX_PRIMARIES + 1];
    word_vector offsets[MAX_VECTORS][MAX_SIZE], primaries[MAX_VECTORS];
    uint32_t real_offsets[MAX_VECTORS]; /* bit 8 * f + k: offset k of the vector's shape f is
                                           no pad */
    uint32_t *slot_of_option;           /* shape * words * 64 + first cell */
    uint32_t *option_of_slot;

    uint32_t residue_count;
    struct residue {
        uint32_t weighing, modulus;
        uint8_t weights[MAX_CELLS];
        uint64_t cells_of_weight[MAX_MODULUS][MAX_CELL_WORDS];
    } residues[MAX_RESIDUES];

    uint32_t order_count;
    uint16_t (*orders)[MAX_CELLS]; /* each holds every real cell once */

    uint32_t node_work; /* about how many nanoseconds a node takes */
};

/* Dropping an option from a solution spoils nothing but its primary's count, so only the least that
 * each primary needs matters here. */
struct needs {
    uint64_t words[MAX_PRIMARIES / 8]; /* a byte for each primary */
    uint32_t total;
};

INLINE uint32_t need_of(const struct needs *needs, uint32_t primary) {
    return needs->words[primary / 8] >> primary % 8 * 8 & 0xFF;
}

INLINE void add_need(struct needs *needs, uint32_t primary, int32_t change) {
    needs->words[primary / 8] += (uint64_t)change << primary % 8 * 8;
    needs->total += (uint32_t)change;
}

/* The free cells, and how many more of them can be given up. */
struct region {
    uint64_t open[MAX_CELL_WORDS];
    int32_t max_empty;              /* by number */
    int32_t allowance;              /* under the cap of a half, if there is one */
    int32_t surplus;                /* by learned weight */
    int32_t residues[MAX_RESIDUES]; /* the weight that the empty ones must have; not reduced */
};

struct tiling_question {
    word_vector live[MAX_VECTORS * MAX_CELL_WORDS]; /* vector after vector, `words` each */
    struct region region;
    struct needs needs;
};

/* Returns NULL, or why the matrix does not fit. Free the tiles either way. */
const char *dlx_tileset_init(struct tileset *tiles, const struct links *links,
                             const struct settings *settings);
void dlx_tileset_free(struct tileset *tiles);

/* Describes the subproblem that the links hold. */
void dlx_tileset_question(const struct tileset *tiles, const struct links *links,
                          const struct weighings *weighings, int32_t max_empty,
                          struct tiling_question *question);

/* One word of one shape's options, in sets laid out like a question's `live`. */
INLINE size_t shape_word(size_t words, size_t shape, size_t word) {
    return (shape / 4 * words + word) * 4 + shape % 4;
}

/* Loops over the slots of an item's live options. `at` is the slot's word, and the lowest bit of
 * `rest` its bit. */
#define EACH_LIVE_SLOT(slot, tiles, live, primary)                                                 \
    for (uint32_t at = (tiles)->first_shape[primary] * (tiles)->words;                             \
         at < (tiles)->first_shape[(primary) + 1] * (tiles)->words; at++)                          \
        for (uint64_t rest = ((const uint64_t *)(live))[shape_word(                                \
                          (tiles)->words, at / (tiles)->words, at % (tiles)->words)],              \
                      slot;                                                                        \
             rest && ((slot) = at * 64 + lowest_bit(rest), true); rest &= rest - 1)

INLINE size_t slot_count(const struct tileset *tiles) {
    return (size_t)tiles->shape_count * tiles->words * 64;
}

INLINE uint32_t count_cells(const uint64_t *cells, size_t words) {
    uint32_t count = 0;
    for (size_t word = 0; word < words; word++)
        count += count_bits(cells[word]);
    return count;
}

/* How many of an option's cells are in a set. */
INLINE uint32_t cells_within(const struct option_shape *shape, uint32_t first_cell,
                             const uint64_t *cells) {
    uint32_t count = 0;
    for (uint32_t k = 0; k < shape->size; k++)
        count += has_bit(cells, first_cell + shape->offsets[k]);
    return count;
}

#endif
