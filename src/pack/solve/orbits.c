#include "pack/solve/orbits.h"

#include <stdio.h>
#include <stdlib.h>

/* In a full board a kind covers what the others leave. If that keeps it within its bounds whatever
 * they do, the bounds can go; the later kinds then cannot rely on them. A single piece keeps its
 * item, which is a good one to branch on. */
static void find_bounded_groups(const struct model *model, bool is_bounded[MAX_PIECES]) {
    for (uint32_t group = 0; group < model->group_count; group++)
        is_bounded[group] = true;
    for (uint32_t group = 0; covers_every_cell(model) && group < model->group_count; group++) {
        int64_t fewest_cells = model->cell_count, most_cells = model->cell_count;
        for (uint32_t other = 0; other < model->group_count; other++) {
            const struct kind *kind = model_kind_of_group(model, other);
            const int64_t size = other == group ? 0 : kind->poses[0].size;
            fewest_cells -= size * (is_bounded[other] ? kind->most : MAX_COPIES);
            most_cells -= size * (is_bounded[other] ? kind->copies : 0);
        }
        const struct kind *kind = model_kind_of_group(model, group);
        const int64_t size = kind->poses[0].size;
        is_bounded[group] = kind->most == 1 || most_cells / size > kind->most ||
                            (kind->copies > 0 && fewest_cells <= (kind->copies - 1) * size);
    }
}

bool orbits_count_faster(const struct attempt *attempt) {
    const struct model *model = &attempt->model;
    return may_take_short_cuts(attempt) &&
           (model->puzzle->fills || (covers_every_cell(model) && model->group_count == 1));
}

static uint32_t image_of(const struct orbits *orbits, uint32_t option) {
    return orbits->images ? orbits->images[option] : option;
}

/* The length of the orbit that starts with an option. 0 if an earlier option starts it, or if it
 * overlaps itself. `taken_by` has a number for each cell, which must not be option + 1. */
static uint32_t orbit_length(const struct orbits *orbits, uint32_t option, uint32_t *taken_by) {
    const struct model *model = &orbits->attempt->model;
    uint32_t length = 0, image = option;
    do {
        for (uint32_t k = model_option_size(model, image); k > 0; k--) {
            const uint32_t cell = dlx_option_item(model->matrix, image, k) - model->group_count;
            if (image < option || taken_by[cell] == option + 1)
                return 0;
            taken_by[cell] = option + 1;
        }
        length++;
        image = image_of(orbits, image);
    } while (image != option);
    return length;
}

/* No motion has to be repeated more often than this to bring everything back. */
enum { LONGEST_ORBIT = 6 };

/* A mirror may swap two kinds. Their orbits then hold as many copies of one as of the other, and
 * the earlier kind stands for both. */
static bool add_group(struct orbits *orbits, uint32_t group, const bool *bounded_groups,
                      uint32_t *taken_by) {
    const struct model *model = &orbits->attempt->model;
    const uint32_t options = dlx_option_count(model->matrix),
                   twin = image_of(orbits, options + group) - options,
                   kinds = twin == group ? 1 : 2;
    if (twin < group)
        return true;
    const bool is_bounded = bounded_groups[group] || bounded_groups[twin];
    const uint32_t least = dlx_item_min(model->matrix, group),
                   most = dlx_item_max(model->matrix, group);
    const size_t start = orbits->all.count;
    uint32_t counts[LONGEST_ORBIT + 1] = {0}, numbers[LONGEST_ORBIT + 1] = {0};
    for (uint32_t option = model->first_option[group]; option < model->first_option[group + 1];
         option++) {
        const struct orbit orbit = {option, orbit_length(orbits, option, taken_by) / kinds};
        if (orbit.class_number == 0 || orbit.class_number > most)
            continue;
        counts[orbit.class_number]++;
        if (!ARRAY_PUSH(orbits->all, orbit))
            return false;
    }
    /* Every group has a class of length 1, even an empty one, to stand for its bounds. */
    for (uint32_t length = 1; length <= LONGEST_ORBIT; length++) {
        const struct orbit_class own = {group, length, counts[length], is_bounded, least, most};
        numbers[length] = (uint32_t)orbits->classes.count;
        if ((counts[length] || length == 1) && !ARRAY_PUSH(orbits->classes, own))
            return false;
    }
    for (size_t k = start; k < orbits->all.count; k++)
        orbits->all.at[k].class_number = numbers[orbits->all.at[k].class_number];
    return true;
}

bool orbits_find(struct orbits *orbits, const struct attempt *attempt, const uint32_t *images) {
    const struct model *model = &attempt->model;
    *orbits = (struct orbits){.attempt = attempt, .images = images};
    bool is_bounded[MAX_PIECES] = {0};
    find_bounded_groups(model, is_bounded);
    uint32_t *taken_by = dlx_allocate_zeroed(model->cell_count, sizeof *taken_by);
    bool found = taken_by != NULL;
    for (uint32_t group = 0; found && group < model->group_count; group++)
        found = add_group(orbits, group, is_bounded, taken_by);
    free(taken_by);
    return found;
}

