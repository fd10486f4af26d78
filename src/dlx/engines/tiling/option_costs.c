#include "dlx/engines/tiling/option_costs.h"

#include <stdlib.h>
#include <string.h>

/* More than any option weighs, and so the price of an item that has none. */
enum { UNPAYABLE = 1 << 22 };

bool dlx_option_costs_init(struct option_costs *costs, const struct tileset *tiles) {
    const size_t set_size = (size_t)tiles->vector_count * tiles->words;
    *costs =
        (struct option_costs){.by_slot = dlx_allocate_zeroed(slot_count(tiles), sizeof(int32_t)),
                              .sets = dlx_allocate(COST_STEPS * set_size, sizeof(word_vector)),
                              .shift = 31};
    if (costs->sets)
        memset(costs->sets, 0xFF, set_size * sizeof(word_vector));
    return costs->by_slot && costs->sets;
}

void dlx_option_costs_free(struct option_costs *costs) {
    free(costs->by_slot);
    free(costs->sets);
}

void dlx_option_costs_sort(struct option_costs *costs, const struct tileset *tiles,
                           const word_vector *live, int32_t largest) {
    const size_t set_words = (size_t)tiles->vector_count * tiles->words * 4;
    uint64_t *sets = (uint64_t *)costs->sets;
    memset(sets, 0, COST_STEPS * set_words * sizeof *sets);
    for (costs->shift = 0; largest >> costs->shift >= COST_STEPS - 1;)
        costs->shift++;
    for (uint32_t primary = 0; primary < tiles->primary_count; primary++)
        EACH_LIVE_SLOT(slot, tiles, live, primary) {
            const size_t step = (size_t)(costs->by_slot[slot] >> costs->shift);
            sets[(step < COST_STEPS ? step : COST_STEPS - 1) * set_words +
                 shape_word(tiles->words, at / tiles->words, at % tiles->words)] |= rest & -rest;
        }
    for (size_t k = set_words; k < COST_STEPS * set_words; k++)
        sets[k] |= sets[k - set_words];
}

int32_t dlx_derive_price(const struct tileset *tiles, const word_vector *live, uint32_t primary,
                         const int32_t *weights, int32_t *excess) {
    int32_t price = UNPAYABLE;
    EACH_LIVE_SLOT(slot, tiles, live, primary) {
        const struct option_shape *shape = &tiles->shapes[at / tiles->words];
        const int32_t *from_first = weights + at % tiles->words * 64 + slot % 64;
        int32_t weight = 0;
        for (uint32_t k = 0; k < shape->size; k++)
            weight += from_first[shape->offsets[k]];
        excess[slot] = weight;
        price = weight < price ? weight : price;
    }
    EACH_LIVE_SLOT(slot, tiles, live, primary)
        excess[slot] -= price;
    return price;
}
