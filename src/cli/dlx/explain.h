/* dlx --explain, and --core --dump. */
#ifndef CLI_DLX_EXPLAIN_H
#define CLI_DLX_EXPLAIN_H

#include "cli/dlx/problem.h"

/* Takes a problem with its solver, and writes why it has no solution, or else a solution. */
enum exit_status explain(struct problem *problem);

#endif
