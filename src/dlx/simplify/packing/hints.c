#include "dlx/simplify/packing/hints.h"

#include "base/number.h"
#include "dlx/simplify/packing/grid.h"

#include <stdlib.h>

struct hinter {
    struct packing_matrix packing;
    struct location *locations; /* by cell; NULL if there is no grid */
    struct hints *hints;
    uint32_t *items;  /* the primary items, then the cells */
    int32_t *weights; /* by cell */
};

/* What the primary items owe under the present weights, and what the cells in reach weigh. */
struct totals {
    double owed, available;
};

static uint64_t weight_of_option(const struct hinter *hinter, uint32_t option) {
    uint64_t weight = 0;
    EACH_ENTRY(entry, hinter->packing.matrix, option)
        if (cell_of(&hinter->packing, entry->item) < hinter->packing.cell_count)
            weight += (uint64_t)hinter->weights[cell_of(&hinter->packing, entry->item)];
    return weight;
}

static struct totals weigh(const struct hinter *hinter) {
    const dlx_matrix *matrix = hinter->packing.matrix;
    const struct item_lists *lists = &hinter->packing.lists;
    struct totals totals = {0};
    for (uint32_t item = 0; item < matrix->primary_count; item++) {
        uint64_t price = 0;
        for (uint32_t place = 0; place < holder_count(lists, item) && (!place || price); place++) {
            const uint64_t weight = weight_of_option(hinter, holders_of(lists, item)[place].option);
            price = !place || weight < price ? weight : price;
        }
        totals.owed += (double)price * dlx_item_min(matrix, item);
    }
    for (uint32_t cell = 0; cell < hinter->packing.cell_count; cell++)
        if (holder_count(lists, matrix->primary_count + cell))
            totals.available += hinter->weights[cell];
    return totals;
}

static dlx_status add_weighing(const struct hinter *hinter, uint32_t modulus) {
    const uint32_t primary_count = hinter->packing.matrix->primary_count;
    const struct weighing_request request = {hinter->items + primary_count,
                                             hinter->weights,
                                             hinter->packing.cell_count,
                                             hinter->items,
                                             primary_count,
                                             modulus};
    const dlx_status status =
        dlx_weighings_add(&hinter->hints->weighings, hinter->packing.matrix, &request);
    return status == DLX_UNSOUND ? DLX_OK : status;
}

struct dimensions {
    int32_t extents[AXES];
    int32_t longest;      /* the most lines that an option crosses */
    uint32_t common_size; /* the greatest common divisor of the options' numbers of cells */
};

static struct dimensions measure(const struct hinter *hinter) {
    const struct packing_matrix *packing = &hinter->packing;
    struct dimensions result = {0};
    for (uint32_t option = 0; option < dlx_option_count(packing->matrix); option++) {
        uint32_t size = 0;
        int32_t low[AXES] = {INT32_MAX, INT32_MAX, INT32_MAX}, high[AXES] = {0};
        EACH_ENTRY(entry, packing->matrix, option) {
            const uint32_t cell = cell_of(packing, entry->item);
            for (size_t axis = 0; cell < packing->cell_count && axis < AXES; axis++) {
                const int32_t at = hinter->locations[cell].along[axis];
                low[axis] = at < low[axis] ? at : low[axis];
                high[axis] = at >= high[axis] ? at + 1 : high[axis];
            }
            size += cell < packing->cell_count;
        }
        for (size_t axis = 0; axis < AXES; axis++) {
            if (high[axis] > result.extents[axis])
                result.extents[axis] = high[axis];
            /* An option that seems longer than it has cells was located wrongly. */
            if (high[axis] - low[axis] > result.longest && high[axis] - low[axis] <= (int32_t)size)
                result.longest = high[axis] - low[axis];
        }
        result.common_size = (uint32_t)greatest_common_divisor(result.common_size, size);
    }
    return result;
}

/* The first pattern is the area, which needs no grid and has been added. */
static dlx_status add_patterns(const struct hinter *hinter, const struct dimensions *size) {
    const int32_t *extents = size->extents;
    const struct patterns patterns = dlx_list_patterns((struct pattern_clues){
        size->longest,
        (int32_t)size->common_size,
        (int64_t)extents[LAYER] * extents[ROW] * extents[COLUMN] > hinter->packing.cell_count,
        {extents[LAYER] > 1, extents[ROW] > 1, extents[COLUMN] > 1}});
    dlx_status status = DLX_OK;
    for (const struct pattern *own = patterns.at + 1;
         status == DLX_OK && own < patterns.at + patterns.count; own++) {
        for (uint32_t cell = 0; cell < hinter->packing.cell_count; cell++)
            hinter->weights[cell] = own->weight(hinter->locations[cell], own->period);
        if (own->rule == RULE_RESIDUES) {
            status = add_weighing(hinter, (uint32_t)own->period);
            continue;
        }
        const struct totals totals = weigh(hinter);
        if (is_worth_weighing(totals.owed, totals.available))
            status = add_weighing(hinter, 0);
    }
    return status;
}

