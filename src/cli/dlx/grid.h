/* dlx --format=grid: solutions drawn as the file's comments say. */
#ifndef CLI_DLX_GRID_H
#define CLI_DLX_GRID_H

#include "cli/dlx/problem.h"

/* Sets problem->grid from problem->text. False, after a message, if it cannot. */
bool open_grid(struct problem *problem);

/* The same, if the file describes a grid. A fault is reported after `severity`. */
dlx_status read_grid(struct problem *problem, const char *severity);

/* Takes NULL too. */
void close_grid(struct grid *grid);

void write_grid_solution(FILE *out, struct grid *grid, struct selection solution);

#endif
