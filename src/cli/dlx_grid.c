#include "cli/dlx_grid.h"

bool open_grid(struct problem *problem) {
    complain(problem->run, "%s: this release cannot read a grid's description", problem->file);
    return false;
}

void close_grid(struct grid *grid) {
    (void)grid;
}

void write_grid_solution(FILE *out, struct grid *grid, struct selection solution) {
    (void)out, (void)grid, (void)solution;
}
