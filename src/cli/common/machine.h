/* What the system gives this process: a clock, cores, memory and address space. */
#ifndef CLI_COMMON_MACHINE_H
#define CLI_COMMON_MACHINE_H

#include <stdint.h>

enum { MOST_JOBS = 1024 };

/* From an arbitrary start. A signal handler may call it. */
double clock_seconds(void);

/* How many cores the process may use, 1 to MOST_JOBS. */
uint32_t available_cores(void);

/* The tightest limits of the process's Linux control groups: a CPU quota, rounded up to whole
 * cores, or MOST_JOBS; and bytes of memory, or UINT64_MAX. /proc and /sys are looked for in the
 * folder `root`, normally "". */
uint32_t quota_in_cores(const char *root);
uint64_t quota_in_bytes(const char *root);

/* In bytes, or UINT64_MAX if there is no limit. */
uint64_t address_space_limit(void);

#endif
