#include "view/columns.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

static int compare_uses(const void *left_use, const void *right_use) {
    const struct column_entry *left = left_use, *right = right_use;
    const int order = strcmp(left->colour ? left->colour : "", right->colour ? right->colour : "");
    return order ? order : (left->option > right->option) - (left->option < right->option);
}

bool columns_make(struct columns *columns, const dlx_matrix *matrix) {
    const uint32_t items = dlx_item_count(matrix), options = dlx_option_count(matrix);
    uint32_t *starts = columns->starts = dlx_allocate_zeroed((size_t)items + 1, sizeof *starts);
    columns->uses = NULL;
    if (!starts)
        return false;
    for (uint32_t option = 0; option < options; option++)
        for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++)
            starts[dlx_option_item(matrix, option, k)]++;
    for (uint32_t item = 0; item < items; item++)
        starts[item + 1] += starts[item];
    columns->uses = dlx_allocate(starts[items], sizeof *columns->uses);
    if (!columns->uses)
        return false;
    /* Each start is still its column's end, and moves back as the column fills. */
    for (uint32_t option = options; option-- > 0;)
        for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++)
            columns->uses[--starts[dlx_option_item(matrix, option, k)]] =
                (struct column_entry){dlx_option_colour(matrix, option, k), option};
    for (uint32_t item = dlx_primary_count(matrix); item < items; item++)
        qsort(columns->uses + starts[item], starts[item + 1] - starts[item], sizeof *columns->uses,
              compare_uses);
    return true;
}

void columns_free(struct columns *columns) {
    free(columns->uses);
    free(columns->starts);
}

struct uses uses_of_item(const struct columns *columns, uint32_t item) {
    return (struct uses){columns->uses + columns->starts[item],
                         columns->starts[item + 1] - columns->starts[item]};
}

struct uses take_compatible(struct uses *rest) {
    struct uses taken = {rest->at, 1};
    const char *colour = rest->at[0].colour;
    while (colour && taken.count < rest->count && strcmp(rest->at[taken.count].colour, colour) == 0)
        taken.count++;
    *rest = (struct uses){rest->at + taken.count, rest->count - taken.count};
    return taken;
}
