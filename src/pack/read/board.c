#include "pack/read/board.h"

#include "pack/read/drawing.h"
#include "pack/shapes/packing.h"
#include "pack/solve/copies.h"

#include <stdlib.h>
#include <string.h>

#define PLAIN_BOARD "a board is drawn with '#' for a cell and '.' for a hole"

static dlx_status check_plain_row(const struct text *text) {
    const struct span line = text->line;
    for (size_t k = 0; k < line.length; k++)
        if (line.at[k] != '#' && line.at[k] != '.' && !is_space(line.at[k]))
            return FAIL_IN_LINE(text, line.at + k,
                                PLAIN_BOARD "; other inks, hints and layers need --any-shape");
    return DLX_OK;
}

/* An answer is a drawing too, so its first character must mean what it does in any other. */
static void start_with_even_character(struct drawing *drawing) {
    if (!drawing->box.phase || !lattice_of(drawing->lattice)->forms[1])
        return;
    for (size_t k = 0; k < drawing->marks.count; k++)
        drawing->marks.at[k].at.column++;
    drawing->corner.column--;
    drawing->box.columns++;
    drawing->box.phase = 0;
}

#define LABELS "labels:"

static bool starts_labels(struct span line) {
    return dlx_span_starts_like(dlx_span_trim(line), LABELS);
}

/* Reads as far as any labels. */
static dlx_status read_drawing(struct text *text, bool any_shape, struct drawing *drawing) {
    dlx_status status = DLX_OK;
    for (uint32_t last = 0;
         status == DLX_OK && dlx_text_next_line(text) && !starts_labels(text->line);) {
        if (is_blank_line(text->line))
            continue;
        if (last && text->line_number > last + 1)
            return FAIL_AT(text->fault, last + 1, 1,
                           "a blank line inside the board: draw a row of holes with '.', and "
                           "layers side by side with '|' between them");
        last = text->line_number;
        status = any_shape ? DLX_OK : check_plain_row(text);
        if (status == DLX_OK && !drawing_add_row(drawing, text))
            status = DLX_NO_MEMORY;
    }
    struct fault *fault = text->fault;
    if (status == DLX_OK)
        status = drawing_scan(drawing, (struct indenting){.is_alone = true}, fault);
    if (status == DLX_TOO_LARGE && drawing->box.layers == 1)
        return FAIL_AT(fault, fault->line, fault->column, "the board is larger than %dx%d",
                       MAX_SIDE, MAX_SIDE);
    if (status == DLX_OK && !drawing->marks.count)
        return FAIL_AT(fault, 1, 1, "the board has no cell: draw them with '#'");
    if (status == DLX_OK)
        start_with_even_character(drawing);
    if (status == DLX_TOO_LARGE || (status == DLX_OK && !box_is_allowed(drawing->box)))
        return FAIL_AT(fault, drawing->rows.at[0].number, 1, BOX_LIMITS);
    return status;
}

static bool has_single_cell(const struct puzzle *puzzle) {
    for (uint32_t kind = 0; kind < puzzle->kind_count; kind++)
        if (puzzle->kinds[kind].poses[0].size == 1)
            return true;
    return false;
}

/* Refuses a drawing that was made for another lattice. */
static dlx_status check_lattice(const struct drawing *drawing, const struct puzzle *puzzle,
                                struct fault *fault) {
    const struct lattice *lattice = lattice_of(drawing->lattice);
    const struct mark *marks = drawing->marks.at;
    for (const struct mark *mark = marks; mark < marks + drawing->marks.count; mark++)
        if (mark->at.layer ? !lattice->solid_motions : !box_form(drawing->box, mark->at)) {
            dlx_fault_at(fault, mark->line, mark->column, "--grid=%s has no %s", lattice->name,
                         mark->at.layer ? "layers" : "cell here");
            return drawing_name_cure(drawing, fault);
        }
    if (drawing->has_dots || !lattice->forms[1] || drawing->marks.count == 1)
        return DLX_OK;
    if (!drawing_is_spaced_out(drawing) &&
        (has_single_cell(puzzle) || !drawing_is_connected(drawing, LATTICE_HEX)))
        return DLX_OK;
    dlx_fault_at(fault, marks[0].line, 1,
                 "spaces between the cells: take them out, or draw holes with '.'");
    return drawing_name_cure(drawing, fault);
}

