/* A file that the dlx program has read, and the solver that the options ask for. */
#ifndef CLI_DLX_PROBLEM_H
#define CLI_DLX_PROBLEM_H

#include "cli/common/rows.h"
#include "cli/dlx/options.h"

struct problem {
    struct run *run;
    const char *file; /* its name, for messages */
    struct span text; /* as it was saved; empty unless it may be needed for a grid */
    struct subject subject;
    dlx_solver *solver;
    struct grid *grid; /* for --format=grid, a page and --dump=dlx */
    struct assumption_lists assumed;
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

/* A search that is watched cannot follow --seed, so a page ends on the solution of one that is not.
 */
static inline bool answers_by_seed(const struct problem *problem) {
    const struct options *options = &problem->run->options;
    return format_of(options) == FORMAT_HTML && has(options, OPTION_SEED) &&
           !is_kept_on_the_links(options);
}

/* The one solution that the options ask for. */
dlx_status find_one(const struct problem *problem);

#endif
