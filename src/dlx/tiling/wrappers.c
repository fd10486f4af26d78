/* The calls that the solver makes until dispatch does. */
#include "dlx/parallel/share.h"
#include "dlx/tiling/tiling.h"

#include <stdlib.h>

struct tiling *dlx_tiling_new(const struct links *links, const struct sweeps *sweeps,
                              const struct settings *settings) {
    (void)sweeps;
    void *state = NULL;
    return dlx_tiling_engine.open(links, settings, &state) ? NULL : state;
}

void dlx_tiling_free(struct tiling *tiling) {
    if (tiling)
        dlx_tiling_engine.close(tiling);
}

void dlx_tiling_forget(struct tiling *tiling) {
    dlx_tiling_engine.lifted(tiling, &(struct assumption){.changed = true}, 0);
}

dlx_status dlx_tiling_solve(struct tiling *tiling, struct search *search,
                            const struct watcher *watcher) {
    search->extra.count = 0;
    if (!dlx_passes_weighings(search))
        return DLX_NO_SOLUTION;
    const struct question question = {.goal = GOAL_ONE,
                                      .links = &search->links,
                                      .balance = search->balance,
                                      .jobs = search->settings->jobs,
                                      .memory = search->settings->memory};
    if (dlx_tiling_engine.pose(tiling, &question))
        return DLX_NO_MEMORY;
    struct sink sink = {.statistics = &search->statistics};
    uint64_t *totals = search->statistics.totals;
    enum outcome outcome = OUTCOME_PAUSED;
    for (uint64_t work = 50000; outcome == OUTCOME_PAUSED; work += work < 5000000 ? work : 0) {
        if (!watcher->go_on(watcher->context, sink.done, nodes_so_far(search)))
            return DLX_STOPPED;
        const uint64_t before = totals[DLX_STAT_NODES];
        outcome = dlx_tiling_engine.run(tiling, work, &sink);
        totals[DLX_STAT_BITS_NODES] += totals[DLX_STAT_NODES] - before;
    }
    dlx_status status = outcome != OUTCOME_FINISHED ? DLX_NO_MEMORY
                        : sink.solutions.count      ? DLX_OK
                                                    : DLX_NO_SOLUTION;
    for (size_t k = 1; k < sink.solutions.count; k++)
        if (!ARRAY_PUSH(search->extra, sink.solutions.at[k]))
            status = DLX_NO_MEMORY;
    free(sink.solutions.at);
    return status;
}
