#include "dlx/simplify/subproblem.h"

#include <stdlib.h>

static bool add_item(dlx_matrix *matrix, uint32_t *number, int32_t min, int32_t max) {
    *number = (uint32_t)matrix->items.count;
    return ARRAY_PUSH(matrix->items, ((struct item){.min = (uint32_t)min, .max = (uint32_t)max}));
}

/* Whether a secondary item becomes primary. One that no option reaches is not counted as free. */
static bool is_promoted(const struct links *links, uint32_t item, int32_t max_empty) {
    return max_empty != ANY_NUMBER_EMPTY && may_branch_on(links, item) &&
           !links->columns[item].settled && links->columns[item].length > 0;
}

/* `numbers` gets each item's number in the copy, and then that of the added item. */
static bool copy_items(dlx_matrix *matrix, const struct links *links, int32_t max_empty,
                       uint32_t *numbers) {
    bool fine = true, any_promoted = false;
    for (uint32_t item = 0; item <= links->item_count; item++)
        numbers[item] = DLX_NONE;
    EACH_ITEM(item, links, required)
        fine &=
            add_item(matrix, &numbers[item], links->columns[item].need, links->columns[item].bound);
    for (uint32_t item = links->matrix->primary_count; item < links->item_count; item++)
        if (is_promoted(links, item, max_empty)) {
            fine &= add_item(matrix, &numbers[item], 1, 1);
            any_promoted = true;
        }
    if (any_promoted && max_empty > 0)
        fine &= add_item(matrix, &numbers[links->item_count], 0, max_empty);
    matrix->primary_count = (uint32_t)matrix->items.count;
    for (uint32_t item = links->matrix->primary_count; item < links->item_count; item++)
        if (numbers[item] == DLX_NONE && !links->columns[item].settled &&
            links->columns[item].length > 0)
            fine &= add_item(matrix, &numbers[item], 0, 1);
    return fine;
}

/* Leaves out the settled items: every option that is left agrees with their colours. */
static bool add_option(struct subproblem *copy, const struct entry *entries, uint32_t size,
                       const uint32_t *numbers, uint32_t origin) {
    dlx_matrix *matrix = &copy->matrix;
    if (!ARRAY_RESERVE(matrix->entries, size))
        return false;
    for (uint32_t k = 0; k < size; k++) {
        const struct entry entry = {numbers[entries[k].item], entries[k].colour};
        if (entry.item == DLX_NONE)
            continue;
        matrix->entries.at[matrix->entries.count++] = entry;
        matrix->items.at[entry.item].coloured |= entry.colour != 0;
    }
    return ARRAY_PUSH(matrix->option_ends, (uint32_t)matrix->entries.count) &&
           ARRAY_PUSH(copy->origins, origin);
}

bool dlx_subproblem_add(struct subproblem *copy, const dlx_matrix *from, uint32_t option,
                        const uint32_t *numbers, uint32_t origin) {
    return add_option(copy, from->entries.at + option_start(from, option),
                      dlx_option_size(from, option), numbers, origin);
}

bool dlx_subproblem_add_costs(struct subproblem *copy, const dlx_matrix *original) {
    bool fine = true;
    for (uint32_t option = 0; fine && option < copy->origins.count; option++)
        fine = dlx_set_cost(&copy->matrix, option,
                            dlx_option_cost(original, copy->origins.at[option])) == DLX_OK;
    return fine;
}

bool dlx_subproblem_init(struct subproblem *copy, const struct links *links, int32_t max_empty) {
    const dlx_matrix *original = links->matrix;
    const uint32_t added = links->item_count;
    *copy = (struct subproblem){0};
    uint32_t *numbers = dlx_allocate((size_t)added + 1, sizeof *numbers);
    bool fine = numbers && copy_items(&copy->matrix, links, max_empty, numbers);
    for (uint32_t option = 0; fine && option < original->option_ends.count; option++)
        if (dlx_links_has(links, option))
            fine = dlx_subproblem_add(copy, original, option, numbers, option);
    for (uint32_t item = original->primary_count; fine && item < added; item++)
        if (max_empty > 0 && is_promoted(links, item, max_empty))
            fine = add_option(copy, (struct entry[]){{item, 0}, {added, 0}}, 2, numbers, DLX_NONE);
    free(numbers);
    return fine;
}

void dlx_subproblem_free(struct subproblem *copy) {
    free(copy->matrix.items.at);
    free(copy->matrix.entries.at);
    free(copy->matrix.option_ends.at);
    free(copy->matrix.costs.at);
    free(copy->matrix.has_cost.at);
    free(copy->origins.at);
    *copy = (struct subproblem){0};
}

size_t dlx_subproblem_bytes(const struct links *links) {
    return entry_count(links->matrix) * sizeof(struct entry) +
           links->matrix->option_ends.count * 2 * sizeof(uint32_t) +
           links->item_count * sizeof(struct item);
}
