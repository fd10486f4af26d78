/* Weighing one node. The sums are made afresh each time: that is cheap beside a move on the links,
 * and leaves nothing to undo. */
#include "dlx/simplify/weighing/weighing.h"

#include <stdlib.h>

/* An item that no option can reach any more is not free: its weight is lost. */
static bool is_free(const struct links *links, uint32_t item) {
    return !links->columns[item].settled & (links->columns[item].length > 0);
}

static uint64_t total_owed(const struct weighing *weighing, const struct links *links) {
    uint64_t total = 0;
    EACH_ITEM(item, links, required) {
        uint64_t debt;
        if (__builtin_mul_overflow(weighing->values[item], (uint64_t)links->columns[item].need,
                                   &debt) ||
            __builtin_add_overflow(total, debt, &total))
            return UINT64_MAX;
        if (weighing->modulus && total >> 62)
            total %= weighing->modulus;
    }
    return weighing->modulus ? total % weighing->modulus : total;
}

static uint64_t total_weight(const struct weighing *weighing, const uint32_t *items, size_t count) {
    uint64_t total = 0;
    for (size_t k = 0; k < count; k++)
        total += weighing->values[items[k]];
    return total;
}

static uint32_t residue_of(const struct weighing *weighing, const struct links *links,
                           const uint32_t *free_items, size_t free_count) {
    const uint64_t available = total_weight(weighing, free_items, free_count);
    return (uint32_t)((available + weighing->modulus - total_owed(weighing, links)) %
                      weighing->modulus);
}

static size_t list_free_items(const struct weighings *weighings, const struct links *links,
                              uint32_t *items) {
    size_t count = 0;
    if (weighings->in_ring) {
        /* The ring has lost the settled items, so it is the shorter walk. */
        EACH_ITEM(item, links, optional) {
            items[count] = item;
            count += links->columns[item].length > 0;
        }
        return count;
    }
    for (size_t k = 0; k < weighings->weighted.count; k++) {
        items[count] = weighings->weighted.at[k];
        count += is_free(links, items[count]);
    }
    return count;
}

uint32_t dlx_residue(const struct weighings *weighings, uint32_t number, const struct links *links,
                     uint32_t *scratch) {
    return residue_of(&weighings->all.at[number], links, scratch,
                      list_free_items(weighings, links, scratch));
}

bool dlx_may_stay_empty(const struct weighings *weighings, const struct balance *balance,
                        uint32_t item) {
    if (balance->max_empty != 1)
        return balance->max_empty > 1;
    for (size_t k = 0; k < weighings->all.count; k++)
        if (weighings->all.at[k].modulus &&
            weighings->all.at[k].values[item] != balance->residues[k])
            return false;
    return true;
}

static bool residues_hold(const struct weighings *weighings, const struct links *links,
                          const uint32_t *free_items, size_t free_count, struct balance *balance,
                          dlx_event *cut) {
    uint32_t unmatched = DLX_NONE;
    for (uint32_t k = (uint32_t)weighings->all.count; k-- > 0;)
        if (weighings->all.at[k].modulus) {
            balance->residues[k] = residue_of(&weighings->all.at[k], links, free_items, free_count);
            if (balance->residues[k])
                unmatched = k;
        }
    if (unmatched == DLX_NONE)
        return true;
    for (size_t k = 0; k < free_count; k++)
        if (dlx_may_stay_empty(weighings, balance, free_items[k]))
            return true;
    const struct weighing *weighing = &weighings->all.at[unmatched];
    cut->kind = DLX_EVENT_RESIDUE;
    cut->weighing = unmatched;
    cut->available = total_weight(weighing, free_items, free_count) % weighing->modulus;
    cut->owed = total_owed(weighing, links);
    return false;
}

bool dlx_weigh(const struct weighings *weighings, const struct links *links, uint32_t *scratch,
               struct balance *balance, dlx_event *cut) {
    const size_t free_count = list_free_items(weighings, links, scratch);
    balance->max_empty = ANY_NUMBER_EMPTY;
    for (uint32_t k = 0; k < weighings->all.count; k++) {
        const struct weighing *weighing = &weighings->all.at[k];
        const uint64_t owed = weighing->modulus ? 0 : total_owed(weighing, links);
        if (owed == 0 && k != weighings->area)
            continue;
        const uint64_t available = total_weight(weighing, scratch, free_count);
        if (owed > available) {
            cut->kind = DLX_EVENT_WEIGHT;
            cut->weighing = k;
            cut->available = available;
            cut->owed = owed;
            return false;
        }
        if (k == weighings->area)
            balance->max_empty = (int32_t)((available - owed) / weighings->area_unit);
    }
    return balance->max_empty > 1 ||
           residues_hold(weighings, links, scratch, free_count, balance, cut);
}

dlx_status dlx_weigh_once(const struct weighings *weighings, const struct links *links,
                          struct balance *balance) {
    balance->max_empty = ANY_NUMBER_EMPTY;
    if (!weighings->all.count)
        return DLX_OK;
    uint32_t *scratch = dlx_allocate(weighings->weighted.count, sizeof *scratch);
    if (!scratch)
        return DLX_NO_MEMORY;
    dlx_event cut;
    const bool holds = dlx_weigh(weighings, links, scratch, balance, &cut);
    free(scratch);
    return holds ? DLX_OK : DLX_NO_SOLUTION;
}
