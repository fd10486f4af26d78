#include "dlx/simplify/packing/packing.h"

#include <stdlib.h>

/* Whether each option holds just one primary item, and some hold items that could be cells. */
static bool is_packing(const dlx_matrix *matrix) {
    bool any_cell = false;
    for (uint32_t option = 0; option < matrix->option_ends.count; option++) {
        uint32_t primaries = 0;
        EACH_ENTRY(entry, matrix, option) {
            primaries += entry->item < matrix->primary_count;
            any_cell |=
                entry->item >= matrix->primary_count && !matrix->items.at[entry->item].coloured;
        }
        if (primaries > 1)
            return false;
    }
    return any_cell;
}

enum item_group { GROUP_PRIMARY, GROUP_CELL, GROUP_OTHER, GROUP_DROPPED };

static enum item_group group_of(const struct packing_form *form, const dlx_matrix *original,
                                uint32_t item) {
    if (form->copies.roles[item] == ROLE_DROPPED)
        return GROUP_DROPPED;
    if (item < original->primary_count)
        return GROUP_PRIMARY;
    return form->copies.roles[item] == ROLE_ORDER || original->items.at[item].coloured ? GROUP_OTHER
                                                                                       : GROUP_CELL;
}

/* Adds the items of one group, and notes their new numbers. */
static void add_items(struct packing_form *form, const dlx_matrix *original, enum item_group group,
                      uint32_t *numbers) {
    dlx_matrix *matrix = form->matrix;
    for (uint32_t item = 0; item < original->items.count; item++) {
        if (group_of(form, original, item) != group)
            continue;
        const struct item old = original->items.at[item];
        const uint32_t copies = group == GROUP_PRIMARY ? form->copies.primaries[item].count : 1;
        numbers[item] = (uint32_t)matrix->items.count;
        matrix->items.at[matrix->items.count++] = (struct item){
            .min = old.min * copies, .max = old.max * copies, .coloured = old.coloured};
    }
}

static bool add_option(struct packing_form *form, const dlx_matrix *original, uint32_t option,
                       const uint32_t *numbers) {
    dlx_matrix *matrix = form->matrix;
    if (!ARRAY_RESERVE(matrix->entries, dlx_option_size(original, option)))
        return false;
    EACH_ENTRY(entry, original, option)
        if (form->copies.roles[entry->item] != ROLE_DROPPED)
            matrix->entries.at[matrix->entries.count++] =
                (struct entry){numbers[entry->item], entry->colour};
    return ARRAY_PUSH(matrix->option_ends, (uint32_t)matrix->entries.count);
}

/* The cells come first among the secondary items. False when memory runs out. */
static bool build_matrix(struct packing_form *form, const dlx_matrix *original,
                         uint32_t *cell_count) {
    const struct item_lists *lists = &form->copies.lists;
    dlx_matrix *matrix = form->matrix = dlx_matrix_new();
    uint32_t *numbers = dlx_allocate(original->items.count, sizeof *numbers);
    bool fine = matrix && numbers && ARRAY_RESERVE(matrix->items, original->items.count);
    if (fine) {
        add_items(form, original, GROUP_PRIMARY, numbers);
        matrix->primary_count = (uint32_t)matrix->items.count;
        add_items(form, original, GROUP_CELL, numbers);
        *cell_count = (uint32_t)matrix->items.count - matrix->primary_count;
        add_items(form, original, GROUP_OTHER, numbers);
    }
    for (uint32_t owner = 0; fine && owner < original->primary_count; owner++) {
        if (form->copies.roles[owner] == ROLE_DROPPED)
            continue;
        for (uint32_t place = 0; fine && place < holder_count(lists, owner); place++) {
            const uint32_t option = holders_of(lists, owner)[place].option;
            if (form->copies.owners[option] == owner)
                fine = add_option(form, original, option, numbers) &&
                       ARRAY_PUSH(form->origins, ((struct origin){owner, place}));
        }
    }
    free(numbers);
    return fine;
}

/* False when memory runs out. */
static bool prepare(struct packing_form *form, const dlx_matrix *original, bool up_to_swaps) {
    const bool packing = is_packing(original);
    if (!dlx_copies_find(&form->copies, original, up_to_swaps))
        return false;
    if (!packing && !form->copies.any_merged)
        return true;
    uint32_t cell_count = 0;
    form->original_primary_count = original->primary_count;
    return build_matrix(form, original, &cell_count) &&
           (!packing || dlx_hints_find(&form->hints, form->matrix, cell_count));
}

bool dlx_packing_find(struct packing_form *form, const dlx_matrix *matrix, bool up_to_swaps) {
    *form = (struct packing_form){.hints.weighings.area = DLX_NONE};
    if (matrix->items.count == matrix->primary_count && !up_to_swaps)
        return true;
    const bool fine = prepare(form, matrix, up_to_swaps);
    if (!fine || (!form->hints.order_count && !form->copies.any_merged))
        dlx_packing_free(form);
    return fine;
}

void dlx_packing_free(struct packing_form *form) {
    dlx_matrix_free(form->matrix);
    free(form->hints.orders);
    dlx_weighings_free(&form->hints.weighings);
    dlx_copies_free(&form->copies);
    free(form->origins.at);
    *form = (struct packing_form){.hints.weighings.area = DLX_NONE};
}

static int ascending(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

/* Once they are ascending, an owner's options come in the order of its copies. */
void dlx_packing_lift(const struct packing_form *form, uint32_t *options, uint32_t size) {
    const struct copies *copies = &form->copies;
    qsort(options, size, sizeof *options, ascending);
    for (uint32_t k = 0, owner = DLX_NONE, copy = DLX_NONE; k < size; k++) {
        const struct origin origin = form->origins.at[options[k]];
        const bool goes_on = origin.owner == owner && copies->primaries[owner].count > 1;
        copy = goes_on ? copies->primaries[copy].next : origin.owner;
        owner = origin.owner;
        options[k] = option_of_copy(copies, owner, origin.place, copy);
    }
}

bool dlx_packing_scale_count(const struct packing_form *form, struct number *count) {
    bool fine = true;
    for (uint32_t item = 0; item < form->original_primary_count; item++) {
        const struct copy *copy = &form->copies.primaries[item];
        for (uint32_t factor = 2; fine && !copy->ordered && factor <= copy->count; factor++)
            fine = dlx_number_multiply(count, &(struct number){.low = factor});
    }
    return fine;
}
