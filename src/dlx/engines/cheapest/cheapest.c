#include "dlx/engines/cheapest/cheapest.h"

#include "dlx/engines/cheapest/passes.h"

#include <stdlib.h>

/* Sets the sink's cost_bound and cheapest. False when memory runs out. */
static bool describe_the_rest(const struct passes *passes, struct sink *sink) {
    const struct shortlist *list = &passes->shortlist;
    const bool has_some = list->all.count > 0 && passes->wanted > 0;
    const int64_t bound =
        passes->proven < passes->costs.highest ? passes->proven + 1 : passes->proven;
    sink->cost_bound = (has_some ? least_of(bound, list->first.cost) : bound) * passes->costs.unit;
    sink->cheapest.count = 0;
    if (!has_some)
        return true;
    if (!ARRAY_RESERVE(sink->cheapest, (size_t)list->first.size + 1))
        return false;
    uint32_t size = 0;
    for (uint32_t k = 0; k < list->first.size; k++)
        if (passes->problem.origins.at[list->first.options[k]] != DLX_NONE)
            sink->cheapest.at[++size] = passes->problem.origins.at[list->first.options[k]];
    sink->cheapest.at[0] = size;
    sink->cheapest.count = (size_t)size + 1;
    return true;
}

static enum outcome run(void *state, uint64_t work, struct sink *sink) {
    struct passes *passes = state;
    uint64_t done = 0;
    while (passes->stage < STAGE_FINISHED && (done == 0 || (done < work && !is_full(sink))))
        done += 1 + dlx_passes_step(passes, sink);
    sink->work += done;
    sink->done = dlx_passes_done(passes);
    if (passes->stage == STAGE_NO_MEMORY || !describe_the_rest(passes, sink))
        return OUTCOME_NO_MEMORY;
    return passes->stage == STAGE_FINISHED ? OUTCOME_FINISHED : OUTCOME_PAUSED;
}

static const char *pose(void *state, const struct question *question) {
    dlx_passes_free(state);
    if (dlx_passes_init(state, question))
        return NULL;
    dlx_passes_free(state);
    return TOO_LITTLE_MEMORY;
}

static const char *open_engine(const struct links *links, const struct settings *settings,
                               void **state) {
    (void)links;
    (void)settings;
    *state = dlx_allocate_zeroed(1, sizeof(struct passes));
    return *state ? NULL : TOO_LITTLE_MEMORY;
}

static void close_engine(void *state) {
    dlx_passes_free(state);
    free(state);
}

const struct engine dlx_cheapest_engine = {
    .name = "cheapest",
    .goals = GOAL_CHEAPEST,
    .open = open_engine,
    .pose = pose,
    .run = run,
    .close = close_engine,
};
