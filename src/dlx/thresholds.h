/* The numbers that decide when a search moves from one method to another. None can change an
 * answer. They are a setting, not constants, so that tests can make every move happen on a problem
 * small enough for brute force. thresholds.c has their values and reasons. */
#ifndef DLX_THRESHOLDS_H
#define DLX_THRESHOLDS_H

#include <stdint.h>

struct thresholds {
    /* The tiling engine, in nodes. */
    uint64_t tiling_nodes_before_learning;   /* for the whole question */
    uint64_t tiling_nodes_before_relearning; /* for one subtree */
    uint64_t tiling_nodes_before_threads;
    uint64_t tiling_nodes_before_halves;
    uint64_t tiling_nodes_before_small_failures; /* until then, only large ones are remembered */
    uint64_t tiling_failure_divisor; /* makes "large" and "small" this many times smaller */
};

struct thresholds dlx_default_thresholds(void);

#endif
