/* Looks for a remainder by Gaussian elimination, modulo many small numbers at once.
 *
 * It keeps a list of vectors, each a weight for every item. Their sums and multiples are all the
 * ways to give weight 0 to the options seen so far. At first each item has a vector to itself.
 * Each further option is made to weigh 0 in every vector by subtracting one from the others. A
 * vector that is left at the end, and in which the items' needs do not weigh 0, is a remainder.
 *
 * Only items that are exact, or filled by a tight count, take part. */
#ifndef DLX_SIMPLIFY_REASONS_ELIMINATION_H
#define DLX_SIMPLIFY_REASONS_ELIMINATION_H

#include "dlx/simplify/reasons/reason.h"

struct elimination {
    const dlx_matrix *matrix;
    size_t memory;
    int32_t *tight;
    uint32_t next_option;
    bool no_memory; /* an allocation failed */

    /* Place 0 of a vector holds the weight of the items' needs. An item gets its place, and its
     * vector, with its first option: on a board, only a band of cells then has vectors at once. */
    uint32_t *places; /* of each item; 0 if it has none */
    uint32_t places_used, place_count;
    ARRAY(uint32_t *) vectors; /* those in use, then spare ones of all zeros */
    size_t in_use;

    uint32_t *pivot;
    uint32_t *support, support_size; /* the places where the pivot is not 0 */
    uint32_t *option_places;
};

/* False when memory runs out. Free it either way. Its work is added to *spent. */
bool dlx_elimination_init(struct elimination *elimination, const dlx_matrix *matrix, size_t memory,
                          uint64_t *spent);
void dlx_elimination_free(struct elimination *elimination);

/* Takes in one more option, and adds the work to *spent. It fails if `memory` is too little. */
enum attempt dlx_elimination_step(struct elimination *elimination, uint64_t *spent);

/* After a step has proposed: the remainder with the least modulus, and then the fewest items. */
void dlx_elimination_reason(const struct elimination *elimination, struct reason *reason);

#endif
