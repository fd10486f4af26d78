#include "cli/dlx/problem.h"

/* Forbidding comes first, so that any clash is laid at a forced option. */
static dlx_status assume(const struct problem *problem, uint32_t *clashing) {
    dlx_status status = DLX_OK;
    *clashing = DLX_NONE;
    for (size_t k = 0; status == DLX_OK && k < problem->assumed.forbidden.count; k++)
        status = dlx_forbid(problem->solver, problem->assumed.forbidden.at[k]);
    for (size_t k = 0; status == DLX_OK && k < problem->assumed.forced.count; k++) {
        status = dlx_force(problem->solver, problem->assumed.forced.at[k]);
        if (status == DLX_NO_SOLUTION)
            *clashing = problem->assumed.forced.at[k];
    }
    return status == DLX_NO_SOLUTION ? DLX_OK : status;
}

bool new_solver(struct problem *problem) {
    const struct options *options = &problem->run->options;
    dlx_solver *solver = problem->solver = dlx_solver_new(problem->subject.matrix);
    if (!solver)
        return false;
    /* Which solution turns up first depends on the threads; these answers do not, or may. */
    const bool parallel = has_any(options, "count frequencies first dump sample any-order");
    set_up_solver(problem->run, solver, problem->subject.matrix, parallel);
    dlx_set(solver, DLX_SET_ANY_ORDER, has(options, OPTION_ANY_ORDER));
    dlx_set(solver, DLX_SET_BRANCH, options->value[OPTION_BRANCH]);
    if (has(options, OPTION_SEED))
        dlx_set(solver, DLX_SET_SEED, options->value[OPTION_SEED]);
    if (has(options, OPTION_COUNT))
        dlx_set(solver, DLX_SET_COUNT_LIMIT, options->value[OPTION_LIMIT]);
    if (has(options, OPTION_PART))
        dlx_set_part(solver, (uint32_t)options->value[OPTION_PART] - 1,
                     (uint32_t)options->second_value[OPTION_PART]);
    return assume(problem, &problem->clashing) == DLX_OK;
}

dlx_status begin_tracing(const struct problem *problem) {
    while (dlx_retract(problem->solver) == DLX_OK)
        continue;
    trace_matrix(&problem->run->trace, &problem->subject, problem->solver, "The problem");
    uint32_t clashing;
    return assume(problem, &clashing);
}

dlx_status find_one(const struct problem *problem) {
    if (problem->clashing != DLX_NONE)
        return DLX_NO_SOLUTION;
    return has(&problem->run->options, OPTION_FIRST) ? dlx_first(problem->solver)
                                                     : dlx_solve(problem->solver);
}
