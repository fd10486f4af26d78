#include "cli/dlx_page.h"

#include "cli/dlx_answers.h"
#include "page/page.h"
#include "view/solutions.h"

/* If the page is cut short, it still ends with the answer of an ordinary search. */
dlx_status write_page(struct problem *problem) {
    struct run *run = problem->run;
    const dlx_status found = find_one(problem);
    if (found != DLX_OK && found != DLX_NO_SOLUTION)
        return found;
    struct problem observed = *problem;
    dlx_status status = DLX_NO_MEMORY;
    if (new_solver(&observed)) {
        begin_page(run, problem->file);
        status = page_status(run, search(&observed));
        if (run->trace.cut && found == DLX_OK)
            trace_answer(&run->trace, solution_of(problem->solver),
                         "An ordinary search finds this solution");
        else if (found == DLX_NO_SOLUTION)
            trace_answer(&run->trace, (struct selection){0}, "There is no solution");
        page_end(run->output.stream, NULL);
    }
    dlx_solver_free(observed.solver);
    return status != DLX_OK || has(&run->options, OPTION_COUNT) ? status : found;
}
