/* The object behind dlx_solver. solver.c sets it up, assume.c forces and forbids, and solve.c,
 * first.c and sample.c answer the questions, which they put to dispatch. */
#ifndef DLX_API_SOLVER_H
#define DLX_API_SOLVER_H

#include "dlx/core/report.h"
#include "dlx/plan/dispatch.h"

enum { WORK_PER_LISTED_SOLUTION = 300 };

struct dlx_solver {
    struct settings settings;
    struct links links;
    struct dispatch dispatch;
    struct statistics statistics;
    struct reporter reporter;
    ARRAY(struct assumption) assumptions;
    uint64_t *forced; /* a set of options */

    /* The question under way. While there is one, the links may be anywhere in its tree. */
    bool searching;
    enum outcome outcome;
    struct sink sink;
    size_t next_solution; /* the place in the sink of the first that the caller has not had */

    /* What dlx_next is to give. */
    bool iterating;
    enum goal listing;
    uint64_t wanted;

    struct solution solution;
    char *count_text;
    dlx_estimates estimates;
    struct sampler *sampler; /* what dlx_sample keeps from draw to draw; NULL until the first */
    void (*free_sampler)(struct sampler *sampler);
    uint64_t sample_seed;

    dlx_progress *progress;
    void *progress_user;
    uint64_t nodes_at_call;
    uint64_t work_limit; /* for one question; 0 for none */

    /* For the statistics. */
    uint64_t work, most_work; /* of all its questions, and of the one that `path` describes */
    char path[240];
    dlx_engine_report reports[MAX_ENGINES];
};

static inline struct reporter *reporter_of(dlx_solver *solver) {
    return solver->reporter.observer ? &solver->reporter : NULL;
}

static inline void forget_samples(dlx_solver *solver) {
    if (solver->sampler)
        solver->free_sampler(solver->sampler);
    solver->sampler = NULL;
}

/* Ends any iteration, which takes the links back to the assumptions. */
void dlx_solver_settle(dlx_solver *solver);

/* Settles, and starts the node limit afresh. */
void dlx_solver_open_call(dlx_solver *solver);

/* The question as the solver's settings and assumptions have it. */
struct question dlx_solver_question(dlx_solver *solver, enum goal goal);

/* Asks the node limit and the callbacks whether to go on. */
bool dlx_solver_may_go_on(dlx_solver *solver, double done);

/* Brings what dlx_engine_at shows up to date with the statistics. */
void dlx_solver_update_reports(dlx_solver *solver);

/* These are dlx_solve and dlx_count as one question among several in a call, so the node limit is
 * not renewed. The count is left in the sink. */
dlx_status dlx_solver_find(dlx_solver *solver, const struct question *question);
dlx_status dlx_solver_count(dlx_solver *solver, const struct question *question);

#endif
