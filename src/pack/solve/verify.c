#include "pack/solve/verify.h"

#include "pack/shapes/packing.h"
#include "pack/solve/copies.h"

#define REJECT(judgement, reason, ...)                                                             \
    ((judgement)->verdict = (reason), FAIL_AT(&(judgement)->fault, 0, 0, __VA_ARGS__))

const char *verdict_name(enum verdict verdict) {
    static const char *const names[] = {"right",   "malformed", "missing",   "bent",
                                        "rotated", "mirrored",  "too-large", "not-first",
                                        "copies",  "hint",      "unfilled"};
    return names[verdict];
}

/* Checks the cells whose contents the board decides. */
static dlx_status check_cells(const struct picture *answer, const struct puzzle *puzzle,
                              const struct board *board, struct judgement *judgement) {
    struct picture given;
    picture_with_hints(board, puzzle, &given);
    for (uint32_t index = 0; index < board->rows * board->columns; index++) {
        const struct point at = board_point(board, index);
        const char cell = answer->cells[at.row][at.column], wanted = given.cells[at.row][at.column];
        char place[PLACE_TEXT];
        if (board_reserves(board, at) && cell != wanted && wanted == EMPTY_CELL)
            return REJECT(judgement, VERDICT_HINT, "piece %c covers %s, which must stay empty",
                          cell, box_cell_words(board->box, at, place));
        if (board_reserves(board, at) && cell != wanted)
            return REJECT(judgement, VERDICT_HINT, "the board has a hint for piece %c at %s",
                          wanted, box_cell_words(board->box, at, place));
        if (board_has(board, at) && cell == EMPTY_CELL && puzzle->fills)
            return REJECT(judgement, VERDICT_UNFILLED,
                          "%s is empty, but every cell must be covered",
                          box_cell_words(board->box, at, place));
        if (board_has(board, at) && cell != EMPTY_CELL &&
            puzzle_piece_named(puzzle, cell) == DLX_NONE)
            return REJECT(judgement, VERDICT_COPIES, "piece %c is also at %s, besides its hint",
                          cell, box_cell_words(board->box, at, place));
    }
    return DLX_OK;
}

/* Writes the cells that have a name, apart from any board's hints, and returns how many. */
static uint32_t find_cells(const struct picture *picture, const struct board *board, char name,
                           struct point *cells) {
    uint32_t count = 0;
    for (struct point at = {0, 0}; at.row < (int32_t)picture->rows; at.row++)
        for (at.column = 0; at.column < (int32_t)picture->columns; at.column++)
            if (picture->cells[at.row][at.column] == name && (!board || board_has(board, at)))
                cells[count++] = at;
    return count;
}

static dlx_status check_piece(const struct picture *answer, const struct puzzle *puzzle,
                              const struct board *board, uint32_t piece,
                              struct judgement *judgement) {
    const struct piece *own = &puzzle->pieces[piece];
    struct point cells[MAX_BOARD_CELLS];
    const uint32_t count = find_cells(answer, board, own->name, cells);
    const uint32_t size = kind_of_piece(puzzle, piece)->poses[0].size, copies = count / size;
    const uint32_t hints = hints_named(puzzle, own->name, puzzle->hints.count);
    if (count == 0 && own->least == 0)
        return DLX_OK;
    if (count == 0 && hints == 0)
        return REJECT(judgement, VERDICT_MISSING, "piece %c is missing", own->name);
    char place[PLACE_TEXT];
    if (count % size || (copies > 1 && own->most + hints == 1))
        return REJECT(judgement, VERDICT_BENT,
                      "piece %c, at %s, is bent: it has %u cells, not %s%u", own->name,
                      box_cell_words(answer->box, cells[0], place), count,
                      own->most > 1 ? "a multiple of " : "", size);
    if (copies < own->least || copies > own->most)
        return REJECT(judgement, VERDICT_COPIES, "piece %c has cells for %u cop%s, but %s %u",
                      own->name, copies + hints, copies + hints == 1 ? "y" : "ies",
                      copies < own->least ? "needs" : "may have only",
                      (copies < own->least ? own->least : own->most) + hints);
    enum fit fit;
    const dlx_status status =
        separate_copies(puzzle, piece, answer->box, cells, count, false, &fit);
    if (status != DLX_OK || fit == FIT_AS_ALLOWED)
        return status;
    const enum verdict harm = fit == FIT_NONE      ? VERDICT_BENT
                              : fit == FIT_ROTATED ? VERDICT_ROTATED
                                                   : VERDICT_MIRRORED;
    if (copies > 1)
        return REJECT(judgement, harm, "some copy of piece %c is %s", own->name,
                      verdict_name(harm));
    return REJECT(judgement, harm, "piece %c, at %s, is %s%s", own->name,
                  box_cell_words(answer->box, cells[0], place), verdict_name(harm),
                  harm == VERDICT_BENT ? ": it does not have its shape" : "");
}

