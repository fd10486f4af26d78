/* A picture of a board, which then takes a few small pieces. */
#include "fuzz/harness.h"

#include <stdlib.h>
#include <string.h>

static void check_board_reads_back(const struct board *board) {
    struct capture text;
    FILE *out = capture_begin(&text);
    for (int32_t row = 0; row < (int32_t)board->rows; row++) {
        for (int32_t column = 0; column < (int32_t)board->columns; column++)
            putc(board_has(board, (struct point){row, column}) ? '#' : '.', out);
        putc('\n', out);
    }
    struct board copy;
    struct fault fault;
    REQUIRE(board_read(capture_end(&text), &copy, &fault) == DLX_OK);
    REQUIRE(copy.rows == board->rows && copy.columns == board->columns);
    REQUIRE(memcmp(copy.usable, board->usable, sizeof copy.usable) == 0);
    free(text.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct board board;
    struct fault fault;
    const dlx_status status = board_read((struct span){(const char *)data, size}, &board, &fault);
    if (status != DLX_OK) {
        check_refusal(status, &fault);
        return 0;
    }
    check_board_reads_back(&board);
    struct puzzle puzzle;
    struct picture picture;
    read_valid_pieces("##\n\n#.\n##\n\n##\n", (struct moves){.rotate = size % 2}, &puzzle);
    check_packing(&puzzle, &board, MODEL_SHAPES, &picture);
    puzzle_free(&puzzle);
    return 0;
}