/* From the current line on there is a word for each cell, in reading order; "." is no label. */
static dlx_status read_labels(struct text *text, const struct drawing *drawing,
                              struct puzzle *puzzle) {
    const uint32_t first_line = text->line_number;
    struct span rest = span_after(dlx_span_trim(text->line), strlen(LABELS));
    size_t count = 0;
    for (bool more = true; more; more = dlx_text_next_line(text), rest = text->line)
        for (struct span word; (word = dlx_span_word(&rest)).length; count++) {
            if (count >= drawing->marks.count || dlx_span_is(word, "."))
                continue;
            struct label label = {point_of(drawing->box, drawing->marks.at[count].at), ""};
            if (word.length >= sizeof label.text)
                return FAIL_IN_LINE(text, word.at, "the label is longer than %zu bytes",
                                    sizeof label.text - 1);
            memcpy(label.text, word.at, word.length);
            if (!ARRAY_PUSH(puzzle->labels, label))
                return DLX_NO_MEMORY;
        }
    if (count != drawing->marks.count)
        return FAIL_AT(
            text->fault, first_line, 1,
            "the labels number %zu, and the cells %zu: give each a word, or '.' for none", count,
            drawing->marks.count);
    return DLX_OK;
}

/* The mark whose ink stands for a free cell: a '#', or else the first that is no piece's name, or
 * else the only ink. NULL if every cell is a hint. */
static const struct mark *find_free_ink(const struct drawing *drawing,
                                        const struct puzzle *puzzle) {
    const struct mark *marks = drawing->marks.at, *nameless = NULL;
    bool one_ink = true;
    for (size_t k = 0; k < drawing->marks.count; k++) {
        if (marks[k].ink.at[0] == '#')
            return &marks[k];
        if (!nameless && puzzle_piece_named(puzzle, name_of_ink(marks[k].ink)) == DLX_NONE)
            nameless = &marks[k];
        one_ink &= is_same_ink(marks[k].ink, marks[0].ink);
    }
    return nameless ? nameless : one_ink ? marks : NULL;
}

static dlx_status refuse_hint(const struct puzzle *puzzle, uint32_t piece, enum fit fit,
                              uint32_t cells, const struct mark *first, struct fault *fault) {
    const struct piece *own = &puzzle->pieces[piece];
    const uint32_t size = kind_of_piece(puzzle, piece)->poses[0].size;
    if (cells > size * own->most || cells % size)
        return FAIL_AT(fault, first->line, first->column,
                       "the hint for piece %c has %u cell%s, but the piece has %u%s", own->name,
                       cells, cells == 1 ? "" : "s", size,
                       own->most == 1 ? ""
                       : cells % size ? " in each copy"
                                      : " in each of too few copies");
    return FAIL_AT(fault, first->line, first->column, "the hint for piece %c %s", own->name,
                   fit == FIT_ROTATED    ? "is rotated, which needs --rotate"
                   : fit == FIT_MIRRORED ? "is mirrored, which needs --flip"
                   : fit == FIT_BOTH ? "is mirrored and rotated, which needs --flip and --rotate"
                                     : "does not have the piece's shape");
}

/* `cells` holds the copies one after another. */
static bool add_hints(struct puzzle *puzzle, uint32_t piece, const struct point *cells,
                      uint32_t count) {
    struct piece *own = &puzzle->pieces[piece];
    const uint32_t size = kind_of_piece(puzzle, piece)->poses[0].size;
    for (uint32_t start = 0; start < count; start += size) {
        const struct hint hint = {own->name, size, dlx_allocate(size, sizeof *cells)};
        if (!hint.cells || !ARRAY_PUSH(puzzle->hints, hint)) {
            free(hint.cells);
            return false;
        }
        memcpy(hint.cells, cells + start, size * sizeof *cells);
        own->least -= own->least > 0;
        own->most--;
    }
    return true;
}

static dlx_status place_hints(const struct drawing *drawing, const struct board *board,
                              struct puzzle *puzzle, uint32_t piece, struct fault *fault) {
    struct point cells[MAX_BOARD_CELLS];
    const struct mark *first = NULL;
    uint32_t count = 0;
    for (size_t k = 0; k < drawing->marks.count; k++) {
        const struct mark *mark = &drawing->marks.at[k];
        const struct point cell = point_of(board->box, mark->at);
        if (mark->ink.at[0] == puzzle->pieces[piece].name && board_reserves(board, cell)) {
            first = first ? first : mark;
            cells[count++] = cell;
        }
    }
    if (!first)
        return DLX_OK;
    enum fit fit = FIT_NONE;
    if (count <= kind_of_piece(puzzle, piece)->poses[0].size * puzzle->pieces[piece].most) {
        const dlx_status status =
            separate_copies(puzzle, piece, board->box, cells, count, true, &fit);
        if (status != DLX_OK)
            return status;
    }
    if (fit != FIT_AS_ALLOWED)
        return refuse_hint(puzzle, piece, fit, count, first, fault);
    return add_hints(puzzle, piece, cells, count) ? DLX_OK : DLX_NO_MEMORY;
}

