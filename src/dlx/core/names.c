#include "dlx/core/names.h"

#include "base/bit_words.h"

#include <stdlib.h>
#include <string.h>

#define HASHED (UINT64_C(1) << 63)

/* A name of up to 7 bytes is its own key, so that most look-ups never touch the strings. */
static uint64_t key_of(struct span name) {
    uint64_t key = 0, word;
    for (; name.length >= sizeof word; name = span_after(name, sizeof word)) {
        memcpy(&word, name.at, sizeof word);
        key = hash_step(key, word) | HASHED;
    }
    word = 0;
    for (size_t k = 0; k < name.length; k++)
        word = word << 8 | (unsigned char)name.at[k];
    return key ? hash_step(key, word) | HASHED : word;
}

static size_t first_slot(uint64_t key, size_t slot_count) {
    return (size_t)hash_step(0, hash_step(0, key)) & (slot_count - 1);
}

static void place(struct name_slot *slots, size_t slot_count, struct name_slot slot) {
    size_t index = first_slot(slot.key, slot_count);
    while (slots[index].number)
        index = (index + 1) & (slot_count - 1);
    slots[index] = slot;
}

static bool grow_slots(struct names *names) {
    const size_t slot_count = names->slot_count ? names->slot_count * 2 : 64;
    struct name_slot *slots = dlx_allocate_zeroed(slot_count, sizeof *slots);
    if (!slots)
        return false;
    for (size_t k = 0; k < names->slot_count; k++)
        if (names->slots[k].number)
            place(slots, slot_count, names->slots[k]);
    free(names->slots);
    names->slots = slots;
    names->slot_count = slot_count;
    return true;
}

uint32_t dlx_names_find(const struct names *names, struct span name) {
    if (!names->slot_count)
        return DLX_NONE;
    const uint64_t key = key_of(name);
    const size_t mask = names->slot_count - 1;
    for (size_t index = first_slot(key, names->slot_count); names->slots[index].number;
         index = (index + 1) & mask) {
        const struct name_slot slot = names->slots[index];
        if (slot.key == key &&
            (!(key & HASHED) || dlx_span_is(name, dlx_names_get(names, slot.number - 1))))
            return slot.number - 1;
    }
    return DLX_NONE;
}

bool dlx_names_add(struct names *names, struct span name) {
    if (!ARRAY_RESERVE(names->bytes, name.length + 1) || !ARRAY_RESERVE(names->starts, 1))
        return false;
    if (names->starts.count * 2 >= names->slot_count && !grow_slots(names))
        return false;
    names->starts.at[names->starts.count++] = names->bytes.count;
    memcpy(names->bytes.at + names->bytes.count, name.at, name.length);
    names->bytes.count += name.length;
    names->bytes.at[names->bytes.count++] = '\0';
    place(names->slots, names->slot_count,
          (struct name_slot){key_of(name), (uint32_t)names->starts.count});
    return true;
}

const char *dlx_names_get(const struct names *names, uint32_t number) {
    return names->bytes.at + names->starts.at[number];
}

void dlx_names_free(struct names *names) {
    free(names->bytes.at);
    free(names->starts.at);
    free(names->slots);
}
