/* The work at one node of a lane: bring the live options up to date, see whether the node is dead,
 * and list its moves. It is all inlined into the loop in tiling_search.c. */
#ifndef DLX_TILING_NODE_H
#define DLX_TILING_NODE_H

#include "dlx/tiling/searcher.h"

/* With fewer options to go, a subtree is too small for the order of its branches to matter. */
enum { NEEDS_WORTH_SORTING = 12 };

enum { COUNT_DIGITS = 5 };

/* Constants, in the copy of the search that is compiled for the commonest plans. */
struct sizes {
    size_t words, size;
};

INLINE uint64_t any_of(const quad *four) {
    return ((*four)[0] | (*four)[2]) | ((*four)[1] | (*four)[3]);
}

/* The cells, in one word, that a quad's live options cover with their offset `k`. The shift by 1
 * avoids one by 64, which C leaves undefined. */
INLINE void reach_of(const quad *live, size_t word, const quad *offsets, size_t k, quad *reach) {
    *reach = live[word] << offsets[k];
    if (word > 0)
        *reach |= live[word - 1] >> 1 >> (63 - offsets[k]);
}

/* Keeps the options of `before` that the lesson allows and that fit in the open cells, except those
 * of a payer that is now `satisfied`. Finds the cells that they can still cover. */
INLINE void update_live(const struct lane *lane, const struct frame *frame, const quad *before,
                        uint64_t satisfied, quad *live, uint64_t *reachable,
                        const struct sizes sizes) {
    const struct plan *plan = lane->plan;
    const size_t rung = (size_t)(frame->region.slack >> frame->lesson->rung_shift);
    const quad *allowed = frame->lesson->ladder + rung * plan->quad_count * sizes.words;
    const uint64_t *open = frame->region.open;
    quad covered[MAX_CELL_WORDS];
    UNROLLED
    for (size_t word = 0; word < sizes.words; word++)
        covered[word] = (quad){0};
    for (size_t number = 0; number < plan->quad_count; number++) {
        const quad *offsets = plan->offsets[number];
        const quad wanted = (quad)(plan->payers[number] != satisfied);
        quad fitting[MAX_CELL_WORDS];
        UNROLLED
        for (size_t word = 0; word < sizes.words; word++) {
            const size_t at = number * sizes.words + word;
            const quad here = (quad){0} + open[word];
            const quad above = (quad){0} + (word + 1 < sizes.words ? open[word + 1] << 1 : 0);
            quad fits = before[at] & allowed[at] & wanted & here;
            UNROLLED
            for (size_t k = 1; k < sizes.size; k++)
                fits &= here >> offsets[k] | above << (63 - offsets[k]);
            live[at] = fitting[word] = fits;
            covered[word] |= fits;
            UNROLLED
            for (size_t k = 1; k < sizes.size; k++) {
                quad reach;
                reach_of(fitting, word, offsets, k, &reach);
                covered[word] |= reach;
            }
        }
    }
    UNROLLED
    for (size_t word = 0; word < sizes.words; word++)
        reachable[word] = any_of(&covered[word]);
}

INLINE void give_up_cell(const struct plan *plan, struct frame *frame, uint32_t cell) {
    frame->region.slack -= frame->lesson->weights[cell];
    for (size_t k = 0; k < MAX_RESIDUES; k++)
        frame->region.residues[k] -= plan->residues[k].weights[cell];
}

/* Finds the cells that may stay empty. False if the residues cannot be met (see weighing.h). */
INLINE bool find_emptiable(const struct plan *plan, const struct region *region,
                           uint64_t *emptiable, const struct sizes sizes) {
    for (size_t word = 0; word < sizes.words; word++)
        emptiable[word] = region->spare ? region->open[word] : 0;
    bool balanced = true;
    for (size_t k = 0; region->spare <= 1 && k < plan->residue_count; k++) {
        const uint32_t residue = (uint32_t)region->residues[k] % plan->residues[k].modulus;
        balanced &= residue == 0;
        for (size_t word = 0; word < sizes.words; word++)
            emptiable[word] &= plan->residues[k].cells_of_weight[residue][word];
    }
    return balanced || !is_vacant(emptiable, sizes.words);
}

/* Counts the options on all cells of one word at once, in binary: digits[n] gets bit n of each
 * count, and a count too large for them gets all ones. Padded offsets count an option twice, which
 * can only make for a poorer choice of cell. `extra` adds 1 to some cells. */