static dlx_status make_board(const struct drawing *drawing, struct puzzle *puzzle,
                             struct board *board, struct fault *fault) {
    const struct mark *free_cell = find_free_ink(drawing, puzzle);
    *board = board_without_cells(drawing->box);
    for (size_t k = 0; k < drawing->marks.count; k++) {
        const struct mark *mark = &drawing->marks.at[k];
        if (free_cell && is_same_ink(mark->ink, free_cell->ink))
            board_add(board, point_of(board->box, mark->at));
        else if (!free_cell || puzzle_piece_named(puzzle, name_of_ink(mark->ink)) != DLX_NONE)
            board_reserve(board, point_of(board->box, mark->at));
        else
            return FAIL_AT(fault, mark->line, mark->column,
                           "'%.*s' is no piece's name, and the free cells are drawn with '%.*s'",
                           QUOTED(mark->ink), QUOTED(free_cell->ink));
    }
    dlx_status status =
        board->box.layers == 1 || puzzle_make_solid(puzzle) ? DLX_OK : DLX_NO_MEMORY;
    for (uint32_t piece = 0; status == DLX_OK && piece < puzzle->piece_count; piece++)
        status = place_hints(drawing, board, puzzle, piece, fault);
    if (status == DLX_BAD_INPUT && !free_cell) {
        const struct fault cause = *fault;
        return FAIL_AT(fault, cause.line, cause.column, "%s; draw any free cells with '#'",
                       cause.message);
    }
    if (status == DLX_OK && puzzle->hints.count && !puzzle_regroup(puzzle))
        status = DLX_NO_MEMORY;
    if (status == DLX_OK && !free_cell && puzzle->area)
        return FAIL_AT(fault, drawing->marks.at[0].line, 1,
                       "the board has only hints: draw the free cells with '#', as '.' is a hole");
    return status;
}

dlx_status board_read(struct span bytes, bool any_shape, struct puzzle *puzzle, struct board *board,
                      struct fault *fault) {
    struct text text;
    struct drawing drawing = {.lattice = puzzle->lattice};
    dlx_status status = OPEN_TEXT(&text, bytes, fault);
    if (status == DLX_OK)
        status = read_drawing(&text, any_shape, &drawing);
    if (status == DLX_OK)
        status = check_lattice(&drawing, puzzle, fault);
    if (status == DLX_OK && starts_labels(text.line))
        status = read_labels(&text, &drawing, puzzle);
    if (status == DLX_OK)
        status = make_board(&drawing, puzzle, board, fault);
    drawing_free(&drawing);
    dlx_text_close(&text);
    return status;
}

static dlx_status leave_point(struct board *board, const struct picture *before, struct point point,
                              struct span name, struct fault *fault) {
    const char cell = before->cells[point.row][point.column];
    if (cell == NO_CELL)
        return FAIL_AT(fault, 0, 0, "%.*s is a hole in the board", QUOTED(name));
    if (cell != EMPTY_CELL)
        return FAIL_AT(fault, 0, 0, "%.*s is covered by the hint for piece %c", QUOTED(name), cell);
    board_reserve(board, point);
    return DLX_OK;
}

/* A label may be on several cells. */
static dlx_status leave_named(struct board *board, const struct puzzle *puzzle,
                              const struct picture *before, struct span name, struct fault *fault) {
    struct position at;
    char size[PLACE_TEXT];
    if (box_read_cell_name(board->box, name, &at))
        return box_has(board->box, at)
                   ? leave_point(board, before, point_of(board->box, at), name, fault)
                   : FAIL_AT(fault, 0, 0, "%.*s is outside the %s board", QUOTED(name),
                             board_size_text(board, size));
    dlx_status status = DLX_OK;
    bool is_label = false;
    for (size_t k = 0; status == DLX_OK && k < puzzle->labels.count; k++)
        if (dlx_span_is_like(name, puzzle->labels.at[k].text)) {
            is_label = true;
            status = leave_point(board, before, puzzle->labels.at[k].cell, name, fault);
        }
    if (!is_label)
        return FAIL_AT(fault, 0, 0, "'%.*s' is not %sa cell's name such as %s", QUOTED(name),
                       puzzle->labels.count ? "a label, nor " : "",
                       board->box.layers > 1 ? "l1r2c3, for layer 1, row 2, column 3"
                                             : "r2c3, for row 2, column 3");
    return status;
}

dlx_status board_leave(struct board *board, const struct puzzle *puzzle, struct span names,
                       struct fault *fault) {
    struct picture before;
    picture_with_hints(board, puzzle, &before);
    dlx_status status = DLX_OK;
    for (size_t start = 0, end = 0; status == DLX_OK && end <= names.length; end++)
        if (end == names.length || names.at[end] == ',') {
            status =
                leave_named(board, puzzle, &before,
                            dlx_span_trim((struct span){names.at + start, end - start}), fault);
            start = end + 1;
        }
    return status;
}
