#include "pack/solve/count.h"

#include "pack/solve/cases.h"
#include "pack/solve/orbits.h"

struct tally {
    struct number *count;
    uint64_t limit; /* 0 for none */
};

static bool is_at_limit(const struct tally *tally) {
    return tally->limit && dlx_number_reaches(tally->count, tally->limit);
}

static dlx_status add_count(dlx_solver *solver, uint32_t weight, struct number *count) {
    const char *decimal = NULL;
    struct number own = {0};
    dlx_status status = dlx_count(solver, &decimal);
    if (decimal &&
        !(dlx_number_parse(&own, decimal) &&
          dlx_number_multiply(&own, &(struct number){.low = weight}) && number_merge(count, &own)))
        status = DLX_NO_MEMORY;
    number_free(&own);
    return status;
}

static dlx_status count_case(void *user, dlx_solver *solver, const struct symmetry_case *own) {
    const struct tally *tally = user;
    if (is_at_limit(tally))
        return DLX_OK;
    dlx_set(solver, DLX_SET_COUNT_LIMIT, tally->limit ? (tally->limit - 1) / own->weight + 1 : 0);
    return add_count(solver, own->weight, tally->count);
}

/* Shares out each kind's copies among its classes of orbits in every possible way, and adds the
 * count of each way. The classes before `number` have their bounds, and hold `used` copies of its
 * kind. A kind's last class takes whatever is left, so it alone can keep a range. */
static dlx_status share_out(struct orbits *orbits, size_t number, uint32_t used,
                            struct number *count) {
    if (number == orbits->classes.count) {
        const dlx_status status = orbits_open(orbits);
        return status == DLX_OK ? add_count(orbits->solver, 1, count) : status;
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

/* Pieces that turn gain little from the model's weighings, once those have failed at the start. */
static dlx_status count_all(struct attempt *attempt, struct tally tally) {
    const struct model *model = &attempt->model;
    if (attempt->is_ruled_out)
        return DLX_OK;
    if (!orbits_count_faster(attempt) &&
        !(may_take_short_cuts(attempt) && covers_every_cell(model) && model->puzzle->moves.rotate))
        return for_each_case(attempt, attempt->solver, count_case, &tally);
    dlx_status status = attempt_try_weighings(attempt);
    if (status != DLX_OK)
        return status == DLX_NO_SOLUTION ? DLX_OK : status;
    struct orbits orbits;
    status = orbits_find(&orbits, attempt, NULL) ? orbits_open(&orbits) : DLX_NO_MEMORY;
    if (status == DLX_OK)
        status = for_each_case(attempt, orbits.solver, count_case, &tally);
    orbits_free(&orbits);
    return status;
}

static dlx_status keep_to_limit(const struct attempt *attempt, struct number *count,
                                dlx_status status) {
    const struct tally tally = {count, attempt->request->count_limit};
    return is_at_limit(&tally) && !number_set(count, tally.limit) ? DLX_NO_MEMORY : status;
}

dlx_status count_packings(struct attempt *attempt, struct number *count) {
    return keep_to_limit(attempt, count,
                         count_all(attempt, (struct tally){count, attempt->request->count_limit}));
}

/* By Burnside's lemma the number of classes is the mean, over the symmetries, of the number of
 * packings that each leaves as they are. For the one that moves nothing that is the plain count,
 * which alone may show that the mean reaches the limit. */
dlx_status count_classes(struct attempt *attempt, struct number *count) {
    struct symmetries symmetries;
    dlx_status status = symmetries_find(&symmetries, &attempt->model, attempt->request->mirror)
                            ? DLX_OK
                            : DLX_NO_MEMORY;
    struct tally tally = {count, 0};
    if (__builtin_mul_overflow(attempt->request->count_limit, (uint64_t)symmetries.count + 1,
                               &tally.limit))
        tally.limit = 0;
    if (status == DLX_OK)
        status = count_all(attempt, tally);
    for (uint32_t k = 0;
         status == DLX_OK && k < symmetries.count && !number_is_zero(count) && !is_at_limit(&tally);
         k++)
        status = add_unchanged(attempt, symmetries.images[k], count);
    dlx_number_divide(count, symmetries.count + 1);
    symmetries_free(&symmetries);
    return keep_to_limit(attempt, count, status);
}
