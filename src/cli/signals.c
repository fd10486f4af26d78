#include "cli/signals.h"

#include "base/array.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

static const int caught[] = {SIGINT, SIGTERM, SIGHUP, SIGALRM};

enum { GRACE_SECONDS = 2 };

/* A handler can reach nothing but globals. */
static volatile sig_atomic_t deferred, pending;
static _Atomic(const char *) created_file;

static void die_by(int number) {
    const char *path = atomic_load(&created_file);
    if (path)
        unlink(path);
    signal(number, SIG_DFL);
    raise(number);
}

/* A second signal is no sign of impatience: timeout(1) sends each one twice. The alarm ends a
 * program that cannot finish, such as one whose reader has stopped reading. */
static void handle(int number) {
    if (!deferred || number == SIGALRM) {
        die_by(pending ? pending : number);
    } else if (!pending) {
        pending = number;
        alarm(GRACE_SECONDS);
    }
}

void catch_signals(void) {
    /* No SA_RESTART, so that a write to a pipe that nobody reads gives way too. */
    struct sigaction action = {.sa_handler = handle}, before;
    sigemptyset(&action.sa_mask);
    for (size_t k = 0; k < LENGTH_OF(caught); k++)
        if (sigaction(caught[k], &action, &before) == 0 && before.sa_handler == SIG_IGN)
            sigaction(caught[k], &before, NULL); /* as under nohup */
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
        die_by(pending);
}

int create_until_signal(char *path) {
    defer_signals(true);
    const int file = mkstemp(path);
    if (file >= 0)
        atomic_store(&created_file, path);
    defer_signals(false);
    die_if_signalled();
    return file;
}

void forget_created_file(void) {
    atomic_store(&created_file, NULL);
}
