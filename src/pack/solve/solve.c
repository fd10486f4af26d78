/* Board after board, until the pieces fit. */
#include "pack/solve/solve.h"

#include "pack/model/obstacle.h"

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
    return DLX_OK;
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

uint32_t least_side(const struct puzzle *puzzle) {
    uint32_t side = kind_length(puzzle_longest(puzzle));
    while (side * side < puzzle->area)
        side++;
    return side;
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
                                          : dlx_solve(attempt->solver);
    if (status == DLX_OK || status == DLX_NO_SOLUTION)
        report_milestone(attempt, status == DLX_OK ? MILESTONE_FITS : MILESTONE_FAILS, 0, DLX_NONE);
    return status;
}

dlx_status attempt_find(struct attempt *attempt, const struct request *request) {
    if (request->board)
        return try_board(attempt, request, request->board);
    dlx_status status = DLX_NO_SOLUTION;
    for (uint32_t side = least_side(request->puzzle); status == DLX_NO_SOLUTION && side <= MAX_SIDE;
         side++) {
        const struct board square = board_rectangle(side, side);
        status = try_board(attempt, request, &square);
    }
    return status;
}
