/* The work at one node of a searcher: bring the live options up to date, see whether the node is
 * dead, and list its moves. It is all inlined into the loop in search.c. */
#ifndef DLX_ENGINES_TILING_NODE_H
#define DLX_ENGINES_TILING_NODE_H

#include "dlx/engines/tiling/searcher.h"

/* With fewer options to go, a subtree is too small for the order of its branches to matter. */
enum { NEEDS_WORTH_SORTING = 12 };

enum { COUNT_DIGITS = 5 };

/* Constants, in the copy of the search that is compiled for the commonest plans. */
struct sizes {
    size_t words, size;
};

INLINE uint64_t any_of(const word_vector *four) {
    return ((*four)[0] | (*four)[2]) | ((*four)[1] | (*four)[3]);
}

/* The cells, in one word, that a vector's live options cover with their offset `k`. The shift
 * by 1 avoids one by 64, which C leaves undefined. */
INLINE void reach_of(const word_vector *live, size_t word, const word_vector *offsets, size_t k,
                     word_vector *reach) {
    *reach = live[word] << offsets[k];
    if (word > 0)
        *reach |= live[word - 1] >> 1 >> (63 - offsets[k]);
}

/* Keeps the options of `before` that the surplus and any cap can pay for and that fit in the open
 * cells, except those of a primary that is now `satisfied`. Finds the cells that they can still
 * cover. */
INLINE void update_live(const struct searcher *searcher, const struct frame *frame,
                        const word_vector *before, uint64_t satisfied, word_vector *live,
                        uint64_t *reachable, const struct sizes sizes) {
    const struct tileset *tiles = searcher->tiles;
    const size_t set_size = tiles->vector_count * sizes.words;
    const word_vector *allowed =
        affordable(&frame->learned->excess, frame->region.surplus, set_size);
    const word_vector *under_cap =
        searcher->half ? affordable(&searcher->half->charges, frame->region.allowance, set_size)
                       : allowed;
    const uint64_t *open = frame->region.open;
    word_vector covered[MAX_CELL_WORDS];
    UNROLLED
    for (size_t word = 0; word < sizes.words; word++)
        covered[word] = (word_vector){0};
    for (size_t number = 0; number < tiles->vector_count; number++) {
        const word_vector *offsets = tiles->offsets[number];
        const word_vector wanted = (word_vector)(tiles->primaries[number] != satisfied);
        word_vector fitting[MAX_CELL_WORDS];
        UNROLLED
        for (size_t word = 0; word < sizes.words; word++) {
            const size_t at = number * sizes.words + word;
            const word_vector here = (word_vector){0} + open[word];
            const word_vector above =
                (word_vector){0} + (word + 1 < sizes.words ? open[word + 1] << 1 : 0);
            word_vector fits = before[at] & allowed[at] & under_cap[at] & wanted & here;
            UNROLLED
            for (size_t k = 1; k < sizes.size; k++)
                fits &= here >> offsets[k] | above << (63 - offsets[k]);
            live[at] = fitting[word] = fits;
            covered[word] |= fits;
            UNROLLED
            for (size_t k = 1; k < sizes.size; k++) {
                word_vector reach;
                reach_of(fitting, word, offsets, k, &reach);
                covered[word] |= reach;
            }
        }
    }
    UNROLLED
    for (size_t word = 0; word < sizes.words; word++)
        reachable[word] = any_of(&covered[word]);
}

INLINE void give_up_cell(const struct searcher *searcher, struct frame *frame, uint32_t cell) {
    const struct tileset *tiles = searcher->tiles;
    if (searcher->half)
        frame->region.allowance -= searcher->half->cell_charges[cell];
    frame->region.surplus -= frame->learned->weights[cell];
    for (size_t k = 0; k < MAX_RESIDUES; k++)
        frame->region.residues[k] -= tiles->residues[k].weights[cell];
}

/* Finds the cells that may stay empty. False if the residues cannot be met (see weighing.h). */
INLINE bool find_emptiable(const struct tileset *tiles, const struct region *region,
                           uint64_t *emptiable, const struct sizes sizes) {
    for (size_t word = 0; word < sizes.words; word++)
        emptiable[word] = region->max_empty ? region->open[word] : 0;
    bool balanced = true;
    for (size_t k = 0; region->max_empty <= 1 && k < tiles->residue_count; k++) {
        const uint32_t residue = (uint32_t)region->residues[k] % tiles->residues[k].modulus;
        balanced &= residue == 0;
        for (size_t word = 0; word < sizes.words; word++)
            emptiable[word] &= tiles->residues[k].cells_of_weight[residue][word];
    }
    return balanced || !has_no_bits(emptiable, sizes.words);
}

