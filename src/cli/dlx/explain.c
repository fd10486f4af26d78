#include "cli/dlx/explain.h"

#include "cli/dlx/load.h"
#include "view/answers/grid.h"
#include "view/answers/solution_list.h"
#include "view/reasons/reasons.h"

/* `reason` is NULL if there is a solution. */
static void write_certificate(const struct problem *problem, const dlx_reason *reason) {
    struct json json = json_document(problem->run->output.stream, "dlx-reason", 1);
    if (reason) {
        write_json_reason(&json, problem->matrix, reason);
    } else {
        const struct selection solution = solution_of(problem->solver);
        json_string(&json, "reason", NULL);
        json_numbers(&json, "solution", solution.options, solution.count);
    }
    json_finish(&json);
}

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

static enum exit_status dump_core(const struct problem *problem, const dlx_reason *reason) {
    dlx_matrix *core = dlx_core_matrix(problem->matrix, reason);
    if (!core)
        return conclude(problem->run, DLX_NO_MEMORY);
    const struct subject subject = plain_subject(core);
    const enum exit_status status = dump(problem->run, &subject, (struct selection){0});
    dlx_matrix_free(core);
    return status;
}

enum exit_status explain(struct problem *problem) {
    struct run *run = problem->run;
    dlx_reason *reason;
    const dlx_status status = dlx_explain(problem->solver, problem->clashing, &reason);
    if (status != DLX_OK && status != DLX_NO_SOLUTION)
        return conclude(run, status);
    clear_progress(run);
    run->keep_output = true;
    if (reason && reason->stopped)
        complain(run, "stopped early; this is the best reason so far");
    enum exit_status result = reason ? EXIT_NO_SOLUTION : EXIT_DONE;
    if (has(&run->options, OPTION_DUMP) && reason) {
        result = dump_core(problem, reason);
    } else if (has(&run->options, OPTION_DUMP)) {
        complain(run, "%s: there is a solution, so no items clash", problem->file);
        result = EXIT_FAILED;
    } else if (format_of(&run->options) == FORMAT_JSON) {
        write_certificate(problem, reason);
    } else if (reason) {
        result = write_words(problem, reason);
    } else {
        write_solution(problem);
    }
    dlx_reason_free(reason);
    return result == EXIT_NO_SOLUTION ? conclude(run, status) : result;
}
