/* Reading pieces of any shape. Their names and moves depend on the whole file, so they are all
 * drafted first. */
#include "pack/read/shapes.h"

#include "pack/read/drawing.h"
#include "pack/read/heading.h"

#include <stdlib.h>
#include <string.h>

struct draft {
    struct shape shape;
    struct piece piece; /* without a name, unless it has a heading */
    char ink;           /* if that could be a name */
};

struct shape_reader {
    struct text *text;
    const struct reading_rules *rules;
    struct puzzle *puzzle;
    struct indenting indenting;
    bool ends_at_letters;                /* no blank line comes between the pieces */
    char letter;                         /* of the latest row */
    struct draft drafts[MAX_PIECES + 1]; /* the one at `count` is being read */
    uint32_t count, copies;
    uint32_t first_line; /* of that piece; 0 between pieces */
    struct drawing drawing;
};

dlx_status refuse_another_piece(const struct text *text, const char *byte,
                                const struct reading_rules *rules) {
    return FAIL_IN_LINE(
        text, byte, "too many pieces: at most %u are allowed; %s", rules->max_pieces,
        rules->max_pieces < MAX_PIECES ? "--pieces=1:62 allows more"
        : rules->any_shape             ? "a heading such as 'T: 100' gives a piece copies"
                           : "with --any-shape, a heading such as 'T: 100' gives a piece copies");
}

void blame_piece(struct fault *fault, uint32_t piece, char name) {
    const struct fault cause = *fault;
    char label[] = " (?)";
    if (name || piece < MAX_PIECES)
        label[2] = (char)(name ? name : piece_letter(piece));
    dlx_fault_at(fault, cause.line, cause.column, "piece %u%s: %s", piece + 1,
                 label[2] != '?' ? label : "", cause.message);
}

/* A file that has dots, and nothing but rectangular blocks of '#' and '.', may be indented anyhow.
 */
static struct indenting survey(struct text *text) {
    struct indenting indenting = {.is_ignored = memchr(text->all.at, '.', text->all.length),
                                  .margin = SIZE_MAX};
    uint32_t drawings = 0;
    for (size_t width = 0; dlx_text_next_line(text);) {
        const struct span row = dlx_span_trim(text->line);
        for (size_t k = 0; k < row.length; k++)
            indenting.is_ignored &=
                (row.at[k] == '#' || row.at[k] == '.') && (!width || width == row.length);
        const bool is_row = !is_blank_line(row) && !is_heading_line(row);
        if (is_row && indent_of(text->line) < indenting.margin)
            indenting.margin = indent_of(text->line);
        drawings += is_row && !width;
        width = is_row ? row.length : 0;
    }
    dlx_text_rewind(text);
    indenting.is_alone = drawings == 1;
    return indenting;
}

/* The one letter that a row is drawn in, or '\0'. */
static char letter_of_row(struct span row) {
    char letter = '\0';
    for (const char *byte = row.at; byte < row.at + row.length; byte++) {
        if (is_space(*byte) || *byte == '.' || *byte == '|')
            continue;
        if (!is_letter(*byte) || (letter && letter != *byte))
            return '\0';
        letter = *byte;
    }
    return letter;
}

/* Whether the file is one block of rows, each in one letter, with each letter's rows together. That
 * can only mean a piece for each letter. */
static bool is_lettered_block(struct text *text, struct indenting indenting) {
    bool seen[UINT8_MAX + 1] = {0}, is_so = indenting.is_alone;
    uint32_t letters = 0;
    for (char last = '\0'; is_so && dlx_text_next_line(text);) {
        const char letter = letter_of_row(text->line);
        if (is_blank_line(text->line) || (letter && letter == last))
            continue;
        is_so = letter && !seen[(uint8_t)letter];
        seen[(uint8_t)letter] = true;
        last = letter;
        letters++;
    }
    dlx_text_rewind(text);
    return is_so && letters > 1;
}

static void note_doubtful_indent(struct shape_reader *reader) {
    const struct drawing *drawing = &reader->drawing;
    for (size_t row = 1; row < drawing->rows.count && !reader->puzzle->doubtful_line; row++)
        if (reader->indenting.is_ignored && !drawing->has_dots && !is_staggered(drawing->lattice) &&
            indent_of(drawing->rows.at[row].line) != indent_of(drawing->rows.at[0].line))
            reader->puzzle->doubtful_line = drawing->rows.at[row].number;
}

