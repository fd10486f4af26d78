/* Why there is no solution: hands the solver's assumptions and limits to explain/. */
#include "dlx/explain/explain.h"
#include "dlx/api/solver.h"

#include <stdlib.h>

/* Forbidding first changes nothing, since a solver refuses to forbid a forced option. */
static uint32_t list_assumptions(const dlx_solver *solver, struct move *moves) {
    uint32_t count = 0;
    for (int forces = 0; forces <= 1; forces++)
        for (size_t k = 0; k < solver->assumptions.count; k++)
            if (solver->assumptions.at[k].forces == forces)
                moves[count++] = (struct move){solver->assumptions.at[k].option,
                                               forces ? MOVE_FORCES : MOVE_FORBIDS};
    return count;
}

dlx_status dlx_explain(dlx_solver *solver, uint32_t option, dlx_reason **reason) {
    *reason = NULL;
    dlx_solver_open_call(solver);
    if (solver->settings.parts > 1)
        return DLX_BAD_ARGUMENT;
    const dlx_status forcing = option == DLX_NONE ? DLX_OK : dlx_force(solver, option);
    if (forcing != DLX_OK && forcing != DLX_NO_SOLUTION)
        return forcing;
    const uint64_t node_limit = solver->settings.node_limit;
    struct effort effort = {.nodes_left = node_limit ? node_limit : UINT64_MAX,
                            .memory = solver->settings.memory,
                            .progress = solver->progress,
                            .user = solver->progress_user};
    struct move *assumptions = dlx_allocate(solver->assumptions.count + 1, sizeof *assumptions);
    dlx_status status = DLX_NO_MEMORY;
    if (assumptions) {
        uint32_t count = list_assumptions(solver, assumptions);
        if (forcing == DLX_NO_SOLUTION)
            assumptions[count++] = (struct move){option, MOVE_FORCES};
        status = dlx_find_reason(solver, solver->links.matrix, assumptions, count, &effort, reason);
    }
    free(assumptions);
    dlx_set(solver, DLX_SET_NODE_LIMIT, node_limit);
    if (option != DLX_NONE && forcing == DLX_OK)
        dlx_retract(solver);
    return status;
}
