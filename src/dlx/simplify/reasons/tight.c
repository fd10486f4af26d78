#include "dlx/simplify/reasons/tight.h"

#include "dlx/core/item_lists.h"
#include "dlx/simplify/reasons/reason.h"

#include <string.h>

enum { UNPRICED = INT32_MAX, MOST_TRIES = 6 };

/* The cells are the items from `first` to before `end` that have a range, and weigh -1. An exact
 * item weighs the least that any of its options has in cells for each exact item, so that no option
 * weighs more than 0. */
static int64_t spare_cells(const dlx_matrix *matrix, uint32_t first, uint32_t end,
                           int32_t *weights) {
    for (uint32_t item = 0; item < matrix->items.count; item++)
        weights[item] = is_exact(matrix, item) ? UNPRICED : 0;
    for (uint32_t option = 0; option < matrix->option_ends.count; option++) {
        int32_t cells = 0, exact = 0;
        EACH_ENTRY(entry, matrix, option) {
            if (is_exact(matrix, entry->item)) {
                exact++;
            } else if (!entry->colour && entry->item >= first && entry->item < end) {
                cells++;
                weights[entry->item] = -1;
            }
        }
        const int32_t price = exact ? cells / exact : UNPRICED;
        EACH_ENTRY(entry, matrix, option)
            if (weights[entry->item] > price)
                weights[entry->item] = price;
    }
    int64_t spare = 0;
    for (uint32_t item = 0; item < matrix->items.count; item++) {
        weights[item] = weights[item] == UNPRICED ? 0 : weights[item];
        spare -= (int64_t)weights[item] * matrix->items.at[item].max;
    }
    return spare;
}

void dlx_find_tight_count(const dlx_matrix *matrix, int32_t *weights) {
    const uint32_t primaries = matrix->primary_count, items = dlx_item_count(matrix);
    /* Other secondary items may follow the cells, and make the prices too high. Each try keeps only
     * as many items as the last one's prices asked for. */
    int64_t end = items;
    for (uint32_t tries = 0; tries < MOST_TRIES && primaries < end && end <= items; tries++) {
        const int64_t spare = spare_cells(matrix, primaries, (uint32_t)end, weights);
        if (spare == 0)
            return;
        end -= spare;
    }
    if (spare_cells(matrix, 0, primaries, weights) != 0)
        memset(weights, 0, items * sizeof *weights);
}
