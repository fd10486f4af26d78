#include "dlx/engines/backtrack/key.h"

#include "base/bit_words.h"

#include <stdlib.h>
#include <string.h>

bool dlx_has_short_keys(const dlx_matrix *matrix) {
    for (size_t item = 0; item < matrix->items.count; item++)
        if (matrix->items.at[item].coloured || matrix->items.at[item].max > 1)
            return false;
    return true;
}

static bool prepare(struct key *key, const dlx_matrix *matrix) {
    key->multiple.count = 0;
    for (uint32_t item = 0; item < matrix->primary_count; item++)
        if (dlx_item_max(matrix, item) > 1 && !ARRAY_PUSH(key->multiple, item))
            return false;
    key->is_short = dlx_has_short_keys(matrix);
    key->length = key->is_short ? words_for(dlx_item_count(matrix))
                                : words_for(dlx_option_count(matrix) + matrix->primary_count) +
                                      (uint32_t)(key->multiple.count + 1) / 2;
    key->words = dlx_allocate(key->length, sizeof *key->words);
    return key->words != NULL;
}

static uint64_t make_short(struct key *key, const struct links *links) {
    const uint32_t primaries = links->matrix->primary_count;
    uint64_t steps = links->item_count - primaries;
    EACH_ITEM(item, links, required) {
        set_bit(key->words, item);
        steps++;
    }
    for (uint32_t item = primaries; item < links->item_count; item++)
        key->words[item / 64] |=
            (uint64_t)(!links->columns[item].settled & (links->columns[item].length > 0))
            << item % 64;
    return steps;
}

static uint64_t make_long(struct key *key, const struct links *links) {
    const uint32_t options = dlx_option_count(links->matrix);
    uint64_t steps = key->multiple.count;
    EACH_ITEM(item, links, required) {
        set_bit(key->words, options + item);
        EACH_NODE(node, links, item)
            set_bit(key->words, option_of(links, node));
        steps += (uint32_t)links->columns[item].length + 1;
    }
    for (size_t k = 0; k < key->multiple.count; k++) {
        const struct column *column = &links->columns[key->multiple.at[k]];
        if (!column->settled)
            key->words[key->length - 1 - k / 2] |= (uint64_t)column->bound << k % 2 * 32;
    }
    return steps;
}

uint64_t dlx_key_make(struct key *key, const struct links *links) {
    if (!key->words && !prepare(key, links->matrix))
        return 0;
    memset(key->words, 0, key->length * sizeof *key->words);
    const uint64_t steps = key->is_short ? make_short(key, links) : make_long(key, links);
    key->hash = hash_words(key->words, key->length);
    return 60 + 2 * (steps + key->length); /* the look-up that follows is likely a cache miss */
}

void dlx_key_free(struct key *key) {
    free(key->words);
    free(key->multiple.at);
}
