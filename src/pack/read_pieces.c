/* Reading a file of pieces: blocks of '#' and '.', with blank lines between them. */
#include "pack/puzzle.h"

#include "base/array.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIDE = 4, TETROMINO_CELLS = 4 };

struct piece_reader {
    struct text text;
    const struct reading_rules *rules;
    struct puzzle *puzzle;
    bool dotted; /* the file has a '.' somewhere */
    /* The block being read */
    uint32_t first_line, rows, indent;
    size_t width;
    ARRAY(struct point) cells;
    ARRAY(uint32_t) cell_columns; /* in the file, for messages */
};

static dlx_status check_characters(const struct piece_reader *reader, struct span row) {
    for (size_t k = 0; k < row.length; k++) {
        if (row.at[k] == '#' || row.at[k] == '.')
            continue;
        const struct span rest = {row.at + k, row.length - k};
        const size_t length = dlx_span_character(rest);
        if (is_space(row.at[k]) || dlx_span_starts_like(rest, NO_BREAK_SPACE))
            return FAIL_IN_LINE(&reader->text, row.at + k,
                                "white space where '#' or '.' should be");
        return FAIL_IN_LINE(&reader->text, row.at + k, "'%.*s' is neither '#' nor '.'",
                            length ? (int)length : 1, row.at + k);
    }
    return DLX_OK;
}

static dlx_status read_row(struct piece_reader *reader, struct span row) {
    const struct text *text = &reader->text;
    const bool any_shape = reader->rules->any_shape;
    const uint32_t indent = dlx_text_column(text, row.at);
    if (reader->rows == 0) {
        if (reader->puzzle->piece_count == reader->rules->max_pieces)
            return FAIL_IN_LINE(text, row.at, "too many pieces: at most %u are allowed",
                                reader->rules->max_pieces);
        reader->first_line = text->line_number;
        reader->indent = indent;
        reader->width = any_shape ? row.length : BLOCK_SIDE;
    }
    const dlx_status status = check_characters(reader, row);
    if (status != DLX_OK)
        return status;
    if (!any_shape && reader->rows == BLOCK_SIDE)
        return FAIL_IN_LINE(text, row.at, "a fifth row: a blank line must come between pieces");
    if (row.length != reader->width)
        return FAIL_IN_LINE(text,
                            row.at + (row.length < reader->width ? row.length : reader->width),
                            "the row has %zu columns, not %zu", row.length, reader->width);
    /* These rows could be a rectangle, or a slanted shape drawn with spaces. */
    if (any_shape && !reader->dotted && indent != reader->indent)
        return FAIL_IN_LINE(text, row.at,
                            "the rows are not lined up: draw the empty cells with '.'");
    for (uint32_t column = 0; column < row.length; column++) {
        const struct point cell = {(int32_t)reader->rows, (int32_t)column};
        if (row.at[column] == '#' &&
            !(ARRAY_PUSH(reader->cells, cell) && ARRAY_PUSH(reader->cell_columns, indent + column)))
            return DLX_NO_MEMORY;
    }
    reader->rows++;
    return DLX_OK;
}

static dlx_status finish_piece(struct piece_reader *reader) {
    struct fault *fault = reader->text.fault;
    const uint32_t line = reader->first_line, rows = reader->rows;
    struct shape shape = {.cells = reader->cells.at, .size = (uint32_t)reader->cells.count};
    reader->rows = 0;
    reader->cells.count = reader->cell_columns.count = 0;
    if (!reader->rules->any_shape && rows != BLOCK_SIDE)
        return FAIL_AT(fault, line + rows, 1, "the block ends after %u of its 4 rows", rows);
    if (!reader->rules->any_shape && shape.size != TETROMINO_CELLS)
        return FAIL_AT(fault, line, 1, "it has %u cells, not 4", shape.size);
    if (shape.size == 0)
        return FAIL_AT(fault, line, 1, "it has no cells");
    const uint32_t top_line = line + (uint32_t)shape.cells[0].row;
    shape_normalise(&shape);
    if (shape.rows > MAX_SIDE || shape.columns > MAX_SIDE)
        return FAIL_AT(fault, line, 1, "it is longer than %d cells", MAX_SIDE);
    const uint32_t stray = shape_stray_cell(&shape);
    if (stray < shape.size)
        return FAIL_AT(fault, top_line + (uint32_t)shape.cells[stray].row,
                       reader->cell_columns.at[stray],
                       "the cells are not connected: no edges join this one to the first");
    return puzzle_add(reader->puzzle, &shape) ? DLX_OK : DLX_NO_MEMORY;
}

static void name_the_piece(struct fault *fault, uint32_t piece) {
    const struct fault cause = *fault;
    char letter[] = " (?)";
    if (piece < MAX_PIECES)
        letter[2] = piece_letter(piece);
    dlx_fault_at(fault, cause.line, cause.column, "piece %u%s: %s", piece + 1,
                 piece < MAX_PIECES ? letter : "", cause.message);
}

static dlx_status read_blocks(struct piece_reader *reader) {
    reader->dotted = memchr(reader->text.all.at, '.', reader->text.all.length) != NULL;
    dlx_status status = DLX_OK;
    while (status == DLX_OK && dlx_text_next_line(&reader->text)) {
        const struct span trimmed = dlx_span_trim(reader->text.line);
        if (trimmed.length)
            status = read_row(
                reader, reader->rules->dialect == DIALECT_DEFAULT ? trimmed : reader->text.line);
        else if (reader->rows)
            status = finish_piece(reader);
    }
    if (status == DLX_OK && reader->rows)
        status = finish_piece(reader);
    if (status == DLX_BAD_INPUT)
        name_the_piece(reader->text.fault, reader->puzzle->piece_count);
    return status;
}

/* The 42 rule, for bytes that hold valid pieces: nothing but the rows, one newline after each, and
 * one more between pieces. */
static bool is_byte_exact(struct span bytes) {
    size_t newlines = 2;
    for (size_t k = 0; k < bytes.length; k++) {
        newlines = bytes.at[k] == '\n' ? newlines + 1 : 0;
        if (newlines > 2 || (!newlines && bytes.at[k] != '#' && bytes.at[k] != '.'))
            return false;
    }
    return newlines == 1;
}

dlx_status puzzle_read(struct span bytes, const struct reading_rules *rules, struct puzzle *puzzle,
                       struct fault *fault) {
    puzzle->moves = rules->moves;
    puzzle->piece_count = puzzle->kind_count = puzzle->area = 0;
    struct piece_reader reader = {.rules = rules, .puzzle = puzzle};
    dlx_status status = OPEN_TEXT(&reader.text, bytes, fault);
    if (status == DLX_OK)
        status = read_blocks(&reader);
    if (status == DLX_OK && puzzle->piece_count == 0)
        status = FAIL_AT(fault, 1, 1, "the file is empty: it has no piece");
    if (status == DLX_OK && puzzle->piece_count < rules->min_pieces)
        status = FAIL_AT(fault, reader.text.line_number, 1,
                         "too few pieces: %u, where at least %u are needed", puzzle->piece_count,
                         rules->min_pieces);
    if (status == DLX_OK && rules->dialect == DIALECT_42 && !is_byte_exact(bytes))
        status = FAIL_AT(fault, 0, 0, "the file is not byte-exact");
    free(reader.cells.at);
    free(reader.cell_columns.at);
    dlx_text_close(&reader.text);
    return status;
}
