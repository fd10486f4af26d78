#include "dlx/thresholds.h"

struct thresholds dlx_default_thresholds(void) {
    return (struct thresholds){
        /* Most of fillit's questions are answered sooner, and learning costs as much again. */
        .tiling_nodes_before_learning = 400,
        /* Learning then takes about a twentieth of the time. */
        .tiling_nodes_before_relearning = 4000,
        /* Starting threads costs about as much as this many nodes. */
        .tiling_nodes_before_threads = 3072,
        .tiling_nodes_before_halves = 20000,
        /* A short search is fastest with a table that stays in the cache. */
        .tiling_nodes_before_small_failures = 300000,
        .tiling_failure_divisor = 1,
    };
}
