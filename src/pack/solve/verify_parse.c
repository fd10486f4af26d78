/* Reading another program's answer as a picture of the board. */
#include "pack/solve/verify.h"

#include "pack/shapes/packing.h"

static bool is_piece(char letter, const struct puzzle *puzzle) {
    return puzzle_piece_named(puzzle, letter) != DLX_NONE ||
           hints_named(puzzle, letter, puzzle->hints.count);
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
        if (cells[k] == WALL_CELL && given != WALL_CELL)
            return FAIL_IN_LINE(text, where, "malformed: a '|' must be here, between two layers");
        if (cells[k] == WALL_CELL)
            continue;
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
    if (board ? rows != board->rows : rows > puzzle_max_side(puzzle))
        return FAIL_AT(text->fault, 0, 0, "malformed: its height is %u, %s %u", rows,
                       board ? "and the board's is" : "and the limit is",
                       board ? board->rows : puzzle_max_side(puzzle));
    const struct board frame = board ? *board : puzzle_square(puzzle, rows);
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

dlx_status answer_parse(struct span bytes, const struct puzzle *puzzle, const struct board *board,
                        struct picture *answer, struct fault *fault) {
    struct text text;
    dlx_status status = OPEN_TEXT(&text, bytes, fault);
    if (status == DLX_BAD_INPUT)
        status = FAIL_AT(fault, fault->line, fault->column, "malformed: it is not text");
    if (status == DLX_OK)
        status = read_picture(&text, puzzle, board, answer);
    dlx_text_close(&text);
    return status;
}
