#include "config.h"

#include "cli/common/signals.h"

#include "base/array.h"
#include "cli/common/machine.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

/* What people and job schedulers send to end a program. */
static const int requests_to_end[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT,
                                      SIGUSR1, SIGUSR2, SIGXCPU, SIGALRM};

/* With the real-time signals, these are the others that end a program and can be caught. */
static const int other_fatal_signals[] = {
    SIGABRT,   SIGBUS, SIGFPE, SIGILL, SIGPROF, SIGSEGV, SIGSYS, SIGTRAP, SIGVTALRM,
#ifdef __linux__
    SIGPOLL,   SIGPWR,
#endif
#ifdef SIGSTKFLT
    SIGSTKFLT,
#endif
};

enum { GRACE_SECONDS = 2 };

/* The time after the limit is counted in ticks. Those that fall due while the program waits for a
 * processor merge into one, so a busy machine does not deny it the chance to stop by itself. */
enum { TICK_MICROSECONDS = 50000, GRACE_TICKS = 5 };

/* A handler can reach nothing but globals. */
static volatile sig_atomic_t deferred, pending;
static _Atomic(const char *) created_file;
static struct {
    volatile sig_atomic_t is_set, is_lifted, is_silent, ticks;
    double deadline;
    char messages[2][160]; /* one can be changed while the timer may read the other */
    _Atomic(const char *) message;
    int status;
} limit;

static void remove_created_file(void) {
    const char *path = atomic_load(&created_file);
    if (path)
        unlink(path);
}

static void die_by(int number) {
    remove_created_file();
    signal(number, SIG_DFL);
    raise(number);
}

/* Lets the last solutions into a pipe whose reader is slow, so that the list can end whole. */
static void enlarge_output_pipe(void) {
#ifdef F_SETPIPE_SZ
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
#endif
}

static void tick(void) {
    if (limit.ticks == 0)
        enlarge_output_pipe();
    if (limit.is_lifted || limit.ticks++ < GRACE_TICKS)
        return;
    remove_created_file();
    if (!limit.is_silent) {
        limit.is_silent = true; /* if the write blocks, the next tick exits */
        const char *message = atomic_load(&limit.message);
        const ssize_t ignored = write(STDERR_FILENO, message, strlen(message));
        (void)ignored;
    }
    _exit(limit.status);
}

/* The first signal breaks off a write that blocks. Later ones must not, or they could break off the
 * message that says how far the search got. */
static void restart_calls_after(void (*handler)(int)) {
    for (size_t k = 0; k < LENGTH_OF(requests_to_end); k++) {
        struct sigaction action;
        if (sigaction(requests_to_end[k], NULL, &action) == 0 && action.sa_handler == handler) {
            action.sa_flags |= SA_RESTART;
            sigaction(requests_to_end[k], &action, NULL);
        }
    }
}

/* A second signal is no sign of impatience: timeout(1) sends each one twice. The alarm ends a
 * program that cannot finish, such as one whose reader has stopped reading. */
static void handle(int number) {
    const int saved_errno = errno;
    if (number == SIGALRM && !pending && limit.is_set && clock_seconds() >= limit.deadline) {
        tick();
    } else if (!deferred || number == SIGALRM) {
        die_by(pending ? (int)pending : number);
    } else if (!pending) {
        restart_calls_after(handle);
        pending = number;
        alarm(GRACE_SECONDS);
    }
    errno = saved_errno;
}

static void set_handler(int number, void (*handler)(int), int flags) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* Leaves a signal that is ignored, as under nohup, or that a profiler or a sanitizer handles. There
 * is no SA_RESTART, so that a write to a pipe that nobody reads gives way too. */
static void catch_if_default(int number, void (*handler)(int)) {
    struct sigaction before;
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler == SIG_DFL)
        set_handler(number, handler, 0);
}

void catch_signals(void) {
    for (size_t k = 0; k < LENGTH_OF(requests_to_end); k++)
        catch_if_default(requests_to_end[k], handle);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void defer_signals(bool deferring) {
    deferred = deferring;
}

bool signal_is_pending(void) {
    return pending != 0;
}

void die_if_signalled(void) {
    if (pending)
        die_by((int)pending);
}

void set_time_limit_message(const char *message) {
    char *unused = limit.messages[atomic_load(&limit.message) == limit.messages[0]];
    snprintf(unused, sizeof limit.messages[0], "%s", message);
    atomic_store(&limit.message, unused);
}

void enforce_time_limit(uint64_t microseconds, int status) {
    enum { MILLION = 1000000, MOST_SECONDS = 100000000 /* that the BSDs' timers take */ };
    if (microseconds / MILLION >= MOST_SECONDS)
        return;
    /* The timer starts a little late, since it takes 0 for never and may run on a coarser clock. */
    const uint64_t wait = microseconds + TICK_MICROSECONDS / 5;
    const struct itimerval timer = {
        .it_value = {.tv_sec = (time_t)(wait / MILLION), .tv_usec = (suseconds_t)(wait % MILLION)},
        .it_interval = {.tv_usec = TICK_MICROSECONDS}};
    limit.deadline = clock_seconds() + (double)microseconds / 1e6;
    limit.status = status;
    limit.is_set = true;
    set_handler(SIGALRM, handle, SA_RESTART | SA_NODEFER);
    sigset_t alarms;
    sigemptyset(&alarms);
    sigaddset(&alarms, SIGALRM);
    sigprocmask(SIG_UNBLOCK, &alarms, NULL);
    setitimer(ITIMER_REAL, &timer, NULL);
}

void silence_time_limit(void) {
    limit.is_silent = true;
}

void lift_time_limit(void) {
    limit.is_lifted = true;
}

int create_until_signal(char *path) {
    /* Only now is there something to clean up, and so a run without a file starts sooner. */
    for (size_t k = 0; k < LENGTH_OF(other_fatal_signals); k++)
        catch_if_default(other_fatal_signals[k], die_by);
#ifdef SIGRTMIN
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        catch_if_default(number, die_by);
#endif
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    const int file = mkstemp(path), error = errno;
    if (file >= 0)
        atomic_store(&created_file, path);
    sigprocmask(SIG_SETMASK, &before, NULL);
    errno = error;
    return file;
}

void forget_created_file(void) {
    atomic_store(&created_file, NULL);
}
