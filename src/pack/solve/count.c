#include "pack/solve/count.h"

#include "pack/solve/orbits.h"
#include "pack/solve/symmetry.h"

static dlx_status add_count(dlx_solver *solver, struct number *count) {
    const char *decimal = NULL;
    struct number own = {0};
    dlx_status status = dlx_count(solver, &decimal);
    if (decimal && !(dlx_number_parse(&own, decimal) && number_merge(count, &own)))
        status = DLX_NO_MEMORY;
    number_free(&own);
    return status;
}

/* Shares out each kind's copies among its classes of orbits in every possible way, and adds the
 * count of each way. The classes before `number` have their bounds, and hold `used` copies of its
 * kind. A kind's last class takes whatever is left, so it alone can keep a range. */
static dlx_status share_out(struct orbits *orbits, size_t number, uint32_t used,
                            struct number *count) {
    if (number == orbits->classes.count) {
        const dlx_status status = orbits_open(orbits);
        return status == DLX_OK ? add_count(orbits->solver, count) : status;
    }
    struct orbit_class *own = &orbits->classes.at[number];
    if (!own->is_bounded)
        return share_out(orbits, number + 1, 0, count);
    const dlx_matrix *matrix = orbits->attempt->model.matrix;
    const uint32_t least = dlx_item_min(matrix, own->group);
    const uint32_t affordable = (dlx_item_max(matrix, own->group) - used) / own->length;
    const uint32_t most = affordable < own->orbit_count ? affordable : own->orbit_count;
    if (number + 1 == orbits->classes.count || own[1].group != own->group) {
        own->least = used < least ? (least - used + own->length - 1) / own->length : 0;
        own->most = most;
        return own->least <= most ? share_out(orbits, number + 1, 0, count) : DLX_OK;
    }
    dlx_status status = DLX_OK;
    for (uint32_t chosen = 0; status == DLX_OK && chosen <= most; chosen++) {
        own->least = own->most = chosen;
        status = share_out(orbits, number + 1, used + chosen * own->length, count);
    }
    return status;
}

/* Adds the packings that a symmetry leaves as they are. */
static dlx_status add_unchanged(const struct attempt *attempt, const uint32_t *images,
                                struct number *count) {
    struct orbits orbits;
    const dlx_status status =
        orbits_find(&orbits, attempt, images) ? share_out(&orbits, 0, 0, count) : DLX_NO_MEMORY;
    orbits_free(&orbits);
    return status;
}

dlx_status count_packings(struct attempt *attempt, struct number *count) {
    if (attempt->is_ruled_out)
        return DLX_OK;
    if (!orbits_count_faster(attempt))
        return add_count(attempt->solver, count);
    const dlx_status status = attempt_try_weighings(attempt);
    return status == DLX_OK            ? add_unchanged(attempt, NULL, count)
           : status == DLX_NO_SOLUTION ? DLX_OK
                                       : status;
}

/* By Burnside's lemma the number of classes is the mean, over the symmetries, of the number of
 * packings that each leaves as they are. For the one that moves nothing that is the plain count. */
dlx_status count_classes(struct attempt *attempt, struct number *count) {
    dlx_status status = count_packings(attempt, count);
    if (status != DLX_OK || number_is_zero(count))
        return status;
    struct symmetries symmetries;
    if (!symmetries_find(&symmetries, &attempt->model))
        status = DLX_NO_MEMORY;
    for (uint32_t k = 0; status == DLX_OK && k < symmetries.count; k++)
        status = add_unchanged(attempt, symmetries.images[k], count);
    dlx_number_divide(count, symmetries.count + 1);
    symmetries_free(&symmetries);
    return status;
}