static dlx_status make_shape(const struct drawing *drawing, struct shape *shape,
                             struct fault *fault) {
    const struct mark *marks = drawing->marks.at;
    for (size_t k = 1; k < drawing->marks.count; k++) {
        const bool starts_a_piece = marks[k].line != marks[k - 1].line &&
                                    name_of_ink(marks[0].ink) && name_of_ink(marks[k].ink);
        if (!is_same_ink(marks[k].ink, marks[0].ink))
            return FAIL_AT(fault, marks[k].line, marks[k].column,
                           "it is drawn with both '%.*s' and '%.*s': %suse one character for the "
                           "cells, and '.' or a space for the rest",
                           QUOTED(marks[0].ink), QUOTED(marks[k].ink),
                           starts_a_piece ? "put a blank line between pieces, or " : "");
    }
    shape->cells = dlx_allocate(drawing->marks.count, sizeof *shape->cells);
    if (!shape->cells)
        return DLX_NO_MEMORY;
    drawing_shape(drawing, drawing->lattice, shape);
    const uint32_t stray = shape_stray_cell(shape);
    if (stray == shape->size)
        return DLX_OK;
    const bool has_gaps =
        !drawing->has_dots && !is_staggered(drawing->lattice) && drawing_is_spaced_out(drawing);
    dlx_fault_at(fault, marks[stray].line, marks[stray].column, NOT_CONNECTED "%s",
                 has_gaps ? "; a space is an empty cell" : "");
    return drawing_name_cure(drawing, fault);
}

/* Other programs' files hold numbers, which read as a drawing give a fault that misleads. */
static void blame_numbers(const struct drawing *drawing, struct fault *fault) {
    const struct drawn_row row = drawing->rows.at[0];
    const bool is_above_other_ink = !is_digit(*drawing->marks.at[drawing->marks.count - 1].ink.at);
    const struct span line = dlx_span_trim(row.line);
    bool has_digit = false, has_comma = false, has_space = false, has_other = false;
    for (const char *byte = line.at; byte < line.at + line.length; byte++) {
        has_digit |= is_digit(*byte);
        has_comma |= *byte == ',';
        has_space |= is_space(*byte) || *byte == 'x';
        has_other |= !is_digit(*byte) && !is_space(*byte) && !strchr("x,;-()[]{}", *byte);
    }
    if (has_digit && !has_other && has_comma)
        dlx_fault_at(
            fault, row.number, 1,
            "pieces are drawn, not listed as numbers: use '#' for a cell, and '.' for none");
    else if (has_digit && !has_other && (has_space || is_above_other_ink))
        dlx_fault_at(fault, row.number, 1,
                     "this line of numbers is not a drawing: remove it, and give any size of the "
                     "board with --board");
}

static dlx_status finish_piece(struct shape_reader *reader) {
    struct drawing *drawing = &reader->drawing;
    struct draft *draft = &reader->drafts[reader->count];
    struct fault *fault = reader->text->fault;
    const uint32_t line = reader->first_line;
    dlx_status status = drawing_scan(drawing, reader->indenting, fault);
    if (status == DLX_TOO_LARGE)
        return drawing->marks.count == MAX_BOARD_CELLS && drawing->box.layers > 1
                   ? FAIL_AT(fault, line, 1, "it has more than %d cells", MAX_BOARD_CELLS)
                   : FAIL_AT(fault, line, 1, "it is longer than %d cells", MAX_SIDE);
    if (status == DLX_OK)
        status = drawing->marks.count ? make_shape(drawing, &draft->shape, fault)
                                      : FAIL_AT(fault, line, 1, "it has no cells");
    if (status == DLX_BAD_INPUT && drawing->marks.count &&
        (drawing->rows.count == 1 || !drawing_is_connected(drawing, LATTICE_HEX)))
        blame_numbers(drawing, fault);
    if (status != DLX_OK)
        return status;
    reader->copies += draft->piece.least;
    if (reader->copies > MAX_COPIES)
        return FAIL_AT(fault, line, 1, "too many copies: at most %d are allowed in all",
                       MAX_COPIES);
    note_doubtful_indent(reader);
    draft->ink = name_of_ink(drawing->marks.at[0].ink);
    reader->puzzle->solid |= draft->shape.layers > 1;
    reader->count++;
    reader->first_line = 0;
    drawing->rows.count = 0;
    return DLX_OK;
}

/* The first draft with this name, or `count`. */
static uint32_t draft_named(const struct shape_reader *reader, char name) {
    uint32_t number = 0;
    while (number < reader->count && reader->drafts[number].piece.name != name)
        number++;
    return number;
}

static dlx_status start_piece(struct shape_reader *reader, bool has_heading) {
    const struct text *text = reader->text;
    const char *start = dlx_span_trim(text->line).at;
    struct piece *piece = &reader->drafts[reader->count].piece;
    if (reader->count == reader->rules->max_pieces)
        return refuse_another_piece(text, start, reader->rules);
    reader->first_line = text->line_number;
    *piece = (struct piece){.least = 1, .most = 1};
    const dlx_status status = has_heading ? heading_read(text, piece) : DLX_OK;
    if (status == DLX_OK && has_heading && draft_named(reader, piece->name) < reader->count)
        return FAIL_IN_LINE(text, start, "piece %u has this name already; for copies write '%c: 2'",
                            draft_named(reader, piece->name) + 1, piece->name);
    return status;
}

