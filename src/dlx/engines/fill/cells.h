/* Sorting a matrix's items into cells and counters, and putting the cells in order. */
#ifndef DLX_ENGINES_FILL_CELLS_H
#define DLX_ENGINES_FILL_CELLS_H

#include "dlx/core/item_lists.h"

/* A field in a word of `uses`: how many chosen options hold the item. It lies within one byte. */
struct counter {
    uint32_t item;
    uint8_t shift, mask, min, max;
};

struct fill_items {
    const dlx_matrix *matrix;
    struct item_lists lists;
    uint32_t cell_count, counter_count, counter_bytes;
    uint32_t *cells; /* their items, ascending */
    uint64_t *units; /* by item: the lowest bit of its counter; 0 for a cell */
    struct counter counters[64];
    uint32_t scarcest; /* the piece with the fewest options, or DLX_NONE */
};

/* NULL, or why the matrix does not suit. Free the items either way. */
const char *dlx_fill_items_init(struct fill_items *items, const dlx_matrix *matrix);
void dlx_fill_items_free(struct fill_items *items);

/* The lowest bits of the counters that can take no more, and of those that need more. */
struct counter_states {
    uint64_t full, unmet;
};
struct counter_states dlx_counter_states(const struct counter *counters, uint32_t count,
                                         uint64_t uses);

enum { CELL_ORDER_COUNT = 4 };

/* Writes the cells in one of the orders. False when memory runs out. */
bool dlx_order_cells(const struct fill_items *items, uint32_t number, uint32_t *order);

#endif