INLINE void count_options(const struct plan *plan, const quad *live, size_t word, uint64_t extra,
                          uint64_t *digits, const size_t last, const struct sizes sizes) {
    quad sums[COUNT_DIGITS] = {{extra, 0, 0, 0}};
    for (size_t number = 0; number < plan->quad_count; number++) {
        UNROLLED
        for (size_t k = 0; k < sizes.size; k++) {
            quad carry;
            reach_of(live + number * sizes.words, word, plan->offsets[number], k, &carry);
            UNROLLED
            for (size_t n = 0; n < last; n++) {
                sums[n] ^= carry;
                carry &= ~sums[n];
            }
            sums[last] |= carry;
        }
    }
    /* Twice, add to each family's sums those of another, so that the first holds them all. */
    UNROLLED
    for (size_t fold = 0; fold < 2; fold++) {
        quad carry = {0};
        UNROLLED
        for (size_t n = 0; n <= last; n++) {
            const quad own = sums[n];
            const quad other = fold ? (quad){own[1], own[0], own[3], own[2]}
                                    : (quad){own[2], own[3], own[0], own[1]};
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
    return frame->region.spare == 1 ? emptiable[word] : 0;
}

/* The next cell in the sweep; but with little to spare, a cell with a single option comes first. */
INLINE uint32_t sweep_to_cell(const struct lane *lane, struct frame *frame, const quad *live,
                              const uint64_t *emptiable, const struct sizes sizes) {
    if (frame->region.spare <= 2) {
        UNROLLED
        for (size_t word = 0; word < sizes.words; word++) {
            uint64_t digits[2];
            count_options(lane->plan, live, word, extra_ways(frame, emptiable, word), digits, 1,
                          sizes);
            const uint64_t forced = digits[0] & ~digits[1];
            if (forced)
                return (uint32_t)word * 64 + lowest_bit(forced);
        }
    }
    while (!has_bit(frame->region.open, lane->sweep[frame->sweep_at]))
        frame->sweep_at++;
    return lane->sweep[frame->sweep_at];
}

/* The cell with the fewest ways to go, as far as the digits tell; among those, the heaviest. */
INLINE uint32_t tightest_cell(const struct lane *lane, const struct frame *frame, const quad *live,
                              const uint64_t *emptiable, const size_t last,
                              const struct sizes sizes) {
    uint64_t digits[MAX_CELL_WORDS][COUNT_DIGITS], fewest[MAX_CELL_WORDS];
    UNROLLED
    for (size_t word = 0; word < sizes.words; word++) {
        count_options(lane->plan, live, word, extra_ways(frame, emptiable, word), digits[word],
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
            const int32_t key = frame->lesson->weights[cell] * 512 + (511 - cell);
            best = key > best ? key : best;
        }
    return (uint32_t)(511 - best % 512);
}

/* With few families, a count of four or more says less about a cell than its weight does. With
 * many, nearly every count is that high, and the exact one is the better guide. */
INLINE uint32_t choose_cell(const struct lane *lane, struct frame *frame, const quad *live,
                            const uint64_t *emptiable, const struct sizes sizes) {
    if (lane->sweep)
        return sweep_to_cell(lane, frame, live, emptiable, sizes);
    if (lane->plan->quad_count <= 3)
        return tightest_cell(lane, frame, live, emptiable, 2, sizes);
    return tightest_cell(lane, frame, live, emptiable, COUNT_DIGITS - 1, sizes);
}

/* Bit 8 * f + k: the quad's family f has a live option that covers the cell with its offset k. */
INLINE uint64_t options_on(const struct plan *plan, const quad *live, uint32_t number,
                           uint32_t cell, const struct sizes sizes) {
    quad hits = {0};
    UNROLLED
    for (size_t k = 0; k < sizes.size; k++) {
        quad reach;
        reach_of(live + number * sizes.words, cell / 64, plan->offsets[number], k, &reach);
        hits |= (reach >> cell % 64 & 1) << k;
    }
    hits <<= (quad){0, 8, 16, 24};
    return any_of(&hits) & plan->real_offsets[number];
}

/* First come the options that waste little weight, and of which the fractional solution takes much,
 * as they lead to a solution soonest. */
INLINE void sort_moves(const struct lesson *lesson, struct move *moves, uint32_t count,
                       const struct sizes sizes) {
    float ranks[MAX_FAMILIES * MAX_SIZE];
    for (uint32_t next = 0; next < count; next++) {
        const struct move move = moves[next];
        const float share = lesson->shares[move.family * sizes.words * 64 + move.cell];
        const float rank = (float)move.cost - share * WEIGHT_UNIT;
        uint32_t place = next;
        for (; place > 0 && ranks[place - 1] > rank; place--) {
            ranks[place] = ranks[place - 1];
            moves[place] = moves[place - 1];
        }
        ranks[place] = rank;
        moves[place] = move;
    }
}

/* Lists the ways to settle a cell that the slack can pay for. */
INLINE void list_moves(struct lane *lane, struct frame *frame, const quad *live, uint32_t cell,
                       bool may_stay_empty, const struct sizes sizes) {
    const struct plan *plan = lane->plan;
    const struct lesson *lesson = frame->lesson;
    const int32_t slack = frame->region.slack;
    struct move *moves = lane->moves + frame->first;
    uint32_t count = 0;
    for (uint32_t number = 0; number < plan->quad_count; number += 2) {
        uint64_t rest = options_on(plan, live, number, cell, sizes);
        if (number + 1 < plan->quad_count)
            rest |= options_on(plan, live, number + 1, cell, sizes) << 32;
        for (; rest; rest &= rest - 1) {
            const uint32_t index = number * 4 + lowest_bit(rest) / 8;
            const struct family *family = &plan->families[index];
            const uint32_t first_cell = cell - family->offsets[lowest_bit(rest) % 8];
            const int32_t cost = lesson->excess[index * sizes.words * 64 + first_cell];
            moves[count] =
                (struct move){(uint8_t)index, (uint8_t)family->payer, (uint16_t)first_cell, cost};
            count += cost <= slack;
        }
    }
    if (lane->needs.total >= NEEDS_WORTH_SORTING)
        sort_moves(lesson, moves, count, sizes);
    moves[count] = (struct move){LEAVE_EMPTY, LEAVE_EMPTY, (uint16_t)cell, lesson->weights[cell]};
    count += (uint32_t)may_stay_empty & (lesson->weights[cell] <= slack);
    frame->next = frame->first;
    frame->end = frame->first + count;
}

#endif
