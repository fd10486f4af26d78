#include "cli/dlx/explain.h"

#include "cli/common/certificate.h"
#include "cli/dlx/load.h"
#include "view/answers/grid.h"
#include "view/answers/solution_list.h"
#include "view/reasons/reasons.h"

static void write_solution(const struct problem *problem) {
    const struct options *options = &problem->run->options;
    struct solution_list list = {problem->run->output.stream, problem->matrix,
                                 .style = (enum option_style)options->value[OPTION_SHOW]};
    fputs("There is a solution:\n", list.out);
    if (format_of(options) == FORMAT_GRID)
        write_grid(list.out, problem->grid, solution_of(problem->solver));
    else
        solution_list_add(&list, solution_of(problem->solver));
    solution_list_free(&list);
}

static enum exit_status write_words(struct problem *problem, const dlx_reason *reason) {
    if (!problem->grid && read_grid(problem, "warning: ") == DLX_NO_MEMORY)
        return conclude(problem->run, DLX_NO_MEMORY);
    FILE *out = problem->run->output.stream;
    const struct weight_picture picture = picture_of_grid(problem->grid);
    fputs("No solution: ", out);
    const bool fine = write_reason(out, &problem->subject, reason, problem->grid ? &picture : NULL);
    return conclude(problem->run, fine ? DLX_NO_SOLUTION : DLX_NO_MEMORY);
}

enum exit_status explain(struct problem *problem) {
    struct run *run = problem->run;
    dlx_reason *reason;
    const dlx_status status = dlx_explain(problem->solver, problem->clashing, &reason);
    if (status != DLX_OK && status != DLX_NO_SOLUTION)
        return conclude(run, status);
    enum exit_status result = EXIT_DONE;
    begin_reason(run, reason);
    if (wants_certificate(&run->options))
        result = write_certificate(run, problem->file, problem->matrix, problem->solver, reason);
    else if (reason)
        result = write_words(problem, reason);
    else
        write_solution(problem);
    dlx_reason_free(reason);
    return result;
}
