/* The methods that divide a problem into cases. */
#include "dlx/plan/cases.h"
#include "dlx/plan/simplified.h"
#include "dlx/simplify/duplicates.h"
#include "dlx/simplify/part.h"
#include "dlx/simplify/symmetry/symmetry.h"

/* ---- By symmetry ---- */

static const char *open_symmetry(const struct links *links, const struct settings *settings,
                                 void **state) {
    (void)links;
    if (has_hints(settings))
        return "the caller has said which items are cells";
    if (!settings->thresholds.work_on_symmetry)
        return "the symmetries have been broken already";
    return open_empty_state(sizeof(struct by_cases), settings, state);
}

static const char *pose_symmetry(void *state, const struct question *question) {
    struct by_cases *by_cases = state;
    const struct thresholds *thresholds = &by_cases->settings->thresholds;
    const uint64_t entries = entry_count(question->links->matrix);
    /* A large matrix waits for the last stage, and gets a part of the work done by then. */
    uint64_t work =
        entries * thresholds->work_per_entry_before_race * thresholds->hard_to_very_hard / 2;
    if (entries < thresholds->entries_of_a_large_matrix)
        work = thresholds->work_on_symmetry;
    if (work > thresholds->most_work_on_symmetry)
        return "the matrix is too large";
    if (dlx_symmetry_bytes(question->links) > question->memory / 2)
        return TOO_LITTLE_MEMORY;
    const char *reason = dlx_cases_pose(by_cases, question);
    if (reason)
        return reason;
    const enum preserved preserved = question->goal == GOAL_COUNT ? THE_COUNT
                                     : question->goal == GOAL_ONE ? A_SOLUTION
                                                                  : THE_LEAST_COST;
    if (!dlx_break_symmetry(links_of_cases(by_cases), preserved, (int64_t)work, &by_cases->cases))
        return TOO_LITTLE_MEMORY;
    /* Many small symmetries could otherwise keep starting the search afresh. */
    by_cases->inner.settings.thresholds.work_on_symmetry = 0;
    return by_cases->cases.all.count ? NULL : "no symmetry was found";
}

const struct engine dlx_symmetry_engine = {.name = "symmetry",
                                           .goals = GOAL_ONE | GOAL_COUNT | GOAL_CHEAPEST,
                                           .open = open_symmetry,
                                           .pose = pose_symmetry,
                                           .run = dlx_cases_run,
                                           .close = dlx_cases_close};

/* ---- By how many of some identical options are taken ---- */

static const char *open_duplicates(const struct links *links, const struct settings *settings,
                                   void **state) {
    for (uint32_t item = 0; item < links->matrix->primary_count; item++)
        if (dlx_item_max(links->matrix, item) > 1)
            return open_empty_state(sizeof(struct by_cases), settings, state);
    return "no item has a multiplicity";
}

static const char *pose_duplicates(void *state, const struct question *question) {
    struct by_cases *by_cases = state;
    const char *reason = dlx_cases_pose(by_cases, question);
    if (!reason && !dlx_divide_by_duplicates(
                       question->links, (uint32_t)by_cases->settings->thresholds.least_duplicates,
                       question->memory / 2, &by_cases->cases))
        return TOO_LITTLE_MEMORY;
    return reason || by_cases->cases.all.count ? reason : "few options are alike";
}

const struct engine dlx_duplicates_engine = {.name = "duplicates",
                                             .goals = GOAL_COUNT,
                                             .open = open_duplicates,
                                             .pose = pose_duplicates,
                                             .run = dlx_cases_run,
                                             .close = dlx_cases_close};

/* ---- By the cut between parts ---- */

struct part {
    struct by_cases by_cases;
    struct cut cut; /* without links once it is made */
};

static const char *open_part(const struct links *links, const struct settings *settings,
                             void **state) {
    (void)links;
    return open_empty_state(sizeof(struct part), settings, state);
}

static const char *pose_part(void *state, const struct question *question) {
    struct part *part = state;
    const struct settings *settings = part->by_cases.settings;
    const char *reason = dlx_cases_pose(&part->by_cases, question);
    dlx_cut_free(&part->cut);
    part->cut = (struct cut){.links = links_of_cases(&part->by_cases),
                             .weighings = &settings->weighings,
                             .rule = settings->branch,
                             .part = settings->part,
                             .parts = settings->parts,
                             .subtrees_per_part = settings->thresholds.subtrees_per_part,
                             .cases = &part->by_cases.cases};
    return reason;
}

static enum outcome run_part(void *state, uint64_t work, struct sink *sink) {
    struct part *part = state;
    if (!part->cut.links)
        return dlx_cases_run(state, work, sink);
    const enum search_result result = dlx_cut_run(&part->cut, work, &sink->work, sink->statistics);
    if (result == SEARCH_EXHAUSTED)
        dlx_cut_free(&part->cut);
    return result == SEARCH_NO_MEMORY ? OUTCOME_NO_MEMORY : OUTCOME_PAUSED;
}

static void close_part(void *state) {
    dlx_cut_free(&((struct part *)state)->cut);
    dlx_cases_close(state);
}

const struct engine dlx_part_engine = {.name = "part",
                                       .goals = GOAL_ONE | GOAL_EACH | GOAL_COUNT,
                                       .open = open_part,
                                       .pose = pose_part,
                                       .run = run_part,
                                       .close = close_part};
