/* For each item of a matrix, the options that hold it, as plain arrays that never change. */
#ifndef DLX_CORE_ITEM_LISTS_H
#define DLX_CORE_ITEM_LISTS_H

#include "dlx/core/matrix.h"

struct holder {
    uint32_t option, colour;
};

struct item_lists {
    uint32_t *starts; /* of each item's holders, and then their end */
    struct holder *holders;
};

/* False when memory runs out. Free the lists either way. */
bool dlx_item_lists_init(struct item_lists *lists, const dlx_matrix *matrix);
void dlx_item_lists_free(struct item_lists *lists);

static inline const struct holder *holders_of(const struct item_lists *lists, uint32_t item) {
    return lists->holders + lists->starts[item];
}

static inline uint32_t holder_count(const struct item_lists *lists, uint32_t item) {
    return lists->starts[item + 1] - lists->starts[item];
}

#define EACH_HOLDER(holder_, lists, item)                                                          \
    for (const struct holder *(holder_) = (lists)->holders + (lists)->starts[item];                \
         (holder_) < (lists)->holders + (lists)->starts[(item) + 1]; (holder_)++)

#define EACH_ENTRY(entry_, matrix, option)                                                         \
    for (const struct entry *(entry_) = (matrix)->entries.at + option_start(matrix, option);       \
         (entry_) < (matrix)->entries.at + option_end(matrix, option); (entry_)++)

#endif
