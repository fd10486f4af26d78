/* The subproblem that the links hold, copied out as a matrix of its own, for the engines that do
 * not search on those links. It has only the unsettled items and the options that are left, both in
 * their old order, with bounds that allow for the options chosen so far, and no names or costs.
 *
 * The area weighing goes into the copy too, so that those engines gain by it without knowing of it.
 * Each secondary item that may be branched on becomes primary, and gets an added option that
 * leaves it empty. One more primary item allows only `max_empty` of the added options. This keeps
 * the solutions one to one. */
#ifndef DLX_SIMPLIFY_SUBPROBLEM_H
#define DLX_SIMPLIFY_SUBPROBLEM_H

#include "dlx/simplify/weighing/weighing.h"

struct subproblem {
    dlx_matrix matrix;
    /* Each option's number in the links' matrix; DLX_NONE if it was added. */
    ARRAY(uint32_t) origins;
};

/* False when memory runs out. Free the copy either way. */
bool dlx_subproblem_init(struct subproblem *copy, const struct links *links, int32_t max_empty);
void dlx_subproblem_free(struct subproblem *copy);

/* Adds an option of another matrix, whose items get these numbers, or are left out for DLX_NONE. */
bool dlx_subproblem_add(struct subproblem *copy, const dlx_matrix *from, uint32_t option,
                        const uint32_t *numbers, uint32_t origin);

/* Gives each option the cost that its origin has. False when memory runs out. */
bool dlx_subproblem_add_costs(struct subproblem *copy, const dlx_matrix *original);

/* About how much memory a copy can take. */
size_t dlx_subproblem_bytes(const struct links *links);

#endif
