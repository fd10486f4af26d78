/* The playground has one thread. No other can be started, which the library allows for, and so a
 * lock has nothing to guard. */
#ifndef PLAYGROUND_PTHREAD_H
#define PLAYGROUND_PTHREAD_H

#include <errno.h>

typedef int pthread_t, pthread_attr_t, pthread_mutex_t, pthread_cond_t;
#define PTHREAD_MUTEX_INITIALIZER 0
#define PTHREAD_COND_INITIALIZER 0

/* Takes any arguments, so that one line can stand for each function. */
static inline int posix_result(int result, ...) {
    return result;
}

#define pthread_create(...) posix_result(EAGAIN, __VA_ARGS__)
#define pthread_join(...) posix_result(ESRCH, __VA_ARGS__)
#define pthread_sigmask(...) posix_result(0, __VA_ARGS__)
#define pthread_attr_init(...) posix_result(0, __VA_ARGS__)
#define pthread_attr_setstacksize(...) posix_result(0, __VA_ARGS__)
#define pthread_attr_destroy(...) posix_result(0, __VA_ARGS__)
#define pthread_mutex_init(...) posix_result(0, __VA_ARGS__)
#define pthread_mutex_lock(...) posix_result(0, __VA_ARGS__)
#define pthread_mutex_trylock(...) posix_result(0, __VA_ARGS__)
#define pthread_mutex_unlock(...) posix_result(0, __VA_ARGS__)
#define pthread_mutex_destroy(...) posix_result(0, __VA_ARGS__)
#define pthread_cond_init(...) posix_result(0, __VA_ARGS__)
#define pthread_cond_wait(...) posix_result(0, __VA_ARGS__)
#define pthread_cond_timedwait(...) posix_result(ETIMEDOUT, __VA_ARGS__)
#define pthread_cond_signal(...) posix_result(0, __VA_ARGS__)
#define pthread_cond_broadcast(...) posix_result(0, __VA_ARGS__)
#define pthread_cond_destroy(...) posix_result(0, __VA_ARGS__)

#endif
