/* Counting packings up to symmetry without listing them. By Burnside's lemma the number of classes
 * is the mean, over the symmetries, of the number of packings that each leaves as they are. For the
 * one that moves nothing that is the plain count; for the others it is far smaller. */
#include "pack/symmetry.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

struct fixed_count {
    struct attempt *attempt;
    const uint32_t *images;
    uint64_t packings;
};

static void retract(dlx_solver *solver, uint32_t assumptions) {
    while (assumptions-- > 0)
        dlx_retract(solver);
}

/* Forces or forbids an option together with all its images, and counts the assumptions made. */
static dlx_status assume_orbit(const struct fixed_count *count, uint32_t option,
                               dlx_status (*assume)(dlx_solver *, uint32_t), uint32_t *made) {
    dlx_status status;
    uint32_t image = option;
    do {
        status = assume(count->attempt->solver, image);
        *made += status == DLX_OK;
        image = count->images[image];
    } while (status == DLX_OK && image != option);
    return status;
}

/* A packing that the symmetry leaves as it is consists of whole orbits. Decides on each in turn. */
static dlx_status count_from(struct fixed_count *count, uint32_t option) {
    dlx_solver *solver = count->attempt->solver;
    uint32_t forbidden = 0;
    dlx_status status = dlx_solve(solver);
    for (; status == DLX_OK && option < dlx_option_count(count->attempt->model.matrix); option++) {
        if (!dlx_is_open(solver, option))
            continue;
        uint32_t forced = 0;
        status = assume_orbit(count, option, dlx_force, &forced);
        if (status == DLX_OK)
            status = count_from(count, option + 1);
        retract(solver, forced);
        if (status == DLX_OK || status == DLX_NO_SOLUTION)
            status = assume_orbit(count, option, dlx_forbid, &forbidden);
    }
    /* Nothing is open now, so there is a solution only if the forced options are one. */
    if (status == DLX_OK && forbidden)
        status = dlx_solve(solver);
    count->packings += status == DLX_OK;
    retract(solver, forbidden);
    return status == DLX_NO_SOLUTION ? DLX_OK : status;
}

/* Most orbits overlap themselves, or need more copies than there are. With those forbidden first,
 * every later search is far smaller. */
static dlx_status count_fixed(struct fixed_count *count) {
    dlx_solver *solver = count->attempt->solver;
    uint32_t forbidden = 0;
    dlx_status status = DLX_OK;
    for (uint32_t option = 0;
         status == DLX_OK && option < dlx_option_count(count->attempt->model.matrix); option++) {
        uint32_t forced = 0;
        status = assume_orbit(count, option, dlx_force, &forced);
        retract(solver, forced);
        if (status == DLX_NO_SOLUTION)
            status = assume_orbit(count, option, dlx_forbid, &forbidden);
    }
    if (status == DLX_OK)
        status = count_from(count, 0);
    retract(solver, forbidden);
    return status;
}

/* (number + addend) / divisor, in decimal; NULL when memory runs out. */
static char *add_and_divide(const char *number, uint64_t addend, uint32_t divisor) {
    const size_t length = strlen(number), digits = length + 21;
    char *result = dlx_allocate(digits + 1, 1);
    if (!result)
        return NULL;
    for (size_t k = 1; k <= digits; k++) {
        addend += k <= length ? (uint64_t)(number[length - k] - '0') : 0;
        result[digits - k] = (char)(addend % 10);
        addend /= 10;
    }
    size_t written = 0;
    for (size_t k = 0, remainder = 0; k < digits; k++) {
        remainder = remainder * 10 + (size_t)result[k];
        if (written || remainder >= divisor || k + 1 == digits)
            result[written++] = (char)('0' + remainder / divisor);
        remainder %= divisor;
    }
    result[written] = '\0';
    return result;
}

dlx_status count_classes(struct attempt *attempt, char **decimal) {
    struct symmetries symmetries;
    struct fixed_count count = {.attempt = attempt};
    const char *total = NULL;
    *decimal = NULL;
    dlx_status status = symmetries_find(&symmetries, &attempt->model) ? DLX_OK : DLX_NO_MEMORY;
    if (status == DLX_OK)
        status = dlx_count(attempt->solver, &total);
    for (uint32_t k = 0; status == DLX_OK && k < symmetries.count; k++) {
        count.images = symmetries.images[k];
        status = count_fixed(&count);
    }
    if (status == DLX_OK)
        *decimal = add_and_divide(total, count.packings, symmetries.count + 1);
    symmetries_free(&symmetries);
    return status == DLX_OK && !*decimal ? DLX_NO_MEMORY : status;
}
