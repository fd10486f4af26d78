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
#define DOUBLINGS 18.0 /* of a searcher's work, as its cap goes from nothing to the total */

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

bool dlx_halving_init(struct halving *halving, const struct tileset *tiles, uint32_t forward,
                      uint32_t backward) {
    halving->orders[0] = forward;
    halving->orders[1] = backward;
    return dlx_option_costs_init(&halving->halves[0].charges, tiles) &&
           dlx_option_costs_init(&halving->halves[1].charges, tiles);
}

void dlx_halving_free(struct halving *halving) {
    dlx_option_costs_free(&halving->halves[0].charges);
    dlx_option_costs_free(&halving->halves[1].charges);
}

/* ---- Costs ---- */

static float within_range(float cost) {
    return cost > GREATEST_COST ? GREATEST_COST : cost > 0 ? cost : 0;
}

/* A searcher runs out of the rarer options first, and is then left with many that fit badly
 * together.
 */
static void choose_costs(struct halving *halving, const struct tileset *tiles,
                         const struct needs *needs) {
    uint32_t most = 0;
    for (uint32_t primary = 0; primary < tiles->primary_count; primary++)
        most = need_of(needs, primary) > most ? need_of(needs, primary) : most;
    for (uint32_t primary = 0; primary < tiles->primary_count; primary++)
        if (need_of(needs, primary))
            halving->costs[primary] = within_range(
                halving->corrections[primary] +
                RARITY_COST * (float)rough_log2((double)most / need_of(needs, primary)));
    halving->costs[EMPTY_CELLS] = within_range(halving->corrections[EMPTY_CELLS] + EMPTY_COST);
}

/* Returns what the open cells weigh. */
static int64_t divide_cells(struct halving *halving, const struct tileset *tiles,
                            const uint64_t *open, const struct learned_weights *learned,
                            int32_t *weights) {
    const uint32_t open_count = count_cells(open, tiles->words);
    int64_t total = 0;
    for (uint32_t place = 0, passed = 0; passed < open_count; place++) {
        const uint32_t cell = tiles->orders[halving->orders[0]][place];
        if (!has_bit(open, cell))
            continue;
        const bool side = 2 * passed++ >= open_count;
        weights[cell] =
            learned->weights[cell] + (int32_t)(halving->costs[EMPTY_CELLS] * (float)WEIGHT_UNIT);
        total += weights[cell];
        set_bit(halving->halves[side].cells, cell);
        halving->halves[side].cell_charges[cell] = weights[cell];
        halving->halves[!side].cell_charges[cell] = 0;
    }
    return total;
}

/* Shares each option's cost between the halves by its cells in each. Returns the item's price. */
static int32_t charge_options(struct halving *halving, const struct tileset *tiles,
                              const word_vector *live, uint32_t primary, const int32_t *weights) {
    int32_t *first = halving->halves[0].charges.by_slot,
            *second = halving->halves[1].charges.by_slot;
    const int32_t lowered_by = (int32_t)(halving->costs[primary] * (float)WEIGHT_UNIT);
    const int32_t price = dlx_derive_price(tiles, live, primary, weights, second) - lowered_by;
    EACH_LIVE_SLOT(slot, tiles, live, primary) {
        const struct option_shape *shape = &tiles->shapes[at / tiles->words];
        const uint32_t cell = (uint32_t)(at % tiles->words * 64 + slot % 64);
        const int32_t cost = second[slot] + lowered_by;
        first[slot] = cost * (int32_t)cells_within(shape, cell, halving->halves[0].cells) /
                      (int32_t)shape->size;
        second[slot] = cost - first[slot];
        assert(first[slot] >= 0 && second[slot] >= 0);
    }
    return price;
}

void dlx_halving_cut(struct halving *halving, const struct tileset *tiles,
                     const struct tiling_question *question,
                     const struct learned_weights *learned) {
    for (struct half *half = halving->halves; half < halving->halves + 2; half++) {
        memset(half->cells, 0, sizeof half->cells);
        half->samples = (struct samples){0};
        half->refuted = -1;
        half->cap = NO_CAP;
        half->round_work = half->last_round_work = 0;
        half->difficulty = 0;
    }
    int32_t weights[MAX_CELLS];
    choose_costs(halving, tiles, &question->needs);
    int64_t total = divide_cells(halving, tiles, question->region.open, learned, weights);
    for (uint32_t primary = 0; primary < tiles->primary_count; primary++)
        if (need_of(&question->needs, primary))
            total -= (int64_t)charge_options(halving, tiles, question->live, primary, weights) *
                     need_of(&question->needs, primary);
    assert(total <= INT32_MAX);
    halving->total = total > 0 ? (int32_t)total : 0; /* if it is negative, nothing can be found */
    for (struct half *half = halving->halves; half < halving->halves + 2; half++)
        dlx_option_costs_sort(&half->charges, tiles, question->live, halving->total / 2);
}

