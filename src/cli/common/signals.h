/* Signals and the time limit. A signal makes the program clean up, and then die by the same signal,
 * as the shell expects. */
#ifndef CLI_COMMON_SIGNALS_H
#define CLI_COMMON_SIGNALS_H

#include <stdbool.h>
#include <stdint.h>

/* From here on, a signal ends the program at once, and a closed pipe is an error of write. */
void catch_signals(void);

/* While `deferring`, a signal waits up to two seconds, so that a search can say how far it got. */
void defer_signals(bool deferring);
bool signal_is_pending(void);

/* Does not return if a signal was noted. */
void die_if_signalled(void);

/* A search watches the clock, but reading, building and writing do not. So if the program still
 * runs a quarter of a second after the limit, a timer prints the latest message, which must have
 * been set, and exits with `status`. */
void enforce_time_limit(uint64_t microseconds, int status);
void set_time_limit_message(const char *message);

/* The program has said that it timed out, so the timer need not. */
void silence_time_limit(void);
void lift_time_limit(void);

/* mkstemp, for a file that a signal or the timer removes. `path` must last until
 * forget_created_file. */
int create_until_signal(char *path);
void forget_created_file(void);

#endif
