/* A set of strings, numbered in the order they were added, with look-up in constant time. */
#ifndef DLX_CORE_NAMES_H
#define DLX_CORE_NAMES_H

#include "base/array.h"
#include "base/text.h"
#include "dlx/dlx.h"

struct name_slot {
    uint64_t key;
    uint32_t number; /* plus 1, so that 0 is an empty slot */
};

struct names {
    ARRAY(char) bytes; /* every string, each ended by a NUL */
    ARRAY(size_t) starts;
    struct name_slot *slots;
    size_t slot_count; /* 0 or a power of two */
};

/* The number of a string, or DLX_NONE. */
uint32_t dlx_names_find(const struct names *names, struct span name);

/* Adds a string that is not in the set. False when memory runs out. */
bool dlx_names_add(struct names *names, struct span name);

const char *dlx_names_get(const struct names *names, uint32_t number);
void dlx_names_free(struct names *names);

#endif
