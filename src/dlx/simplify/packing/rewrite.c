#include "dlx/simplify/packing/rewrite.h"

#include "dlx/simplify/packing/copies.h"
#include "dlx/simplify/packing/hints.h"

#include <stdlib.h>

/* Where an option came from: its owner in the original, and its place in the owner's list. */
struct origin {
    uint32_t owner, place;
};

struct rewrite {
    struct copies copies;
    uint32_t original_primary_count;
    dlx_matrix *matrix;
    ARRAY(struct origin) origins;
    dlx_solver *solver;
};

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

static enum item_group group_of(const struct rewrite *rewrite, const dlx_matrix *original,
                                uint32_t item) {
    if (rewrite->copies.roles[item] == ROLE_DROPPED)
        return GROUP_DROPPED;
    if (item < original->primary_count)
        return GROUP_PRIMARY;
    return rewrite->copies.roles[item] == ROLE_ORDER || original->items.at[item].coloured
               ? GROUP_OTHER
               : GROUP_CELL;
}

/* Adds the items of one group, and notes their new numbers. */
static void add_items(struct rewrite *rewrite, const dlx_matrix *original, enum item_group group,
                      uint32_t *numbers) {
    dlx_matrix *matrix = rewrite->matrix;
    for (uint32_t item = 0; item < original->items.count; item++) {
        if (group_of(rewrite, original, item) != group)
            continue;
        const struct item old = original->items.at[item];
        const uint32_t copies = group == GROUP_PRIMARY ? rewrite->copies.primaries[item].count : 1;
        numbers[item] = (uint32_t)matrix->items.count;
        matrix->items.at[matrix->items.count++] = (struct item){
            .min = old.min * copies, .max = old.max * copies, .coloured = old.coloured};
    }
}

static bool add_option(struct rewrite *rewrite, const dlx_matrix *original, uint32_t option,
                       const uint32_t *numbers) {
    dlx_matrix *matrix = rewrite->matrix;
    if (!ARRAY_RESERVE(matrix->entries, dlx_option_size(original, option)))
        return false;
    EACH_ENTRY(entry, original, option)
        if (rewrite->copies.roles[entry->item] != ROLE_DROPPED)
            matrix->entries.at[matrix->entries.count++] =
                (struct entry){numbers[entry->item], entry->colour};
    return ARRAY_PUSH(matrix->option_ends, (uint32_t)matrix->entries.count);
}

/* The cells come first among the secondary items. False when memory runs out. */
static bool build_matrix(struct rewrite *rewrite, const dlx_matrix *original,
                         uint32_t *cell_count) {
    const struct option_lists *lists = &rewrite->copies.lists;
    dlx_matrix *matrix = rewrite->matrix = dlx_matrix_new();
    uint32_t *numbers = dlx_allocate(original->items.count, sizeof *numbers);
    bool fine = matrix && numbers && ARRAY_RESERVE(matrix->items, original->items.count);
    if (fine) {
        add_items(rewrite, original, GROUP_PRIMARY, numbers);
        matrix->primary_count = (uint32_t)matrix->items.count;
        add_items(rewrite, original, GROUP_CELL, numbers);
        *cell_count = (uint32_t)matrix->items.count - matrix->primary_count;
        add_items(rewrite, original, GROUP_OTHER, numbers);
    }
    for (uint32_t owner = 0; fine && owner < original->primary_count; owner++) {
        if (rewrite->copies.roles[owner] == ROLE_DROPPED)
            continue;
        for (uint32_t place = 0; fine && place < length_of(lists, owner); place++) {
            const uint32_t option = options_of(lists, owner)[place];
            if (rewrite->copies.owners[option] == owner)
                fine = add_option(rewrite, original, option, numbers) &&
                       ARRAY_PUSH(rewrite->origins, ((struct origin){owner, place}));
        }
    }
    free(numbers);
    return fine;
}

/* Leaves the solver NULL if nothing is gained. */
static dlx_status prepare(struct rewrite *rewrite, const dlx_matrix *original, bool up_to_swaps) {
    const bool packing = is_packing(original);
    if (!dlx_copies_find(&rewrite->copies, original, up_to_swaps))
        return DLX_NO_MEMORY;
    if (!packing && !rewrite->copies.any_merged)
        return DLX_OK;
    uint32_t cell_count = 0;
    rewrite->original_primary_count = original->primary_count;
    if (!build_matrix(rewrite, original, &cell_count))
        return DLX_NO_MEMORY;
    const dlx_status status =
        packing ? dlx_hinted_solver(rewrite->matrix, cell_count, &rewrite->solver) : DLX_OK;
    if (status != DLX_OK || rewrite->solver || !rewrite->copies.any_merged)
        return status;
    rewrite->solver = dlx_solver_new(rewrite->matrix);
    return rewrite->solver ? DLX_OK : DLX_NO_MEMORY;
}

static dlx_status rewrite_with(const dlx_matrix *matrix, bool up_to_swaps,
                               struct rewrite **result) {
    *result = NULL;
    if (matrix->items.count == matrix->primary_count && !up_to_swaps)
        return DLX_OK;
    struct rewrite *rewrite = calloc(1, sizeof *rewrite);
    const dlx_status status = rewrite ? prepare(rewrite, matrix, up_to_swaps) : DLX_NO_MEMORY;
    if (status == DLX_OK && rewrite->solver)
        *result = rewrite;
    else
        dlx_rewrite_free(rewrite);
    return status;
}

dlx_status dlx_rewrite(const dlx_matrix *matrix, struct rewrite **rewrite) {
    return rewrite_with(matrix, false, rewrite);
}

dlx_status dlx_rewrite_up_to_swaps(const dlx_matrix *matrix, struct rewrite **rewrite) {
    return rewrite_with(matrix, true, rewrite);
}

void dlx_rewrite_free(struct rewrite *rewrite) {
    if (!rewrite)
        return;
    dlx_solver_free(rewrite->solver);
    dlx_matrix_free(rewrite->matrix);
    dlx_copies_free(&rewrite->copies);
    free(rewrite->origins.at);
    free(rewrite);
}

dlx_solver *dlx_rewrite_solver(struct rewrite *rewrite) {
    return rewrite->solver;
}

/* A solution is ascending, so an owner's options come in the order of its copies. */
uint32_t dlx_rewrite_solution(const struct rewrite *rewrite, uint32_t *options) {
    const struct copies *copies = &rewrite->copies;
    uint32_t size;
    const uint32_t *solution = dlx_solution(rewrite->solver, &size);
    for (uint32_t k = 0, owner = DLX_NONE, copy = DLX_NONE; k < size; k++) {
        const struct origin origin = rewrite->origins.at[solution[k]];
        const bool goes_on = origin.owner == owner && copies->primaries[owner].count > 1;
        copy = goes_on ? copies->primaries[copy].next : origin.owner;
        owner = origin.owner;
        options[k] = option_of_copy(copies, owner, origin.place, copy);
    }
    return size;
}

bool dlx_rewrite_scale_count(const struct rewrite *rewrite, struct number *count) {
    bool fine = true;
    for (uint32_t item = 0; item < rewrite->original_primary_count; item++) {
        const struct copy *copy = &rewrite->copies.primaries[item];
        for (uint32_t factor = 2; fine && !copy->ordered && factor <= copy->count; factor++)
            fine = dlx_number_multiply(count, &(struct number){.low = factor});
    }
    return fine;
}
