/* Packings in any order: those of each case as the search finds them, each with its images. */
#include "pack/solve/cases.h"

struct lister {
    const struct attempt *attempt;
    visitor *visit;
    void *user;
    bool satisfied; /* the visitor wants no more */
    struct packing packing;
};

static void visit_images(struct lister *lister, const struct symmetry_case *own,
                         const uint32_t *options, uint32_t size) {
    if (!own) {
        model_packing(&lister->attempt->model, options, size, &lister->packing);
        lister->satisfied = !lister->visit(lister->user, lister->attempt, &lister->packing);
        return;
    }
    visit_images(lister, own->outer, options, size);
    uint32_t image[MAX_COPIES];
    for (uint32_t number = 1; number < own->count && !lister->satisfied; number++) {
        for (uint32_t k = 0; k < size; k++)
            image[k] = own->images[number][options[k]];
        visit_images(lister, own->outer, image, size);
    }
}

static void visit_solution(struct lister *lister, const struct symmetry_case *own) {
    uint32_t size;
    const uint32_t *options = dlx_solution(lister->attempt->solver, &size);
    visit_images(lister, own, options, size);
}

static dlx_status list_case(void *user, dlx_solver *solver, const struct symmetry_case *own) {
    struct lister *lister = user;
    dlx_status status = DLX_OK;
    for (dlx_start(solver); !lister->satisfied && (status = dlx_next(solver)) == DLX_OK;)
        visit_solution(lister, own);
    return lister->satisfied ? DLX_STOPPED : status == DLX_NO_SOLUTION ? DLX_OK : status;
}

dlx_status attempt_list_any(struct attempt *attempt, visitor *visit, void *user) {
    struct lister lister = {.attempt = attempt, .visit = visit, .user = user};
    if (attempt->request->wants_one) {
        visit_solution(&lister, NULL);
        return DLX_OK;
    }
    dlx_set(attempt->solver, DLX_SET_ANY_ORDER, true);
    const dlx_status status = for_each_case(attempt, attempt->solver, list_case, &lister);
    return lister.satisfied ? DLX_OK : status;
}
