#include "dlx/engines/estimate/mean.h"

/* Welford's update, which does not subtract two large sums. */
void dlx_mean_add(struct running_mean *series, double value, int32_t exponent) {
    for (; series->exponent < exponent; series->exponent += EXPONENT_STEP) {
        series->mean /= EXPONENT_FACTOR;
        series->squares /= EXPONENT_FACTOR * EXPONENT_FACTOR;
    }
    for (; exponent < series->exponent; exponent += EXPONENT_STEP)
        value /= EXPONENT_FACTOR;
    const double difference = value - series->mean;
    series->mean += difference / (double)++series->count;
    series->squares += difference * (value - series->mean);
}

/* Newton's method, so that the library needs no libm. From above, it falls until it is there. */
static double square_root(double square) {
    if (square <= 0)
        return 0;
    for (double root = square > 1 ? square : 1;;) {
        const double better = (root + square / root) / 2;
        if (better >= root)
            return root;
        root = better;
    }
}

dlx_mean dlx_mean_of(const struct running_mean *series) {
    const double count = (double)series->count;
    const double error =
        series->count < 2 ? series->mean : square_root(series->squares / (count - 1) / count);
    return (dlx_mean){series->mean, error, series->exponent};
}
