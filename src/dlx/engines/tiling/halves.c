#include "dlx/engines/tiling/halves.h"

#include <assert.h>
#include <string.h>

/* All found by trial. Costs are in units of WEIGHT_UNIT, and caps are shares of the total. */
#define EMPTY_COST 0.05F   /* on top of the cell's learned weight */
#define RARITY_COST 0.05F  /* for each halving of an item's need, from the greatest need */
#define GREATEST_COST 2.0F /* keeps the total within 31 bits */
#define CORRECTION_RATE 0.15F
#define FIRST_CAP 0.24
#define LEAST_RAISE 0.06
#define GREATEST_RAISE 0.35
#define DOUBLINGS 18.0 /* of a sweep's work, as its cap goes from nothing to the total */

/* These two join the powers of 2 by straight lines, which is close enough for guesses. */
static double rough_log2(double value) {
    double result = 0;
    while (value >= 2) {
        value /= 2;
        result++;
    }
    return result + value - 1;
}

static double rough_exp2(double power) {
    const uint32_t whole = power < 0 ? 0 : power > 62 ? 62 : (uint32_t)power;
    return (double)(UINT64_C(1) << whole) * (power < 0 ? 1 : 1 + power - whole);
}

bool dlx_split_init(struct split *split, const struct plan *plan, uint32_t forward,
                    uint32_t backward) {
    split->sweeps[0] = forward;
    split->sweeps[1] = backward;
    return dlx_option_costs_init(&split->halves[0].charges, plan) &&
           dlx_option_costs_init(&split->halves[1].charges, plan);
}

void dlx_split_free(struct split *split) {
    dlx_option_costs_free(&split->halves[0].charges);
    dlx_option_costs_free(&split->halves[1].charges);
}

/* ---- Costs ---- */

static float within_range(float cost) {
    return cost > GREATEST_COST ? GREATEST_COST : cost > 0 ? cost : 0;
}

/* A sweep runs out of the rarer options first, and is then left with many that fit badly together.
 */
static void choose_costs(struct split *split, const struct plan *plan, const struct needs *needs) {
    uint32_t most = 0;
    for (uint32_t primary = 0; primary < plan->primary_count; primary++)
        most = need_of(needs, primary) > most ? need_of(needs, primary) : most;
    for (uint32_t primary = 0; primary < plan->primary_count; primary++)
        if (need_of(needs, primary))
            split->costs[primary] = within_range(
                split->corrections[primary] +
                RARITY_COST * (float)rough_log2((double)most / need_of(needs, primary)));
    split->costs[EMPTY_CELLS] = within_range(split->corrections[EMPTY_CELLS] + EMPTY_COST);
}

/* Returns what the open cells weigh. */
static int64_t divide_cells(struct split *split, const struct plan *plan, const uint64_t *open,
                            const struct learned_weights *learned, int32_t *weights) {
    const uint32_t open_count = count_cells(open, plan->words);
    int64_t total = 0;
    for (uint32_t place = 0, passed = 0; passed < open_count; place++) {
        const uint32_t cell = plan->sweeps[split->sweeps[0]][place];
        if (!has_bit(open, cell))
            continue;
        const bool side = 2 * passed++ >= open_count;
        weights[cell] =
            learned->weights[cell] + (int32_t)(split->costs[EMPTY_CELLS] * (float)WEIGHT_UNIT);
        total += weights[cell];
        set_bit(split->halves[side].cells, cell);
        split->halves[side].cell_charges[cell] = weights[cell];
        split->halves[!side].cell_charges[cell] = 0;
    }
    return total;
}

/* Shares each option's cost between the halves by its cells in each. Returns the item's price. */
static int32_t charge_options(struct split *split, const struct plan *plan, const word_vector *live,
                              uint32_t primary, const int32_t *weights) {
    int32_t *first = split->halves[0].charges.by_slot, *second = split->halves[1].charges.by_slot;
    const int32_t lowered_by = (int32_t)(split->costs[primary] * (float)WEIGHT_UNIT);
    const int32_t price = dlx_derive_price(plan, live, primary, weights, second) - lowered_by;
    EACH_LIVE_SLOT(slot, plan, live, primary) {
        const struct option_shape *shape = &plan->shapes[at / plan->words];
        const uint32_t cell = (uint32_t)(at % plan->words * 64 + slot % 64);
        const int32_t cost = second[slot] + lowered_by;
        first[slot] = cost * (int32_t)cells_within(shape, cell, split->halves[0].cells) /
                      (int32_t)shape->size;
        second[slot] = cost - first[slot];
        assert(first[slot] >= 0 && second[slot] >= 0);
    }
    return price;
}

void dlx_split_cut(struct split *split, const struct plan *plan,
                   const struct tiling_question *question, const struct learned_weights *learned) {
    for (struct half *half = split->halves; half < split->halves + 2; half++) {
        memset(half->cells, 0, sizeof half->cells);
        half->samples = (struct samples){0};
        half->refuted = -1;
        half->cap = NO_CAP;
        half->round_work = half->last_round_work = 0;
        half->difficulty = 0;
    }
    int32_t weights[MAX_CELLS];
    choose_costs(split, plan, &question->needs);
    int64_t total = divide_cells(split, plan, question->region.open, learned, weights);
    for (uint32_t primary = 0; primary < plan->primary_count; primary++)
        if (need_of(&question->needs, primary))
            total -= (int64_t)charge_options(split, plan, question->live, primary, weights) *
                     need_of(&question->needs, primary);
    assert(total <= INT32_MAX);
    split->total = total > 0 ? (int32_t)total : 0; /* if it is negative, nothing can be found */
    for (struct half *half = split->halves; half < split->halves + 2; half++)
        dlx_option_costs_sort(&half->charges, plan, question->live, split->total / 2);
}

