#include "cli/page_total.h"

#include <inttypes.h>

/* A few seconds' work. The page is about the search, and should not wait longer for its total. */
enum { COUNTING_NODES = 20000000 };

void total_of_listing(struct run *run) {
    char decimal[24];
    snprintf(decimal, sizeof decimal, "%" PRIu64, run->trace.answers);
    if (run->trace.answers == solution_limit(&run->options))
        trace_partial_count(&run->trace, decimal);
    else
        trace_count(&run->trace, decimal);
}

dlx_status total_of_count(struct run *run, dlx_solver *solver) {
    const char *decimal;
    const uint64_t nodes_before = dlx_stat(solver, DLX_STAT_NODES);
    /* With threads, how far a count gets would vary from run to run. */
    dlx_set(solver, DLX_SET_JOBS, 1);
    dlx_set(solver, DLX_SET_NODE_LIMIT, COUNTING_NODES);
    const dlx_status status = dlx_count(solver, &decimal);
    const bool gave_up = status == DLX_STOPPED && !run->timed_out &&
                         dlx_stat(solver, DLX_STAT_NODES) - nodes_before >= COUNTING_NODES;
    clear_progress(run);
    if (status == DLX_OK)
        trace_count(&run->trace, decimal);
    else if (status == DLX_STOPPED)
        trace_partial_count(&run->trace, decimal[0] == '0' ? "1" : decimal);
    return gave_up ? DLX_OK : status;
}
