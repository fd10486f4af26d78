#include "support/setup.h"

#include "base/array.h"

static void hear(void *user, const struct attempt *attempt, enum milestone milestone,
                 uint32_t piece, uint32_t option) {
    (void)piece;
    (void)option;
    struct setup *setup = user;
    for (uint32_t k = 0; milestone == MILESTONE_CLOSING && k < LENGTH_OF(setup->totals); k++)
        setup->totals[k] += dlx_stat(attempt->solver, (dlx_statistic)k);
    if (milestone != MILESTONE_OPENED)
        return;
    dlx_set(attempt->solver, DLX_SET_ENGINE, setup->engine);
    dlx_set(attempt->solver, DLX_SET_MEMO, !setup->no_memo);
    dlx_set(attempt->solver, DLX_SET_LEARNING, !setup->no_learning);
    dlx_set(attempt->solver, DLX_SET_VECTORS, !setup->no_vectors);
    dlx_set(attempt->solver, DLX_SET_JOBS, 1 + setup->extra_jobs);
    dlx_set(attempt->solver, DLX_SET_NODE_LIMIT, setup->node_limit);
    if (setup->memory)
        dlx_set(attempt->solver, DLX_SET_MEMORY, setup->memory);
}

const struct request *request_for(struct setup *setup, const struct puzzle *puzzle,
                                  const struct board *board) {
    setup->request.puzzle = puzzle;
    setup->request.board = board;
    setup->request.listen = hear;
    setup->request.user = setup;
    return &setup->request;
}

dlx_status solve_with(struct setup *setup, const struct naive *pieces, naive_board text) {
    struct puzzle puzzle;
    struct attempt attempt = {0};
    struct packing packing;
    puzzle_of_naive(pieces, &puzzle);
    dlx_status status = attempt_find(&attempt, request_for(setup, &puzzle, NULL));
    if (status == DLX_OK)
        status = attempt_first(&attempt, &packing);
    if (status == DLX_OK)
        board_text(&attempt.model, &packing, text);
    attempt_close(&attempt);
    puzzle_free(&puzzle);
    setup->request.puzzle = NULL;
    return status;
}
