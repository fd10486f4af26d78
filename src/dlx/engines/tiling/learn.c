/* The program: take shares x >= 0 of the options, at most 1 in all on each cell, so that each
 * primary gets `scale` times its need; make `scale` greatest. The method is the primal-dual hybrid
 * gradient of Chambolle and Pock, with each step size the inverse of a row's or column's number of
 * entries. A shape's options lie side by side, so every step works on eight at a time. */
#include "dlx/engines/tiling/learn.h"

#include "base/cpu.h"

#include <stdlib.h>
#include <string.h>

typedef float float_vector __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t mask_vector __attribute__((vector_size(32), aligned(4), may_alias));
#define AT(floats) (*(float_vector *)(floats))
#define POSITIVE_PART(value) ((float_vector)((mask_vector)(value) & ((value) > 0)))

enum {
    GREATEST_WEIGHT = 1 << 17, /* keeps every sum within 31 bits */
    ROUNDS_PER_CHECK = 8
};

/* Makes the primal steps this much longer, and the dual ones shorter. Found by trial. */
#define BALANCE 2.0F

struct iteration {
    const struct tileset *tiles;
    const struct needs *needs;
    struct learned_weights *learned;
    size_t span, start, end; /* cells start to end, in eights, hold all the open ones */
    float *alive;            /* by slot: 1 or 0 */
    float *leading;          /* each shape's shares, one step ahead, after a margin of zeros */
    float cell_steps[MAX_CELLS], primary_steps[MAX_PRIMARIES];
};

struct learned_weights *dlx_weights_new(const struct tileset *tiles) {
    struct learned_weights *learned =
        calloc(1, sizeof *learned + slot_count(tiles) * sizeof(float));
    if (!learned || !dlx_option_costs_init(&learned->excess, tiles)) {
        dlx_weights_free(learned);
        return NULL;
    }
    learned->shares = (float *)(learned + 1);
    for (uint32_t cell = 0; cell < tiles->cell_count; cell++)
        learned->duals[cell] = 1 / (float)tiles->size;
    for (uint32_t primary = 0; primary < tiles->primary_count; primary++)
        learned->prices[primary] = 1;
    learned->scale = 1;
    return learned;
}

void dlx_weights_free(struct learned_weights *learned) {
    if (learned)
        dlx_option_costs_free(&learned->excess);
    free(learned);
}

void dlx_weights_warm_start(const struct tileset *tiles, const struct learned_weights *from,
                            struct learned_weights *to) {
    memcpy(to->shares, from->shares,
           (size_t)tiles->shape_count * tiles->words * 64 * sizeof(float));
    memcpy(to->duals, from->duals, sizeof to->duals);
    memcpy(to->prices, from->prices, sizeof to->prices);
    to->scale = from->scale;
}

size_t dlx_learning_scratch_size(const struct tileset *tiles) {
    return (size_t)tiles->shape_count * (tiles->words * 64 * 2 + MARGIN);
}

INLINE float *leading_of(const struct iteration *state, uint32_t shape) {
    return state->leading + shape * (state->span + MARGIN) + MARGIN;
}

INLINE float sum_of(const float_vector *value) {
    const float_vector v = *value;
    return ((v[0] + v[4]) + (v[1] + v[5])) + ((v[2] + v[6]) + (v[3] + v[7]));
}

/* What eight cells carry, summed over the `leading` shares of all options on them. */
INLINE void load_of(const struct iteration *state, size_t cell, float_vector *load,
                    const uint32_t size) {
    *load = (float_vector){0};
    for (uint32_t number = 0; number < state->tiles->shape_count; number++) {
        const struct option_shape *shape = &state->tiles->shapes[number];
        const float *leading = leading_of(state, number) + cell;
        float_vector sum = AT(leading);
        const uint32_t cells = size ? size : shape->size;
        UNROLLED
        for (uint32_t k = 1; k < cells; k++)
            sum += AT(leading - shape->offsets[k]);
        *load += sum;
    }
}

/* What eight options of a shape weigh. */
INLINE void weight_of(const struct option_shape *shape, const float *duals, float_vector *weight,
                      const uint32_t size) {
    *weight = AT(duals);
    const uint32_t cells = size ? size : shape->size;
    UNROLLED
    for (uint32_t k = 1; k < cells; k++)
        *weight += AT(duals + shape->offsets[k]);
}

