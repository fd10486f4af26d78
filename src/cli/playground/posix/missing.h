/* The POSIX calls that the programs make and WASI lacks. compile.sh puts this before every file, so
 * that the programs compile unchanged. No signal ever comes, and what cannot be done fails. */
#ifndef PLAYGROUND_MISSING_H
#define PLAYGROUND_MISSING_H

#include "pthread.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#define UNSUPPORTED(...) (errno = ENOSYS, posix_result(-1, __VA_ARGS__))

struct sigaction {
    void (*sa_handler)(int);
    sigset_t sa_mask;
    int sa_flags;
};
#define sigaction(...) UNSUPPORTED(__VA_ARGS__)
#define sigprocmask(...) UNSUPPORTED(__VA_ARGS__)
#define sigemptyset(...) posix_result(0, __VA_ARGS__)
#define sigfillset(...) posix_result(0, __VA_ARGS__)
#define sigaddset(...) posix_result(0, __VA_ARGS__)
#define SA_RESTART 0
#define SA_NODEFER 0
#define SIG_BLOCK 0
#define SIG_UNBLOCK 1
#define SIG_SETMASK 2

struct itimerval {
    struct timeval it_interval, it_value;
};
#define ITIMER_REAL 0
#define setitimer(...) UNSUPPORTED(__VA_ARGS__)
#define alarm(...) posix_result(0, __VA_ARGS__)

typedef unsigned long long rlim_t;
struct rlimit {
    rlim_t rlim_cur, rlim_max;
};
#define RLIMIT_AS 9
#define RLIM_INFINITY (~0ULL)
#define getrlimit(...) UNSUPPORTED(__VA_ARGS__)

#define umask(mask) ((mode_t)posix_result(0, mask))
#define fchmod(...) UNSUPPORTED(__VA_ARGS__)
#define fchown(...) UNSUPPORTED(__VA_ARGS__)
#define dup(...) UNSUPPORTED(__VA_ARGS__)
#define mkstemp(...) UNSUPPORTED(__VA_ARGS__)

#endif
