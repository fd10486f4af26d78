/* Pieces on any lattice, after a byte that chooses it and the moves; then '~' and their board. */
#include "fuzz/harness.h"

#include "pack/read/board.h"
#include "pack/read/pieces.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct span input = {(const char *)data, size};
    const uint32_t choices = take_choices(&input);
    const struct reading_rules rules = {.any_shape = true,
                                        .lattice = (enum lattice_id)(choices % LATTICE_COUNT),
                                        .moves = {choices & 4, choices & 8},
                                        .min_pieces = 1,
                                        .max_pieces = MAX_PIECES};
    const char *mark = input.length ? memchr(input.at, '~', input.length) : NULL;
    if (!mark)
        return 0;
    const struct span pieces = {input.at, (size_t)(mark - input.at)};
    const struct span drawing = {mark + 1, input.length - pieces.length - 1};

    struct puzzle puzzle;
    struct board board;
    struct fault fault;
    struct picture picture;
    dlx_status status = puzzle_read(pieces, &rules, &puzzle, &fault);
    if (status == DLX_OK)
        status = board_read(drawing, true, &puzzle, &board, &fault);
    if (status == DLX_OK)
        check_packing(&puzzle, &board, MODEL_SHAPES, &picture);
    else
        check_refusal(status, &fault);
    puzzle_free(&puzzle);
    return 0;
}