/* Counts the options on all cells of one word at once, in binary: digits[n] gets bit n of each
 * count, and a count too large for them gets all ones. Padded offsets count an option twice, which
 * can only make for a poorer choice of cell. `extra` adds 1 to some cells. */
INLINE void count_options(const struct tileset *tiles, const word_vector *live, size_t word,
                          uint64_t extra, uint64_t *digits, const size_t last,
                          const struct sizes sizes) {
    word_vector sums[COUNT_DIGITS] = {{extra, 0, 0, 0}};
    for (size_t number = 0; number < tiles->vector_count; number++) {
        UNROLLED
        for (size_t k = 0; k < sizes.size; k++) {
            word_vector carry;
            reach_of(live + number * sizes.words, word, tiles->offsets[number], k, &carry);
            UNROLLED
            for (size_t n = 0; n < last; n++) {
                sums[n] ^= carry;
                carry &= ~sums[n];
            }
            sums[last] |= carry;
        }
    }
    /* Twice, add to each shape's sums those of another, so that the first holds them all. */
    UNROLLED
    for (size_t fold = 0; fold < 2; fold++) {
        word_vector carry = {0};
        UNROLLED
        for (size_t n = 0; n <= last; n++) {
            const word_vector own = sums[n];
            const word_vector other = fold ? (word_vector){own[1], own[0], own[3], own[2]}
                                           : (word_vector){own[2], own[3], own[0], own[1]};
            sums[n] = n < last ? own ^ other ^ carry : own | other | carry;
            carry = (own & other) | (carry & (own | other));
        }
    }
    UNROLLED
    for (size_t n = 0; n <= last; n++)
        digits[n] = sums[n][0] | sums[last][0];
}

/* Staying empty is one more way to go, but sets cells apart only when just some of them may. */
INLINE uint64_t extra_ways(const struct frame *frame, const uint64_t *emptiable, size_t word) {
    return frame->region.max_empty == 1 ? emptiable[word] : 0;
}

/* The next cell in the order; but if few may stay empty, a cell with a single option comes first.
 */
INLINE uint32_t order_to_cell(const struct searcher *searcher, struct frame *frame,
                              const word_vector *live, const uint64_t *emptiable,
                              const struct sizes sizes) {
    if (frame->region.max_empty <= 2) {
        UNROLLED
        for (size_t word = 0; word < sizes.words; word++) {
            uint64_t digits[2];
            count_options(searcher->tiles, live, word, extra_ways(frame, emptiable, word), digits,
                          1, sizes);
            const uint64_t forced = digits[0] & ~digits[1];
            if (forced)
                return (uint32_t)word * 64 + lowest_bit(forced);
        }
    }
    while (!has_bit(frame->region.open, searcher->order[frame->order_at]))
        frame->order_at++;
    return searcher->order[frame->order_at];
}

/* The cell with the fewest ways to go, as far as the digits tell; among those, the heaviest. */
INLINE uint32_t tightest_cell(const struct searcher *searcher, const struct frame *frame,
                              const word_vector *live, const uint64_t *emptiable, const size_t last,
                              const struct sizes sizes) {
    uint64_t digits[MAX_CELL_WORDS][COUNT_DIGITS], fewest[MAX_CELL_WORDS];
    UNROLLED
    for (size_t word = 0; word < sizes.words; word++) {
        count_options(searcher->tiles, live, word, extra_ways(frame, emptiable, word), digits[word],
                      last, sizes);
        fewest[word] = frame->region.open[word];
    }
    /* From the top digit down, keep the cells with a 0 there, if there are any. */
    UNROLLED
    for (size_t n = last + 1; n > 0; n--) {
        uint64_t zeros = 0;
        for (size_t word = 0; word < sizes.words; word++)
            zeros |= fewest[word] & ~digits[word][n - 1];
        for (size_t word = 0; word < sizes.words; word++)
            fewest[word] &= ~(digits[word][n - 1] & -(uint64_t)(zeros != 0));
    }
    int32_t best = -1;
    for (size_t word = 0; word < sizes.words; word++)
        for (uint64_t rest = fewest[word]; rest; rest &= rest - 1) {
            const int32_t cell = (int32_t)(word * 64 + lowest_bit(rest));
            const int32_t key = frame->learned->weights[cell] * 512 + (511 - cell);
            best = key > best ? key : best;
        }
    return (uint32_t)(511 - best % 512);
}