static int ascending(const void *left, const void *right) {
    const uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* Suggests filling the cells from each side of the grid, or without one, from each end. */
static dlx_status add_orders(const struct hinter *hinter, const struct dimensions *size) {
    const uint32_t count = hinter->packing.cell_count;
    uint64_t *keys = dlx_allocate(count, sizeof *keys);
    uint32_t *order = hinter->hints->orders = dlx_allocate((size_t)2 * AXES * count, sizeof *order);
    hinter->hints->cell_count = count;
    dlx_status status = keys && order ? DLX_OK : DLX_NO_MEMORY;
    for (uint32_t side = 0; status == DLX_OK && side < 2 * AXES; side++) {
        const bool backwards = side >= AXES;
        const size_t axis = backwards ? 2 * AXES - 1 - side : side;
        if (size->extents[axis] <= 1 && axis != COLUMN)
            continue;
        for (uint32_t cell = 0; cell < count; cell++) {
            const uint32_t at =
                hinter->locations ? (uint32_t)hinter->locations[cell].along[axis] : cell;
            keys[cell] = (uint64_t)(backwards ? ~at : at) << 32 | cell;
        }
        qsort(keys, count, sizeof *keys, ascending);
        for (uint32_t k = 0; k < count; k++)
            *order++ = hinter->packing.matrix->primary_count + (uint32_t)keys[k];
        hinter->hints->order_count++;
    }
    free(keys);
    return status;
}

static bool has_only_fixed_pieces(const struct packing_matrix *packing) {
    const dlx_matrix *matrix = packing->matrix;
    for (uint32_t item = 0; item < matrix->primary_count; item++)
        if (dlx_item_min(matrix, item) < dlx_item_max(matrix, item))
            return false;
    return dlx_item_count(matrix) == matrix->primary_count + packing->cell_count;
}

static dlx_status give_hints(struct hinter *hinter) {
    const dlx_matrix *matrix = hinter->packing.matrix;
    for (uint32_t item = 0; item < matrix->primary_count + hinter->packing.cell_count; item++)
        hinter->items[item] = item;
    for (uint32_t cell = 0; cell < hinter->packing.cell_count; cell++)
        hinter->weights[cell] = 1;
    const struct totals area = weigh(hinter);
    if (area.owed == 0)
        return DLX_OK;
    if (!dlx_find_grid(&hinter->packing, &hinter->locations))
        return DLX_NO_MEMORY;
    const struct dimensions size = hinter->locations ? measure(hinter) : (struct dimensions){0};
    /* Where many cells may stay empty, to branch on them only makes the tree larger. The orders
     * still help the tiling engine, if it suits. */
    if (8 * area.owed < 7 * area.available &&
        (size.longest < 2 || !has_only_fixed_pieces(&hinter->packing)))
        return DLX_OK;
    dlx_status status = add_orders(hinter, &size);
    if (status == DLX_OK)
        status = add_weighing(hinter, 0);
    if (status == DLX_OK && size.longest >= 2)
        status = add_patterns(hinter, &size);
    return status;
}

bool dlx_hints_find(struct hints *hints, const dlx_matrix *matrix, uint32_t cell_count) {
    const uint32_t item_count = matrix->primary_count + cell_count;
    struct hinter hinter = {.packing = {.matrix = matrix, .cell_count = cell_count},
                            .hints = hints,
                            .items = dlx_allocate(item_count, sizeof *hinter.items),
                            .weights = dlx_allocate(cell_count, sizeof *hinter.weights)};
    const bool fine =
        hinter.items && hinter.weights && dlx_item_lists_init(&hinter.packing.lists, matrix);
    const dlx_status status = fine ? give_hints(&hinter) : DLX_NO_MEMORY;
    dlx_item_lists_free(&hinter.packing.lists);
    free(hinter.locations);
    free(hinter.items);
    free(hinter.weights);
    return status == DLX_OK;
}