/* With the best costs, the two sweeps between them use the same share of every resource. */
void dlx_split_correct(struct split *split, const struct plan *plan,
                       const struct tiling_question *question) {
    const struct samples *first = &split->halves[0].samples, *second = &split->halves[1].samples;
    if (first->count < 3 || second->count < 3 || first->charged + second->charged <= 0)
        return;
    const float mean =
        (first->charged / first->count + second->charged / second->count) / (float)split->total;
    const float trust = 1 / (1 + 5 / first->count + 5 / second->count);
    const bool counts_empty = question->region.max_empty != ANY_NUMBER_EMPTY;
    for (uint32_t resource = 0; resource < RESOURCES; resource++) {
        const uint32_t supply = resource < plan->primary_count ? need_of(&question->needs, resource)
                                : resource == EMPTY_CELLS && counts_empty
                                    ? (uint32_t)question->region.max_empty
                                    : 0;
        if (!supply)
            continue;
        const float used =
            first->used[resource] / first->count + second->used[resource] / second->count;
        const float overuse = used / (float)supply / mean - 1, cost = split->costs[resource];
        split->corrections[resource] +=
            within_range(cost + CORRECTION_RATE * trust * (overuse < 1 ? overuse : 1)) - cost;
    }
}

/* ---- Caps ---- */

static double share_of(const struct split *split, int32_t cap) {
    return cap / (split->total + 1.0);
}

static double difficulty_of_round(const struct split *split, uint64_t work, int32_t cap) {
    return rough_log2((double)work + 1) + DOUBLINGS * (0.5 - share_of(split, cap));
}

static double difficulty_of(const struct split *split, const struct half *half) {
    const double now =
        half->cap == NO_CAP ? 0 : difficulty_of_round(split, half->round_work, half->cap);
    return now > half->difficulty ? now : half->difficulty;
}

/* The least cap that, with the other half refuted up to `other`, leaves no solution out. */
static int32_t complement(const struct split *split, int32_t other) {
    return split->total - 1 - other;
}

/* Aims for the caps at which both halves would take the same work, in one step or a few equal ones.
 */
static double next_share(const struct split *split, const struct half *half,
                         const struct half *other) {
    if (half->refuted < 0)
        return FIRST_CAP;
    const double now = share_of(split, half->refuted);
    const double gap =
        0.5 + (difficulty_of(split, other) - difficulty_of(split, half)) / (2 * DOUBLINGS) - now;
    return now + (gap < LEAST_RAISE ? LEAST_RAISE : gap / (1 + (int)(gap / GREATEST_RAISE)));
}

void dlx_split_begin_round(struct split *split, uint32_t side) {
    struct half *half = &split->halves[side];
    const struct half *other = &split->halves[!side];
    const int32_t enough = complement(split, other->refuted);
    const double share = next_share(split, half, other);
    int32_t cap = share + LEAST_RAISE / 2 > share_of(split, enough)
                      ? enough
                      : (int32_t)(share * split->total);
    /* If the other half has already chosen where to meet, and that is in reach, meet it there. */
    if (half->refuted >= 0 && other->refuted >= 0 && other->cap != NO_CAP) {
        const int32_t meeting = complement(split, other->cap);
        if (meeting > half->refuted &&
            share_of(split, meeting - half->refuted) < GREATEST_RAISE + 0.1)
            cap = meeting;
    }
    half->cap = cap > half->refuted ? cap : half->refuted + 1;
    half->round_work = 0;
    assert(half->cap >= 0 && half->cap <= enough);
}

bool dlx_split_end_round(struct split *split, uint32_t side, int32_t cap) {
    struct half *half = &split->halves[side], *other = &split->halves[!side];
    assert(cap > half->refuted);
    half->refuted = cap;
    half->cap = NO_CAP;
    half->last_round_work = half->round_work;
    half->difficulty = difficulty_of_round(split, half->round_work, cap);
    if (other->refuted >= complement(split, cap))
        return true;
    if (other->cap > complement(split, cap))
        other->cap = complement(split, cap);
    return false;
}

static bool has_done_its_part(const struct split *split, uint32_t side) {
    const struct half *half = &split->halves[side], *other = &split->halves[!side];
    return half->cap == NO_CAP && other->cap != NO_CAP &&
           half->refuted >= complement(split, other->cap);
}

/* If the other's round takes much longer than this half's did, the caps met in the wrong place. */
bool dlx_split_should_wait(const struct split *split, uint32_t side) {
    return has_done_its_part(split, side) &&
           split->halves[!side].round_work < 3 * split->halves[side].last_round_work;
}

double dlx_split_work_left(const struct split *split) {
    const double each = 100 + rough_exp2((difficulty_of(split, &split->halves[0]) +
                                          difficulty_of(split, &split->halves[1])) /
                                         2);
    double left = 1;
    for (uint32_t side = 0; side < 2; side++) {
        const struct half *half = &split->halves[side];
        const double spent =
            half->cap != NO_CAP && half->refuted >= 0 ? (double)half->round_work : 0;
        if (!has_done_its_part(split, side))
            left += each - spent > 0.3 * spent ? each - spent : 0.3 * spent;
    }
    return left;
}
