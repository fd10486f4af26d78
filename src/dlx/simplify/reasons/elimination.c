#include "dlx/simplify/reasons/elimination.h"

#include "base/number.h"
#include "dlx/core/item_lists.h"
#include "dlx/simplify/reasons/tight.h"

#include <stdlib.h>

/* What holds modulo this holds modulo each of its divisors, among them every number up to 22. */
#define MODULUS (UINT64_C(64) * 27 * 5 * 7 * 11 * 13 * 17 * 19)
static const uint32_t prime_powers[] = {2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 27, 32, 64};

enum { NEEDS = 0 }; /* a place in a vector */

static bool takes_part(const struct elimination *elimination, uint32_t item) {
    return is_exact(elimination->matrix, item) || elimination->tight[item] < 0;
}

bool dlx_elimination_init(struct elimination *elimination, const dlx_matrix *matrix, size_t memory,
                          uint64_t *spent) {
    const size_t items = matrix->items.count;
    *elimination = (struct elimination){.matrix = matrix,
                                        .memory = memory,
                                        .tight = dlx_allocate(items, sizeof(int32_t)),
                                        .places = dlx_allocate_zeroed(items, sizeof(uint32_t)),
                                        .places_used = 1,
                                        .place_count = 1,
                                        .support = dlx_allocate(items + 1, sizeof(uint32_t)),
                                        .option_places = dlx_allocate(items, sizeof(uint32_t))};
    if (!elimination->tight)
        return false;
    *spent += 4 * (entry_count(matrix) + items) + 100;
    dlx_find_tight_count(matrix, elimination->tight);
    for (uint32_t item = 0; item < items; item++)
        elimination->place_count += takes_part(elimination, item);
    elimination->pivot = dlx_allocate_zeroed(elimination->place_count, sizeof(uint32_t));
    return elimination->places && elimination->pivot && elimination->support &&
           elimination->option_places;
}

void dlx_elimination_free(struct elimination *elimination) {
    for (size_t k = 0; k < elimination->vectors.count; k++)
        free(elimination->vectors.at[k]);
    free(elimination->vectors.at);
    free(elimination->tight);
    free(elimination->places);
    free(elimination->pivot);
    free(elimination->support);
    free(elimination->option_places);
    *elimination = (struct elimination){0};
}

/* Gives an item its place and its vector. False if there is no memory for that. */
static bool admit(struct elimination *elimination, uint32_t item, uint64_t *spent) {
    if (elimination->in_use == elimination->vectors.count) {
        const size_t bytes = elimination->place_count * sizeof(uint32_t);
        if (elimination->in_use >= elimination->memory / bytes)
            return false;
        uint32_t *spare = ARRAY_RESERVE(elimination->vectors, 1) ? calloc(1, bytes) : NULL;
        elimination->no_memory = !spare;
        if (!spare)
            return false;
        elimination->vectors.at[elimination->vectors.count++] = spare;
        *spent += bytes / 4 + 30;
    }
    uint32_t *vector = elimination->vectors.at[elimination->in_use++];
    elimination->places[item] = elimination->places_used++;
    vector[elimination->places[item]] = 1;
    vector[NEEDS] = elimination->matrix->items.at[item].max;
    return true;
}

/* Exchanges a vector with the pivot. */
static void make_pivot(struct elimination *elimination, uint32_t **vector, uint64_t *spent) {
    uint32_t *const pivot = *vector, size = 0;
    *vector = elimination->pivot;
    for (uint32_t place = 0; place < elimination->places_used; place++) {
        elimination->support[size] = place;
        size += pivot[place] != 0;
    }
    elimination->pivot = pivot;
    elimination->support_size = size;
    *spent += elimination->places_used;
}

static void subtract_pivot(const struct elimination *elimination, uint32_t *vector, uint64_t times,
                           uint64_t *spent) {
    const uint32_t *pivot = elimination->pivot, *support = elimination->support;
    const uint32_t size = times % MODULUS ? elimination->support_size : 0;
    for (uint32_t k = 0; k < size; k++) {
        const uint32_t place = support[k];
        vector[place] = (uint32_t)((vector[place] + (MODULUS - times) * pivot[place]) % MODULUS);
    }
    *spent += size + size / 2 + 10;
}

static bool is_zero(const struct elimination *elimination, const uint32_t *vector) {
    for (uint32_t place = elimination->places_used; place-- > 0;)
        if (vector[place])
            return false;
    return true;
}

