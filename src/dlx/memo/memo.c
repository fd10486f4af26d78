#include "dlx/memo/memo.h"

#include "base/bit_words.h"

#include <stdlib.h>
#include <string.h>

enum { NODES_FIELD, HIGH_COUNT_FIELD, LOW_FIELD, FIELD_COUNT };

static bool prepare(struct memo *memo, const dlx_matrix *matrix) {
    memo->multiple.count = 0;
    for (uint32_t item = 0; item < matrix->primary_count; item++)
        if (dlx_item_max(matrix, item) > 1 && !ARRAY_PUSH(memo->multiple, item))
            return false;
    memo->key_words = words_for(dlx_option_count(matrix) + matrix->primary_count) +
                      (uint32_t)(memo->multiple.count + 1) / 2;
    memo->key = dlx_allocate(memo->key_words, sizeof *memo->key);
    return memo->key != NULL;
}

static bool make_key(struct memo *memo, const struct links *links) {
    if (!memo->key && !prepare(memo, links->matrix))
        return false;
    uint64_t *const key = memo->key;
    const uint32_t options = dlx_option_count(links->matrix);
    memset(key, 0, memo->key_words * sizeof *key);
    EACH_ITEM(item, links, required) {
        set_bit(key, options + item);
        EACH_NODE(node, links, item)
            set_bit(key, option_of(links, node));
    }
    for (size_t k = 0; k < memo->multiple.count; k++) {
        const struct column *column = &links->columns[memo->multiple.at[k]];
        if (!column->settled)
            key[memo->key_words - 1 - k / 2] |= (uint64_t)column->bound << k % 2 * 32;
    }
    memo->hash = (uint32_t)hash_words(key, memo->key_words);
    return true;
}

/* The slot that holds the current key, or the empty one where it belongs. */
static struct memo_slot *find_slot(const struct memo *memo) {
    const size_t mask = memo->slot_count - 1;
    for (size_t index = memo->hash & mask;; index = (index + 1) & mask) {
        struct memo_slot *slot = &memo->slots[index];
        if (!slot->record ||
            (slot->hash == memo->hash && memcmp(memo->records.at + slot->record - 1, memo->key,
                                                memo->key_words * sizeof *memo->key) == 0))
            return slot;
    }
}

bool dlx_memo_find(struct memo *memo, const struct links *links, struct memo_result *result) {
    if (!memo->used || !make_key(memo, links))
        return false;
    const struct memo_slot *slot = find_slot(memo);
    if (!slot->record)
        return false;
    const uint64_t *fields = memo->records.at + slot->record - 1 + memo->key_words;
    memcpy(&result->nodes, &fields[NODES_FIELD], sizeof result->nodes);
    result->low = fields[LOW_FIELD];
    result->high = fields + FIELD_COUNT;
    result->high_count = (size_t)fields[HIGH_COUNT_FIELD];
    return true;
}

/* The slots get a quarter of the limit, the old table beside the new one included. */
static bool has_slot_to_spare(struct memo *memo) {
    if (memo->used * 2 < memo->slot_count)
        return true;
    const size_t count = memo->slot_count ? memo->slot_count * 2 : 64;
    if ((count + memo->slot_count) * sizeof *memo->slots > memo->byte_limit / 4)
        return false;
    struct memo_slot *slots = dlx_allocate_zeroed(count, sizeof *slots);
    if (!slots)
        return false;
    for (size_t k = 0; k < memo->slot_count; k++) {
        if (!memo->slots[k].record)
            continue;
        size_t index = memo->slots[k].hash & (count - 1);
        while (slots[index].record)
            index = (index + 1) & (count - 1);
        slots[index] = memo->slots[k];
    }
    free(memo->slots);
    memo->slots = slots;
    memo->slot_count = count;
    return true;
}

static bool has_words_to_spare(struct memo *memo, size_t words) {
    const size_t needed = memo->records.count + words;
    if (needed <= memo->records.capacity)
        return true;
    size_t limit = memo->byte_limit / 4 * 3 / sizeof(uint64_t);
    if (limit > UINT32_MAX / 2)
        limit = UINT32_MAX / 2;
    const size_t capacity = needed * 2 < limit ? needed * 2 : limit;
    uint64_t *records =
        needed > limit ? NULL : realloc(memo->records.at, capacity * sizeof *records);
    if (!records)
        return false;
    memo->records.at = records;
    memo->records.capacity = capacity;
    return true;
}

void dlx_memo_store(struct memo *memo, const struct links *links, const struct number *count,
                    double nodes) {
    if (!make_key(memo, links))
        return;
    const size_t words = memo->key_words + FIELD_COUNT + count->high.count;
    if (!has_slot_to_spare(memo) || !has_words_to_spare(memo, words)) {
        if (memo->used)
            memset(memo->slots, 0, memo->slot_count * sizeof *memo->slots);
        memo->used = memo->records.count = 0;
        return;
    }
    struct memo_slot *slot = find_slot(memo);
    if (slot->record)
        return;
    *slot = (struct memo_slot){memo->hash, (uint32_t)memo->records.count + 1};
    uint64_t *record = memo->records.at + memo->records.count;
    uint64_t *fields = record + memo->key_words;
    memcpy(record, memo->key, memo->key_words * sizeof *record);
    memcpy(&fields[NODES_FIELD], &nodes, sizeof nodes);
    fields[HIGH_COUNT_FIELD] = count->high.count;
    fields[LOW_FIELD] = count->low;
    for (size_t k = 0; k < count->high.count; k++)
        fields[FIELD_COUNT + k] = count->high.at[k];
    memo->records.count += words;
    memo->used++;
}

void dlx_memo_free(struct memo *memo) {
    free(memo->key);
    free(memo->multiple.at);
    free(memo->records.at);
    free(memo->slots);
    *memo = (struct memo){.byte_limit = memo->byte_limit};
}
