/* A file that the dlx program has read, and the solver that the options ask for. */
#ifndef CLI_DLX_PROBLEM_H
#define CLI_DLX_PROBLEM_H

#include "cli/run.h"

struct problem {
    struct run *run;
    const char *file; /* its name, for messages */
    struct span text; /* as it was saved; empty unless the format is html or grid */
    struct subject subject;
    dlx_solver *solver;
    struct grid *grid; /* only for --format=grid */
};

/* Sets problem->solver, which the caller frees. False when memory runs out. */
bool new_solver(struct problem *problem);

/* The one solution that the options ask for. */
dlx_status find_one(const struct problem *problem);

#endif