/* The modulus is no prime, so we cannot divide by the option's weight in a pivot. Euclid's
 * algorithm does without: it subtracts and exchanges until one of two weights is 0. The first pivot
 * is all zeros, with the modulus as its weight. The last holds all the weight, and is dropped. */
static void eliminate(struct elimination *elimination, uint32_t size, uint64_t *spent) {
    uint32_t **vectors = elimination->vectors.at;
    uint64_t pivot_weight = MODULUS;
    *spent += elimination->in_use * (size + 2) + 10;
    for (size_t k = elimination->in_use; k-- > 0;) {
        uint64_t weight = 0;
        for (uint32_t entry = 0; entry < size; entry++)
            weight += vectors[k][elimination->option_places[entry]];
        weight %= MODULUS;
        bool exchanged = false;
        while (weight) {
            subtract_pivot(elimination, vectors[k], weight / pivot_weight, spent);
            const uint64_t rest = weight % pivot_weight;
            if (!rest)
                break;
            make_pivot(elimination, &vectors[k], spent);
            weight = pivot_weight;
            pivot_weight = rest;
            exchanged = true;
        }
        if (exchanged && is_zero(elimination, vectors[k])) {
            uint32_t *const spare = vectors[k];
            vectors[k] = vectors[--elimination->in_use];
            vectors[elimination->in_use] = spare;
        }
    }
    while (elimination->support_size)
        elimination->pivot[elimination->support[--elimination->support_size]] = 0;
}

static bool some_need_has_weight(const struct elimination *elimination) {
    for (size_t k = 0; k < elimination->in_use; k++)
        if (elimination->vectors.at[k][NEEDS])
            return true;
    return false;
}

enum attempt dlx_elimination_step(struct elimination *elimination, uint64_t *spent) {
    const dlx_matrix *matrix = elimination->matrix;
    if (elimination->next_option == matrix->option_ends.count)
        return some_need_has_weight(elimination) ? ATTEMPT_PROPOSES : ATTEMPT_FAILS;
    const uint32_t option = elimination->next_option++;
    uint32_t size = 0;
    EACH_ENTRY(entry, matrix, option) {
        if (entry->colour || !takes_part(elimination, entry->item))
            continue;
        if (!elimination->places[entry->item] && !admit(elimination, entry->item, spent))
            return ATTEMPT_FAILS;
        elimination->option_places[size++] = elimination->places[entry->item];
    }
    eliminate(elimination, size, spent);
    /* Later vectors are all made from these, so none of them could give the needs a weight. */
    if (elimination->places_used == elimination->place_count && !some_need_has_weight(elimination))
        return ATTEMPT_FAILS;
    return ATTEMPT_GOES_ON;
}

/* A vector whose weights are all multiples of some number says the same with them divided by it,
 * and the modulus too. Returns the greatest such divisor of the modulus. */
static uint32_t common_factor(const struct elimination *elimination, const uint32_t *vector) {
    uint64_t factor = MODULUS;
    for (uint32_t place = 0; place < elimination->places_used; place++)
        factor = greatest_common_divisor(factor, vector[place]);
    return (uint32_t)factor;
}

void dlx_elimination_reason(const struct elimination *elimination, struct reason *reason) {
    uint32_t fewest = 0;
    reason->modulus = UINT32_MAX;
    for (size_t k = 0; k < elimination->in_use; k++) {
        const uint32_t *vector = elimination->vectors.at[k];
        const uint32_t factor = vector[NEEDS] ? common_factor(elimination, vector) : 1;
        for (size_t power = 0; power < LENGTH_OF(prime_powers); power++) {
            const uint32_t modulus = prime_powers[power];
            if (MODULUS / factor % modulus || vector[NEEDS] / factor % modulus == 0)
                continue;
            uint32_t count = 0;
            for (uint32_t place = 1; place < elimination->places_used; place++)
                count += vector[place] / factor % modulus != 0;
            if (modulus > reason->modulus || (modulus == reason->modulus && count >= fewest))
                break;
            fewest = count;
            reason->modulus = modulus;
            for (uint32_t item = 0; item < elimination->matrix->items.count; item++) {
                const uint32_t place = elimination->places[item];
                reason->weights[item] = place ? (int32_t)(vector[place] / factor % modulus) : 0;
            }
        }
    }
    bool needs_tight = false;
    for (uint32_t item = 0; item < elimination->matrix->items.count; item++)
        needs_tight |= reason->weights[item] && elimination->tight[item] < 0;
    for (uint32_t item = 0; item < elimination->matrix->items.count; item++)
        reason->tight[item] = needs_tight ? elimination->tight[item] : 0;
}
