/* A second matrix for counting: its solutions are the packings that one symmetry leaves as they
 * are. Those consist of whole orbits, an orbit being a placement with all its images, so the orbits
 * are its options. Without a symmetry each placement is an orbit, and the solutions are all the
 * packings.
 *
 * It is also leaner than the model. Its cells are in order from the narrowest side and, where
 * none can stay empty, primary. A kind whose bounds then cannot be broken has no item, so that
 * subproblems repeat however many copies have been used. */
#ifndef PACK_SOLVE_ORBITS_H
#define PACK_SOLVE_ORBITS_H

#include "pack/solve/solve.h"

/* The orbits of one kind and length. An item can bound how many of them are chosen, but could not
 * count a long orbit as several copies. */
struct orbit_class {
    uint32_t group, length /* in copies of that kind */, orbit_count;
    bool is_bounded;
    uint32_t least, most; /* orbits to choose; the caller sets these where `length` varies */
};

struct orbit {
    uint32_t option; /* the first in it */
    uint32_t class_number;
};

struct orbits {
    const struct attempt *attempt;     /* in the shapes model */
    const uint32_t *images;            /* as in struct symmetries; NULL for no symmetry */
    ARRAY(struct orbit) all;           /* those that do not overlap themselves */
    ARRAY(struct orbit_class) classes; /* by group, and then by length */
    dlx_matrix *matrix;
    dlx_solver *solver;
};

/* False when memory runs out. Free them either way. */
bool orbits_find(struct orbits *orbits, const struct attempt *attempt, const uint32_t *images);
void orbits_free(struct orbits *orbits);

/* Makes the matrix and its solver anew, for the classes' present bounds. Option k is the k-th orbit
 * whose class has most > 0. */
dlx_status orbits_open(struct orbits *orbits);

/* Whether to count on this matrix even without a symmetry. The model has weighings that it lacks.
 */
bool orbits_count_faster(const struct attempt *attempt);

#endif
