#include "pack/verify.h"

#include <stdlib.h>
#include <string.h>

#define REJECT(judgement, reason, ...)                                                             \
    ((judgement)->verdict = (reason), FAIL_AT(&(judgement)->fault, 0, 0, __VA_ARGS__))

const char *verdict_name(enum verdict verdict) {
    static const char *const names[] = {"right",   "malformed", "missing",   "bent",
                                        "rotated", "mirrored",  "too-large", "not-first"};
    return names[verdict];
}

static bool is_piece(char letter, const struct puzzle *puzzle) {
    for (uint32_t piece = 0; piece < puzzle->piece_count; piece++)
        if (piece_letter(piece) == letter)
            return true;
    return false;
}

static dlx_status refuse_length(const struct text *text, const char *where, const char *fault,
                                uint32_t columns) {
    return FAIL_IN_LINE(text, where, "malformed: the row is too %s for a board of width %u", fault,
                        columns);
}

static dlx_status read_row(const struct text *text, struct span row, const struct puzzle *puzzle,
                           char *cells, uint32_t columns) {
    for (size_t k = 0; k < row.length || k < columns; k++) {
        const char given = (char)(k < row.length ? row.at[k] : NO_CELL);
        const char *where = row.at + (k < row.length ? k : row.length);
        if (k >= columns || cells[k] == NO_CELL) {
            if (is_space(given) || (k < columns && given == EMPTY_CELL))
                continue;
            return k < columns ? FAIL_IN_LINE(text, where, "malformed: the board has a hole here")
                               : refuse_length(text, where, "long", columns);
        }
        if (k >= row.length)
            return refuse_length(text, where, "short", columns);
        if (given != EMPTY_CELL && !is_piece(given, puzzle))
            return FAIL_IN_LINE(text, where, "malformed: this is neither '.' nor a piece's letter");
        cells[k] = given;
    }
    return DLX_OK;
}

static dlx_status read_picture(struct text *text, const struct puzzle *puzzle,
                               const struct board *board, struct picture *answer) {
    uint32_t first = 0, rows = 0;
    bool says_error = false;
    while (dlx_text_next_line(text)) {
        const struct span row = dlx_span_trim(text->line);
        first = first || !row.length ? first : text->line_number;
        rows = row.length ? text->line_number - first + 1 : rows;
        says_error |= row.length == 5 && dlx_span_starts_like(row, "error");
    }
    if (rows == 1 && says_error)
        return FAIL_AT(text->fault, 0, 0,
                       "malformed: it reports an error, but the pieces are valid");
    if (rows == 0)
        return FAIL_AT(text->fault, 0, 0, "malformed: it is empty");
    if (board ? rows != board->rows : rows > MAX_SIDE)
        return FAIL_AT(text->fault, 0, 0, "malformed: its height is %u, %s %u", rows,
                       board ? "and the board's is" : "and the limit is",
                       board ? board->rows : MAX_SIDE);
    const struct board frame = board ? *board : board_rectangle(rows, rows);
    picture_of_board(&frame, answer);
    dlx_text_rewind(text);
    dlx_status status = DLX_OK;
    while (status == DLX_OK && dlx_text_next_line(text)) {
        const uint32_t row = text->line_number - first;
        if (row >= rows)
            continue;
        /* Spaces at the start of a row are holes, if the board has any there. */
        const bool indented = answer->cells[row][0] == NO_CELL;
        status = read_row(text, indented ? text->line : dlx_span_trim(text->line), puzzle,
                          answer->cells[row], frame.columns);
    }
    return status;
}

/* Fills in the cells and the size; the cells keep their places on the board. */
static void find_piece(const struct picture *picture, uint32_t piece, struct shape *shape) {
    shape->size = 0;
    for (uint32_t row = 0; row < picture->rows; row++)
        for (uint32_t column = 0; column < picture->columns; column++)
            if (picture->cells[row][column] == piece_letter(piece))
                shape->cells[shape->size++] = (struct point){(int32_t)row, (int32_t)column};
}

