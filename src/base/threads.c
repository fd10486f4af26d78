#include "base/threads.h"

#include "base/array.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

enum { STACK_BYTES = 2 << 20 };

struct thread {
    pthread_t id;
    thread_work *work;
    void *context;
    uint32_t number;
};

static void *run_thread(void *argument) {
    const struct thread *thread = argument;
    thread->work(thread->context, thread->number);
    return NULL;
}

static uint32_t start_threads(struct thread *threads, uint32_t count, thread_work *work,
                              void *context) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return 0;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    /* New threads inherit the mask. The program's signals should reach its own threads only. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    uint32_t started = 0;
    for (; started < count; started++) {
        struct thread *thread = &threads[started];
        *thread = (struct thread){.work = work, .context = context, .number = started + 1};
        if (pthread_create(&thread->id, &attributes, run_thread, thread) != 0)
            break;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

void dlx_run_on_threads(uint32_t size, thread_work *work, void *context) {
    struct thread *threads = size > 1 ? dlx_allocate(size - 1, sizeof *threads) : NULL;
    const uint32_t started = threads ? start_threads(threads, size - 1, work, context) : 0;
    work(context, 0);
    for (uint32_t k = 0; k < started; k++)
        pthread_join(threads[k].id, NULL);
    free(threads);
}
