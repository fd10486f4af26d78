/* Haps as the solutions of an exact-cover problem with colours.
 *
 * Primary items: the three slots of a hap, then the three properties.
 * Secondary items: each property in each slot, coloured with its value; then the order columns.
 * Options: each picture in each slot, slot by slot; then, for each property, every three values
 * that are all the same or all different. The colours make the two kinds of option agree. */
#ifndef GYULHAP_HAPS_H
#define GYULHAP_HAPS_H

#include "base/array.h"
#include "gyulhap/tiles.h"

enum {
    SLOT_COUNT = 3,
    FIRST_VALUE_ITEM = SLOT_COUNT + PROPERTY_COUNT,
    FIRST_ORDER_ITEM = FIRST_VALUE_ITEM + SLOT_COUNT * PROPERTY_COUNT
};

struct hap {
    uint8_t tiles[SLOT_COUNT]; /* ascending, from 0 */
};

struct haps {
    ARRAY(struct hap) all;
};

/* Free the matrix whatever this returns. */
dlx_status haps_matrix(const struct tiles *tiles, dlx_matrix **matrix);

/* Finds every hap, sorted, with a solver for that matrix. The caller frees haps->all.at. */
dlx_status haps_find(const struct tiles *tiles, dlx_solver *solver, struct haps *haps);

#endif
