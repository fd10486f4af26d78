#include "dlx/simplify/packing/rewrite.h"

#include "dlx/api/solver.h"
#include "dlx/simplify/packing/packing.h"

#include <string.h>

struct rewrite {
    struct packing_form form;
    dlx_solver *solver;
};

static dlx_status rewrite_with(const dlx_matrix *matrix, bool up_to_swaps,
                               struct rewrite **result) {
    struct rewrite *rewrite = calloc(1, sizeof *rewrite);
    bool fine = rewrite && dlx_packing_find(&rewrite->form, matrix, up_to_swaps);
    if (fine && rewrite->form.matrix) {
        struct hints *hints = &rewrite->form.hints;
        rewrite->solver = dlx_solver_new(rewrite->form.matrix);
        fine = rewrite->solver;
        if (fine) {
            rewrite->solver->settings.weighings = hints->weighings;
            hints->weighings = (struct weighings){0};
        }
        for (size_t k = 0; fine && k < hints->order_count; k++)
            fine = dlx_branch_on(rewrite->solver, hints->orders + k * hints->cell_count,
                                 hints->cell_count) == DLX_OK;
    }
    *result = fine && rewrite->solver ? rewrite : NULL;
    if (!*result)
        dlx_rewrite_free(rewrite);
    return fine ? DLX_OK : DLX_NO_MEMORY;
}

dlx_status dlx_rewrite(const dlx_matrix *matrix, struct rewrite **rewrite) {
    return rewrite_with(matrix, false, rewrite);
}

dlx_status dlx_rewrite_up_to_swaps(const dlx_matrix *matrix, struct rewrite **rewrite) {
    return rewrite_with(matrix, true, rewrite);
}

void dlx_rewrite_free(struct rewrite *rewrite) {
    if (!rewrite)
        return;
    dlx_solver_free(rewrite->solver);
    dlx_packing_free(&rewrite->form);
    free(rewrite);
}

dlx_solver *dlx_rewrite_solver(struct rewrite *rewrite) {
    return rewrite->solver;
}

uint32_t dlx_rewrite_solution(const struct rewrite *rewrite, uint32_t *options) {
    uint32_t size;
    const uint32_t *solution = dlx_solution(rewrite->solver, &size);
    memcpy(options, solution, size * sizeof *options);
    dlx_packing_lift(&rewrite->form, options, size);
    return size;
}

bool dlx_rewrite_scale_count(const struct rewrite *rewrite, struct number *count) {
    return dlx_packing_scale_count(&rewrite->form, count);
}
