/* A picture of a board, which then takes a few small pieces. */
#include "fuzz/harness.h"

#include "pack/read/board.h"

#include <stdlib.h>
#include <string.h>

static void check_board_reads_back(const struct board *board) {
    struct picture picture;
    struct capture text;
    FILE *out = capture_begin(&text);
    picture_of_board(board, &picture);
    for (uint32_t row = 0; row < picture.rows; row++) {
        for (const char *cell = picture.cells[row]; *cell; cell++)
            putc(*cell == EMPTY_CELL ? '#' : *cell == NO_CELL ? '.' : *cell, out);
        putc('\n', out);
    }
    struct puzzle no_pieces = {0};
    struct board copy;
    struct fault fault;
    REQUIRE(board_read(capture_end(&text), true, &no_pieces, &copy, &fault) == DLX_OK);
    REQUIRE(memcmp(&copy.box, &board->box, sizeof copy.box) == 0);
    for (uint32_t word = 0; word < BOARD_WORDS; word++)
        REQUIRE(copy.usable[word] == (board->usable[word] | board->reserved[word]));
    puzzle_free(&no_pieces);
    free(text.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct puzzle puzzle;
    struct board board;
    struct fault fault;
    read_valid_pieces(size % 3 ? "##\n\n#.\n##\n\n##\n" : "A: 1-9\n##\n\nB: 0-2\n#.\n##\n",
                      (struct moves){.rotate = size % 2}, &puzzle);
    const dlx_status status =
        board_read((struct span){(const char *)data, size}, size % 7 != 0, &puzzle, &board, &fault);
    if (status == DLX_OK) {
        struct picture picture;
        check_board_reads_back(&board);
        check_packing(&puzzle, &board, MODEL_SHAPES, &picture);
    } else {
        check_refusal(status, &fault);
    }
    puzzle_free(&puzzle);
    return 0;
}
