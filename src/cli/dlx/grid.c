#include "cli/dlx/grid.h"

#include "view/answers/grid.h"

dlx_status read_grid(struct problem *problem, const char *severity) {
    struct fault fault, reported;
    const dlx_status status =
        grid_read(problem->text, problem->subject.matrix, &problem->grid, &fault);
    if (status == DLX_BAD_INPUT) {
        struct phrase message;
        dlx_fault_at(&reported, fault.line, fault.column, "%s%s", severity, fault.message);
        say_fault(&message, problem->file, &reported);
        complain(problem->run, "%s", message.text);
    }
    return status;
}

bool open_grid(struct problem *problem) {
    const dlx_status status = read_grid(problem, "");
    if (status == DLX_NO_MEMORY)
        conclude(problem->run, status);
    else if (status == DLX_OK && !problem->grid)
        complain(problem->run,
                 "%s: --format=grid needs comments such as '| @grid 9x9' and "
                 "'| @draw p{row}{column}'; see dlx-format(5)",
                 problem->file);
    return problem->grid != NULL;
}

void close_grid(struct grid *grid) {
    grid_free(grid);
}

void write_grid_solution(FILE *out, struct grid *grid, struct selection solution) {
    write_grid(out, grid, solution);
}