static dlx_status check_piece(const struct picture *answer, const struct puzzle *puzzle,
                              uint32_t piece, struct judgement *judgement) {
    const struct kind *kind = &puzzle->kinds[puzzle->kind_of[piece]];
    const char letter = piece_letter(piece);
    struct point cells[MAX_SIDE * MAX_SIDE];
    struct shape shape = {.cells = cells};
    find_piece(answer, piece, &shape);
    if (shape.size == 0)
        return REJECT(judgement, VERDICT_MISSING, "piece %c is missing", letter);
    const struct point at = {cells[0].row + 1, cells[0].column + 1};
    if (shape.size != kind->poses[0].size)
        return REJECT(judgement, VERDICT_BENT,
                      "piece %c, at row %d, column %d, is bent: it has %u cells, not %u", letter,
                      at.row, at.column, shape.size, kind->poses[0].size);
    shape_normalise(&shape);
    enum verdict harm = VERDICT_BENT;
    for (uint32_t motion = 0; motion < MOTION_COUNT; motion++) {
        struct shape moved;
        if (!shape_moved(&shape, motion, &moved))
            return DLX_NO_MEMORY;
        const bool matches = kind_has_pose(kind, &moved);
        free(moved.cells);
        if (matches && motion == 0)
            return DLX_OK;
        if (matches && (harm == VERDICT_BENT || motion % 2 == 0))
            harm = motion % 2 ? VERDICT_MIRRORED : VERDICT_ROTATED;
    }
    return REJECT(judgement, harm, "piece %c, at row %d, column %d, is %s", letter, at.row,
                  at.column,
                  harm != VERDICT_BENT ? verdict_name(harm) : "bent: it does not have its shape");
}

dlx_status answer_read(struct span bytes, const struct puzzle *puzzle, const struct board *board,
                       struct picture *answer, struct judgement *judgement) {
    struct fault *fault = &judgement->fault;
    struct text text;
    dlx_status status = OPEN_TEXT(&text, bytes, fault);
    if (status == DLX_BAD_INPUT)
        status = FAIL_AT(fault, fault->line, fault->column, "malformed: it is not text");
    if (status == DLX_OK)
        status = read_picture(&text, puzzle, board, answer);
    judgement->verdict = status == DLX_OK ? VERDICT_RIGHT : VERDICT_MALFORMED;
    for (uint32_t piece = 0; status == DLX_OK && piece < puzzle->piece_count; piece++)
        status = check_piece(answer, puzzle, piece, judgement);
    dlx_text_close(&text);
    return status;
}

dlx_status answer_compare(const struct picture *answer, const struct picture *right,
                          const struct puzzle *puzzle, bool any_order,
                          struct judgement *judgement) {
    judgement->verdict = VERDICT_RIGHT;
    if (answer->rows != right->rows)
        return REJECT(judgement, VERDICT_TOO_LARGE,
                      "the square is larger than needed: %ux%u, but %ux%u will do", answer->rows,
                      answer->columns, right->rows, right->columns);
    struct point given_cells[MAX_SIDE * MAX_SIDE], best_cells[MAX_SIDE * MAX_SIDE];
    struct shape given = {.cells = given_cells}, best = {.cells = best_cells};
    for (uint32_t piece = 0; !any_order && piece < puzzle->piece_count; piece++) {
        find_piece(answer, piece, &given);
        find_piece(right, piece, &best);
        for (uint32_t k = 0; k < best.size && k < given.size; k++)
            if (memcmp(&given_cells[k], &best_cells[k], sizeof *best_cells) != 0)
                return REJECT(judgement, VERDICT_NOT_FIRST,
                              "valid, but not the first: piece %c could lie earlier, %s row %d, "
                              "column %d instead of row %d, column %d",
                              piece_letter(piece), k ? "turned to take" : "starting at",
                              best_cells[k].row + 1, best_cells[k].column + 1,
                              given_cells[k].row + 1, given_cells[k].column + 1);
    }
    return DLX_OK;
}
