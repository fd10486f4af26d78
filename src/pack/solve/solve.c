/* Board after board, until the pieces fit. */
#include "pack/solve/solve.h"

#include "pack/model/corners.h"
#include "pack/model/obstacle.h"
#include "pack/solve/largest.h"
#include "pack/solve/skyline.h"

static dlx_status assume(struct attempt *attempt) {
    const struct request *request = attempt->request;
    dlx_status status = DLX_OK;
    attempt->clashing = DLX_NONE;
    for (size_t k = 0; status == DLX_OK && k < request->assumption_count; k++) {
        const struct option_assumption own = request->assumptions[k];
        status = (own.is_forced ? dlx_force : dlx_forbid)(attempt->solver, own.option);
        attempt->clashing = status == DLX_NO_SOLUTION ? own.option : DLX_NONE;
    }
    if (request->wants_one && may_take_short_cuts(attempt) && is_all_rectangles(&attempt->model)) {
        status = forbid_loose_corners(attempt->solver, &attempt->model);
        if (status == DLX_OK)
            status = try_largest_pieces(request, &attempt->model);
    }
    attempt->is_ruled_out |= status == DLX_NO_SOLUTION;
    return status == DLX_NO_SOLUTION ? DLX_OK : status;
}

dlx_status attempt_open(struct attempt *attempt, const struct request *request,
                        const struct board *board) {
    const struct board own_board = *board; /* it may be part of the attempt being closed */
    attempt_close(attempt);
    attempt->request = request;
    dlx_status status = model_build(&attempt->model, request->puzzle, &own_board, request->model);
    if (status != DLX_OK)
        return status;
    dlx_solver *solver = dlx_solver_new(attempt->model.matrix);
    status = solver ? guide_solver(solver, &attempt->model, request->rules_off, &attempt->patterns)
                    : DLX_NO_MEMORY;
    if (status == DLX_OK && !request->is_dumped)
        status = add_parity(solver, &attempt->model, request->rules_off, &attempt->patterns);
    if (status != DLX_OK) {
        dlx_solver_free(solver);
        return status;
    }
    attempt->solver = solver;
    struct obstacle obstacle;
    attempt->is_ruled_out =
        request->puzzle->fills && find_obstacle(&attempt->model, request->rules_off, &obstacle);
    dlx_set(solver, DLX_SET_BRANCH, request->branch);
    report_milestone(attempt, MILESTONE_OPENED, 0, DLX_NONE);
    return assume(attempt);
}

void attempt_close(struct attempt *attempt) {
    if (attempt->solver)
        report_milestone(attempt, MILESTONE_CLOSING, 0, DLX_NONE);
    dlx_solver_free(attempt->solver);
    model_free(&attempt->model);
    *attempt = (struct attempt){0};
}

static bool note_weighing(void *user, const dlx_event *event) {
    *(bool *)user |=
        event->depth == 0 && (event->kind == DLX_EVENT_WEIGHT || event->kind == DLX_EVENT_RESIDUE);
    return false;
}

dlx_status attempt_try_weighings(struct attempt *attempt) {
    bool is_ruled_out = false;
    if (!attempt->patterns.count)
        return DLX_OK;
    dlx_observe(attempt->solver, note_weighing, &is_ruled_out);
    const dlx_status status = dlx_solve(attempt->solver);
    dlx_observe(attempt->solver, NULL, NULL);
    return is_ruled_out ? DLX_NO_SOLUTION : status == DLX_STOPPED ? DLX_OK : status;
}

static dlx_status try_board(struct attempt *attempt, const struct request *request,
                            const struct board *board) {
    dlx_status status = attempt_open(attempt, request, board);
    if (status != DLX_OK)
        return status;
    attempt->questions++;
    dlx_start(attempt->solver);
    status = attempt->is_ruled_out        ? DLX_NO_SOLUTION
             : searches_in_order(request) ? dlx_next(attempt->solver)
             : suits_skyline(attempt)     ? solve_with_skyline(attempt, true)
                                          : dlx_solve(attempt->solver);
    if (status == DLX_OK || status == DLX_NO_SOLUTION)
        report_milestone(attempt, status == DLX_OK ? MILESTONE_FITS : MILESTONE_FAILS, 0, DLX_NONE);
    return status;
}

dlx_status attempt_find(struct attempt *attempt, const struct request *request) {
    if (request->board)
        return try_board(attempt, request, request->board);
    dlx_status status = DLX_NO_SOLUTION;
    for (uint32_t side = puzzle_least_side(request->puzzle);
         status == DLX_NO_SOLUTION && side <= puzzle_max_side(request->puzzle); side++) {
        const struct board square = puzzle_square(request->puzzle, side);
        status = try_board(attempt, request, &square);
    }
    return status;
}
