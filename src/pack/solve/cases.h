/* Using the board's symmetry before the search, so that of the packings that are images of each
 * other few are searched for.
 *
 * Take an item that every packing covers exactly once, a single piece or a cell, and the symmetries
 * that leave it where it is. They sort its options into orbits. Two options of an orbit are in
 * equally many packings, which are each other's images. So it is enough to allow one option of each
 * orbit, and to count its packings as many times as the orbit has options.
 *
 * Some symmetries may leave that option as it is. Options that keep the same symmetries make one
 * case, in which those go on to cut down another item. */
#ifndef PACK_SOLVE_CASES_H
#define PACK_SOLVE_CASES_H

#include "pack/solve/symmetry.h"

/* Each packing of a case stands for `count` packings of the case that it is part of: itself, and
 * its images under the others of these symmetries. */
struct symmetry_case {
    const struct symmetry_case *outer; /* NULL for the whole problem */
    uint32_t count;
    const uint32_t *images[MOTION_COUNT]; /* of the options; the first is not used */
    uint32_t weight;                      /* the product of all the counts */
};

/* The solver's assumptions keep it to the case. DLX_OK to go on. */
typedef dlx_status case_solver(void *user, dlx_solver *solver, const struct symmetry_case *own);

/* The solver's options must be those of the attempt's model. */
dlx_status for_each_case(const struct attempt *attempt, dlx_solver *solver, case_solver *solve,
                         void *user);

#endif