static dlx_status read_line(struct shape_reader *reader) {
    const struct text *text = reader->text;
    if (is_blank_line(text->line))
        return reader->drawing.rows.count ? finish_piece(reader) : DLX_OK;
    const bool is_heading = is_heading_line(text->line);
    const char letter = (char)(reader->ends_at_letters ? letter_of_row(text->line) : '\0');
    const bool starts_a_piece = is_heading || letter != reader->letter;
    reader->letter = letter;
    dlx_status status = starts_a_piece && reader->first_line ? finish_piece(reader) : DLX_OK;
    if (status == DLX_OK && !reader->first_line)
        status = start_piece(reader, is_heading);
    if (status != DLX_OK || is_heading)
        return status;
    const struct span row = dlx_span_trim(text->line);
    if (reader->rules->dialect != DIALECT_DEFAULT && row.length < text->line.length)
        return FAIL_IN_LINE(text, row.at > text->line.at ? text->line.at : row.at + row.length,
                            WHITE_SPACE);
    return drawing_add_row(&reader->drawing, text) ? DLX_OK : DLX_NO_MEMORY;
}

/* The first draft without a heading that is drawn in the same ink. */
static uint32_t first_in_ink(const struct shape_reader *reader, uint32_t number) {
    uint32_t first = 0;
    while (reader->drafts[first].piece.name ||
           reader->drafts[first].ink != reader->drafts[number].ink)
        first++;
    return first;
}

/* The inks are names if there are different letters among them, and each stands for one shape and
 * is no heading's name. `kinds` holds the drafts as pieces. */
static bool inks_are_names(const struct shape_reader *reader, const struct puzzle *kinds) {
    uint32_t letters = 0;
    for (uint32_t number = 0; number < reader->count; number++) {
        const struct draft *draft = &reader->drafts[number];
        if (draft->piece.name || !draft->ink) {
            letters += draft->ink && draft->ink == draft->piece.name;
            continue;
        }
        const uint32_t first = first_in_ink(reader, number);
        if (kinds->kind_of[first] != kinds->kind_of[number] ||
            draft_named(reader, draft->ink) < reader->count)
            return false;
        letters += first == number;
    }
    return letters > 1;
}

/* A drawing in the letter of an earlier one becomes a copy of it, and is left with none. */
static void name_by_inks(struct shape_reader *reader) {
    for (uint32_t number = 0; number < reader->count; number++) {
        struct draft *draft = &reader->drafts[number];
        if (draft->piece.name || !draft->ink)
            continue;
        struct piece *first = &reader->drafts[draft_named(reader, draft->ink)].piece;
        draft->piece.name = draft->ink;
        if (first < &draft->piece) {
            first->most = ++first->least;
            draft->piece.least = draft->piece.most = 0;
        }
    }
}

/* Each gets the letter of its place in the file or, if that is taken, the first that is free. */
static void name_the_rest(struct shape_reader *reader) {
    for (uint32_t round = 0; round < 2; round++)
        for (uint32_t number = 0; number < reader->count; number++) {
            uint32_t letter = round ? 0 : number;
            while (round && letter + 1 < MAX_PIECES &&
                   draft_named(reader, piece_letter(letter)) < reader->count)
                letter++;
            if (!reader->drafts[number].piece.name &&
                draft_named(reader, piece_letter(letter)) == reader->count)
                reader->drafts[number].piece.name = piece_letter(letter);
        }
}

static bool add_drafts(struct shape_reader *reader) {
    struct puzzle *puzzle = reader->puzzle;
    struct puzzle kinds = {.moves = puzzle->moves, .solid = puzzle->solid};
    bool added = true;
    for (uint32_t number = 0; added && number < reader->count; number++)
        added = puzzle_add(&kinds, &reader->drafts[number].shape);
    if (added && inks_are_names(reader, &kinds))
        name_by_inks(reader);
    puzzle_free(&kinds);
    name_the_rest(reader);
    for (const struct draft *draft = reader->drafts;
         added && draft < reader->drafts + reader->count; draft++)
        added = !draft->piece.most || puzzle_add_piece(puzzle, &draft->shape, draft->piece);
    return added;
}

dlx_status read_shapes(struct text *text, const struct reading_rules *rules,
                       struct puzzle *puzzle) {
    struct shape_reader reader = {
        .text = text, .rules = rules, .puzzle = puzzle, .indenting = survey(text)};
    reader.drawing.lattice = rules->lattice;
    reader.ends_at_letters = is_lettered_block(text, reader.indenting);
    reader.indenting.is_alone &= !reader.ends_at_letters;
    dlx_status status = DLX_OK;
    while (status == DLX_OK && dlx_text_next_line(text))
        status = read_line(&reader);
    if (status == DLX_OK && reader.first_line)
        status = finish_piece(&reader);
    if (status == DLX_BAD_INPUT)
        blame_piece(text->fault, reader.count, reader.drafts[reader.count].piece.name);
    if (status == DLX_OK && !add_drafts(&reader))
        status = DLX_NO_MEMORY;
    for (uint32_t number = 0; number <= reader.count; number++)
        free(reader.drafts[number].shape.cells);
    drawing_free(&reader.drawing);
    return status;
}
