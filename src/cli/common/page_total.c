#include "cli/common/page_total.h"

#include <inttypes.h>
#include <string.h>

/* A few seconds' work. The page is about the search, and should not wait longer for its total. */
enum { COUNTING_NODES = 20000000 };

void trace_total(struct run *run, const char *decimal) {
    char limit[24];
    snprintf(limit, sizeof limit, "%" PRIu64, run->options.value[OPTION_LIMIT]);
    if (has(&run->options, OPTION_LIMIT) && strcmp(decimal, limit) == 0)
        trace_partial_count(&run->trace, decimal);
    else
        trace_count(&run->trace, decimal);
}

void total_of_listing(struct run *run) {
    char decimal[24];
    snprintf(decimal, sizeof decimal, "%" PRIu64, run->trace.answers);
    trace_total(run, decimal);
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
        trace_total(run, decimal);
    else if (status == DLX_STOPPED)
        trace_partial_count(&run->trace, decimal[0] == '0' ? "1" : decimal);
    return gave_up ? DLX_OK : status;
}
