#include "dlx/simplify/components.h"

#include <stdlib.h>

/* Union-find, with path halving. */
static uint32_t root_of(uint32_t *parents, uint32_t item) {
    while (parents[item] != item)
        item = parents[item] = parents[parents[item]];
    return item;
}

static void join_items(const dlx_matrix *matrix, uint32_t *parents) {
    for (uint32_t item = 0; item < matrix->items.count; item++)
        parents[item] = item;
    for (uint32_t option = 0; option < matrix->option_ends.count; option++) {
        const uint32_t start = option_start(matrix, option);
        const uint32_t root = root_of(parents, matrix->entries.at[start].item);
        for (uint32_t k = start + 1; k < option_end(matrix, option); k++)
            parents[root_of(parents, matrix->entries.at[k].item)] = root;
    }
}

static int by_size(const void *left, const void *right) {
    const struct component *a = left, *b = right;
    return a->entries != b->entries
               ? (a->entries > b->entries) - (a->entries < b->entries)
               : (a->first_item > b->first_item) - (a->first_item < b->first_item);
}

bool dlx_components_find(struct components *found, const dlx_matrix *matrix) {
    const uint32_t items = dlx_item_count(matrix), options = dlx_option_count(matrix);
    uint32_t *parents = found->numbers = dlx_allocate(items, sizeof(uint32_t));
    found->next_item = dlx_allocate(items, sizeof(uint32_t));
    found->next_option = dlx_allocate(options, sizeof(uint32_t));
    if (!parents || !found->next_item || !found->next_option || !ARRAY_RESERVE(found->all, items))
        return false;
    join_items(matrix, parents);
    struct component *components = found->all.at;
    for (uint32_t item = 0; item < items; item++)
        components[item] = (struct component){DLX_NONE, DLX_NONE, 0};
    for (uint32_t item = items; item-- > 0;) {
        struct component *component = &components[root_of(parents, item)];
        found->next_item[item] = component->first_item;
        component->first_item = item;
    }
    for (uint32_t option = options; option-- > 0;) {
        struct component *component =
            &components[root_of(parents, matrix->entries.at[option_start(matrix, option)].item)];
        found->next_option[option] = component->first_option;
        component->first_option = option;
        component->entries += dlx_option_size(matrix, option);
    }
    for (uint32_t item = 0; item < items; item++)
        if (components[item].first_item != DLX_NONE)
            components[found->all.count++] = components[item];
    if (found->all.count)
        qsort(components, found->all.count, sizeof *components, by_size);
    return true;
}

void dlx_components_free(struct components *components) {
    free(components->all.at);
    free(components->next_item);
    free(components->next_option);
    free(components->numbers);
    *components = (struct components){0};
}

bool dlx_component_copy(struct components *components, size_t index, const struct subproblem *whole,
                        struct subproblem *copy) {
    const struct component component = components->all.at[index];
    dlx_matrix *matrix = &copy->matrix;
    bool fine = true;
    dlx_subproblem_free(copy);
    for (uint32_t item = component.first_item; fine && item != DLX_NONE;
         item = components->next_item[item]) {
        components->numbers[item] = dlx_item_count(matrix);
        matrix->primary_count += item < whole->matrix.primary_count;
        fine = ARRAY_PUSH(matrix->items, whole->matrix.items.at[item]);
    }
    for (uint32_t option = component.first_option; fine && option != DLX_NONE;
         option = components->next_option[option])
        fine = dlx_subproblem_add(copy, &whole->matrix, option, components->numbers,
                                  whole->origins.at[option]);
    return fine;
}
