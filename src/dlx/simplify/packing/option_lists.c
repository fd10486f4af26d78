#include "dlx/simplify/packing/option_lists.h"

#include <stdlib.h>

bool dlx_option_lists_init(struct option_lists *lists, const dlx_matrix *matrix,
                           uint32_t item_count) {
    uint32_t *starts = dlx_allocate_zeroed((size_t)item_count + 2, sizeof *starts);
    *lists = (struct option_lists){.starts = starts};
    if (!starts)
        return false;
    for (uint32_t k = 0, end = entry_count(matrix); k < end; k++)
        if (matrix->entries.at[k].item < item_count)
            starts[matrix->entries.at[k].item + 2]++;
    for (uint32_t item = 0; item < item_count; item++)
        starts[item + 2] += starts[item + 1];
    lists->options = dlx_allocate(starts[item_count + 1], sizeof *lists->options);
    if (!lists->options)
        return false;
    /* Filling an item's list moves the next item's start to where it belongs. */
    for (uint32_t option = 0; option < matrix->option_ends.count; option++)
        EACH_ENTRY(entry, matrix, option)
            if (entry->item < item_count)
                lists->options[starts[entry->item + 1]++] = option;
    return true;
}

void dlx_option_lists_free(struct option_lists *lists) {
    free(lists->starts);
    free(lists->options);
    *lists = (struct option_lists){0};
}
