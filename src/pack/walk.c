/* Packings in lexicographic order, from an engine that searches in any order it likes.
 *
 * Go through A's placements in order, and keep the first with which the packing can be completed;
 * then B's, and so on. The engine's latest completion is a witness: a placement in it needs no
 * search. A placement that is passed over is forbidden, which in the shapes model also closes it to
 * the later copies, and so keeps them in order. */
#include "pack/solve.h"

struct walk {
    struct attempt *attempt;
    visitor *visit;
    void *user;
    struct packing packing;
    bool satisfied; /* the visitor wants no more */
};

static bool is_witnessed(const dlx_solver *solver, uint32_t option) {
    uint32_t size;
    const uint32_t *witness = dlx_solution(solver, &size);
    for (uint32_t k = 0; k < size; k++)
        if (witness[k] == option)
            return true;
    return false;
}

static dlx_status ask(struct attempt *attempt, uint32_t piece, uint32_t option) {
    attempt->questions++;
    const dlx_status status = dlx_solve(attempt->solver);
    if (status == DLX_OK || status == DLX_NO_SOLUTION)
        report_milestone(attempt, status == DLX_OK ? MILESTONE_YES : MILESTONE_NO, piece, option);
    return status;
}

/* Forces an option that is open, and tells whether the packing can then be completed. */
static dlx_status try_option(struct attempt *attempt, uint32_t piece, uint32_t option) {
    const bool witnessed = is_witnessed(attempt->solver, option);
    report_milestone(attempt, witnessed ? MILESTONE_WITNESSED : MILESTONE_QUESTION, piece, option);
    const dlx_status status = dlx_force(attempt->solver, option);
    return status != DLX_OK || witnessed ? status : ask(attempt, piece, option);
}

/* The witness must agree with the assumptions on entry, and is kept so from option to option. */
static dlx_status place(struct walk *walk, uint32_t piece) {
    struct attempt *attempt = walk->attempt;
    const struct model *model = &attempt->model;
    if (piece == model->puzzle->piece_count) {
        walk->satisfied = !walk->visit(walk->user, attempt, &walk->packing);
        return DLX_OK;
    }
    const uint32_t group = model_group_of_piece(model, piece), first = model->first_option[group];
    uint32_t forbidden = 0;
    dlx_status status = DLX_OK;
    for (uint32_t option = first; status == DLX_OK && option < model->first_option[group + 1];
         option++) {
        if (!dlx_is_open(attempt->solver, option))
            continue;
        status = try_option(attempt, piece, option);
        const bool fits = status == DLX_OK;
        walk->packing.placements[piece] = option - first;
        if (fits)
            status = place(walk, piece + 1);
        if (walk->satisfied || (status != DLX_OK && status != DLX_NO_SOLUTION))
            return status;
        dlx_retract(attempt->solver);
        status = dlx_forbid(attempt->solver, option);
        forbidden++;
        if (status == DLX_OK && fits) {
            report_milestone(attempt, MILESTONE_REMAINDER, piece, option);
            status = ask(attempt, piece, DLX_NONE);
        }
    }
    if (status != DLX_OK && status != DLX_NO_SOLUTION)
        return status;
    while (forbidden-- > 0)
        dlx_retract(attempt->solver);
    return DLX_OK;
}

static dlx_status follow_search(struct walk *walk) {
    struct attempt *attempt = walk->attempt;
    dlx_status status = DLX_OK;
    for (; status == DLX_OK; status = dlx_next(attempt->solver)) {
        uint32_t size;
        const uint32_t *options = dlx_solution(attempt->solver, &size);
        for (uint32_t piece = 0; piece < size; piece++)
            walk->packing.placements[piece] = options[piece] - attempt->model.first_option[piece];
        if (!walk->visit(walk->user, attempt, &walk->packing))
            return DLX_OK;
    }
    return status == DLX_NO_SOLUTION ? DLX_OK : status;
}

dlx_status attempt_walk(struct attempt *attempt, visitor *visit, void *user) {
    struct walk walk = {.attempt = attempt, .visit = visit, .user = user};
    return searches_in_order(attempt->request) ? follow_search(&walk) : place(&walk, 0);
}

static bool keep_first(void *user, const struct attempt *attempt, const struct packing *packing) {
    (void)attempt;
    *(struct packing *)user = *packing;
    return false;
}

dlx_status attempt_first(struct attempt *attempt, struct packing *packing) {
    return attempt_walk(attempt, keep_first, packing);
}
