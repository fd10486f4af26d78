/* The program: take shares x >= 0 of the options, at most 1 in all on each cell, so that each payer
 * gets `scale` times its need; make `scale` greatest. The method is the primal-dual hybrid gradient
 * of Chambolle and Pock, with each step size the inverse of a row's or column's number of entries.
 * A family's options lie side by side, so every step works on eight at a time. */
#include "dlx/tiling/learn.h"

#include "base/cpu.h"

#include <stdlib.h>
#include <string.h>

typedef float octet __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t octet_mask __attribute__((vector_size(32), aligned(4), may_alias));
#define AT(floats) (*(octet *)(floats))
#define POSITIVE_PART(value) ((octet)((octet_mask)(value) & ((value) > 0)))

enum {
    GREATEST_WEIGHT = 1 << 17, /* keeps every sum within 31 bits */
    ROUNDS_PER_CHECK = 8
};

/* Makes the primal steps this much longer, and the dual ones shorter. Found by trial. */
#define BALANCE 2.0F

struct iteration {
    const struct plan *plan;
    const struct needs *needs;
    struct lesson *lesson;
    size_t span, start, end; /* cells start to end, in eights, hold all the open ones */
    float *alive;            /* by slot: 1 or 0 */
    float *leading;          /* each family's shares, one step ahead, after a margin of zeros */
    float cell_steps[MAX_CELLS], payer_steps[MAX_PAYERS];
};

struct lesson *dlx_lesson_new(const struct plan *plan) {
    const size_t slots = (size_t)plan->family_count * plan->words * 64;
    const size_t rung = (size_t)plan->quad_count * plan->words;
    struct lesson *lesson = calloc(1, sizeof *lesson + LADDER_RUNGS * rung * sizeof(quad) +
                                          slots * (sizeof(int32_t) + sizeof(float)));
    if (!lesson)
        return NULL;
    lesson->ladder = (quad *)(lesson + 1);
    lesson->excess = (int32_t *)(lesson->ladder + LADDER_RUNGS * rung);
    lesson->shares = (float *)(lesson->excess + slots);
    memset(lesson->ladder, 0xFF, rung * sizeof(quad));
    for (uint32_t cell = 0; cell < plan->cell_count; cell++)
        lesson->duals[cell] = 1 / (float)plan->size;
    for (uint32_t payer = 0; payer < plan->payer_count; payer++)
        lesson->prices[payer] = 1;
    lesson->scale = 1;
    return lesson;
}

void dlx_lesson_free(struct lesson *lesson) {
    free(lesson);
}

void dlx_lesson_pass_on(const struct plan *plan, const struct lesson *from, struct lesson *to) {
    memcpy(to->shares, from->shares, (size_t)plan->family_count * plan->words * 64 * sizeof(float));
    memcpy(to->duals, from->duals, sizeof to->duals);
    memcpy(to->prices, from->prices, sizeof to->prices);
    to->scale = from->scale;
}

size_t dlx_learning_scratch_size(const struct plan *plan) {
    return (size_t)plan->family_count * (plan->words * 64 * 2 + MARGIN);
}

INLINE float *leading_of(const struct iteration *state, uint32_t family) {
    return state->leading + family * (state->span + MARGIN) + MARGIN;
}

INLINE float sum_of(const octet *value) {
    const octet v = *value;
    return ((v[0] + v[4]) + (v[1] + v[5])) + ((v[2] + v[6]) + (v[3] + v[7]));
}

/* What eight cells carry, summed over the `leading` shares of all options on them. */
INLINE void load_of(const struct iteration *state, size_t cell, octet *load, const uint32_t size) {
    *load = (octet){0};
    for (uint32_t number = 0; number < state->plan->family_count; number++) {
        const struct family *family = &state->plan->families[number];
        const float *leading = leading_of(state, number) + cell;
        octet sum = AT(leading);
        const uint32_t cells = size ? size : family->size;
        UNROLLED
        for (uint32_t k = 1; k < cells; k++)
            sum += AT(leading - family->offsets[k]);
        *load += sum;
    }
}

/* What eight options of a family weigh. */
INLINE void weight_of(const struct family *family, const float *duals, octet *weight,
                      const uint32_t size) {
    *weight = AT(duals);
    const uint32_t cells = size ? size : family->size;
    UNROLLED
    for (uint32_t k = 1; k < cells; k++)
        *weight += AT(duals + family->offsets[k]);
}

