/* The relaxation's weights are a blend of all the weighings that there are. Leaving items out, the
 * lightest first, strips that down to a single one, whose weights tend to be small whole numbers.
 */
#include "dlx/explain/weights.h"

#include "base/number.h"
#include "dlx/core/item_lists.h"
#include "dlx/simplify/reasons/elimination.h"
#include "dlx/simplify/reasons/relaxation.h"

#include <stdlib.h>
#include <string.h>

#define LEFT_OUT UINT32_MAX /* as an item's max */
#define SETTLED_QUALITY 0.99
enum { PLAIN_MEAN_WEIGHT = 3, FINE_WEIGHT = 1024 };

/* How much a reader has to add up. */
struct burden {
    uint64_t items, total, largest; /* of the weights' sizes */
};

struct lightening {
    const dlx_matrix *matrix;
    struct effort *effort;
    struct reason best, trial;
    struct burden burden; /* of the best; it has no items while there is none */
    dlx_matrix loosened;  /* the matrix without the entries of the items that are left out */
    uint64_t *kept;       /* the other items, lightest first: a weight above 32 bits of number */
    uint32_t kept_count;
    bool no_memory;
};

/* In a weighing, an option that weighs more than 0 must be added in too. */
static struct burden burden_of(const dlx_matrix *matrix, const struct reason *reason) {
    struct burden burden = {0};
    for (uint32_t item = 0; item < matrix->items.count; item++) {
        const uint64_t size = (uint64_t)llabs(reason->weights[item]);
        burden.items += size != 0;
        burden.total += size + (reason->modulus ? (uint64_t)llabs(reason->tight[item]) : 0);
        burden.largest = size > burden.largest ? size : burden.largest;
    }
    for (uint32_t option = 0; !reason->modulus && option < matrix->option_ends.count; option++) {
        const int64_t weight = dlx_option_weight(matrix, reason->weights, option);
        burden.total += weight > 0 ? 2 * (uint64_t)weight : 0;
    }
    return burden;
}

static bool is_plain(struct burden burden) {
    return burden.total <= PLAIN_MEAN_WEIGHT * burden.items + 20;
}

/* Rounds the weights, and returns whether they still hold. They become the best only if they are
 * clearly lighter, since a pattern such as a chessboard is easier to check whole. */
static bool try_rounding(struct lightening *state, const struct relaxation *relaxation,
                         int32_t largest, double threshold) {
    const dlx_matrix *matrix = state->matrix;
    state->effort->spent += entry_count(matrix) + 5 * matrix->items.count;
    dlx_relaxation_round(relaxation, largest, threshold, &state->trial);
    if (!dlx_reason_holds(matrix, &state->trial))
        return false;
    const struct burden burden = burden_of(matrix, &state->trial);
    if (burden.total < state->burden.total - state->burden.total / 5) {
        state->burden = burden;
        memcpy(state->best.weights, state->trial.weights, matrix->items.count * sizeof(int32_t));
    }
    return true;
}

static void try_roundings(struct lightening *state, const struct relaxation *relaxation) {
    /* Hall's condition needs only the items above some level, all with the same weight. */
    try_rounding(state, relaxation, 1, 0.9);
    try_rounding(state, relaxation, 1, 0.1);
    for (int32_t largest = 1; largest < 1 << 29 && (uint64_t)largest < state->burden.total;
         largest += largest < 32 ? 1 : largest)
        if (try_rounding(state, relaxation, largest, 0.5) &&
            is_plain(burden_of(state->matrix, &state->trial)))
            break;
}

static int compare_words(const void *left, const void *right) {
    const uint64_t first = *(const uint64_t *)left, second = *(const uint64_t *)right;
    return (first > second) - (first < second);
}

/* Weights that differ by little count as equal, so that those items keep their order. */
static void keep_weighted(struct lightening *state, const struct relaxation *relaxation) {
    dlx_relaxation_round(relaxation, FINE_WEIGHT, 0.5, &state->trial);
    state->kept_count = 0;
    for (uint32_t item = 0; item < state->matrix->items.count; item++) {
        const uint64_t size = (uint64_t)abs(state->trial.weights[item]);
        if (size)
            state->kept[state->kept_count++] = (size + 32) / 64 << 32 | item;
    }
    qsort(state->kept, state->kept_count, sizeof *state->kept, compare_words);
}

static void loosen(struct lightening *state, uint32_t first, uint32_t count) {
    struct item *bounds = state->loosened.items.at;
    for (uint32_t item = 0; item < state->matrix->items.count; item++)
        bounds[item] = (struct item){.max = LEFT_OUT};
    for (uint32_t k = 0; k < state->kept_count; k++)
        if (k < first || k >= first + count)
            bounds[(uint32_t)state->kept[k]] = state->matrix->items.at[(uint32_t)state->kept[k]];
    dlx_matrix *loosened = &state->loosened;
    loosened->entries.count = loosened->option_ends.count = 0;
    for (uint32_t option = 0; option < state->matrix->option_ends.count; option++) {
        bool helps = false;
        EACH_ENTRY(entry, state->matrix, option)
            if (!entry->colour && bounds[entry->item].max != LEFT_OUT) {
                loosened->entries.at[loosened->entries.count++] = *entry;
                helps |= bounds[entry->item].min > 0;
            }
        if (helps)
            loosened->option_ends.at[loosened->option_ends.count++] =
                (uint32_t)loosened->entries.count;
        loosened->entries.count = entry_count(loosened);
    }
    state->effort->spent += 4 * (uint64_t)entry_count(state->matrix) + 100;
}

