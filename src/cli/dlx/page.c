#include "cli/dlx/page.h"

#include "cli/common/page_total.h"
#include "cli/dlx/answers.h"
#include "cli/dlx/load.h"
#include "page/page.h"
#include "view/answers/solutions.h"

/* If the page was cut short, the result comes from the ordinary solver, which `found` is from. */
static dlx_status write_result(const struct problem *problem, dlx_status found) {
    struct run *run = problem->run;
    dlx_solver *ordinary = problem->solver;
    struct trace *trace = &run->trace;
    if (found == DLX_NO_SOLUTION) {
        trace_answer(trace, (struct selection){0},
                     trace->in_part ? "There is no solution in this part."
                                    : "There is no solution.");
    } else if (answers_by_seed(problem)) {
        trace_answer(trace, solution_of(ordinary),
                     "With this seed, dlx starts at random, which the page does not show, and "
                     "finds this solution.");
    } else if (trace->cut) {
        trace_answer(trace, solution_of(ordinary), "The whole search finds this solution.");
        if (trace->aim == AIM_ALL || trace->aim == AIM_COUNT)
            return total_of_count(run, ordinary);
    } else if (trace->aim == AIM_ALL) {
        total_of_listing(run);
    }
    return DLX_OK;
}

dlx_status write_page(struct problem *problem) {
    struct run *run = problem->run;
    /* A page does well enough without a grid. */
    if (read_grid(problem, "warning: ") == DLX_NO_MEMORY)
        return DLX_NO_MEMORY;
    const dlx_status found = find_one(problem);
    if (found != DLX_OK && found != DLX_NO_SOLUTION)
        return found;
    struct problem observed = *problem;
    observed.subject.text = problem->text;
    observed.subject.grid = problem->grid;
    dlx_status status = DLX_NO_MEMORY;
    if (new_solver(&observed)) {
        begin_page(run, problem->file);
        status = page_status(run, search(&observed));
        if (status == DLX_OK)
            status = write_result(problem, found);
        page_end(run->output.stream, NULL);
    }
    dlx_solver_free(observed.solver);
    return status != DLX_OK || has(&run->options, OPTION_COUNT) ? status : found;
}
