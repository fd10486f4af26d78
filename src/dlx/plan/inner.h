/* Posing a question to a solver inside an engine. */
#ifndef DLX_PLAN_INNER_H
#define DLX_PLAN_INNER_H

#include "dlx/api/solver.h"

static inline void inherit_settings(dlx_solver *inner, const struct settings *outer, uint32_t jobs,
                                    size_t memory) {
    struct settings *settings = &inner->settings;
    settings->jobs = jobs;
    settings->memory = memory;
    settings->memo = outer->memo;
    settings->learning = outer->learning;
    settings->vectors = outer->vectors;
    settings->seed = outer->seed;
    settings->thresholds = outer->thresholds;
}

/* The inner solver takes over what it can of the outer one's settings and question. */
static inline void pose_inner(dlx_solver *inner, const struct settings *outer,
                              const struct question *question, size_t memory) {
    inherit_settings(inner, outer, question->jobs, memory);
    struct question own = dlx_solver_question(inner, question->goal);
    own.in_order = false;
    own.seeded = question->seeded;
    own.depth = question->depth;
    own.wanted = question->wanted;
    dlx_dispatch_pose(&inner->dispatch, &own, &inner->sink);
}

/* One turn. Its work and statistics go to `sink`, and its results to the inner solver's own. */
static inline enum outcome run_inner(dlx_solver *inner, uint64_t work, struct sink *sink) {
    inner->sink.statistics = sink->statistics;
    inner->sink.work = 0;
    const enum outcome outcome = dlx_dispatch_run(&inner->dispatch, work, &inner->sink);
    sink->work += inner->sink.work;
    return outcome;
}

/* About how much of the memory a solver for a copy of these links takes before it searches. */
static inline size_t inner_bytes(const struct links *links) {
    return sizeof(dlx_solver) + dlx_links_bytes(links->matrix);
}

#endif
