/* The witness walk, by which dlx_first and fillit both find the first solution with a search that
 * goes in any order it likes. It uses only the calls of dlx.h.
 *
 * Go through the options in the order wanted. Keep each one with which a solution can still be
 * completed, and forbid the others. The latest solution is a witness: an option in it needs no
 * search. */
#ifndef DLX_API_WITNESS_H
#define DLX_API_WITNESS_H

#include "dlx/dlx.h"

struct witness_walk {
    dlx_solver *solver;
    dlx_status (*solve)(void *user, uint32_t option);                 /* under the assumptions */
    void (*announce)(void *user, uint32_t option, bool is_witnessed); /* may be NULL */
    void *user;
};

static inline bool witness_holds(const dlx_solver *solver, uint32_t option) {
    uint32_t size, low = 0;
    const uint32_t *witness = dlx_solution(solver, &size);
    for (uint32_t high = size; low < high;) {
        const uint32_t middle = (low + high) / 2;
        if (witness[middle] < option)
            low = middle + 1;
        else
            high = middle;
    }
    return low < size && witness[low] == option;
}

/* Turns the latest assumption, which forces this option, into its opposite. */
static inline dlx_status witness_reject(dlx_solver *solver, uint32_t option) {
    dlx_retract(solver);
    return dlx_forbid(solver, option);
}

/* Forces or forbids an option that is open. The witness agrees with the assumptions on entry, and
 * after DLX_OK. */
static inline dlx_status witness_decide(const struct witness_walk *walk, uint32_t option,
                                        bool *is_kept) {
    const bool is_witnessed = witness_holds(walk->solver, option);
    if (walk->announce)
        walk->announce(walk->user, option, is_witnessed);
    dlx_status status = dlx_force(walk->solver, option);
    if (status == DLX_OK && !is_witnessed)
        status = walk->solve(walk->user, option);
    *is_kept = status == DLX_OK;
    return status == DLX_NO_SOLUTION ? witness_reject(walk->solver, option) : status;
}

#endif
