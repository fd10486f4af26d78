#include "pack/solve/largest.h"

#include "pack/model/corners.h"

enum {
    LEAST_SIZE = 9, /* smaller pieces are quick to search all together */
    NODE_LIMIT =
        50000 /* without the small pieces the area cuts less, so a part can be the harder */
};

static dlx_status solve_part(const struct request *request, const struct puzzle *part,
                             const struct board *board) {
    struct model model;
    struct patterns patterns;
    dlx_status status = model_build(&model, part, board, MODEL_SHAPES);
    dlx_solver *solver = status == DLX_OK ? dlx_solver_new(model.matrix) : NULL;
    if (status == DLX_OK)
        status = open_extra_solver(request, solver, model.matrix);
    if (status == DLX_OK)
        status = guide_solver(solver, &model, request->rules_off, &patterns);
    if (status == DLX_OK)
        status = forbid_loose_corners(solver, &model);
    if (status == DLX_OK) {
        dlx_set(solver, DLX_SET_NODE_LIMIT, NODE_LIMIT);
        status = dlx_solve(solver);
    }
    close_extra_solver(request, solver, model.matrix);
    model.matrix = NULL;
    model_free(&model);
    return status;
}

/* Adds kind after kind, from the largest down. Pieces with half the board to spare nearly always
 * fit. A stop at the time limit comes again in the search that follows. */
dlx_status try_largest_pieces(const struct request *request, const struct model *whole) {
    const struct puzzle *puzzle = whole->puzzle;
    struct puzzle part = {.moves = puzzle->moves, .solid = puzzle->solid};
    bool is_added[MAX_PIECES] = {0};
    dlx_status status = DLX_OK;
    while (status == DLX_OK && !covers_every_cell(whole) &&
           part.piece_count + 1 < puzzle->kind_count) {
        uint32_t next = DLX_NONE;
        for (uint32_t kind = 0; kind < puzzle->kind_count; kind++)
            if (!is_added[kind] && (next == DLX_NONE || puzzle->kinds[kind].poses->size >
                                                            puzzle->kinds[next].poses->size))
                next = kind;
        const struct kind *kind = &puzzle->kinds[next];
        if (kind->poses->size < LEAST_SIZE)
            break;
        is_added[next] = true;
        struct piece piece = puzzle->pieces[kind->first_piece];
        piece.least = piece.most = kind->copies;
        if (!puzzle_add_piece(&part, kind->poses, piece))
            status = DLX_NO_MEMORY;
        else if (2 * part.area > whole->cell_count)
            status = solve_part(request, &part, &whole->board);
    }
    puzzle_free(&part);
    return status == DLX_STOPPED ? DLX_OK : status;
}
