#include "pack/solve/attempt.h"

dlx_status open_extra_solver(const struct request *request, dlx_solver *solver,
                             const dlx_matrix *matrix) {
    if (!solver)
        return DLX_NO_MEMORY;
    return !request->open_extra || request->open_extra(request->user, solver, matrix) ? DLX_OK
                                                                                      : DLX_STOPPED;
}

void close_extra_solver(const struct request *request, dlx_solver *solver, dlx_matrix *matrix) {
    if (solver && request->close_extra)
        request->close_extra(request->user, solver, matrix);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
