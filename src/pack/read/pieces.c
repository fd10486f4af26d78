/* Reading a file of pieces, and the exercise's own form of one: blocks of '#' and '.', four by
 * four, with blank lines between them. */
#include "pack/read/pieces.h"

#include "pack/read/shapes.h"

enum { BLOCK_SIDE = 4, TETROMINO_CELLS = 4 };

struct piece_reader {
    struct text *text;
    const struct reading_rules *rules;
    struct puzzle *puzzle;
    /* The block being read */
    uint32_t first_line, rows, size;
    struct point cells[BLOCK_SIDE * BLOCK_SIDE];
    uint32_t cell_columns[BLOCK_SIDE * BLOCK_SIDE]; /* in the file, for messages */
};

static dlx_status check_characters(const struct piece_reader *reader, struct span row) {
    for (size_t k = 0; k < row.length; k++) {
        if (row.at[k] == '#' || row.at[k] == '.')
            continue;
        const struct span rest = {row.at + k, row.length - k};
        const size_t length = dlx_span_character(rest);
        if (is_space(row.at[k]) || dlx_span_starts_like(rest, NO_BREAK_SPACE))
            return FAIL_IN_LINE(reader->text, row.at + k, WHITE_SPACE);
        return FAIL_IN_LINE(reader->text, row.at + k, "'%.*s' is neither '#' nor '.'",
                            length ? (int)length : 1, row.at + k);
    }
    return DLX_OK;
}

static dlx_status read_row(struct piece_reader *reader, struct span row) {
    const struct text *text = reader->text;
    if (reader->rows == 0) {
        if (reader->puzzle->piece_count == reader->rules->max_pieces)
            return refuse_another_piece(text, row.at, reader->rules);
        reader->first_line = text->line_number;
    }
    const dlx_status status = check_characters(reader, row);
    if (status != DLX_OK)
        return status;
    if (reader->rows == BLOCK_SIDE)
        return FAIL_IN_LINE(text, row.at, "a fifth row: a blank line must come between pieces");
    if (row.length != BLOCK_SIDE)
        return FAIL_IN_LINE(text, row.at + (row.length < BLOCK_SIDE ? row.length : BLOCK_SIDE),
                            "the row has %zu columns, not %d", row.length, BLOCK_SIDE);
    const uint32_t indent = dlx_text_column(text, row.at);
    for (uint32_t column = 0; column < BLOCK_SIDE; column++)
        if (row.at[column] == '#') {
            reader->cells[reader->size] = (struct point){(int32_t)reader->rows, (int32_t)column};
            reader->cell_columns[reader->size++] = indent + column;
        }
    reader->rows++;
    return DLX_OK;
}

static dlx_status finish_piece(struct piece_reader *reader) {
    struct fault *fault = reader->text->fault;
    const uint32_t line = reader->first_line, rows = reader->rows;
    struct shape shape = {.cells = reader->cells, .size = reader->size};
    reader->rows = reader->size = 0;
    if (rows != BLOCK_SIDE)
        return FAIL_AT(fault, line + rows, 1, "the block ends after %u of its 4 rows", rows);
    if (shape.size != TETROMINO_CELLS)
        return FAIL_AT(fault, line, 1, "it has %u cells, not 4", shape.size);
    const uint32_t top_line = line + (uint32_t)shape.cells[0].row;
    shape_normalise(&shape);
    const uint32_t stray = shape_stray_cell(&shape);
    if (stray < shape.size)
        return FAIL_AT(fault, top_line + (uint32_t)shape.cells[stray].row,
                       reader->cell_columns[stray], NOT_CONNECTED);
    return puzzle_add(reader->puzzle, &shape) ? DLX_OK : DLX_NO_MEMORY;
}

static dlx_status read_blocks(struct text *text, const struct reading_rules *rules,
                              struct puzzle *puzzle) {
    struct piece_reader reader = {.text = text, .rules = rules, .puzzle = puzzle};
    dlx_status status = DLX_OK;
    while (status == DLX_OK && dlx_text_next_line(text)) {
        const struct span trimmed = dlx_span_trim(text->line);
        if (trimmed.length)
            status = read_row(&reader, rules->dialect == DIALECT_DEFAULT ? trimmed : text->line);
        else if (reader.rows)
            status = finish_piece(&reader);
    }
    if (status == DLX_OK && reader.rows)
        status = finish_piece(&reader);
    if (status == DLX_BAD_INPUT)
        blame_piece(text->fault, puzzle->piece_count, '\0');
    return status;
}

/* Adds the cure to a fault in the blocks, if the file does hold pieces of other shapes. */
static dlx_status suggest_any_shape(struct text *text, const struct reading_rules *rules) {
    struct fault *fault = text->fault;
    const struct fault cause = *fault;
    const struct reading_rules wider = {
        .dialect = rules->dialect, .max_pieces = MAX_PIECES, .any_shape = true};
    struct puzzle shapes = {0};
    dlx_text_rewind(text);
    const dlx_status status = read_shapes(text, &wider, &shapes);
    puzzle_free(&shapes);
    dlx_fault_at(fault, cause.line, cause.column, "%s%s", cause.message,
                 status == DLX_OK ? "; --any-shape accepts such pieces" : "");
    return status == DLX_NO_MEMORY ? status : DLX_BAD_INPUT;
}

static bool allow_leftovers(struct puzzle *puzzle) {
    for (uint32_t piece = 0; piece < puzzle->piece_count; piece++)
        puzzle->pieces[piece].least = 0;
    return puzzle_regroup(puzzle);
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
    *puzzle = (struct puzzle){.lattice = rules->lattice, .moves = rules->moves};
    struct text text;
    dlx_status status = OPEN_TEXT(&text, bytes, fault);
    if (status == DLX_OK && rules->any_shape) {
        status = read_shapes(&text, rules, puzzle);
    } else if (status == DLX_OK) {
        status = read_blocks(&text, rules, puzzle);
        if (status == DLX_BAD_INPUT && puzzle->piece_count < rules->max_pieces &&
            rules->dialect != DIALECT_42)
            status = suggest_any_shape(&text, rules);
    }
    if (status == DLX_OK && puzzle->piece_count == 0)
        status = FAIL_AT(fault, 1, 1, "the file is empty: it has no piece");
    if (status == DLX_OK && puzzle->piece_count < rules->min_pieces)
        status =
            FAIL_AT(fault, text.line_number, 1, "too few pieces: %u, where at least %u are needed",
                    puzzle->piece_count, rules->min_pieces);
    if (status == DLX_OK && rules->dialect == DIALECT_42 && !is_byte_exact(bytes))
        status = FAIL_AT(fault, 0, 0, "the file is not byte-exact");
    if (status == DLX_OK && rules->leftovers && !allow_leftovers(puzzle))
        status = DLX_NO_MEMORY;
    dlx_text_close(&text);
    return status;
}
