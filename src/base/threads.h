/* Running one function on several threads. */
#ifndef BASE_THREADS_H
#define BASE_THREADS_H

#include <stdint.h>

typedef void team_work(void *context, uint32_t member);

/* Calls `work` on the caller's thread as member 0, and on up to size - 1 new ones, and waits for
 * them all. A thread that cannot start is done without, so the work must not wait for any member
 * in particular. */
void dlx_team_run(uint32_t size, team_work *work, void *context);

#endif
