#include "pack/solve/copies.h"

#include "pack/solve/solve.h"

#include <stdlib.h>

static dlx_status match_one(const struct kind *kind, struct box box, const struct point *cells) {
    struct shape shape;
    if (!shape_of_points(box, cells, kind->poses[0].size, &shape))
        return DLX_NO_MEMORY;
    const bool matches = kind_has_pose(kind, &shape);
    free(shape.cells);
    return matches ? DLX_OK : DLX_NO_SOLUTION;
}

static dlx_status match_many(const struct puzzle *copies, struct box box, struct point *cells,
                             uint32_t count, bool rearrange) {
    struct board board = board_without_cells(box);
    for (uint32_t k = 0; k < count; k++)
        board_add(&board, cells[k]);
    const struct request request = {.puzzle = copies, .board = &board};
    struct attempt attempt = {0};
    struct packing packing;
    dlx_status status = attempt_find(&attempt, &request);
    if (status == DLX_OK && rearrange)
        status = attempt_first(&attempt, &packing);
    for (uint32_t copy = 0; status == DLX_OK && rearrange && copy < packing.count; copy++)
        cells += model_option_cells(&attempt.model, model_option_of(&attempt.model, &packing, copy),
                                    cells);
    attempt_close(&attempt);
    return status;
}

dlx_status separate_copies(const struct puzzle *puzzle, uint32_t piece, struct box box,
                           struct point *cells, uint32_t count, bool rearrange, enum fit *fit) {
    const struct shape *shape = &kind_of_piece(puzzle, piece)->poses[0];
    const struct moves moves = kind_of_piece(puzzle, piece)->moves;
    *fit = FIT_NONE;
    for (uint32_t tried = FIT_AS_ALLOWED; count % shape->size == 0 && tried < FIT_NONE; tried++) {
        const bool rotate = tried == FIT_ROTATED || tried == FIT_BOTH, flip = tried >= FIT_MIRRORED;
        if ((rotate && moves.rotate) || (flip && moves.flip))
            continue;
        struct puzzle copies = {.moves = {moves.rotate || rotate, moves.flip || flip},
                                .solid = puzzle->solid};
        dlx_status status = DLX_NO_MEMORY;
        if (puzzle_add_piece(&copies, shape, (struct piece){.name = 'A', .most = MAX_COPIES}))
            status = count == shape->size ? match_one(&copies.kinds[0], box, cells)
                                          : match_many(&copies, box, cells, count, rearrange);
        puzzle_free(&copies);
        if (status == DLX_OK)
            *fit = (enum fit)tried;
        if (status != DLX_NO_SOLUTION)
            return status;
    }
    return DLX_OK;
}
