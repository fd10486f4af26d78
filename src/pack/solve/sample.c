#include "pack/solve/count.h"

#include "pack/solve/orbits.h"

static dlx_status draw_from(dlx_solver *solver, const struct attempt *attempt, uint64_t seed,
                            visitor *visit, void *user) {
    dlx_set(solver, DLX_SET_SEED, seed);
    dlx_status status;
    while ((status = dlx_sample(solver)) == DLX_OK) {
        uint32_t size;
        const uint32_t *options = dlx_solution(solver, &size);
        struct packing packing;
        model_packing(&attempt->model, options, size, &packing);
        if (!visit(user, attempt, &packing))
            break;
    }
    return status;
}

/* Without a symmetry the orbits are the model's own options, in the same order. */
dlx_status sample_packings(struct attempt *attempt, uint64_t seed, visitor *visit, void *user) {
    if (!orbits_count_faster(attempt))
        return draw_from(attempt->solver, attempt, seed, visit, user);
    struct orbits orbits;
    dlx_status status = orbits_find(&orbits, attempt, NULL) ? orbits_open(&orbits) : DLX_NO_MEMORY;
    if (status == DLX_OK)
        status = draw_from(orbits.solver, attempt, seed, visit, user);
    orbits_free(&orbits);
    return status;
}
