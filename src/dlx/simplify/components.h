/* Components: groups of items that options connect with each other, and with no others. No option
 * of one can clash with an option of another, so a solution is any choice of one solution for each.
 * Counts multiply, costs add up, and one component without a solution leaves the whole without. */
#ifndef DLX_SIMPLIFY_COMPONENTS_H
#define DLX_SIMPLIFY_COMPONENTS_H

#include "dlx/simplify/subproblem.h"

struct component {
    uint32_t first_item, first_option; /* the rest follow through `next_item` and `next_option` */
    uint32_t entries;
};

struct components {
    ARRAY(struct component) all; /* the smallest first */
    uint32_t *next_item, *next_option;
    /* Each item's parent while the components are found, and then its number in its own. */
    uint32_t *numbers;
};

/* False when memory runs out. Free the components either way. */
bool dlx_components_find(struct components *found, const dlx_matrix *matrix);
void dlx_components_free(struct components *components);

/* Copies one out of `whole`, with the same origins. False when memory runs out. */
bool dlx_component_copy(struct components *components, size_t index, const struct subproblem *whole,
                        struct subproblem *copy);

#endif
