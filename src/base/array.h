/* Arrays that grow, and report failure to do so. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *at;                                                                                  \
        size_t count, capacity;                                                                    \
    }

/* Makes room for `extra` more elements. False when memory runs out; the array is then unchanged. */
#define ARRAY_RESERVE(array, extra)                                                                \
    ((array).count + (extra) <= (array).capacity ||                                                \
     dlx_array_grow(&(array).at, &(array).capacity, (array).count + (extra), sizeof *(array).at))

#define ARRAY_PUSH(array, value)                                                                   \
    (ARRAY_RESERVE(array, 1) && ((array).at[(array).count++] = (value), true))

#define LENGTH_OF(fixed_array) (sizeof(fixed_array) / sizeof *(fixed_array))

bool dlx_array_grow(void *address_of_pointer, size_t *capacity, size_t needed, size_t element_size);

/* Like malloc and calloc, but NULL always means failure, even for no elements. */
void *dlx_allocate(size_t count, size_t element_size);
void *dlx_allocate_zeroed(size_t count, size_t element_size);

#endif
