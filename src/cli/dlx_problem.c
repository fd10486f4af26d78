#include "cli/dlx_problem.h"

bool new_solver(struct problem *problem) {
    const struct options *options = &problem->run->options;
    problem->solver = dlx_solver_new(problem->subject.matrix);
    if (!problem->solver)
        return false;
    /* Which solution turns up first depends on the threads; the count and the first do not. */
    set_up_solver(problem->run, problem->solver, problem->subject.matrix,
                  has(options, OPTION_COUNT) || has(options, OPTION_FIRST) ||
                      has(options, OPTION_DUMP) || has(options, OPTION_ANY_ORDER));
    dlx_set(problem->solver, DLX_SET_ANY_ORDER, has(options, OPTION_ANY_ORDER));
    dlx_set(problem->solver, DLX_SET_BRANCH, options->value[OPTION_BRANCH]);
    if (has(options, OPTION_PART))
        dlx_set_part(problem->solver, (uint32_t)options->value[OPTION_PART] - 1,
                     (uint32_t)options->second_value[OPTION_PART]);
    return true;
}

dlx_status find_one(const struct problem *problem) {
    return has(&problem->run->options, OPTION_FIRST) ? dlx_first(problem->solver)
                                                     : dlx_solve(problem->solver);
}
