/* Checking a weighing that the caller proposes, and deriving its prices. */
#include "dlx/simplify/weighing/weighing.h"

#include <stdlib.h>

/* The price of a priced item none of whose options has been seen yet, and the mark of an item that
 * gets no price. */
#define UNPRICED UINT64_MAX
#define WITHOUT_PRICE (UINT64_MAX - 1)

static dlx_status take_values(const dlx_matrix *matrix, const struct weighing_request *request,
                              uint64_t *values) {
    for (uint32_t item = 0; item < matrix->primary_count; item++)
        values[item] = WITHOUT_PRICE;
    for (uint32_t k = 0; k < request->priced_count; k++) {
        const uint32_t item = request->priced[k];
        if (item >= matrix->primary_count)
            return DLX_BAD_ARGUMENT;
        if (request->modulus && dlx_item_min(matrix, item) != dlx_item_max(matrix, item))
            return DLX_UNSOUND;
        values[item] = UNPRICED;
    }
    for (uint32_t k = 0; k < request->count; k++) {
        const uint32_t item = request->items[k];
        if (item < matrix->primary_count || item >= matrix->items.count || values[item])
            return DLX_BAD_ARGUMENT;
        if (request->weights[k] < 0 || (request->weights[k] && matrix->items.at[item].coloured))
            return DLX_UNSOUND;
        values[item] = (uint64_t)request->weights[k];
        if (request->modulus)
            values[item] %= request->modulus;
    }
    return DLX_OK;
}

/* Lowers the price of the option's priced item to the option's weight. False if that is unsound. */
static bool price_option(const dlx_matrix *matrix, uint32_t option, struct weighing weighing) {
    uint64_t weight = 0, *price = NULL;
    for (uint32_t k = option_start(matrix, option); k < option_end(matrix, option); k++) {
        const uint32_t item = matrix->entries.at[k].item;
        if (item >= matrix->primary_count)
            weight += weighing.values[item];
        else if (weighing.values[item] != WITHOUT_PRICE && price)
            return false;
        else if (weighing.values[item] != WITHOUT_PRICE)
            price = &weighing.values[item];
    }
    if (!price)
        return !weighing.modulus || weight == 0;
    if (weighing.modulus) {
        weight %= weighing.modulus;
        if (*price != UNPRICED && *price != weight)
            return false;
    }
    if (weight < *price)
        *price = weight;
    return true;
}

static bool has_weight(const struct weighings *weighings, uint32_t item) {
    for (size_t k = 0; k < weighings->all.count; k++)
        if (weighings->all.at[k].values[item])
            return true;
    return false;
}

dlx_status dlx_weighings_add(struct weighings *weighings, const dlx_matrix *matrix,
                             const struct weighing_request *request) {
    if (weighings->all.count == DLX_MAX_WEIGHINGS)
        return DLX_TOO_LARGE;
    if (!ARRAY_RESERVE(weighings->all, 1) || !ARRAY_RESERVE(weighings->weighted, request->count))
        return DLX_NO_MEMORY;
    const struct weighing weighing = {dlx_allocate_zeroed(matrix->items.count, sizeof(uint64_t)),
                                      request->modulus};
    dlx_status status =
        weighing.values ? take_values(matrix, request, weighing.values) : DLX_NO_MEMORY;
    for (uint32_t option = 0; status == DLX_OK && option < matrix->option_ends.count; option++)
        if (!price_option(matrix, option, weighing))
            status = DLX_UNSOUND;
    if (status != DLX_OK) {
        free(weighing.values);
        return status;
    }
    for (uint32_t item = 0; item < matrix->items.count; item++) {
        if (weighing.values[item] >= WITHOUT_PRICE)
            weighing.values[item] = 0;
        if (item >= matrix->primary_count && weighing.values[item] && !has_weight(weighings, item))
            weighings->weighted.at[weighings->weighted.count++] = item;
    }
    weighings->all.at[weighings->all.count++] = weighing;
    return DLX_OK;
}

void dlx_weighings_free(struct weighings *weighings) {
    for (size_t k = 0; k < weighings->all.count; k++)
        free(weighings->all.at[k].values);
    free(weighings->all.at);
    free(weighings->weighted.at);
}

static bool must_be_counted(const struct weighings *weighings, const struct links *links,
                            uint32_t item) {
    for (size_t k = 0; k < weighings->all.count; k++)
        if (weighings->all.at[k].modulus && weighings->all.at[k].values[item])
            return true;
    return may_branch_on(links, item);
}

/* The one weight that a weighing uses, or 0 if it cannot serve as the area. */
static uint64_t area_unit(const struct weighings *weighings, const struct weighing *weighing,
                          const struct links *links) {
    uint64_t unit = 0;
    for (uint32_t item = links->matrix->primary_count; item < links->item_count; item++) {
        const uint64_t weight = weighing->values[item];
        if (weight ? unit && weight != unit : must_be_counted(weighings, links, item))
            return 0;
        if (weight)
            unit = weight;
    }
    return weighing->modulus ? 0 : unit;
}

void dlx_weighings_find_area(struct weighings *weighings, const struct links *links) {
    weighings->in_ring = true;
    for (uint32_t item = links->matrix->primary_count; item < links->item_count; item++)
        weighings->in_ring &= has_weight(weighings, item) == may_branch_on(links, item);
    weighings->area = DLX_NONE;
    for (uint32_t k = 0; k < weighings->all.count && weighings->area == DLX_NONE; k++) {
        weighings->area_unit = area_unit(weighings, &weighings->all.at[k], links);
        if (weighings->area_unit)
            weighings->area = k;
    }
}
