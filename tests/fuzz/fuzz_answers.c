/* An answer for --verify, after a byte that chooses the board, the moves and the pieces. */
#include "fuzz/harness.h"

#include "pack/read/board.h"
#include "pack/solve/verify.h"

#include <string.h>

enum { SETTINGS = 16 };

struct setting {
    struct puzzle puzzle;
    struct board holed;
    const struct board *board;
    struct picture right;
};

/* Each setting is solved once, and kept. */
static const struct setting *setting_for(uint32_t choices) {
    static struct setting settings[SETTINGS];
    struct setting *setting = &settings[choices % SETTINGS];
    if (setting->puzzle.piece_count)
        return setting;
    struct fault fault;
    read_valid_pieces(choices & 8 ? "#.\n#.\n##\n\nD: 2\n##\n" : "#.\n#.\n##\n\n##\n\n##\n",
                      (struct moves){choices & 2, choices & 4}, &setting->puzzle);
    REQUIRE(board_read(dlx_span_of(".####\n##.##\n####.\n"), true, &setting->puzzle,
                       &setting->holed, &fault) == DLX_OK);
    setting->board = choices & 1 ? &setting->holed : NULL;
    REQUIRE(check_packing(&setting->puzzle, setting->board, MODEL_SHAPES, &setting->right));
    return setting;
}

static bool same_picture(const struct picture *left, const struct picture *right) {
    bool same = left->rows == right->rows;
    for (uint32_t row = 0; same && row < left->rows; row++)
        same = strcmp(left->cells[row], right->cells[row]) == 0;
    return same;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct span input = {(const char *)data, size};
    const struct setting *setting = setting_for(take_choices(&input));
    const struct puzzle *puzzle = &setting->puzzle;
    struct picture answer;
    struct judgement judgement;
    dlx_status status = answer_read(input, puzzle, setting->board, &answer, &judgement);
    if (status == DLX_OK) {
        check_answer_reads_back(&answer, puzzle, setting->board);
        REQUIRE(answer.rows >= setting->right.rows);
        status = answer_compare(&answer, &setting->right, puzzle, true, &judgement);
        REQUIRE((status == DLX_OK) == (answer.rows == setting->right.rows));
        status = answer_compare(&answer, &setting->right, puzzle, false, &judgement);
        REQUIRE((status == DLX_OK) == same_picture(&answer, &setting->right));
    }
    if (status != DLX_OK)
        check_refusal(status, &judgement.fault);
    return 0;
}
