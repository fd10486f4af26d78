/* A solution as the caller sees it: its options, ascending. */
#ifndef DLX_CORE_SOLUTION_H
#define DLX_CORE_SOLUTION_H

#include "dlx/core/links.h"

struct solution {
    uint32_t *options; /* room for every option */
    uint32_t size;
    uint64_t *scratch; /* an empty set of options */
};

/* False when memory runs out. Free the solution either way. */
bool dlx_solution_init(struct solution *solution, const dlx_matrix *matrix);
void dlx_solution_free(struct solution *solution);

/* The first `chosen` options of the links, and `count` others. */
void dlx_solution_set(struct solution *solution, const struct links *links, uint32_t chosen,
                      const uint32_t *others, uint32_t count);

/* Sorts distinct options. `scratch` is a set of options that is empty before and after. */
void dlx_sort_options(uint32_t *options, uint32_t count, uint64_t *scratch);

/* Whether these options are a solution. It looks at the matrix alone, and shares nothing with any
 * engine. DLX_OK, DLX_NO_SOLUTION if they are not, or DLX_NO_MEMORY. */
dlx_status dlx_solution_check(const struct solution *solution, const dlx_matrix *matrix);

#endif
