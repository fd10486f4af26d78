/* SIGINT, SIGTERM and SIGHUP: clean up, and then die by the same signal, as the shell expects. */
#ifndef CLI_SIGNALS_H
#define CLI_SIGNALS_H

#include <stdbool.h>

/* From here on, a signal ends the program at once, and a closed pipe is an error of write. */
void catch_signals(void);

/* While `deferring`, a signal waits up to two seconds, so that a search can say how far it got. */
void defer_signals(bool deferring);
bool signal_is_pending(void);

/* Does not return if a signal was noted. */
void die_if_signalled(void);

/* mkstemp, for a file that a signal removes. `path` must last until forget_created_file. */
int create_until_signal(char *path);
void forget_created_file(void);

#endif
