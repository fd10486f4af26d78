#include "dlx/plan/inner.h"
#include "dlx/plan/simplified.h"
#include "dlx/simplify/subproblem.h"
#include "dlx/simplify/symmetry/symmetry.h"

/* Less work than this for each entry would not find a single automorphism. */
enum { LEAST_WORK_PER_ENTRY = 200 };

struct reduced {
    const struct settings *settings;
    struct subproblem copy; /* without the options that were dropped */
    dlx_solver *solver;
};

static void drop_question(struct reduced *reduced) {
    dlx_solver_free(reduced->solver);
    dlx_subproblem_free(&reduced->copy);
    *reduced = (struct reduced){.settings = reduced->settings};
}

static void close_reduced(void *state) {
    drop_question(state);
    free(state);
}

static const char *open_reduced(const struct links *links, const struct settings *settings,
                                void **state) {
    if (settings->orders.ends.count || settings->weighings.all.count)
        return "the caller has said which items are cells";
    if (entry_count(links->matrix) >= settings->thresholds.work_on_symmetry / LEAST_WORK_PER_ENTRY)
        return "the matrix is too large";
    return open_empty_state(sizeof(struct reduced), settings, state);
}

static const char *copy_reduced(struct reduced *reduced, const struct links *original) {
    struct links links;
    const char *reason = dlx_links_copy(&links, original) ? NULL : TOO_LITTLE_MEMORY;
    if (!reason &&
        !dlx_break_symmetry(&links, (int64_t)reduced->settings->thresholds.work_on_symmetry))
        reason = "no symmetry was found";
    if (!reason && !dlx_subproblem_init(&reduced->copy, &links, ANY_NUMBER_EMPTY))
        reason = TOO_LITTLE_MEMORY;
    dlx_links_free(&links);
    return reason;
}

static const char *pose_reduced(void *state, const struct question *question) {
    struct reduced *reduced = state;
    drop_question(reduced);
    if (question->seeded)
        return "a seed must be able to reach every solution";
    const size_t bytes = dlx_subproblem_bytes(question->links) + inner_bytes(question->links);
    if (bytes + dlx_symmetry_bytes(question->links) > question->memory / 2)
        return TOO_LITTLE_MEMORY;
    const char *reason = copy_reduced(reduced, question->links);
    if (reason)
        return reason;
    reduced->solver = dlx_solver_new(&reduced->copy.matrix);
    if (!reduced->solver)
        return TOO_LITTLE_MEMORY;
    pose_inner(reduced->solver, reduced->settings, question, question->memory - bytes);
    /* Many small symmetries could otherwise keep starting the search afresh. */
    reduced->solver->settings.thresholds.work_on_symmetry = 0;
    return NULL;
}

static enum outcome run_reduced(void *state, uint64_t work, struct sink *sink) {
    struct reduced *reduced = state;
    const enum outcome outcome = run_inner(reduced->solver, work, sink);
    const struct sink *inner = &reduced->solver->sink;
    sink->done = inner->done;
    if (inner->solutions.count &&
        !report_from_copy(&reduced->copy, inner->solutions.at + 1, inner->solutions.at[0], sink))
        return OUTCOME_NO_MEMORY;
    return outcome;
}

const struct engine dlx_symmetry_engine = {.name = "symmetry",
                                           .goals = GOAL_ONE,
                                           .open = open_reduced,
                                           .pose = pose_reduced,
                                           .run = run_reduced,
                                           .close = close_reduced};
