#include "base/array.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

bool dlx_array_grow(void *address_of_pointer, size_t *capacity, size_t needed,
                    size_t element_size) {
    if (needed > SIZE_MAX / 4 / element_size)
        return false;
    size_t grown = *capacity < 8 ? 16 : *capacity * 2;
    if (grown < needed)
        grown = needed;
    /* The pointer is copied as bytes, because its type differs from caller to caller. */
    void *elements;
    memcpy(&elements, address_of_pointer, sizeof elements);
    elements = realloc(elements, grown * element_size);
    if (!elements)
        return false;
    memcpy(address_of_pointer, &elements, sizeof elements);
    *capacity = grown;
    return true;
}

void *dlx_allocate(size_t count, size_t element_size) {
    return count > SIZE_MAX / element_size ? NULL : malloc((count ? count : 1) * element_size);
}

void *dlx_allocate_zeroed(size_t count, size_t element_size) {
    return calloc(count ? count : 1, element_size);
}
