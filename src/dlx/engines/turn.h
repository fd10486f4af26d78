/* One turn of work on several threads. They take small steps, so that all end at about the same
 * time, and none is left when the turn is over: the caller's callbacks never run beside them. */
#ifndef DLX_ENGINES_TURN_H
#define DLX_ENGINES_TURN_H

#include <stdint.h>

#define END_OF_TURN UINT64_MAX

/* Returns the work that it did, 0 if it had to wait for some, or END_OF_TURN for all threads. */
typedef uint64_t turn_step(void *context, uint32_t thread);

/* Takes steps until there has been `work` for each thread. Thread 0 is the caller's; the others
 * may fail to start. */
void dlx_take_turn(uint32_t threads, uint64_t work, turn_step *step, void *context);

#endif
