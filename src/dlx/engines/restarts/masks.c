#include "dlx/engines/restarts/masks.h"

#include <stdlib.h>

/* Adds to the group that is being made. Its options must come in ascending order. */
static bool add_option(struct masks *masks, uint32_t option) {
    const bool has_word = masks->all.count > masks->starts.at[masks->starts.count - 1] &&
                          masks->all.at[masks->all.count - 1].word == option / 64;
    if (!has_word && !ARRAY_PUSH(masks->all, ((struct mask){0, option / 64})))
        return false;
    masks->all.at[masks->all.count - 1].bits |= UINT64_C(1) << option % 64;
    return true;
}

static bool end_group(struct masks *masks) {
    return ARRAY_PUSH(masks->starts, (uint32_t)masks->all.count);
}

/* Chains an item's holders by colour, and makes a group of each chain. `firsts` is by colour, and
 * all DLX_NONE before and after. `entries` and `nexts` are by holder. */
static bool add_colours_of(struct masks *masks, uint32_t item, const uint32_t *entries,
                           uint32_t *firsts, uint32_t *nexts) {
    const struct holder *holders = masks->lists.holders;
    const uint32_t start = masks->lists.starts[item], end = masks->lists.starts[item + 1];
    for (uint32_t k = end; k-- > start;) {
        nexts[k] = firsts[holders[k].colour];
        firsts[holders[k].colour] = k;
    }
    bool fine = true;
    for (uint32_t first = start; fine && first < end; first++) {
        if (firsts[holders[first].colour] != first)
            continue;
        firsts[holders[first].colour] = DLX_NONE;
        uint32_t size = 0;
        for (uint32_t k = first; k != DLX_NONE; k = nexts[k])
            size += holders[k].colour != 0;
        for (uint32_t k = first; k != DLX_NONE; k = nexts[k]) {
            masks->agreement[holders[k].option] += (float)size / (float)(end - start);
            masks->colour_groups[entries[k]] = (uint32_t)masks->starts.count - 1;
            fine &= add_option(masks, holders[k].option);
        }
        fine &= end_group(masks);
    }
    return fine;
}

static bool add_colours(struct masks *masks, const dlx_matrix *matrix, uint32_t last_colour) {
    const uint32_t count = entry_count(matrix);
    uint32_t *entries = dlx_allocate(count, sizeof *entries); /* by holder */
    uint32_t *nexts = dlx_allocate(count, sizeof *nexts);
    uint32_t *firsts = dlx_allocate((size_t)last_colour + 1, sizeof *firsts);
    uint32_t *seen = dlx_allocate_zeroed(dlx_item_count(matrix), sizeof *seen);
    masks->colour_groups = dlx_allocate(count, sizeof *masks->colour_groups);
    masks->agreement = dlx_allocate_zeroed(dlx_option_count(matrix), sizeof *masks->agreement);
    bool fine = masks->agreement && entries && nexts && firsts && seen && masks->colour_groups;
    for (uint32_t k = 0; fine && k < count; k++) {
        const uint32_t item = matrix->entries.at[k].item;
        entries[masks->lists.starts[item] + seen[item]++] = k;
    }
    for (uint32_t colour = 0; fine && colour <= last_colour; colour++)
        firsts[colour] = DLX_NONE;
    for (uint32_t item = 0; fine && item < dlx_item_count(matrix); item++)
        fine =
            !matrix->items.at[item].coloured || add_colours_of(masks, item, entries, firsts, nexts);
    free(entries);
    free(nexts);
    free(firsts);
    free(seen);
    return fine;
}

bool dlx_masks_init(struct masks *masks, const dlx_matrix *matrix) {
    const uint32_t options = dlx_option_count(matrix);
    *masks = (struct masks){
        .primaries = dlx_allocate(entry_count(matrix), sizeof *masks->primaries),
        .primary_starts = dlx_allocate_zeroed((size_t)options + 1, sizeof *masks->primary_starts)};
    bool fine = masks->primaries && masks->primary_starts &&
                dlx_item_lists_init(&masks->lists, matrix) && ARRAY_RESERVE(masks->all, 1) &&
                end_group(masks);
    uint32_t last_colour = 0;
    for (uint32_t option = 0, count = 0; fine && option < options; option++) {
        EACH_ENTRY(entry, matrix, option) {
            if (entry->item < matrix->primary_count)
                masks->primaries[count++] = entry->item;
            last_colour = entry->colour > last_colour ? entry->colour : last_colour;
        }
        masks->primary_starts[option + 1] = count;
    }
    for (uint32_t item = 0; fine && item < dlx_item_count(matrix); item++) {
        EACH_HOLDER(holder, &masks->lists, item)
            fine &= add_option(masks, holder->option);
        fine &= end_group(masks);
    }
    return fine && (!last_colour || add_colours(masks, matrix, last_colour));
}

void dlx_masks_free(struct masks *masks) {
    dlx_item_lists_free(&masks->lists);
    free(masks->all.at);
    free(masks->starts.at);
    free(masks->colour_groups);
    free(masks->agreement);
    free(masks->primaries);
    free(masks->primary_starts);
    *masks = (struct masks){0};
}
