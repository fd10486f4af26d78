/* A matrix as the clauses engine sees it. Each option is a variable, true if it is chosen. So is
 * each colour of an item that several options give it, and those options imply that variable. Each
 * item is a constraint on some variables, its members, of which min to max are true: its options,
 * with a colour's variable in place of those that imply it. Nothing is written out as clauses,
 * which would take quadratic space. */
#ifndef DLX_ENGINES_CLAUSES_FORMULA_H
#define DLX_ENGINES_CLAUSES_FORMULA_H

#include "dlx/core/matrix.h"

/* A list of numbers for each of some owners. */
struct lists {
    uint32_t *starts, *at;
};

#define EACH_IN(pointer, lists, owner)                                                             \
    for (const uint32_t *(pointer) = (lists).at + (lists).starts[owner],                           \
                        *const pointer##_end = (lists).at + (lists).starts[(owner) + 1];           \
         (pointer) < pointer##_end; (pointer)++)

struct formula {
    uint32_t option_count, variable_count; /* the options come first */
    uint32_t primary_count, constraint_count;
    struct lists members;     /* of each constraint */
    struct lists constraints; /* of each variable */
    struct lists needy;       /* of each variable: its constraints with min > 0 */
    struct lists implied;     /* by each variable, when it is true */
    struct lists implying;    /* each variable, and so false when it is */
};

/* False when memory runs out. Free the formula either way. */
bool dlx_formula_init(struct formula *formula, const dlx_matrix *matrix);
void dlx_formula_free(struct formula *formula);

#endif
