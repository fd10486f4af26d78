/* Running one function on several threads. */
#ifndef BASE_THREADS_H
#define BASE_THREADS_H

#include <stdint.h>

typedef void thread_work(void *context, uint32_t number);

/* Calls `work` on the caller's thread as number 0, and on up to size - 1 new ones, and waits for
 * them all. A thread that cannot start is done without, so the work must not wait for any thread
 * in particular. */
void dlx_run_on_threads(uint32_t size, thread_work *work, void *context);

#endif
