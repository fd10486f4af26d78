#include "dlx/plan/inner.h"
#include "dlx/plan/simplified.h"
#include "dlx/simplify/packing/rewrite.h"
#include "dlx/simplify/subproblem.h"

struct rewritten {
    const struct settings *settings;
    enum goal goal;
    struct subproblem original;
    struct rewrite *rewrite;
    uint32_t *options; /* room for a solution of the original */
};

static void drop_question(struct rewritten *rewritten) {
    if (rewritten->rewrite)
        dlx_rewrite_free(rewritten->rewrite);
    dlx_subproblem_free(&rewritten->original);
    free(rewritten->options);
    *rewritten = (struct rewritten){.settings = rewritten->settings};
}

static void close_rewritten(void *state) {
    drop_question(state);
    free(state);
}

static const char *open_rewritten(const struct links *links, const struct settings *settings,
                                  void **state) {
    if (settings->orders.ends.count || settings->weighings.all.count)
        return "the caller has said which items are cells";
    if (links->item_count == links->matrix->primary_count)
        return "there are no secondary items";
    return open_empty_state(sizeof(struct rewritten), settings, state);
}

static const char *pose_rewritten(void *state, const struct question *question) {
    struct rewritten *rewritten = state;
    drop_question(rewritten);
    const size_t bytes = 2 * dlx_subproblem_bytes(question->links) + inner_bytes(question->links);
    if (bytes > question->memory / 2 ||
        !dlx_subproblem_init(&rewritten->original, question->links, ANY_NUMBER_EMPTY))
        return TOO_LITTLE_MEMORY;
    const dlx_matrix *matrix = &rewritten->original.matrix;
    const bool needs_each = question->goal == GOAL_EACH || question->seeded;
    rewritten->options = dlx_allocate(dlx_option_count(matrix), sizeof *rewritten->options);
    if (!rewritten->options ||
        (needs_each ? dlx_rewrite : dlx_rewrite_up_to_swaps)(matrix, &rewritten->rewrite) != DLX_OK)
        return TOO_LITTLE_MEMORY;
    if (!rewritten->rewrite)
        return "the secondary items are not like the cells of a nearly full board";
    rewritten->goal = question->goal;
    pose_inner(dlx_rewrite_solver(rewritten->rewrite), rewritten->settings, question,
               question->memory - bytes);
    return NULL;
}

static bool pass_on_solutions(struct rewritten *rewritten, dlx_solver *solver, struct sink *sink) {
    const uint32_t *found = solver->sink.solutions.at;
    for (size_t at = 0; at < solver->sink.solutions.count; at += found[at] + 1) {
        dlx_solution_set(&solver->solution, &solver->links, 0, found + at + 1, found[at]);
        const uint32_t size = dlx_rewrite_solution(rewritten->rewrite, rewritten->options);
        if (!report_from_copy(&rewritten->original, rewritten->options, size, sink))
            return false;
    }
    solver->sink.solutions.count = 0;
    return true;
}

static enum outcome run_rewritten(void *state, uint64_t work, struct sink *sink) {
    struct rewritten *rewritten = state;
    dlx_solver *solver = dlx_rewrite_solver(rewritten->rewrite);
    const enum outcome outcome = run_inner(solver, work, sink);
    sink->done = solver->sink.done;
    const bool passed = rewritten->goal == GOAL_COUNT
                            ? number_copy(&sink->count, &solver->sink.count) &&
                                  dlx_rewrite_scale_count(rewritten->rewrite, &sink->count)
                            : pass_on_solutions(rewritten, solver, sink);
    return passed ? outcome : OUTCOME_NO_MEMORY;
}

const struct engine dlx_rewrite_engine = {.name = "rewrite",
                                          .goals = GOAL_ONE | GOAL_EACH | GOAL_COUNT,
                                          .open = open_rewritten,
                                          .pose = pose_rewritten,
                                          .run = run_rewritten,
                                          .close = close_rewritten};
