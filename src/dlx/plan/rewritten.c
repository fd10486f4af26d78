/* Answering on the packing puzzle behind a matrix, with the hints that come with it. */
#include "dlx/plan/inner.h"
#include "dlx/plan/simplified.h"
#include "dlx/simplify/packing/packing.h"

#include <string.h>

struct rewritten {
    const struct settings *settings;
    struct subproblem original;
    struct packing_form form;
    struct orders orders;
    struct inner inner;
};

static void drop_question(struct rewritten *rewritten) {
    dlx_inner_close(&rewritten->inner);
    dlx_packing_free(&rewritten->form);
    dlx_subproblem_free(&rewritten->original);
    free_orders(&rewritten->orders);
    rewritten->form = (struct packing_form){0};
}

static void close_rewritten(void *state) {
    drop_question(state);
    free(state);
}

static const char *open_rewritten(const struct links *links, const struct settings *settings,
                                  void **state) {
    if (has_hints(settings))
        return "the caller has said which items are cells";
    if (links->item_count == links->matrix->primary_count)
        return "there are no secondary items";
    return open_empty_state(sizeof(struct rewritten), settings, state);
}

static bool give_hints(struct rewritten *rewritten) {
    struct inner *inner = &rewritten->inner;
    const struct hints *hints = &rewritten->form.hints;
    for (size_t k = 0; k < hints->order_count; k++)
        if (!add_order(&rewritten->orders, &inner->links, hints->orders + k * hints->cell_count,
                       hints->cell_count))
            return false;
    inner->settings.orders = rewritten->orders;
    inner->settings.weighings = hints->weighings;
    dlx_weighings_find_area(&inner->settings.weighings, &inner->links);
    return true;
}

/* The parts are cut from the rewritten matrix, so for them it must always be the same one, whatever
 * the goal and the memory. */
static const char *pose_rewritten(void *state, const struct question *question) {
    struct rewritten *rewritten = state;
    drop_question(rewritten);
    const bool for_part = rewritten->settings->parts > 1;
    const bool needs_each = for_part || question->goal == GOAL_EACH || question->seeded;
    const size_t bytes = 2 * dlx_subproblem_bytes(question->links) + inner_bytes(question->links);
    if ((bytes > question->memory / 2 && !for_part) ||
        !dlx_subproblem_init(&rewritten->original, question->links, ANY_NUMBER_EMPTY) ||
        !dlx_packing_find(&rewritten->form, &rewritten->original.matrix, !needs_each))
        return TOO_LITTLE_MEMORY;
    if (!rewritten->form.matrix)
        return "the secondary items are not like the cells of a nearly full board";
    if (!dlx_inner_open(&rewritten->inner, rewritten->settings, rewritten->form.matrix) ||
        !give_hints(rewritten))
        return TOO_LITTLE_MEMORY;
    const struct question own = dlx_inner_question(question, bytes);
    dlx_dispatch_pose(&rewritten->inner.dispatch, &own, &rewritten->inner.sink);
    return NULL;
}

static bool lift_solutions(struct rewritten *rewritten, struct sink *sink) {
    uint32_t *found = rewritten->inner.sink.solutions.at;
    for (size_t at = 0; at < rewritten->inner.sink.solutions.count; at += found[at] + 1) {
        dlx_packing_lift(&rewritten->form, found + at + 1, found[at]);
        if (!report_from_copy(&rewritten->original, found + at + 1, found[at], sink))
            return false;
    }
    rewritten->inner.sink.solutions.count = 0;
    return true;
}

static enum outcome run_rewritten(void *state, uint64_t work, struct sink *sink) {
    struct rewritten *rewritten = state;
    struct inner *inner = &rewritten->inner;
    const enum outcome outcome = dlx_inner_run(inner, work, sink);
    sink->done = inner->sink.done;
    const bool lifted = inner->dispatch.question.goal == GOAL_COUNT
                            ? number_copy(&sink->count, &inner->sink.count) &&
                                  dlx_packing_scale_count(&rewritten->form, &sink->count)
                            : lift_solutions(rewritten, sink);
    return lifted ? outcome : OUTCOME_NO_MEMORY;
}

const struct engine dlx_rewrite_engine = {.name = "rewrite",
                                          .goals = GOAL_ONE | GOAL_EACH | GOAL_COUNT,
                                          .open = open_rewritten,
                                          .pose = pose_rewritten,
                                          .run = run_rewritten,
                                          .close = close_rewritten};
