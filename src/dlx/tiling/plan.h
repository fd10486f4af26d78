/* A matrix as the tiling engine sees it, and one question about it. */
#ifndef DLX_TILING_PLAN_H
#define DLX_TILING_PLAN_H

#include "base/bit_words.h"
#include "dlx/tiling/tiling.h"

enum {
    MAX_CELL_WORDS = 6,
    MAX_CELLS = MAX_CELL_WORDS * 64,
    MAX_PAYERS = 64,
    MAX_NEED = 127, /* needs are compared as bytes with a bit to spare */
    MAX_FAMILIES = 96,
    MAX_QUADS = MAX_FAMILIES / 4,
    MAX_SIZE = 8, /* cells in an option */
    MAX_RESIDUES = 2,
    MAX_MODULUS = 16
};

/* One word for each of four families, which the processor can work on at once. */
typedef uint64_t quad __attribute__((vector_size(32), aligned(8), may_alias));

/* An option is known by its family and its first cell. */
struct family {
    uint64_t pattern; /* bit k: it covers the cell k after its first */
    uint32_t payer, size;
    uint8_t offsets[MAX_SIZE]; /* the same, as a list; padded with 0 */
};

struct plan {
    uint32_t cell_count, words; /* at least 2 words, the commonest case, to need one copy less */
    uint32_t payer_count, family_count, quad_count, size;
    struct family families[MAX_FAMILIES]; /* ordered by payer */
    uint32_t first_family[MAX_PAYERS + 1];
    quad offsets[MAX_QUADS][MAX_SIZE], payers[MAX_QUADS];
    uint32_t real_offsets[MAX_QUADS]; /* bit 8 * f + k: offset k of the quad's family f is no pad */
    uint32_t *slot_of_option;         /* family * words * 64 + first cell */
    uint32_t *option_of_slot;

    uint32_t residue_count;
    struct residue {
        uint32_t weighing, modulus;
        uint8_t weights[MAX_CELLS];
        uint64_t cells_of_weight[MAX_MODULUS][MAX_CELL_WORDS];
    } residues[MAX_RESIDUES];

    uint32_t sweep_count;
    uint16_t sweeps[MAX_SWEEPS][MAX_CELLS]; /* each holds every cell once */
};

/* Dropping an option from a solution spoils nothing but its payer's count, so only the least that
 * each payer needs matters here. */
struct needs {
    uint64_t words[MAX_PAYERS / 8]; /* a byte for each payer */
    uint32_t total;
};

INLINE uint32_t need_of(const struct needs *needs, uint32_t payer) {
    return needs->words[payer / 8] >> payer % 8 * 8 & 0xFF;
}

INLINE void add_need(struct needs *needs, uint32_t payer, int32_t change) {
    needs->words[payer / 8] += (uint64_t)change << payer % 8 * 8;
    needs->total += (uint32_t)change;
}

/* The free cells, and how many more of them can be given up. */
struct region {
    uint64_t open[MAX_CELL_WORDS];
    int32_t spare;                  /* by number */
    int32_t slack;                  /* by learned weight */
    int32_t residues[MAX_RESIDUES]; /* the weight that the empty ones must have; not reduced */
};

struct tiling_question {
    quad live[MAX_QUADS * MAX_CELL_WORDS]; /* quad after quad, `words` each */
    struct region region;
    struct needs needs;
};

/* False if the matrix does not fit, or memory is short. Free the plan either way. */
bool dlx_plan_init(struct plan *plan, const struct links *links, const struct sweeps *sweeps,
                   const struct weighings *weighings);
void dlx_plan_free(struct plan *plan);

/* Describes the subproblem that the links hold. */
void dlx_plan_question(const struct plan *plan, const struct links *links,
                       const struct weighings *weighings, int32_t spare,
                       struct tiling_question *question);

/* One word of one family's options, in sets laid out like a question's `live`. */
INLINE size_t family_word(size_t words, size_t family, size_t word) {
    return (family / 4 * words + word) * 4 + family % 4;
}

#endif
