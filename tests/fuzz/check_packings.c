/* The promise about a packing: what fillit prints, --verify accepts as the same. */
#include "fuzz/harness.h"

#include "pack/read/pieces.h"

#include "pack/solve/verify.h"
#include "view/answers/pictures.h"
#include "view/trace/pack_words.h"

#include <stdlib.h>
#include <string.h>

/* Past these, building the matrix takes too long to be worth a run. */
enum { MOST_PIECE_CELLS = 70, MOST_BOARD_CELLS = 200 };

void read_valid_pieces(const char *pieces, struct moves moves, struct puzzle *puzzle) {
    const struct reading_rules rules = {
        .max_pieces = MAX_PIECES, .any_shape = true, .moves = moves};
    struct fault fault;
    REQUIRE(puzzle_read(dlx_span_of(pieces), &rules, puzzle, &fault) == DLX_OK);
}

void check_answer_reads_back(const struct picture *picture, const struct puzzle *puzzle,
                             const struct board *board) {
    struct capture text;
    struct picture copy;
    struct judgement judgement;
    write_picture(capture_begin(&text), picture, false);
    REQUIRE(answer_read(capture_end(&text), puzzle, board, &copy, &judgement) == DLX_OK);
    REQUIRE(answer_compare(&copy, picture, puzzle, false, &judgement) == DLX_OK);
    for (uint32_t row = 0; row < picture->rows; row++)
        REQUIRE(strcmp(copy.cells[row], picture->cells[row]) == 0);
    free(text.bytes);
}

static void limit_nodes(void *user, const struct attempt *attempt, enum milestone milestone,
                        uint32_t piece, uint32_t option) {
    (void)user, (void)piece, (void)option;
    if (milestone == MILESTONE_OPENED)
        REQUIRE(dlx_set(attempt->solver, DLX_SET_NODE_LIMIT, NODE_BUDGET) == DLX_OK);
}

bool check_packing(const struct puzzle *puzzle, const struct board *board, enum model_kind model,
                   struct picture *picture) {
    if ((puzzle->fills || puzzle->solid) && !board)
        return false;
    if (puzzle->area > MOST_PIECE_CELLS ||
        (board ? board_area(board) : puzzle_least_side(puzzle) * puzzle_least_side(puzzle)) >
            MOST_BOARD_CELLS)
        return false;
    const struct request request = {
        .puzzle = puzzle, .board = board, .model = model, .listen = limit_nodes};
    struct attempt attempt = {0};
    struct packing packing;
    dlx_status status = attempt_find(&attempt, &request);
    if (status == DLX_OK)
        status = attempt_first(&attempt, &packing);
    REQUIRE(status == DLX_OK || status == DLX_STOPPED || (board && status == DLX_NO_SOLUTION));
    if (status == DLX_OK) {
        model_draw(&attempt.model, &packing, picture);
        check_answer_reads_back(picture, puzzle, board);
    }
    const struct subject subject = pack_subject(&attempt);
    check_dumps(&subject);
    attempt_close(&attempt);
    return status == DLX_OK;
}