static void close_matrix(struct orbits *orbits) {
    close_extra_solver(orbits->attempt->request, orbits->solver, orbits->matrix);
    orbits->solver = NULL;
    orbits->matrix = NULL;
}

void orbits_free(struct orbits *orbits) {
    close_matrix(orbits);
    free(orbits->all.at);
    free(orbits->classes.at);
}

/* What stands for each class and each cell of the model. */
struct items {
    uint32_t of_class[MAX_PIECES * LONGEST_ORBIT]; /* DLX_NONE where nothing does */
    uint32_t of_cell[MAX_BOARD_CELLS];
    uint32_t class_count;
};

static dlx_status add_items(const struct orbits *orbits, struct items *items) {
    const struct model *model = &orbits->attempt->model;
    dlx_status status = DLX_OK;
    for (uint32_t k = 0; status == DLX_OK && k < orbits->classes.count; k++) {
        const struct orbit_class *own = &orbits->classes.at[k];
        char name[32];
        snprintf(name, sizeof name, "%s*%u", dlx_item_name(model->matrix, own->group), own->length);
        items->of_class[k] =
            own->is_bounded && own->most ? dlx_item_count(orbits->matrix) : DLX_NONE;
        if (items->of_class[k] != DLX_NONE)
            status = dlx_add_primary(orbits->matrix, name, own->least, own->most);
    }
    items->class_count = dlx_item_count(orbits->matrix);
    uint32_t order[MAX_BOARD_CELLS];
    model_cell_order(model, box_narrowest_order(model->board.box), order);
    for (uint32_t step = 0; status == DLX_OK && step < model->cell_count; step++) {
        const uint32_t item = order[step];
        const char *name = dlx_item_name(model->matrix, item);
        items->of_cell[item - model->group_count] = dlx_item_count(orbits->matrix);
        status = covers_every_cell(model) ? dlx_add_primary(orbits->matrix, name, 1, 1)
                                          : dlx_add_secondary(orbits->matrix, name);
    }
    return status;
}

static dlx_status add_orbit(const struct orbits *orbits, const struct items *items,
                            struct orbit orbit) {
    const struct model *model = &orbits->attempt->model;
    const struct orbit_class *own = &orbits->classes.at[orbit.class_number];
    if (!own->most)
        return DLX_OK;
    uint32_t entries[1 + MAX_BOARD_CELLS], count = 0;
    if (own->is_bounded)
        entries[count++] = items->of_class[orbit.class_number];
    uint32_t image = orbit.option;
    do {
        for (uint32_t k = 1; k <= model_option_size(model, image); k++)
            entries[count++] =
                items->of_cell[dlx_option_item(model->matrix, image, k) - model->group_count];
        image = image_of(orbits, image);
    } while (image != orbit.option);
    return dlx_add_option(orbits->matrix, entries, NULL, count);
}

/* Where cells may stay empty, the search still needs to branch on them, and to know how many may.
 */
static dlx_status guide_by_area(const struct orbits *orbits, uint32_t class_count) {
    const uint32_t cell_count = orbits->attempt->model.cell_count;
    uint32_t *items = dlx_allocate(class_count + cell_count, sizeof *items);
    int32_t *weights = dlx_allocate(cell_count, sizeof *weights);
    dlx_status status = items && weights ? DLX_OK : DLX_NO_MEMORY;
    for (uint32_t k = 0; status == DLX_OK && k < class_count + cell_count; k++)
        items[k] = k;
    for (uint32_t k = 0; status == DLX_OK && k < cell_count; k++)
        weights[k] = 1;
    if (status == DLX_OK)
        status = dlx_branch_on(orbits->solver, items + class_count, cell_count);
    if (status == DLX_OK && !orbits->attempt->request->rules_off[RULE_AREA])
        status = dlx_add_weighing(orbits->solver, items + class_count, weights, cell_count, items,
                                  class_count, 0);
    free(items);
    free(weights);
    return status;
}

dlx_status orbits_open(struct orbits *orbits) {
    close_matrix(orbits);
    orbits->matrix = dlx_matrix_new();
    struct items items;
    items.class_count = 0;
    dlx_status status = orbits->matrix ? add_items(orbits, &items) : DLX_NO_MEMORY;
    for (size_t k = 0; status == DLX_OK && k < orbits->all.count; k++)
        status = add_orbit(orbits, &items, orbits->all.at[k]);
    if (status == DLX_OK)
        orbits->solver = dlx_solver_new(orbits->matrix);
    if (!orbits->solver)
        return status == DLX_OK ? DLX_NO_MEMORY : status;
    if (!covers_every_cell(&orbits->attempt->model))
        status = guide_by_area(orbits, items.class_count);
    return status == DLX_OK
               ? open_extra_solver(orbits->attempt->request, orbits->solver, orbits->matrix)
               : status;
}
