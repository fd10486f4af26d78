#include "dlx/core/item_lists.h"

#include <stdlib.h>

/* A counting sort: each start is first the end of its list, which then fills backwards. */
bool dlx_item_lists_init(struct item_lists *lists, const dlx_matrix *matrix) {
    const uint32_t items = dlx_item_count(matrix);
    lists->starts = dlx_allocate_zeroed((size_t)items + 1, sizeof *lists->starts);
    lists->holders = dlx_allocate(entry_count(matrix), sizeof *lists->holders);
    if (!lists->starts || !lists->holders)
        return false;
    for (uint32_t k = 0; k < entry_count(matrix); k++)
        lists->starts[matrix->entries.at[k].item]++;
    for (uint32_t item = 0; item < items; item++)
        lists->starts[item + 1] += lists->starts[item];
    for (uint32_t option = dlx_option_count(matrix); option-- > 0;)
        EACH_ENTRY(entry, matrix, option)
            lists->holders[--lists->starts[entry->item]] = (struct holder){option, entry->colour};
    return true;
}

void dlx_item_lists_free(struct item_lists *lists) {
    free(lists->starts);
    free(lists->holders);
    *lists = (struct item_lists){0};
}
