/* The mechanism of every race: whose step is next, and steps side by side on threads. The engines
 * race each other in this way, and so do the searchers inside the tiling engine. */
#ifndef DLX_ENGINES_SCHEDULER_H
#define DLX_ENGINES_SCHEDULER_H

#include "dlx/engines/turn.h"

#include <pthread.h>
#include <stdbool.h>

struct runner {
    double due; /* the least goes next: in effect, its work over its share */
    bool sits_out;
    bool busy; /* the scheduler's own */
};

/* Both functions are called with a lock held, which guards whatever the runners share. */
struct scheduler {
    struct runner *runners;
    uint32_t count;
    void *context;

    /* Sets `due` and `sits_out` for all. */
    void (*rank)(void *context);

    /* One step of one runner, which lets go of the lock while it searches. Returns its work, or
     * END_OF_TURN to stop all. */
    uint64_t (*step)(void *context, uint32_t runner, uint32_t thread, pthread_mutex_t *lock);
};

/* Takes steps until there has been `work` for each thread, or all sit out. With one thread the
 * steps depend on counted work alone. */
void dlx_schedule(const struct scheduler *scheduler, uint32_t threads, uint64_t work);

#endif