INLINE void set_up(struct iteration *state, struct tiling_subproblem subproblem,
                   const struct learned_weights *start) {
    const struct tileset *tiles = state->tiles;
    struct learned_weights *learned = state->learned;
    memset(state->alive, 0, dlx_learning_scratch_size(tiles) * sizeof(float));
    memset(state->primary_steps, 0, sizeof state->primary_steps);
    memset(learned->shares, 0, tiles->shape_count * state->span * sizeof(float));
    for (uint32_t number = 0; number < tiles->shape_count; number++)
        for (uint32_t word = 0; word < tiles->words; word++) {
            uint64_t rest =
                ((const uint64_t *)subproblem.live)[shape_word(tiles->words, number, word)];
            state->primary_steps[tiles->shapes[number].primary] += (float)count_bits(rest);
            for (; rest; rest &= rest - 1) {
                const size_t cell = word * 64 + lowest_bit(rest),
                             slot = number * state->span + cell;
                state->alive[slot] = leading_of(state, number)[cell] = 1;
                learned->shares[slot] = start->shares[slot];
            }
        }
    for (uint32_t primary = 0; primary < tiles->primary_count; primary++) {
        state->primary_steps[primary] = 1 / ((state->primary_steps[primary] + 1) * BALANCE);
        learned->prices[primary] = start->prices[primary];
    }
    state->start = state->span;
    state->end = 0;
    for (size_t cell = 0; cell < state->span; cell += 8) {
        float_vector options;
        load_of(state, cell, &options, 0);
        for (size_t k = 0; k < 8; k++) {
            state->cell_steps[cell + k] = options[k] > 0 ? 1 / (options[k] * BALANCE) : 0;
            learned->duals[cell + k] = options[k] > 0 ? start->duals[cell + k] : 0;
        }
        if (sum_of(&options) > 0) {
            state->start = cell < state->start ? cell : state->start;
            state->end = cell + 8;
        }
    }
    learned->scale = start->scale;
}

INLINE void take_step(struct iteration *state, const uint32_t size) {
    const struct tileset *tiles = state->tiles;
    struct learned_weights *learned = state->learned;
    const float share_step = BALANCE / (float)(tiles->size + 1), total = (float)state->needs->total;
    float taken[MAX_PRIMARIES], owed = 0;
    for (uint32_t primary = 0; primary < tiles->primary_count; primary++) {
        const float price = learned->prices[primary];
        owed += price * (float)need_of(state->needs, primary);
        float_vector sum = {0};
        for (uint32_t number = tiles->first_shape[primary];
             need_of(state->needs, primary) && number < tiles->first_shape[primary + 1]; number++) {
            const struct option_shape shape = tiles->shapes[number];
            float *shares = learned->shares + number * state->span,
                  *leading = leading_of(state, number);
            const float *alive = state->alive + number * state->span;
            for (size_t cell = state->start; cell < state->end; cell += 8) {
                float_vector weight;
                weight_of(&shape, learned->duals + cell, &weight, size);
                const float_vector before = AT(shares + cell);
                const float_vector moved =
                    (before + share_step * (price - weight)) * AT(alive + cell);
                const float_vector after = POSITIVE_PART(moved);
                AT(shares + cell) = after;
                sum += AT(leading + cell) = after + after - before;
            }
        }
        taken[primary] = sum_of(&sum);
    }
    const float scale_change = 4 * BALANCE * (1 - owed / total) / total;
    const float leading_scale = learned->scale + 2 * scale_change;
    learned->scale += scale_change;
    for (size_t cell = state->start; cell < state->end; cell += 8) {
        float_vector load;
        load_of(state, cell, &load, size);
        const float_vector moved =
            AT(learned->duals + cell) + AT(state->cell_steps + cell) * (load - 1);
        AT(learned->duals + cell) = POSITIVE_PART(moved);
    }
    for (uint32_t primary = 0; primary < tiles->primary_count; primary++) {
        const float shortfall =
            leading_scale * (float)need_of(state->needs, primary) - taken[primary];
        const float price = learned->prices[primary] + state->primary_steps[primary] * shortfall;
        learned->prices[primary] = price > 0 ? price : 0;
    }
}