INLINE void set_up(struct iteration *state, struct tiling_subproblem subproblem,
                   const struct lesson *start) {
    const struct plan *plan = state->plan;
    struct lesson *lesson = state->lesson;
    memset(state->alive, 0, dlx_learning_scratch_size(plan) * sizeof(float));
    memset(state->payer_steps, 0, sizeof state->payer_steps);
    memset(lesson->shares, 0, plan->family_count * state->span * sizeof(float));
    for (uint32_t number = 0; number < plan->family_count; number++)
        for (uint32_t word = 0; word < plan->words; word++) {
            uint64_t rest =
                ((const uint64_t *)subproblem.live)[family_word(plan->words, number, word)];
            state->payer_steps[plan->families[number].payer] += (float)count_bits(rest);
            for (; rest; rest &= rest - 1) {
                const size_t cell = word * 64 + lowest_bit(rest),
                             slot = number * state->span + cell;
                state->alive[slot] = leading_of(state, number)[cell] = 1;
                lesson->shares[slot] = start->shares[slot];
            }
        }
    for (uint32_t payer = 0; payer < plan->payer_count; payer++) {
        state->payer_steps[payer] = 1 / ((state->payer_steps[payer] + 1) * BALANCE);
        lesson->prices[payer] = start->prices[payer];
    }
    state->start = state->span;
    state->end = 0;
    for (size_t cell = 0; cell < state->span; cell += 8) {
        octet options;
        load_of(state, cell, &options, 0);
        for (size_t k = 0; k < 8; k++) {
            state->cell_steps[cell + k] = options[k] > 0 ? 1 / (options[k] * BALANCE) : 0;
            lesson->duals[cell + k] = options[k] > 0 ? start->duals[cell + k] : 0;
        }
        if (sum_of(&options) > 0) {
            state->start = cell < state->start ? cell : state->start;
            state->end = cell + 8;
        }
    }
    lesson->scale = start->scale;
}

INLINE void take_step(struct iteration *state, const uint32_t size) {
    const struct plan *plan = state->plan;
    struct lesson *lesson = state->lesson;
    const float share_step = BALANCE / (float)(plan->size + 1), total = (float)state->needs->total;
    float taken[MAX_PAYERS], owed = 0;
    for (uint32_t payer = 0; payer < plan->payer_count; payer++) {
        const float price = lesson->prices[payer];
        owed += price * (float)need_of(state->needs, payer);
        octet sum = {0};
        for (uint32_t number = plan->first_family[payer];
             need_of(state->needs, payer) && number < plan->first_family[payer + 1]; number++) {
            const struct family family = plan->families[number];
            float *shares = lesson->shares + number * state->span,
                  *leading = leading_of(state, number);
            const float *alive = state->alive + number * state->span;
            for (size_t cell = state->start; cell < state->end; cell += 8) {
                octet weight;
                weight_of(&family, lesson->duals + cell, &weight, size);
                const octet before = AT(shares + cell);
                const octet moved = (before + share_step * (price - weight)) * AT(alive + cell);
                const octet after = POSITIVE_PART(moved);
                AT(shares + cell) = after;
                sum += AT(leading + cell) = after + after - before;
            }
        }
        taken[payer] = sum_of(&sum);
    }
    const float scale_change = 4 * BALANCE * (1 - owed / total) / total;
    const float leading_scale = lesson->scale + 2 * scale_change;
    lesson->scale += scale_change;
    for (size_t cell = state->start; cell < state->end; cell += 8) {
        octet load;
        load_of(state, cell, &load, size);
        const octet moved = AT(lesson->duals + cell) + AT(state->cell_steps + cell) * (load - 1);
        AT(lesson->duals + cell) = POSITIVE_PART(moved);
    }
    for (uint32_t payer = 0; payer < plan->payer_count; payer++) {
        const float shortfall = leading_scale * (float)need_of(state->needs, payer) - taken[payer];
        const float price = lesson->prices[payer] + state->payer_steps[payer] * shortfall;
        lesson->prices[payer] = price > 0 ? price : 0;
    }
}

/* Free weight over prices owed, for the present duals. Below 1, they refute the subproblem. */
INLINE float quality(const struct iteration *state, const uint32_t size) {
    const struct plan *plan = state->plan;
    const float *duals = state->lesson->duals, far = 1e3F;
    float owed = 1e-6F;
    for (uint32_t payer = 0; payer < plan->payer_count; payer++) {
        octet least = (octet){0} + far;
        for (uint32_t number = plan->first_family[payer]; number < plan->first_family[payer + 1];
             number++)
            for (size_t cell = state->start; cell < state->end; cell += 8) {
                octet weight;
                weight_of(&plan->families[number], duals + cell, &weight, size);
                weight += (1 - AT(state->alive + number * state->span + cell)) * far;
                const octet_mask lower = weight < least;
                least = (octet)((lower & (octet_mask)weight) | (~lower & (octet_mask)least));
            }
        float price = far;
        for (size_t k = 0; k < 8; k++)
            price = least[k] < price ? least[k] : price;
        owed += price * (float)need_of(state->needs, payer);
    }
    octet available = {0};
    for (size_t cell = state->start; cell < state->end; cell += 8)
        available += AT(duals + cell);
    return sum_of(&available) / owed;
}

