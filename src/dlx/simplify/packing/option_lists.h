/* For each item, the options that hold it, ascending. */
#ifndef DLX_SIMPLIFY_PACKING_OPTION_LISTS_H
#define DLX_SIMPLIFY_PACKING_OPTION_LISTS_H

#include "dlx/core/matrix.h"

struct option_lists {
    uint32_t *starts, *options;
};

/* Lists the first `item_count` items. False when memory runs out. Free the lists either way. */
bool dlx_option_lists_init(struct option_lists *lists, const dlx_matrix *matrix,
                           uint32_t item_count);
void dlx_option_lists_free(struct option_lists *lists);

static inline const uint32_t *options_of(const struct option_lists *lists, uint32_t item) {
    return lists->options + lists->starts[item];
}

static inline uint32_t length_of(const struct option_lists *lists, uint32_t item) {
    return lists->starts[item + 1] - lists->starts[item];
}

#define EACH_ENTRY(name, matrix, option)                                                           \
    for (const struct entry *(name) = (matrix)->entries.at + option_start(matrix, option),         \
                            *name##_end = (matrix)->entries.at + option_end(matrix, option);       \
         (name) < name##_end; (name)++)

#endif