dlx_status answer_read(struct span bytes, const struct puzzle *puzzle, const struct board *board,
                       struct picture *answer, struct judgement *judgement) {
    dlx_status status = answer_parse(bytes, puzzle, board, answer, &judgement->fault);
    judgement->verdict = status == DLX_OK ? VERDICT_RIGHT : VERDICT_MALFORMED;
    if (status == DLX_OK && board)
        status = check_cells(answer, puzzle, board, judgement);
    for (uint32_t piece = 0; status == DLX_OK && piece < puzzle->piece_count; piece++)
        status = check_piece(answer, puzzle, board, piece, judgement);
    return status;
}

static dlx_status compare_piece(const struct picture *answer, const struct picture *right,
                                char name, struct judgement *judgement) {
    struct point given[MAX_BOARD_CELLS], best[MAX_BOARD_CELLS];
    const uint32_t given_size = find_cells(answer, NULL, name, given),
                   best_size = find_cells(right, NULL, name, best);
    char best_place[PLACE_TEXT], given_place[PLACE_TEXT];
    for (uint32_t k = 0; k < best_size && k < given_size; k++)
        if (reading_order(&given[k], &best[k]) != 0)
            return REJECT(
                judgement, VERDICT_NOT_FIRST,
                "valid, but not the first: piece %c could lie earlier, %s %s instead of %s", name,
                k ? "turned to take" : "starting at",
                box_cell_words(right->box, best[k], best_place),
                box_cell_words(right->box, given[k], given_place));
    return DLX_OK;
}

/* A picture does not tell copies apart, so it cannot show which of them could lie earlier. */
static dlx_status compare_cells(const struct picture *answer, const struct picture *right,
                                struct judgement *judgement) {
    char place[PLACE_TEXT];
    for (struct point at = {0, 0}; at.row < (int32_t)right->rows; at.row++)
        for (at.column = 0; at.column < (int32_t)right->columns; at.column++)
            if (answer->cells[at.row][at.column] != right->cells[at.row][at.column])
                return REJECT(judgement, VERDICT_NOT_FIRST,
                              "valid, but not the first, which has '%c' instead of '%c' at %s",
                              right->cells[at.row][at.column], answer->cells[at.row][at.column],
                              box_cell_words(right->box, at, place));
    return DLX_OK;
}

dlx_status answer_compare(const struct picture *answer, const struct picture *right,
                          const struct puzzle *puzzle, bool any_order,
                          struct judgement *judgement) {
    judgement->verdict = VERDICT_RIGHT;
    if (answer->rows != right->rows)
        return REJECT(judgement, VERDICT_TOO_LARGE,
                      "the square is larger than needed: %ux%u, but %ux%u will do", answer->rows,
                      answer->rows, right->rows, right->rows);
    if (any_order)
        return DLX_OK;
    if (puzzle->has_copies)
        return compare_cells(answer, right, judgement);
    dlx_status status = DLX_OK;
    for (uint32_t piece = 0; status == DLX_OK && piece < puzzle->piece_count; piece++)
        status = compare_piece(answer, right, puzzle->pieces[piece].name, judgement);
    return status;
}
