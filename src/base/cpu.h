/* The fast engines are compiled twice: for any processor, and with FOR_VECTORS for one that has
 * newer instructions. Which copy runs is decided at run time. */
#ifndef BASE_CPU_H
#define BASE_CPU_H

#include <stdbool.h>

#ifdef __x86_64__
#define FOR_VECTORS __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define FOR_VECTORS /* ARM64 always has its vectors, so both copies use them */
#endif

/* Slow in a virtual machine, so it is asked when an engine is set up, never at start-up. */
bool dlx_cpu_has_vectors(void);

#endif
