/* Answering case after case. They are assumptions on one copy of the links, so what the engines
 * remember from one case can serve the next. Counts add up, each times its case's weight. */
#ifndef DLX_PLAN_CASES_H
#define DLX_PLAN_CASES_H

#include "dlx/plan/inner.h"
#include "dlx/simplify/cases.h"

/* The state of a method that answers by cases starts with this. */
struct by_cases {
    const struct settings *settings;
    struct question question;
    struct inner inner;
    struct mark root;
    struct cases cases; /* for the method to fill in */
    size_t answered;
    bool is_under_way;
    ARRAY(struct assumption) assumptions;
    struct number count; /* of the cases answered */
};

/* Takes a question, with no cases yet. Returns NULL, or why it cannot. */
const char *dlx_cases_pose(struct by_cases *state, const struct question *question);

/* These are an engine's `run` and `close`. GOAL_CHEAPEST allows one case, which only forbids. */
enum outcome dlx_cases_run(void *state, uint64_t work, struct sink *sink);
void dlx_cases_close(void *state);

/* The links that the cases are made on. */
static inline struct links *links_of_cases(const struct by_cases *state) {
    return state->inner.dispatch.links;
}

#endif