/* The iteration swings about the optimum, so the best weights seen are kept, not the last. */
INLINE void iterate(struct iteration *state, uint32_t rounds, const uint32_t size) {
    struct lesson *lesson = state->lesson;
    float best = 0, best_duals[MAX_CELLS] = {0};
    for (uint32_t round = 0; round < rounds && (round == 0 || best > 0.999F);
         round += ROUNDS_PER_CHECK) {
        for (uint32_t step = 0; step < ROUNDS_PER_CHECK; step++)
            take_step(state, size);
        const float ratio = quality(state, size);
        if (round == 0 || ratio < best) {
            best = ratio;
            memcpy(best_duals, lesson->duals, state->span * sizeof(float));
        }
    }
    for (size_t cell = 0; cell < state->span; cell++) {
        const float weight = best_duals[cell] * WEIGHT_UNIT;
        lesson->weights[cell] = weight > 0 && weight < GREATEST_WEIGHT ? (int32_t)weight : 0;
    }
}

INLINE void find_weights(struct iteration *state, struct tiling_subproblem subproblem,
                         const struct lesson *start, uint32_t rounds) {
    set_up(state, subproblem, start);
    bool all_four = true;
    for (uint32_t number = 0; number < state->plan->family_count; number++)
        all_four &= state->plan->families[number].size == 4;
    if (all_four)
        iterate(state, rounds, 4);
    else
        iterate(state, rounds, 0);
}

static void find_weights_anywhere(struct iteration *state, struct tiling_subproblem subproblem,
                                  const struct lesson *start, uint32_t rounds) {
    find_weights(state, subproblem, start, rounds);
}

FOR_VECTORS static void find_weights_with_vectors(struct iteration *state,
                                                  struct tiling_subproblem subproblem,
                                                  const struct lesson *start, uint32_t rounds) {
    find_weights(state, subproblem, start, rounds);
}

#define EACH_LIVE_SLOT(slot, plan, live, payer)                                                    \
    for (uint32_t at = (plan)->first_family[payer] * (plan)->words;                                \
         at < (plan)->first_family[(payer) + 1] * (plan)->words; at++)                             \
        for (uint64_t rest = ((const uint64_t *)(live))[family_word(                               \
                          (plan)->words, at / (plan)->words, at % (plan)->words)],                 \
                      slot;                                                                        \
             rest && ((slot) = at * 64 + lowest_bit(rest), true); rest &= rest - 1)

/* From here on all is in integers. Returns the payer's price, and sets its options' excess. */
static int32_t derive_price(const struct plan *plan, const quad *live, uint32_t payer,
                            struct lesson *lesson) {
    int32_t price = MAX_SIZE * GREATEST_WEIGHT;
    EACH_LIVE_SLOT(slot, plan, live, payer) {
        const struct family *family = &plan->families[at / plan->words];
        const int32_t *weights = lesson->weights + at % plan->words * 64 + slot % 64;
        int32_t weight = 0;
        for (uint32_t k = 0; k < family->size; k++)
            weight += weights[family->offsets[k]];
        lesson->excess[slot] = weight;
        price = weight < price ? weight : price;
    }
    EACH_LIVE_SLOT(slot, plan, live, payer)
        lesson->excess[slot] -= price;
    return price;
}

static void build_ladder(const struct plan *plan, const quad *live, int32_t slack,
                         struct lesson *lesson) {
    const size_t rung_words = (size_t)plan->quad_count * plan->words * 4;
    uint64_t *ladder = (uint64_t *)lesson->ladder;
    memset(ladder, 0, LADDER_RUNGS * rung_words * sizeof *ladder);
    for (lesson->rung_shift = 0; slack >> lesson->rung_shift >= LADDER_RUNGS;)
        lesson->rung_shift++;
    for (uint32_t payer = 0; payer < plan->payer_count; payer++)
        EACH_LIVE_SLOT(slot, plan, live, payer)
            if (lesson->excess[slot] <= slack)
                ladder[(size_t)(lesson->excess[slot] >> lesson->rung_shift) * rung_words +
                       family_word(plan->words, at / plan->words, at % plan->words)] |=
                    rest & -rest;
    for (size_t k = rung_words; k < LADDER_RUNGS * rung_words; k++)
        ladder[k] |= ladder[k - rung_words];
}

int32_t dlx_learn(const struct plan *plan, struct tiling_subproblem subproblem,
                  const struct lesson *start, uint32_t rounds, bool vectors, float *scratch,
                  struct lesson *lesson) {
    struct iteration state;
    state.plan = plan;
    state.needs = subproblem.needs;
    state.lesson = lesson;
    state.span = (size_t)plan->words * 64;
    state.alive = scratch;
    state.leading = scratch + plan->family_count * state.span;
    (vectors ? find_weights_with_vectors : find_weights_anywhere)(&state, subproblem, start,
                                                                  rounds);

    int64_t slack = 0;
    for (uint32_t cell = 0; cell < plan->cell_count; cell++)
        slack += has_bit(subproblem.open, cell) ? lesson->weights[cell] : 0;
    for (uint32_t payer = 0; payer < plan->payer_count; payer++)
        slack -= (int64_t)derive_price(plan, subproblem.live, payer, lesson) *
                 need_of(subproblem.needs, payer);
    if (slack < 0)
        return -1;
    build_ladder(plan, subproblem.live, (int32_t)slack, lesson);
    return (int32_t)slack;
}