/* With the best costs, the two searchers between them use the same share of every resource. */
void dlx_halving_correct(struct halving *halving, const struct tileset *tiles,
                         const struct tiling_question *question) {
    const struct samples *first = &halving->halves[0].samples,
                         *second = &halving->halves[1].samples;
    if (first->count < 3 || second->count < 3 || first->charged + second->charged <= 0)
        return;
    const float mean =
        (first->charged / first->count + second->charged / second->count) / (float)halving->total;
    const float trust = 1 / (1 + 5 / first->count + 5 / second->count);
    const bool counts_empty = question->region.max_empty != ANY_NUMBER_EMPTY;
    for (uint32_t resource = 0; resource < RESOURCES; resource++) {
        const uint32_t supply =
            resource < tiles->primary_count           ? need_of(&question->needs, resource)
            : resource == EMPTY_CELLS && counts_empty ? (uint32_t)question->region.max_empty
                                                      : 0;
        if (!supply)
            continue;
        const float used =
            first->used[resource] / first->count + second->used[resource] / second->count;
        const float overuse = used / (float)supply / mean - 1, cost = halving->costs[resource];
        halving->corrections[resource] +=
            within_range(cost + CORRECTION_RATE * trust * (overuse < 1 ? overuse : 1)) - cost;
    }
}

/* ---- Caps ---- */

static double share_of(const struct halving *halving, int32_t cap) {
    return cap / (halving->total + 1.0);
}

static double difficulty_of_round(const struct halving *halving, uint64_t work, int32_t cap) {
    return rough_log2((double)work + 1) + DOUBLINGS * (0.5 - share_of(halving, cap));
}

static double difficulty_of(const struct halving *halving, const struct half *half) {
    const double now =
        half->cap == NO_CAP ? 0 : difficulty_of_round(halving, half->round_work, half->cap);
    return now > half->difficulty ? now : half->difficulty;
}

/* The least cap that, with the other half refuted up to `other`, leaves no solution out. */
static int32_t complement(const struct halving *halving, int32_t other) {
    return halving->total - 1 - other;
}

/* Aims for the caps at which both halves would take the same work, in one step or a few equal ones.
 */
static double next_share(const struct halving *halving, const struct half *half,
                         const struct half *other) {
    if (half->refuted < 0)
        return FIRST_CAP;
    const double now = share_of(halving, half->refuted);
    const double gap =
        0.5 + (difficulty_of(halving, other) - difficulty_of(halving, half)) / (2 * DOUBLINGS) -
        now;
    return now + (gap < LEAST_RAISE ? LEAST_RAISE : gap / (1 + (int)(gap / GREATEST_RAISE)));
}

void dlx_halving_begin_round(struct halving *halving, uint32_t side) {
    struct half *half = &halving->halves[side];
    const struct half *other = &halving->halves[!side];
    const int32_t enough = complement(halving, other->refuted);
    const double share = next_share(halving, half, other);
    int32_t cap = share + LEAST_RAISE / 2 > share_of(halving, enough)
                      ? enough
                      : (int32_t)(share * halving->total);
    /* If the other half has already chosen where to meet, and that is in reach, meet it there. */
    if (half->refuted >= 0 && other->refuted >= 0 && other->cap != NO_CAP) {
        const int32_t meeting = complement(halving, other->cap);
        if (meeting > half->refuted &&
            share_of(halving, meeting - half->refuted) < GREATEST_RAISE + 0.1)
            cap = meeting;
    }
    half->cap = cap > half->refuted ? cap : half->refuted + 1;
    half->round_work = 0;
    assert(half->cap >= 0 && half->cap <= enough);
}

bool dlx_halving_end_round(struct halving *halving, uint32_t side, int32_t cap) {
    struct half *half = &halving->halves[side], *other = &halving->halves[!side];
    assert(cap > half->refuted);
    half->refuted = cap;
    half->cap = NO_CAP;
    half->last_round_work = half->round_work;
    half->difficulty = difficulty_of_round(halving, half->round_work, cap);
    if (other->refuted >= complement(halving, cap))
        return true;
    if (other->cap > complement(halving, cap))
        other->cap = complement(halving, cap);
    return false;
}

static bool has_done_its_part(const struct halving *halving, uint32_t side) {
    const struct half *half = &halving->halves[side], *other = &halving->halves[!side];
    return half->cap == NO_CAP && other->cap != NO_CAP &&
           half->refuted >= complement(halving, other->cap);
}

/* If the other's round takes much longer than this half's did, the caps met in the wrong place. */
bool dlx_halving_should_wait(const struct halving *halving, uint32_t side) {
    return has_done_its_part(halving, side) &&
           halving->halves[!side].round_work < 3 * halving->halves[side].last_round_work;
}

double dlx_halving_work_left(const struct halving *halving) {
    const double each = 100 + rough_exp2((difficulty_of(halving, &halving->halves[0]) +
                                          difficulty_of(halving, &halving->halves[1])) /
                                         2);
    double left = 1;
    for (uint32_t side = 0; side < 2; side++) {
        const struct half *half = &halving->halves[side];
        const double spent =
            half->cap != NO_CAP && half->refuted >= 0 ? (double)half->round_work : 0;
        if (!has_done_its_part(halving, side))
            left += each - spent > 0.3 * spent ? each - spent : 0.3 * spent;
    }
    return left;
}
