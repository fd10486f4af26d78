/* The states between two steps, each with the number of partial solutions that lead to it. */
#ifndef DLX_ENGINES_SWEEP_LAYER_H
#define DLX_ENGINES_SWEEP_LAYER_H

#include "base/bit_words.h"
#include "base/number.h"
#include "dlx/dlx.h"

struct layer {
    uint64_t *entries; /* each: the words of a state, then the digits of its number, lowest first */
    size_t count, capacity; /* in entries, and in words */
    uint32_t words, digits;
    uint32_t *slots; /* a hash table of entries' places, plus 1 */
    size_t slot_count, slot_capacity;
    size_t byte_limit;
    bool saturates; /* a number that outgrows one digit stays at the greatest digit */
};

/* Empties the layer, for about `expected` states. False when memory runs out, as below. */
bool dlx_layer_reset(struct layer *layer, uint32_t words, uint32_t digits, size_t expected);

/* Makes sure that one more state fits. */
bool dlx_layer_grow(struct layer *layer);

/* Gives every number one more digit. */
bool dlx_layer_widen(struct layer *layer);
void dlx_layer_free(struct layer *layer);

INLINE uint64_t *entry_at(const struct layer *layer, size_t place) {
    return layer->entries + place * (layer->words + layer->digits);
}

INLINE size_t first_slot(const struct layer *layer, const uint64_t *state, size_t words) {
    return (size_t)hash_words(state, words) & (layer->slot_count - 1);
}

/* Adds numbers of these many digits, the first the longer. Returns the carry. */
INLINE uint64_t add_digits(uint64_t *sum, size_t sum_digits, const uint64_t *other,
                           size_t other_digits) {
    uint64_t carry = 0;
    for (size_t k = 0; k < other_digits || (carry && k < sum_digits); k++) {
        sum[k] += carry + (k < other_digits ? other[k] : 0);
        carry = sum[k] >= NUMBER_BASE;
        sum[k] -= carry ? NUMBER_BASE : 0;
    }
    return carry;
}

/* Adds to a state's number, and returns the state's place; DLX_NONE when memory runs out. */
INLINE uint32_t add_to_layer(struct layer *layer, const uint64_t *state, const size_t words,
                             const uint64_t *number, size_t digits) {
    const size_t width = words + layer->digits;
    if ((layer->count * 2 >= layer->slot_count || (layer->count + 1) * width > layer->capacity) &&
        !dlx_layer_grow(layer))
        return DLX_NONE;
    size_t slot = first_slot(layer, state, words);
    for (; layer->slots[slot]; slot = (slot + 1) & (layer->slot_count - 1)) {
        const uint32_t place = layer->slots[slot] - 1;
        uint64_t *entry = layer->entries + place * width, differences = 0;
        for (size_t word = 0; word < words; word++)
            differences |= entry[word] ^ state[word];
        if (differences)
            continue;
        if (!add_digits(entry + words, layer->digits, number, digits))
            return place;
        if (layer->saturates)
            entry[words] = NUMBER_BASE - 1;
        else if (dlx_layer_widen(layer))
            entry_at(layer, place)[width] = 1;
        else
            return DLX_NONE;
        return place;
    }
    uint64_t *entry = layer->entries + layer->count * width;
    for (size_t word = 0; word < words; word++)
        entry[word] = state[word];
    entry[words] = number[0];
    for (size_t k = 1; k < layer->digits; k++)
        entry[words + k] = k < digits ? number[k] : 0;
    layer->slots[slot] = (uint32_t)++layer->count;
    return (uint32_t)layer->count - 1;
}

#endif
