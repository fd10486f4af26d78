#include "dlx/engines/fill/cells.h"

#include "dlx/engines/engine.h"

#include <string.h>

enum { MOST_CELLS = 4096 };

static bool is_exact(const dlx_matrix *matrix, uint32_t item) {
    return item < matrix->primary_count && dlx_item_min(matrix, item) == 1 &&
           dlx_item_max(matrix, item) == 1;
}

/* How many primary items, from the first on or from the last back, share no option. */
static uint32_t disjoint_run(const dlx_matrix *matrix, bool from_last) {
    uint32_t length = matrix->primary_count;
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        uint32_t nearest = length;
        EACH_ENTRY(entry, matrix, option) {
            if (entry->item >= matrix->primary_count)
                continue;
            const uint32_t place =
                from_last ? matrix->primary_count - 1 - entry->item : entry->item;
            const uint32_t second = place > nearest ? place : nearest;
            nearest = place < nearest ? place : nearest;
            length = second < length ? second : length;
        }
    }
    return length < 2 || length == matrix->primary_count ? 0 : length;
}

/* False if it does not fit in the word. A count cannot pass the number of options. */
static bool add_counter(struct fill_items *items, uint32_t item, uint32_t *bits) {
    const uint32_t options = holder_count(&items->lists, item),
                   min =
                       item < items->matrix->primary_count ? dlx_item_min(items->matrix, item) : 0;
    uint32_t max = dlx_item_max(items->matrix, item);
    max = max < options ? max : options;
    const uint32_t width = 32 - (uint32_t)__builtin_clz(max | 1);
    if (*bits % 8 + width > 8)
        *bits += 8 - *bits % 8;
    if (width > 8 || min > UINT8_MAX || *bits + width > 64)
        return false;
    items->units[item] = UINT64_C(1) << *bits;
    items->counters[items->counter_count++] = (struct counter){
        item, (uint8_t)*bits, (uint8_t)((1U << width) - 1), (uint8_t)min, (uint8_t)max};
    *bits += width;
    return true;
}

/* Files list the pieces before the cells or after them, and no option holds two pieces. To take a
 * cell for a piece, or a piece for a cell, costs only time. */
const char *dlx_fill_items_init(struct fill_items *items, const dlx_matrix *matrix) {
    const uint32_t count = dlx_item_count(matrix), leading = disjoint_run(matrix, false),
                   trailing = leading ? 0 : disjoint_run(matrix, true);
    *items = (struct fill_items){.matrix = matrix,
                                 .cells = dlx_allocate(count, sizeof *items->cells),
                                 .units = dlx_allocate_zeroed(count, sizeof *items->units),
                                 .scarcest = DLX_NONE};
    if (!items->cells || !items->units || !dlx_item_lists_init(&items->lists, matrix))
        return TOO_LITTLE_MEMORY;
    uint32_t bits = 0;
    for (uint32_t item = 0; item < count; item++) {
        if (matrix->items.at[item].coloured)
            return "some items have colours";
        if (is_exact(matrix, item) && item >= leading && item < matrix->primary_count - trailing)
            items->cells[items->cell_count++] = item;
        else if (!add_counter(items, item, &bits))
            return "too many items are not cells";
        else if (is_exact(matrix, item) &&
                 (items->scarcest == DLX_NONE ||
                  holder_count(&items->lists, item) < holder_count(&items->lists, items->scarcest)))
            items->scarcest = item;
    }
    items->counter_bytes = (bits + 7) / 8;
    return !items->cell_count               ? "no items are like cells"
           : items->cell_count > MOST_CELLS ? "there are too many cells"
                                            : NULL;
}

void dlx_fill_items_free(struct fill_items *items) {
    dlx_item_lists_free(&items->lists);
    free(items->cells);
    free(items->units);
}

struct counter_states dlx_counter_states(const struct counter *counters, uint32_t count,
                                         uint64_t uses) {
    struct counter_states states = {0};
    for (uint32_t k = 0; k < count; k++) {
        const struct counter counter = counters[k];
        const uint64_t value = uses >> counter.shift & counter.mask;
        states.full |= (uint64_t)(value >= counter.max) << counter.shift;
        states.unmet |= (uint64_t)(value < counter.min) << counter.shift;
    }
    return states;
}

/* The next cell is the most hemmed in: the one that has lost the greatest share of its options to
 * the cells before it. That starts in a corner, and keeps the edge of the filled part short. */
static bool order_greedily(const struct fill_items *items, uint32_t *order) {
    const dlx_matrix *matrix = items->matrix;
    uint32_t *lost = dlx_allocate_zeroed(dlx_item_count(matrix), sizeof *lost);
    bool *passed = dlx_allocate_zeroed(dlx_option_count(matrix), sizeof *passed);
    const bool fine = lost && passed;
    for (uint32_t place = 0; fine && place < items->cell_count; place++) {
        uint32_t best = place;
        for (uint32_t k = place + 1; k < items->cell_count; k++)
            if ((lost[order[k]] + UINT64_C(1)) * holder_count(&items->lists, order[best]) >
                (lost[order[best]] + UINT64_C(1)) * holder_count(&items->lists, order[k]))
                best = k;
        const uint32_t cell = order[best];
        memmove(order + place + 1, order + place, (best - place) * sizeof *order);
        order[place] = cell;
        EACH_HOLDER(holder, &items->lists, cell) {
            EACH_ENTRY(entry, matrix, holder->option)
                lost[entry->item] += !passed[holder->option];
            passed[holder->option] = true;
        }
    }
    free(lost);
    free(passed);
    return fine;
}

/* The matrix's own order and its reverse, and then a greedy order whose ties go by each of those.
 */
bool dlx_order_cells(const struct fill_items *items, uint32_t number, uint32_t *order) {
    for (uint32_t k = 0; k < items->cell_count; k++)
        order[k] = items->cells[number % 2 ? items->cell_count - 1 - k : k];
    return number < 2 || order_greedily(items, order);
}
