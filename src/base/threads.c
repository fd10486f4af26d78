#include "base/threads.h"

#include "base/array.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

enum { STACK_BYTES = 2 << 20 };

struct member {
    pthread_t thread;
    team_work *work;
    void *context;
    uint32_t number;
};

static void *run_member(void *argument) {
    const struct member *member = argument;
    member->work(member->context, member->number);
    return NULL;
}

static uint32_t start_members(struct member *members, uint32_t count, team_work *work,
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
        struct member *member = &members[started];
        *member = (struct member){.work = work, .context = context, .number = started + 1};
        if (pthread_create(&member->thread, &attributes, run_member, member) != 0)
            break;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

void dlx_team_run(uint32_t size, team_work *work, void *context) {
    struct member *members = size > 1 ? dlx_allocate(size - 1, sizeof *members) : NULL;
    const uint32_t started = members ? start_members(members, size - 1, work, context) : 0;
    work(context, 0);
    for (uint32_t k = 0; k < started; k++)
        pthread_join(members[k].thread, NULL);
    free(members);
}
