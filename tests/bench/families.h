/* Families of exact-cover problems, for the hunter of cliffs. */
#ifndef TESTS_FAMILIES_H
#define TESTS_FAMILIES_H

#include "dlx/dlx.h"

/* One problem of a family. Neighbouring sizes often differ in whether there is a solution. */
struct member {
    uint32_t size;
    uint64_t seed;
};

struct family {
    const char *name;
    uint32_t least, most; /* of the size */
    dlx_matrix *(*make)(struct member member);
};

/* The last has no name. */
extern const struct family families[];

#endif
