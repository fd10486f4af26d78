/* The mean of a series of amounts that may be too large for a double, and its standard error. */
#ifndef DLX_ENGINES_ESTIMATE_MEAN_H
#define DLX_ENGINES_ESTIMATE_MEAN_H

#include "dlx/dlx.h"

/* Exponents move in these steps. Values then stay so small that their squares fit in a double. */
enum { EXPONENT_STEP = 100 };
#define EXPONENT_FACTOR 1e100

struct running_mean {
    uint64_t count;
    double mean;
    double squares; /* the sum of the squared differences from the mean */
    int32_t exponent;
};

/* Adds value * 10^exponent to the series. */
void dlx_mean_add(struct running_mean *series, double value, int32_t exponent);

/* A single amount says nothing of the spread, so its error is given as the amount itself. */
dlx_mean dlx_mean_of(const struct running_mean *series);

#endif