/* Whether there is a weighing without `count` of the kept items, from `first` on. */
static bool try_without(struct lightening *state, uint32_t first, uint32_t count, uint64_t limit) {
    loosen(state, first, count);
    struct relaxation relaxation;
    enum attempt attempt = ATTEMPT_GOES_ON;
    state->no_memory |= !dlx_relaxation_init(&relaxation, &state->loosened);
    while (!state->no_memory && attempt != ATTEMPT_FAILS && relaxation.quality < SETTLED_QUALITY &&
           may_spend(state->effort, limit))
        attempt = dlx_relaxation_step(&relaxation, &state->effort->spent);
    const bool found = relaxation.quality > 0;
    if (found) {
        try_roundings(state, &relaxation);
        keep_weighted(state, &relaxation);
    }
    dlx_relaxation_free(&relaxation);
    return found;
}

static void lighten(struct lightening *state, bool has_remainder, uint64_t limit) {
    struct effort *effort = state->effort;
    const uint64_t start = effort->spent;
    if (!try_without(state, 0, 0, limit))
        return;
    /* Once there is a plain reason, a better one deserves only a little more work. */
    const uint64_t modest = effort->spent + (effort->spent - start) + 3 * MILLISECOND;
    const uint64_t generous = effort->spent + 10 * (effort->spent - start) + 20 * MILLISECOND;
    for (uint32_t count = state->kept_count / 2; count > 0; count /= 2)
        for (uint32_t first = 0; first < state->kept_count;) {

            const uint64_t share = has_remainder || is_plain(state->burden) ? modest : generous,
                           end = share < limit ? share : limit;
            if (state->no_memory || !may_spend(effort, end))
                return;

            if (!try_without(state, first, count, end))
                first += count;
        }
}

/* Replaces the reason only if there is a remainder. False when memory runs out. */
static bool find_remainder(const dlx_matrix *matrix, struct reason *reason, struct effort *effort,
                           uint64_t limit) {
    struct elimination elimination;
    bool fine = dlx_elimination_init(&elimination, matrix, effort->memory, &effort->spent);
    enum attempt attempt = fine ? ATTEMPT_GOES_ON : ATTEMPT_FAILS;
    while (attempt == ATTEMPT_GOES_ON && may_spend(effort, limit))
        attempt = dlx_elimination_step(&elimination, &effort->spent);
    if (attempt == ATTEMPT_PROPOSES)
        dlx_elimination_reason(&elimination, reason);
    fine &= !elimination.no_memory;
    dlx_elimination_free(&elimination);
    return fine;
}

/* Any factor that shares no divisor with the modulus gives another remainder. */
static void scale_remainder(const dlx_matrix *matrix, struct reason *reason) {
    const int32_t modulus = (int32_t)reason->modulus;
    int32_t best = 1;
    int64_t least = INT64_MAX;
    for (int32_t factor = 1; factor < modulus; factor++) {
        int64_t total = 0;
        for (uint32_t item = 0; item < matrix->items.count; item++)
            total += reason->weights[item] * factor % modulus;
        if (total < least && greatest_common_divisor((uint64_t)factor, reason->modulus) == 1) {
            least = total;
            best = factor;
        }
    }
    for (uint32_t item = 0; item < matrix->items.count; item++)
        reason->weights[item] = reason->weights[item] * best % modulus;
}

/* Simplest of all is that the options' sizes do not divide the whole. Next comes a mere count. */
static bool prefers_remainder(const struct lightening *state, const struct reason *remainder) {
    const struct burden burden = burden_of(state->matrix, remainder);
    return (burden.largest == 1 && burden.items == state->matrix->primary_count) ||
           (state->burden.largest != 1 && burden.total < state->burden.total);
}

static void simplify(struct lightening *state, struct reason *reason, uint64_t limit) {
    const dlx_matrix *matrix = state->matrix;
    const size_t bytes = matrix->items.count * sizeof(int32_t);
    if (!reason->modulus) {
        memcpy(state->best.weights, reason->weights, bytes);
        state->burden = burden_of(matrix, reason);
    }
    for (; state->kept_count < matrix->items.count; state->kept_count++)
        state->kept[state->kept_count] = state->kept_count;
    lighten(state, reason->modulus != 0, limit);
    if (!reason->modulus && state->burden.largest > 1)
        state->no_memory |= !find_remainder(matrix, reason, state->effort, limit);
    if (reason->modulus)
        scale_remainder(matrix, reason);
    if (!reason->modulus || !prefers_remainder(state, reason)) {
        memcpy(reason->weights, state->best.weights, bytes);
        reason->modulus = 0;
    }
}

bool dlx_simplify_reason(const dlx_matrix *matrix, struct reason *reason, struct effort *effort,
                         uint64_t limit) {
    const size_t items = matrix->items.count;
    struct lightening state = {.matrix = matrix,
                               .effort = effort,
                               .best.weights = dlx_allocate(items, sizeof(int32_t)),
                               .trial.weights = dlx_allocate(items, sizeof(int32_t)),
                               .burden.total = UINT64_MAX,

                               .kept = dlx_allocate(items, sizeof(uint64_t))};

    const bool fine = state.best.weights && state.trial.weights && state.kept &&
                      ARRAY_RESERVE(state.loosened.items, items) &&
                      ARRAY_RESERVE(state.loosened.entries, entry_count(matrix)) &&
                      ARRAY_RESERVE(state.loosened.option_ends, matrix->option_ends.count);
    state.loosened.items.count = items;
    if (fine)
        simplify(&state, reason, limit);
    free(state.best.weights);
    free(state.trial.weights);
    free(state.kept);
    free(state.loosened.items.at);
    free(state.loosened.entries.at);
    free(state.loosened.option_ends.at);
    return fine && !state.no_memory;
}