/* Free weight over prices owed, for the present duals. Below 1, they refute the subproblem. */
INLINE float quality(const struct iteration *state, const uint32_t size) {
    const struct tileset *tiles = state->tiles;
    const float *duals = state->learned->duals, far = 1e3F;
    float owed = 1e-6F;
    for (uint32_t primary = 0; primary < tiles->primary_count; primary++) {
        float_vector least = (float_vector){0} + far;
        for (uint32_t number = tiles->first_shape[primary];
             number < tiles->first_shape[primary + 1]; number++)
            for (size_t cell = state->start; cell < state->end; cell += 8) {
                float_vector weight;
                weight_of(&tiles->shapes[number], duals + cell, &weight, size);
                weight += (1 - AT(state->alive + number * state->span + cell)) * far;
                const mask_vector lower = weight < least;
                least =
                    (float_vector)((lower & (mask_vector)weight) | (~lower & (mask_vector)least));
            }
        float price = far;
        for (size_t k = 0; k < 8; k++)
            price = least[k] < price ? least[k] : price;
        owed += price * (float)need_of(state->needs, primary);
    }
    float_vector available = {0};
    for (size_t cell = state->start; cell < state->end; cell += 8)
        available += AT(duals + cell);
    return sum_of(&available) / owed;
}

/* The iteration swings about the optimum, so the best weights seen are kept, not the last. */
INLINE void iterate(struct iteration *state, uint32_t rounds, const uint32_t size) {
    struct learned_weights *learned = state->learned;
    float best = 0, best_duals[MAX_CELLS] = {0};
    for (uint32_t round = 0; round < rounds && (round == 0 || best > 0.999F);
         round += ROUNDS_PER_CHECK) {
        for (uint32_t step = 0; step < ROUNDS_PER_CHECK; step++)
            take_step(state, size);
        const float ratio = quality(state, size);
        if (round == 0 || ratio < best) {
            best = ratio;
            memcpy(best_duals, learned->duals, state->span * sizeof(float));
        }
    }
    for (size_t cell = 0; cell < state->span; cell++) {
        const float weight = best_duals[cell] * (float)WEIGHT_UNIT;
        learned->weights[cell] =
            weight > 0 && weight < (float)GREATEST_WEIGHT ? (int32_t)weight : 0;
    }
}

INLINE void find_weights(struct iteration *state, struct tiling_subproblem subproblem,
                         const struct learned_weights *start, uint32_t rounds) {
    set_up(state, subproblem, start);
    bool all_four = true;
    for (uint32_t number = 0; number < state->tiles->shape_count; number++)
        all_four &= state->tiles->shapes[number].size == 4;
    if (all_four)
        iterate(state, rounds, 4);
    else
        iterate(state, rounds, 0);
}

static void find_weights_anywhere(struct iteration *state, struct tiling_subproblem subproblem,
                                  const struct learned_weights *start, uint32_t rounds) {
    find_weights(state, subproblem, start, rounds);
}

FOR_VECTORS static void find_weights_with_vectors(struct iteration *state,
                                                  struct tiling_subproblem subproblem,
                                                  const struct learned_weights *start,
                                                  uint32_t rounds) {
    find_weights(state, subproblem, start, rounds);
}

int32_t dlx_learn(const struct tileset *tiles, struct tiling_subproblem subproblem,
                  const struct learned_weights *start, uint32_t rounds, bool vectors,
                  float *scratch, struct learned_weights *learned) {
    struct iteration state;
    state.tiles = tiles;
    state.needs = subproblem.needs;
    state.learned = learned;
    state.span = (size_t)tiles->words * 64;
    state.alive = scratch;
    state.leading = scratch + tiles->shape_count * state.span;
    (vectors ? find_weights_with_vectors : find_weights_anywhere)(&state, subproblem, start,
                                                                  rounds);

    /* From here on all is in integers. */
    int64_t surplus = 0;
    for (uint32_t cell = 0; cell < tiles->cell_count; cell++)
        surplus += has_bit(subproblem.open, cell) ? learned->weights[cell] : 0;
    for (uint32_t primary = 0; primary < tiles->primary_count; primary++)
        surplus -= (int64_t)dlx_derive_price(tiles, subproblem.live, primary, learned->weights,
                                             learned->excess.by_slot) *
                   need_of(subproblem.needs, primary);
    if (surplus < 0)
        return -1;
    dlx_option_costs_sort(&learned->excess, tiles, subproblem.live, (int32_t)surplus);
    return (int32_t)surplus;
}
