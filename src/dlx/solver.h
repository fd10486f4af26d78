/* The object behind dlx_solver. solver.c sets it up, assume.c forces and forbids, and solve.c and
 * first.c answer the questions. */
#ifndef DLX_SOLVER_H
#define DLX_SOLVER_H

#include "dlx/links/search.h"
#include "dlx/tiling/tiling.h"

struct dlx_solver {
    struct settings settings;
    struct search search;
    bool searching; /* an iteration is under way, and the links are not at the root */
    bool iterating;
    ARRAY(struct assumption) assumptions;
    uint64_t *forced; /* a set of options */

    struct sweeps sweeps;
    struct tiling *tiling;
    bool tiling_tried;

    uint32_t *solution; /* room for every option */
    uint32_t solution_size;
    char *count_text;

    dlx_progress *progress;
    void *progress_user;
    uint64_t nodes_at_call;
    bool may_escalate, escalating; /* to another engine, or to more threads */
};

/* Ends any iteration, which takes the links back to the assumptions. */
void dlx_solver_settle(dlx_solver *solver);

/* dlx_solve, as one question among several in a call: the node limit is not renewed. */
dlx_status dlx_solver_ask(dlx_solver *solver);

#endif
