/* Assumptions: moves that the caller makes on the links, and takes back, between searches. */
#include "dlx/api/solver.h"

#include "base/bit_words.h"

static dlx_status assume(dlx_solver *solver, uint32_t option, bool forces) {
    dlx_solver_settle(solver);
    struct links *links = &solver->links;
    if (option >= dlx_option_count(links->matrix))
        return DLX_BAD_ARGUMENT;
    if (!dlx_links_has(links, option) && has_bit(solver->forced, option) != forces)
        return DLX_NO_SOLUTION;
    if (!ARRAY_PUSH(solver->assumptions, assume_on(links, option, forces)))
        return DLX_NO_MEMORY;
    forget_samples(solver);
    if (forces)
        set_bit(solver->forced, option);
    report_assumption(reporter_of(solver), option, forces);
    return DLX_OK;
}

dlx_status dlx_force(dlx_solver *solver, uint32_t option) {
    return assume(solver, option, true);
}

dlx_status dlx_forbid(dlx_solver *solver, uint32_t option) {
    return assume(solver, option, false);
}

dlx_status dlx_retract(dlx_solver *solver) {
    dlx_solver_settle(solver);
    if (!solver->assumptions.count)
        return DLX_BAD_ARGUMENT;
    const struct assumption *last = &solver->assumptions.at[--solver->assumptions.count];
    report_undoing(reporter_of(solver), 0, last->before, DLX_EVENT_RETRACT);
    dlx_links_undo(&solver->links, last->before);
    if (last->changed && last->forces)
        clear_bit(solver->forced, last->option);
    forget_samples(solver);
    dlx_dispatch_lifted(&solver->dispatch, last, solver->assumptions.count);
    return DLX_OK;
}

bool dlx_is_open(dlx_solver *solver, uint32_t option) {
    dlx_solver_settle(solver);
    const struct links *links = &solver->links;
    return option < dlx_option_count(links->matrix) && dlx_links_has(links, option);
}
