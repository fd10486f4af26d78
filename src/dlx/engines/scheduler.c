#include "dlx/engines/scheduler.h"

struct schedule {
    const struct scheduler *scheduler;
    pthread_mutex_t lock;
    bool over;
};

static uint64_t take_step(void *context, uint32_t thread) {
    struct schedule *schedule = context;
    const struct scheduler *scheduler = schedule->scheduler;
    struct runner *const runners = scheduler->runners, *next = NULL;
    pthread_mutex_lock(&schedule->lock);
    scheduler->rank(scheduler->context);
    for (struct runner *own = runners; !schedule->over && own < runners + scheduler->count; own++)
        if (!own->sits_out && !own->busy && (!next || own->due < next->due))
            next = own;
    uint64_t work = END_OF_TURN;
    if (next) {
        next->busy = true;
        work = scheduler->step(scheduler->context, (uint32_t)(next - runners), thread,
                               &schedule->lock);
        next->busy = false;
        schedule->over |= work == END_OF_TURN;
    }
    /* A thread that finds all runners busy waits for one. */
    for (uint32_t k = 0; !next && !schedule->over && k < scheduler->count; k++)
        work = runners[k].busy ? 0 : work;
    pthread_mutex_unlock(&schedule->lock);
    return next && !work ? 1 : work;
}

void dlx_schedule(const struct scheduler *scheduler, uint32_t threads, uint64_t work) {
    struct schedule schedule = {scheduler, PTHREAD_MUTEX_INITIALIZER, false};
    if (threads > 1)
        dlx_take_turn(threads, work, take_step, &schedule);
    for (uint64_t left = work, step; threads == 1 && left; left -= step < left ? step : left)
        step = take_step(&schedule, 0);
    pthread_mutex_destroy(&schedule.lock);
}
