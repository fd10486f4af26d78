/* Processes that a program started, and that left its process group, as those under timeout(1) do.
 * POSIX has no way to list them, so these work on Linux and do nothing elsewhere. */
#ifndef GRADE_RUN_STRAYS_H
#define GRADE_RUN_STRAYS_H

#include <stdbool.h>
#include <sys/types.h>

/* From here on, a process whose parent dies becomes our child. True if we had no child before, so
 * that every later one comes from a program. */
bool strays_adopt(void);

/* Kills what is left of a session. Its leader must have ended, and not have been reaped. */
void strays_kill_session(pid_t leader);

/* Kills all our children, and theirs: this finds those that started a session of their own. */
void strays_kill_children(void);

#endif
