/* For a test that steers shim.c itself, and not through the environment. */
#ifndef TESTS_FAULTS_SHIM_H
#define TESTS_FAULTS_SHIM_H

#include <stdbool.h>

/* Fails the call that comes this many from now, counting from 1; none, for 0. */
void fail_call(long call, bool and_later);

long calls_made(void);
long blocks_in_use(void);

#endif
