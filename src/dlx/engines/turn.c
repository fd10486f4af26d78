#include "dlx/engines/turn.h"

#include "base/threads.h"

#include <pthread.h>
#include <stdbool.h>
#include <time.h>

/* With more threads than cores, or idle ones, the work could take too long for a time limit. */
enum { LONGEST_TURN_NANOSECONDS = 40000000, WAIT_NANOSECONDS = 20000 };

struct turn {
    turn_step *step;
    void *context;
    int64_t deadline;
    pthread_mutex_t lock;
    uint64_t work_left;
};

static int64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

/* False if the turn is over. */
static bool spend(struct turn *turn, uint64_t work) {
    pthread_mutex_lock(&turn->lock);
    turn->work_left -= work < turn->work_left ? work : turn->work_left;
    const bool going_on = turn->work_left > 0;
    pthread_mutex_unlock(&turn->lock);
    return going_on;
}

static void take_steps(void *context, uint32_t thread) {
    struct turn *turn = context;
    if (thread > 0 && !spend(turn, 0))
        return;
    long wait = WAIT_NANOSECONDS;
    for (uint64_t work; spend(turn, work = turn->step(turn->context, thread));) {
        if (nanoseconds() > turn->deadline) {
            spend(turn, END_OF_TURN);
            return;
        }
        if (work == 0)
            nanosleep(&(struct timespec){.tv_nsec = wait}, NULL);
        /* Many idle threads that wake often would slow the busy ones. */
        wait = work ? WAIT_NANOSECONDS : wait < 32 * WAIT_NANOSECONDS ? wait * 2 : wait;
    }
}

void dlx_take_turn(uint32_t threads, uint64_t work, turn_step *step, void *context) {
    struct turn turn = {step, context, nanoseconds() + LONGEST_TURN_NANOSECONDS,
                        PTHREAD_MUTEX_INITIALIZER, work * threads};
    dlx_run_on_threads(threads, take_steps, &turn);
    pthread_mutex_destroy(&turn.lock);
}