/* With few shapes, a count of four or more says less about a cell than its weight does. With
 * many, nearly every count is that high, and the exact one is the better guide. */
INLINE uint32_t choose_cell(const struct searcher *searcher, struct frame *frame,
                            const word_vector *live, const uint64_t *emptiable,
                            const struct sizes sizes) {
    if (searcher->order)
        return order_to_cell(searcher, frame, live, emptiable, sizes);
    if (searcher->tiles->vector_count <= 3)
        return tightest_cell(searcher, frame, live, emptiable, 2, sizes);
    return tightest_cell(searcher, frame, live, emptiable, COUNT_DIGITS - 1, sizes);
}

/* Bit 8 * f + k: the vector's shape f has a live option that covers the cell with its offset
 * k. */
INLINE uint64_t options_on(const struct tileset *tiles, const word_vector *live, uint32_t number,
                           uint32_t cell, const struct sizes sizes) {
    word_vector hits = {0};
    UNROLLED
    for (size_t k = 0; k < sizes.size; k++) {
        word_vector reach;
        reach_of(live + number * sizes.words, cell / 64, tiles->offsets[number], k, &reach);
        hits |= (reach >> cell % 64 & 1) << k;
    }
    hits <<= (word_vector){0, 8, 16, 24};
    return any_of(&hits) & tiles->real_offsets[number];
}

/* First come the options that waste little weight, and of which the fractional solution takes much,
 * as they lead to a solution soonest. */
INLINE void sort_moves(const struct learned_weights *learned, struct move *moves, uint32_t count,
                       const struct sizes sizes) {
    float ranks[MAX_SHAPES * MAX_SIZE];
    for (uint32_t next = 0; next < count; next++) {
        const struct move move = moves[next];
        const float share = learned->shares[move.shape * sizes.words * 64 + move.cell];
        const float rank = (float)move.cost - share * (float)WEIGHT_UNIT;
        uint32_t place = next;
        for (; place > 0 && ranks[place - 1] > rank; place--) {
            ranks[place] = ranks[place - 1];
            moves[place] = moves[place - 1];
        }
        ranks[place] = rank;
        moves[place] = move;
    }
}

/* Lists the ways to settle a cell that the surplus can pay for. */
INLINE void list_moves(struct searcher *searcher, struct frame *frame, const word_vector *live,
                       uint32_t cell, bool may_stay_empty, const struct sizes sizes) {
    const struct tileset *tiles = searcher->tiles;
    const struct learned_weights *learned = frame->learned;
    const int32_t surplus = frame->region.surplus;
    struct move *moves = searcher->moves + frame->first;
    uint32_t count = 0;
    for (uint32_t number = 0; number < tiles->vector_count; number += 2) {
        uint64_t rest = options_on(tiles, live, number, cell, sizes);
        if (number + 1 < tiles->vector_count)
            rest |= options_on(tiles, live, number + 1, cell, sizes) << 32;
        for (; rest; rest &= rest - 1) {
            const uint32_t index = number * 4 + lowest_bit(rest) / 8;
            const struct option_shape *shape = &tiles->shapes[index];
            const uint32_t first_cell = cell - shape->offsets[lowest_bit(rest) % 8];
            const int32_t cost = learned->excess.by_slot[index * sizes.words * 64 + first_cell];
            moves[count] =
                (struct move){(uint8_t)index, (uint8_t)shape->primary, (uint16_t)first_cell, cost};
            count += cost <= surplus;
        }
    }
    if (searcher->needs.total >= NEEDS_WORTH_SORTING)
        sort_moves(learned, moves, count, sizes);
    moves[count] = (struct move){LEAVE_EMPTY, LEAVE_EMPTY, (uint16_t)cell, learned->weights[cell]};
    count += (uint32_t)may_stay_empty & (learned->weights[cell] <= surplus);
    frame->next = frame->first;
    frame->end = frame->first + count;
}

#endif
