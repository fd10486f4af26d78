/* Dispatch decides which engines work on a question, and whose turn is next. From outside it is
 * much like an engine itself: pose a question, then run turn after turn. */
#ifndef DLX_PLAN_DISPATCH_H
#define DLX_PLAN_DISPATCH_H

#include "dlx/plan/race.h"

/* Every search starts on the links, and an easy one never leaves them. */
enum stage {
    STAGE_FIRST,
    STAGE_NOT_EASY, /* an engine that is quick to set up may take over */
    STAGE_HARD,     /* any may take over, or race the links */
    STAGE_NEVER
};

struct dispatch {
    struct links *links;
    const struct settings *settings;
    struct question question;
    struct mark root; /* the links as they were when it was posed */
    enum stage stage;
    bool has_listed;
    uint64_t work, nodes; /* spent on this question */
    uint64_t root_visits; /* of which only the first counts as a node */
    struct race race;
    uint32_t winner; /* the engine that finished */
    dlx_engine_report reports[MAX_ENGINES];
};

void dlx_dispatch_init(struct dispatch *dispatch, struct links *links,
                       const struct settings *settings);

/* Closes the engines, which must happen whenever the settings change. It stays fit to use. */
void dlx_dispatch_close(struct dispatch *dispatch);

/* Dispatch fills in the question's links, balance and delegates. Clears the sink. */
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

/* Each turn does this itself. */
void dlx_dispatch_update_reports(struct dispatch *dispatch, const struct statistics *statistics);

#endif
