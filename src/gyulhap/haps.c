#include "gyulhap/haps.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint32_t value_item(uint32_t slot, uint32_t property) {
    return FIRST_VALUE_ITEM + slot * PROPERTY_COUNT + property;
}

static dlx_status add_items(dlx_matrix *matrix, uint32_t tile_count) {
    static const char *const slots[SLOT_COUNT] = {"first", "second", "third"};
    dlx_status status = DLX_OK;
    char name[32];
    for (uint32_t k = 0; status == DLX_OK && k < FIRST_VALUE_ITEM; k++)
        status = dlx_add_primary(
            matrix, k < SLOT_COUNT ? slots[k] : property_at(k - SLOT_COUNT)->item, 1, 1);
    for (uint32_t k = 0; status == DLX_OK && k < SLOT_COUNT * PROPERTY_COUNT; k++) {
        snprintf(name, sizeof name, "%s%u", property_at(k % PROPERTY_COUNT)->item,
                 k / PROPERTY_COUNT + 1);
        status = dlx_add_secondary(matrix, name);
    }
    for (uint32_t k = 0; status == DLX_OK && k < (SLOT_COUNT - 1) * tile_count; k++) {
        snprintf(name, sizeof name, "%u<%u.%u", k / tile_count + 1, k / tile_count + 2,
                 k % tile_count + 1);
        status = dlx_add_secondary(matrix, name);
    }
    return status;
}

/* Between two slots, picture j in the earlier takes order column j, and picture k in the later
 * takes columns k to the last. So j < k: no picture twice, and each hap in one order only. */
static dlx_status add_picture(dlx_matrix *matrix, const struct tiles *tiles, uint32_t slot,
                              uint32_t tile) {
    uint32_t items[MAX_TILES + PROPERTY_COUNT + 2] = {slot}, size = 1;
    const char *colours[LENGTH_OF(items)] = {0};
    for (uint32_t property = 0; property < PROPERTY_COUNT; property++) {
        colours[size] = property_at(property)->values[tiles->at[tile].values[property]].mark;
        items[size++] = value_item(slot, property);
    }
    for (uint32_t k = tile; slot > 0 && k < tiles->count; k++)
        items[size++] = FIRST_ORDER_ITEM + (slot - 1) * tiles->count + k;
    if (slot + 1 < SLOT_COUNT)
        items[size++] = FIRST_ORDER_ITEM + slot * tiles->count + tile;
    return dlx_add_option(matrix, items, colours, size);
}

/* Only values that some picture has get options, which keeps a dump short. */
static dlx_status add_rule(dlx_matrix *matrix, const struct tiles *tiles, uint32_t index) {
    const struct value *values = property_at(index)->values;
    const uint32_t items[] = {SLOT_COUNT + index, value_item(0, index), value_item(1, index),
                              value_item(2, index)};
    bool present[MAX_VALUES] = {0};
    for (uint32_t tile = 0; tile < tiles->count; tile++)
        present[tiles->at[tile].values[index]] = true;
    dlx_status status = DLX_OK;
    for (uint32_t k = 0; status == DLX_OK && k < MAX_VALUES * MAX_VALUES * MAX_VALUES; k++) {
        const uint32_t a = k / MAX_VALUES / MAX_VALUES, b = k / MAX_VALUES % MAX_VALUES,
                       c = k % MAX_VALUES;
        const bool same = a == b && b == c, different = a != b && b != c && a != c;
        const char *const colours[] = {NULL, values[a].mark, values[b].mark, values[c].mark};
        if (present[a] && present[b] && present[c] && (same || different))
            status = dlx_add_option(matrix, items, colours, LENGTH_OF(items));
    }
    return status;
}

dlx_status haps_matrix(const struct tiles *tiles, dlx_matrix **matrix) {
    *matrix = dlx_matrix_new();
    dlx_status status = *matrix ? add_items(*matrix, tiles->count) : DLX_NO_MEMORY;
    for (uint32_t k = 0; status == DLX_OK && k < SLOT_COUNT * tiles->count; k++)
        status = add_picture(*matrix, tiles, k / tiles->count, k % tiles->count);
    for (uint32_t property = 0; status == DLX_OK && property < PROPERTY_COUNT; property++)
        status = add_rule(*matrix, tiles, property);
    return status;
}

static int hap_order(const void *left, const void *right) {
    return memcmp(left, right, sizeof(struct hap));
}

dlx_status haps_find(const struct tiles *tiles, dlx_solver *solver, struct haps *haps) {
    *haps = (struct haps){0};
    dlx_status status;
    for (dlx_start(solver); (status = dlx_next(solver)) == DLX_OK;) {
        uint32_t size;
        const uint32_t *options = dlx_solution(solver, &size);
        struct hap hap;
        for (uint32_t slot = 0; slot < SLOT_COUNT; slot++)
            hap.tiles[slot] = (uint8_t)(options[slot] - slot * tiles->count);
        if (!ARRAY_PUSH(haps->all, hap))
            return DLX_NO_MEMORY;
    }
    if (haps->all.count)
        qsort(haps->all.at, haps->all.count, sizeof *haps->all.at, hap_order);
    return status == DLX_NO_SOLUTION ? DLX_OK : status;
}
