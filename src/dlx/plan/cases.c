#include "dlx/plan/cases.h"

#include "dlx/core/report.h"

#include <string.h>

static void drop_question(struct by_cases *state) {
    dlx_inner_close(&state->inner);
    free_cases(&state->cases);
    state->answered = state->assumptions.count = 0;
    state->is_under_way = false;
    number_clear(&state->count);
}

void dlx_cases_close(void *state) {
    struct by_cases *by_cases = state;
    drop_question(by_cases);
    free(by_cases->assumptions.at);
    number_free(&by_cases->count);
    free(by_cases);
}

/* A part has no other way to be answered, so it goes ahead whatever the memory. */
const char *dlx_cases_pose(struct by_cases *state, const struct question *question) {
    drop_question(state);
    const size_t bytes = inner_bytes(question->links);
    if ((bytes > question->memory / 2 && state->settings->parts == 1) ||
        !dlx_inner_open_copy(&state->inner, state->settings, question->links))
        return TOO_LITTLE_MEMORY;
    state->inner.settings.parts = 1;
    state->question = dlx_inner_question(question, bytes);
    state->root = question->links->now;
    return NULL;
}

static void retract_to(struct by_cases *state, size_t kept) {
    while (state->assumptions.count > kept) {
        const struct assumption *last = &state->assumptions.at[--state->assumptions.count];
        report_undoing(state->question.reporter, 0, last->before, DLX_EVENT_RETRACT);
        dlx_links_undo(links_of_cases(state), last->before);
        dlx_dispatch_lifted(&state->inner.dispatch, last, state->assumptions.count);
    }
}

/* False when memory runs out. */
static bool begin_case(struct by_cases *state, struct sink *sink) {
    enum { WORK_PER_CASE = 2000 };
    const struct one_case *current = &state->cases.all.at[state->answered];
    /* An observer is told of the changes to the solver's own links. */
    if (state->question.reporter)
        state->inner.dispatch.links = state->question.links;
    struct links *links = links_of_cases(state);
    const uint64_t hidden = links->options_hidden;
    retract_to(state, current->kept);
    for (size_t k = state->answered ? current[-1].moves_end : 0; k < current->moves_end; k++) {
        const struct move move = state->cases.moves.at[k];
        if (!ARRAY_PUSH(state->assumptions, assume_on(links, move.option, move.forces)))
            return false;
        report_assumption(state->question.reporter, move.option, move.forces);
    }
    sink->work +=
        WORK_PER_CASE + (links->options_hidden - hidden) * dlx_work_per_option(links->matrix);
    struct question question = state->question;
    question.is_one_of_many = state->settings->parts > 1;
    question.assumptions = state->assumptions.at;
    question.assumption_count = state->assumptions.count;
    dlx_dispatch_pose(&state->inner.dispatch, &question, &state->inner.sink);
    state->is_under_way = true;
    return true;
}

/* The case's own solutions lack the options that it forced. */
static bool lift_solutions(struct by_cases *state, struct sink *sink) {
    const struct links *links = links_of_cases(state);
    const uint32_t forced = state->inner.dispatch.root.chosen - state->root.chosen;
    struct sink *own = &state->inner.sink;
    for (size_t at = 0; at < own->solutions.count; at += own->solutions.at[at] + 1) {
        const uint32_t size = own->solutions.at[at];
        uint32_t *options = new_solution(sink, forced + size);
        if (!options)
            return false;
        for (uint32_t k = 0; k < forced; k++)
            options[k] = option_of(links, links->chosen[state->root.chosen + k]);
        memcpy(options + forced, own->solutions.at + at + 1, size * sizeof *options);
    }
    own->solutions.count = 0;
    return pass_on_costs(sink, own);
}

static bool lift_count(struct by_cases *state, bool finished, struct sink *sink) {
    return number_copy(&sink->count, &state->inner.sink.count) &&
           dlx_number_multiply(&sink->count, &state->cases.all.at[state->answered].weight) &&
           number_merge(&sink->count, &state->count) &&
           (!finished || number_copy(&state->count, &sink->count));
}

enum outcome dlx_cases_run(void *state, uint64_t work, struct sink *sink) {
    struct by_cases *by_cases = state;
    const struct question *question = &by_cases->question;
    const uint64_t limit = sink->work + work;
    while (by_cases->answered < by_cases->cases.all.count && !has_answer(question, sink)) {
        if (sink->work >= limit || is_full(sink) ||
            (question->reporter && (question->reporter->wants_to_stop || sink->solutions.count)))
            return OUTCOME_PAUSED;
        if (!by_cases->is_under_way && !begin_case(by_cases, sink))
            return OUTCOME_NO_MEMORY;
        const enum outcome outcome = dlx_inner_run(&by_cases->inner, work, sink);
        const bool finished = outcome == OUTCOME_FINISHED;
        if (outcome == OUTCOME_NO_MEMORY ||
            !(question->goal == GOAL_COUNT ? lift_count(by_cases, finished, sink)
                                           : lift_solutions(by_cases, sink)))
            return OUTCOME_NO_MEMORY;
        sink->done = ((double)by_cases->answered + by_cases->inner.sink.done) /
                     (double)by_cases->cases.all.count;
        if (finished) {
            dlx_dispatch_end(&by_cases->inner.dispatch);
            by_cases->is_under_way = false;
            by_cases->answered++;
        }
    }
    if (!by_cases->is_under_way)
        retract_to(by_cases, 0);
    return OUTCOME_FINISHED;
}
