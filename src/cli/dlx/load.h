/* Reading a file for the dlx program, with the library's diagnostics put in its terms. */
#ifndef CLI_DLX_LOAD_H
#define CLI_DLX_LOAD_H

#include "cli/dlx/problem.h"

/* Makes a problem without a solver. Any status but EXIT_DONE comes after a message. Free the
 * problem whatever this returns. */
enum exit_status load_problem(struct run *run, const char *path, struct problem *problem);
void free_problem(struct problem *problem);

/* Sets problem->grid, if the file describes one. A fault is reported after `severity`. */
dlx_status read_grid(struct problem *problem, const char *severity);

#endif
