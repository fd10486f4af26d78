/* Dispatch carries out a question's plan: it starts each step's method at its stage, lets them
 * race, and passes on their results. From outside it is much like an engine itself: pose a
 * question, then run turn after turn. */
#ifndef DLX_PLAN_DISPATCH_H
#define DLX_PLAN_DISPATCH_H

#include "dlx/plan/race.h"

struct dispatch {
    struct links *links;
    const struct settings *settings;
    struct race race; /* with an entrant for each method */
    bool was_hard;    /* see struct facts */

    struct question question;
    struct mark root; /* the links as they were when it was posed */
    struct plan plan;
    uint32_t stages_entered;
    uint32_t tried;                /* a bit for each method that has had its chance */
    uint32_t started[STAGE_COUNT]; /* and for each that took it, at each stage */
    uint64_t work, nodes, listed;  /* so far */
    bool has_solution;             /* some method has met one */
    uint32_t winner;               /* the method that finished, or DLX_NONE */
};

void dlx_dispatch_init(struct dispatch *dispatch, struct links *links,
                       const struct settings *settings);

/* Closes the methods, which must happen whenever the settings change. It stays fit to use. */
void dlx_dispatch_close(struct dispatch *dispatch);

/* Dispatch fills in the question's links, balance and services. Clears the sink. */
void dlx_dispatch_pose(struct dispatch *dispatch, const struct question *question,
                       struct sink *sink);

/* One turn, of at most about `work`. It never gives up. */
enum outcome dlx_dispatch_run(struct dispatch *dispatch, uint64_t work, struct sink *sink);

/* Drops the question, and takes the links back to where they were. */
void dlx_dispatch_end(struct dispatch *dispatch);

void dlx_dispatch_lifted(struct dispatch *dispatch, const struct assumption *assumption,
                         size_t remaining);

/* After a question has finished: the state of this engine if it gave the answer, or else NULL. */
const void *dlx_dispatch_state_of_winner(const struct dispatch *dispatch,
                                         const struct engine *engine);

/* path.c: the steps taken so far, in words, cut short if they do not fit. */
void dlx_dispatch_describe(const struct dispatch *dispatch, char *text, size_t size);

#endif
