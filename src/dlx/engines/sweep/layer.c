#include "dlx/engines/sweep/layer.h"

#include <string.h>

/* The entries get two thirds of the limit, and the slots the rest. */
static bool reserve_words(struct layer *layer, size_t needed) {
    if (needed <= layer->capacity)
        return true;
    const size_t limit = layer->byte_limit / 3 * 2 / sizeof(uint64_t);
    /* They jump to their full size early, because realloc may copy them. */
    const size_t capacity = needed < limit / 8 ? needed * 2 : limit;
    uint64_t *entries = needed > limit ? NULL : realloc(layer->entries, capacity * sizeof *entries);
    if (!entries)
        return false;
    layer->entries = entries;
    layer->capacity = capacity;
    return true;
}

static bool reset_slots(struct layer *layer, size_t count) {
    if (count > layer->slot_capacity) {
        free(layer->slots);
        const bool allowed =
            count <= layer->byte_limit / 3 / sizeof *layer->slots && count <= UINT32_MAX;
        layer->slots = allowed ? dlx_allocate(count, sizeof *layer->slots) : NULL;
        layer->slot_capacity = layer->slots ? count : 0;
    }
    if (!layer->slots)
        return false;
    memset(layer->slots, 0, count * sizeof *layer->slots);
    layer->slot_count = count;
    return true;
}

bool dlx_layer_reset(struct layer *layer, uint32_t words, uint32_t digits, size_t expected) {
    layer->words = words;
    layer->digits = digits;
    layer->count = 0;
    size_t count = 4;
    while (count < expected * 3 && count * 2 <= layer->byte_limit / 3 / sizeof *layer->slots)
        count *= 2;
    return reset_slots(layer, count);
}

bool dlx_layer_grow(struct layer *layer) {
    if (!reserve_words(layer, (layer->count + 1) * (layer->words + layer->digits)))
        return false;
    if (layer->count * 2 < layer->slot_count)
        return true;
    if (!reset_slots(layer, layer->slot_count * 2))
        return false;
    for (uint32_t place = 0; place < layer->count; place++) {
        size_t slot = first_slot(layer, entry_at(layer, place), layer->words);
        while (layer->slots[slot])
            slot = (slot + 1) & (layer->slot_count - 1);
        layer->slots[slot] = place + 1;
    }
    return true;
}

bool dlx_layer_widen(struct layer *layer) {
    const size_t width = layer->words + layer->digits;
    if (!reserve_words(layer, layer->count * (width + 1)))
        return false;
    layer->digits++;
    for (size_t place = layer->count; place-- > 0;) {
        memmove(entry_at(layer, place), layer->entries + place * width, width * sizeof(uint64_t));
        entry_at(layer, place)[width] = 0;
    }
    return true;
}

void dlx_layer_free(struct layer *layer) {
    free(layer->entries);
    free(layer->slots);
    *layer = (struct layer){0};
}
