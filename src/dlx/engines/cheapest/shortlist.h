/* Solutions that have been found and not yet reported. They are ordered by cost, and then by when
 * they were found. While solutions are being added, the list is a heap with the last one on top. */
#ifndef DLX_ENGINES_CHEAPEST_SHORTLIST_H
#define DLX_ENGINES_CHEAPEST_SHORTLIST_H

#include "dlx/core/links.h"

struct listed_solution {
    int64_t cost;
    uint64_t serial;
    uint32_t size;
    uint32_t *options;
};

struct shortlist {
    ARRAY(struct listed_solution) all;
    struct listed_solution first; /* a copy of the first in order, unless the list is empty */
    uint64_t added;
    uint64_t bytes; /* about what the list holds, counted alike on every platform */
};

/* Adds the options that the links have chosen. False when memory runs out. */
bool dlx_shortlist_add(struct shortlist *list, const struct links *links, int64_t cost);

/* Removes the last in order. */
void dlx_shortlist_remove_last(struct shortlist *list);

/* Turns the heap into a list that is read with dlx_shortlist_remove_first until it is empty. */
void dlx_shortlist_sort(struct shortlist *list);
void dlx_shortlist_remove_first(struct shortlist *list);

void dlx_shortlist_free(struct shortlist *list);

/* Of a heap that is not empty. */
static inline int64_t highest_listed_cost(const struct shortlist *list) {
    return list->all.at[0].cost;
}

#endif
