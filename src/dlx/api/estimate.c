/* dlx_estimate: probe after probe, with the callbacks and the node limit in between. */
#include "dlx/engines/estimate/estimate.h"
#include "dlx/api/solver.h"

dlx_status dlx_estimate(dlx_solver *solver, uint64_t probes, const dlx_estimates **result) {
    dlx_solver_open_call(solver);
    *result = NULL;
    if (!probes)
        return DLX_BAD_ARGUMENT;
    struct estimator *estimator = dlx_estimator_new(&solver->links, solver->settings.seed);
    if (!estimator)
        return DLX_NO_MEMORY;
    const uint64_t limit = solver->settings.node_limit;
    const uint64_t turn = limit ? 1 : solver->settings.thresholds.least_race_turn;
    uint64_t made = 0;
    do {
        for (uint64_t work = 0; work < turn && made < probes; made++)
            work += dlx_estimator_probe(estimator) + 1;
        dlx_estimator_result(estimator, &solver->estimates);
    } while (made < probes && !(limit && solver->estimates.nodes_visited >= limit) &&
             dlx_solver_may_go_on(solver, (double)made / (double)probes));
    dlx_estimator_free(estimator);
    *result = &solver->estimates;
    return made < probes ? DLX_STOPPED : DLX_OK;
}
