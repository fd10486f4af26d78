/* The methods that ask only whether there is a solution. A "no" answers every question, so through
 * them what one goal can discover is open to all. */
#include "dlx/plan/cases.h"
#include "dlx/plan/simplified.h"
#include "dlx/simplify/reasons/refuter.h"

/* ---- Without search: a weighing or a remainder ---- */

struct reasons {
    const struct settings *settings;
    struct subproblem copy;
    struct refuter *refuter;
};

static void drop_question(struct reasons *reasons) {
    dlx_refuter_free(reasons->refuter);
    reasons->refuter = NULL;
    dlx_subproblem_free(&reasons->copy);
}

static void close_reasons(void *state) {
    drop_question(state);
    free(state);
}

static const char *open_reasons(const struct links *links, const struct settings *settings,
                                void **state) {
    (void)links;
    return open_empty_state(sizeof(struct reasons), settings, state);
}

static const char *pose_reasons(void *state, const struct question *question) {
    struct reasons *reasons = state;
    drop_question(reasons);
    const size_t bytes = dlx_subproblem_bytes(question->links);
    if (bytes < question->memory &&
        dlx_subproblem_init(&reasons->copy, question->links, question->balance.max_empty))
        reasons->refuter = dlx_refuter_new(&reasons->copy.matrix, question->memory - bytes);
    return reasons->refuter ? NULL : TOO_LITTLE_MEMORY;
}

static enum outcome run_reasons(void *state, uint64_t work, struct sink *sink) {
    const struct reasons *reasons = state;
    const enum refutation result = dlx_refuter_run(reasons->refuter, work, &sink->work);
    sink->statistics->totals[DLX_STAT_CUT_WEIGHTS] += result == REFUTED_BY_WEIGHING;
    sink->statistics->totals[DLX_STAT_CUT_RESIDUES] += result == REFUTED_BY_REMAINDER;
    return result == REFUTER_PAUSED    ? OUTCOME_PAUSED
           : result == REFUTER_GAVE_UP ? OUTCOME_GAVE_UP
                                       : OUTCOME_FINISHED;
}

const struct engine dlx_reasons_engine = {.name = "reasons",
                                          .goals = GOAL_ONE,
                                          .open = open_reasons,
                                          .pose = pose_reasons,
                                          .run = run_reasons,
                                          .close = close_reasons};

/* ---- With the whole plan for finding one solution ---- */

static const char *open_probe(const struct links *links, const struct settings *settings,
                              void **state) {
    (void)links;
    return open_empty_state(sizeof(struct by_cases), settings, state);
}

static const char *pose_probe(void *state, const struct question *question) {
    struct by_cases *probe = state;
    const uint32_t last_winner =
        probe->inner.dispatch.settings ? probe->inner.dispatch.race.last_winner : DLX_NONE;
    const char *reason = inner_bytes(question->links) > question->memory / 2
                             ? TOO_LITTLE_MEMORY
                             : dlx_cases_pose(probe, question);
    if (reason)
        return reason;
    struct question own = probe->question;
    own.goal = GOAL_ONE;
    own.wanted = 0;
    own.in_order = own.seeded = false;
    probe->inner.dispatch.was_hard = true; /* or nobody would ask */
    probe->inner.dispatch.race.last_winner = last_winner;
    dlx_dispatch_pose(&probe->inner.dispatch, &own, &probe->inner.sink);
    return NULL;
}

/* Divides the problem by how long a solution agrees with a known one: each case forces the first
 * few of its options, and forbids the next. Those that agree longest are small and likely to have
 * solutions, so they come first. */
static bool divide_around(const uint32_t *options, uint32_t size, struct cases *cases) {
    bool fine = true;
    for (uint32_t k = 0; k < size; k++)
        fine = fine && add_move(cases, options[k], true);
    fine = fine && end_case(cases, 0, NULL);
    for (uint32_t k = size; k-- > 0;)
        fine = fine && add_move(cases, options[k], false) && end_case(cases, k, NULL);
    return fine;
}

/* After a "yes" it can go on to list in any order, or to count up to a limit. */
static enum outcome run_probe(void *state, uint64_t work, struct sink *sink) {
    struct by_cases *probe = state;
    const struct question *question = &probe->question;
    if (probe->cases.all.count)
        return dlx_cases_run(state, work, sink);
    const enum outcome outcome = dlx_inner_run(&probe->inner, work, sink);
    const uint32_t *found = probe->inner.sink.solutions.at;
    if (outcome != OUTCOME_FINISHED || !probe->inner.sink.solutions.count)
        return outcome;
    dlx_dispatch_end(&probe->inner.dispatch);
    const bool goes_on = (question->goal == GOAL_EACH && !question->in_order) ||
                         (question->goal == GOAL_COUNT && question->wanted);
    if (!goes_on || probe->settings->parts > 1)
        return OUTCOME_GAVE_UP;
    return divide_around(found + 1, found[0], &probe->cases) ? OUTCOME_PAUSED : OUTCOME_NO_MEMORY;
}

const struct engine dlx_probe_engine = {.name = "probe",
                                        .goals = GOAL_ONE | GOAL_EACH | GOAL_COUNT | GOAL_CHEAPEST,
                                        .open = open_probe,
                                        .pose = pose_probe,
                                        .run = run_probe,
                                        .close = dlx_cases_close};
