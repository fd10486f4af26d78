/* A file that the dlx program has read, and the solver that the options ask for. */
#ifndef CLI_DLX_PROBLEM_H
#define CLI_DLX_PROBLEM_H

#include "cli/dlx/rows.h"

struct problem {
    struct run *run;
    const char *file; /* its name, for messages */
    struct span text; /* as it was saved; empty unless the format is html or grid */
    struct subject subject;
    dlx_solver *solver;
    struct grid *grid; /* only for --format=grid */
    option_list forced, forbidden;
    uint32_t clashing; /* an option that could not be forced, so that there is no solution; or
                          DLX_NONE */

    /* What `text` and `subject` point to. */
    struct input input;
    dlx_matrix *matrix;
};

/* Sets problem->solver, which the caller frees, and problem->clashing. False when memory runs out.
 */
bool new_solver(struct problem *problem);

/* Has a trace observe the solver, and tell its assumptions first. */
dlx_status begin_tracing(const struct problem *problem);

/* The one solution that the options ask for. */
dlx_status find_one(const struct problem *problem);

#endif
