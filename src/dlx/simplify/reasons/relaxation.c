/* Gradient descent with Nesterov's momentum, which starts afresh whenever it leads uphill. Each
 * step is one pass over the matrix and needs no other table, so it suits matrices of any size. */
#include "dlx/simplify/reasons/relaxation.h"

#include "dlx/core/item_lists.h"

#include <stdlib.h>

/* A weighing with weights of about w keeps the sum of the squared errors above 1 / (items * w^2).
 * So errors that fall below this show that there is none with weights under 30 or so. */
#define NEGLIGIBLE_ERRORS 1e-3

/* News travels one option further with each step, so a long thin problem needs many. */
enum { BASIC_STEPS = 2000, STEPS_PER_ITEM = 20 };

size_t dlx_relaxation_bytes(const dlx_matrix *matrix) {
    return matrix->items.count * sizeof(struct relaxed_item) +
           matrix->option_ends.count * sizeof(struct relaxed_option);
}

/* Turns what is covered into weights, and returns the sum of the squared errors. */
static double weigh_items(struct relaxation *relaxation) {
    double squares = 0;
    for (uint32_t k = 0; k < relaxation->matrix->items.count; k++) {
        struct relaxed_item *item = &relaxation->items[k];
        const double min = relaxation->matrix->items.at[k].min;
        const double max = relaxation->matrix->items.at[k].max;
        const double raised = item->covered < min ? min : item->covered;
        const double error = (raised > max ? max : raised) - item->covered;
        item->weight = error * item->scale;
        item->covered = 0;
        squares += error * error;
    }
    return squares;
}

bool dlx_relaxation_init(struct relaxation *relaxation, const dlx_matrix *matrix) {
    *relaxation = (struct relaxation){
        .matrix = matrix,
        .items = dlx_allocate_zeroed(matrix->items.count, sizeof *relaxation->items),
        .options = dlx_allocate_zeroed(matrix->option_ends.count, sizeof *relaxation->options)};
    if (!relaxation->items || !relaxation->options)
        return false;
    for (uint32_t k = 0; k < entry_count(matrix); k++)
        relaxation->items[matrix->entries.at[k].item].scale += !matrix->entries.at[k].colour;
    for (uint32_t k = 0; k < matrix->items.count; k++)
        relaxation->items[k].scale =
            relaxation->items[k].scale > 0 ? 1 / relaxation->items[k].scale : 1;
    weigh_items(relaxation);
    return true;
}

void dlx_relaxation_free(struct relaxation *relaxation) {
    free(relaxation->items);
    free(relaxation->options);
    *relaxation = (struct relaxation){0};
}

/* Moves each share by the mean weight of its option's items, a step too short to overshoot.
 * Returns the weight of the options that weigh more than 0. */
static double move_shares(struct relaxation *relaxation) {
    const dlx_matrix *matrix = relaxation->matrix;
    struct relaxed_item *items = relaxation->items;
    const double momentum = relaxation->steps_downhill / (relaxation->steps_downhill + 3.0);
    double most = 0, descent = 0;
    for (uint32_t k = 0; k < matrix->option_ends.count; k++) {
        struct relaxed_option *option = &relaxation->options[k];
        const uint32_t size = option_end(matrix, k) - option_start(matrix, k);
        double weight = 0;
        EACH_ENTRY(entry, matrix, k)
            if (!entry->colour)
                weight += items[entry->item].weight;
        most += weight > 0 ? weight : 0;
        double share = option->ahead + weight / (size ? size : 1);
        share = share > 0 ? share : 0;
        share = share < 1 ? share : 1;
        descent += size * (share - option->ahead) * (share - option->share);
        const double ahead = share + momentum * (share - option->share);
        *option = (struct relaxed_option){share, ahead};
        EACH_ENTRY(entry, matrix, k)
            if (!entry->colour)
                items[entry->item].covered += ahead;
    }
    relaxation->steps_downhill = descent < 0 ? 0 : relaxation->steps_downhill + 1;
    return most;
}

enum attempt dlx_relaxation_step(struct relaxation *relaxation, uint64_t *spent) {
    const dlx_matrix *matrix = relaxation->matrix;
    const uint32_t items = dlx_item_count(matrix);
    *spent += 2 * (uint64_t)entry_count(matrix) + 4 * (matrix->option_ends.count + items) + 20;
    if (relaxation->steps++ > BASIC_STEPS + STEPS_PER_ITEM * items ||
        (relaxation->steps > 1 && weigh_items(relaxation) * items < NEGLIGIBLE_ERRORS))
        return ATTEMPT_FAILS;
    double least = 0, settled_gap = 0;
    for (uint32_t k = 0; k < items; k++) {
        const double weight = relaxation->items[k].weight;
        least += weight * (weight > 0 ? matrix->items.at[k].min : matrix->items.at[k].max);
        settled_gap += weight * weight / relaxation->items[k].scale;
    }
    if (settled_gap == 0)
        return ATTEMPT_FAILS;
    relaxation->quality = (least - move_shares(relaxation)) / settled_gap;
    return relaxation->quality > 0 ? ATTEMPT_PROPOSES : ATTEMPT_GOES_ON;
}

void dlx_relaxation_round(const struct relaxation *relaxation, int32_t largest, double threshold,
                          struct reason *reason) {
    const uint32_t items = dlx_item_count(relaxation->matrix);
    double unit = 0;
    for (uint32_t k = 0; k < items; k++) {
        const double weight = relaxation->items[k].weight, size = weight < 0 ? -weight : weight;
        unit = size > unit ? size : unit;
    }
    reason->modulus = 0;
    for (uint32_t k = 0; k < items; k++) {
        const double weight = unit > 0 ? relaxation->items[k].weight / unit * largest : 0;
        reason->weights[k] =
            (int32_t)(weight < 0 ? weight - 1 + threshold : weight + 1 - threshold);
        if (weight > 0 && !relaxation->matrix->items.at[k].min)
            reason->weights[k] = 0; /* it needs nothing, so its weight could only do harm */
    }
}
