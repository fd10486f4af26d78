/* A 0/1 matrix, with or without a header row and a column of row labels. Our own CSV is one, whose
 * header may carry bounds and secondary items, and whose cells may be colours. See dlx-format(5).
 */
#include "dlx/cells.h"
#include "dlx/read.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct layout {
    char separator;
    bool has_header, has_corner, has_labels;
    size_t columns; /* not counting the labels */
};

struct table_reader {
    struct reader *reader;
    struct layout layout;
    ARRAY(char) word;
};

static bool is_bit(struct span text, char digit) {
    /* "1.0" is how a spreadsheet or NumPy may write it. */
    if (!text.length || text.at[0] != digit || (text.length > 1 && text.at[1] != '.'))
        return false;
    for (size_t k = 2; k < text.length; k++)
        if (!strchr("0eE+", text.at[k]))
            return false;
    return true;
}

static bool is_value(struct span text) {
    return !text.length || text.at[0] == ':' || is_bit(text, '0') || is_bit(text, '1');
}

struct row_summary {
    struct span first;
    size_t cells, filled; /* `filled` leaves out the empty cells at the end */
    size_t values;        /* among the cells after the first */
};

static struct row_summary summarise(struct span row, char separator) {
    struct row_summary summary = {.first = {row.at, 0}};
    struct cell_cursor cursor = {.rest = row, .separator = separator};
    for (struct cell cell; dlx_next_cell(&cursor, &cell);) {
        if (summary.cells++ == 0)
            summary.first = cell.text;
        else
            summary.values += is_value(cell.text);
        if (cell.text.length)
            summary.filled = summary.cells;
    }
    return summary;
}

static bool names_the_labels(struct span corner) {
    static const char *const words[] = {"", "option", "row", "label", "name", "id", "set"};
    for (size_t k = 0; k < LENGTH_OF(words); k++)
        if (corner.length == strlen(words[k]) && dlx_span_starts_like(corner, words[k]))
            return true;
    return false;
}

static bool is_our_corner(struct span corner) {
    return dlx_span_starts_like(corner, "option/v");
}

bool dlx_looks_like_zero_one(struct text *text) {
    dlx_text_rewind(text);
    size_t rows = 0, likely_rows = 0;
    for (; rows < 8 && dlx_next_row(text); rows++) {
        const struct row_summary row = summarise(text->line, dlx_row_separator(text->line));
        if (rows == 0 && is_our_corner(row.first))
            return true;
        likely_rows += (row.values + is_value(row.first)) * 3 >= row.cells * 2;
    }
    return rows > 0 && likely_rows * 2 >= rows;
}

/* Looks at every row, because one row alone cannot tell a label from a mistyped value. */
static struct layout find_layout(struct text *text) {
    struct layout layout = {.separator = dlx_row_separator(text->line)};
    const struct row_summary top = summarise(text->line, layout.separator);
    layout.has_header = is_our_corner(top.first) || top.values + 1 < top.cells ||
                        (top.cells == 1 && !is_value(top.first));
    bool all_labelled = layout.has_header || !is_value(top.first), all_longer = true;
    size_t rows = !layout.has_header, filled = top.filled;
    for (; dlx_next_row(text); rows++) {
        const struct row_summary row = summarise(text->line, layout.separator);
        all_labelled &= !is_value(row.first) && row.cells > 1;
        all_longer &= row.filled == top.filled + 1;
        if (!layout.has_header && row.filled > filled && row.filled <= top.cells)
            filled = row.filled;
    }
    const bool corner_is_named =
        layout.has_header && (is_our_corner(top.first) || names_the_labels(top.first));
    const bool corner_is_missing = layout.has_header && rows && all_longer && all_labelled;
    layout.has_labels = corner_is_named || (rows && all_labelled);
    layout.has_corner = layout.has_labels && !corner_is_missing;
    layout.columns = filled - layout.has_corner;
    return layout;
}

/* A cell as one word: quotes undoubled, spaces made underscores, and without the apostrophe that
 * keeps a spreadsheet from reading a formula. It is valid until the next call. */
static bool cell_word(struct table_reader *table, struct cell cell, struct span *word) {
    const struct span text = cell.text;
    table->word.count = 0;
    if (!ARRAY_RESERVE(table->word, text.length + 1))
        return false;
    const bool guarded = text.length > 1 && text.at[0] == '\'' && strchr("=+-@'", text.at[1]);
    for (size_t k = guarded; k < text.length; k++) {
        table->word.at[table->word.count++] = (char)(is_space(text.at[k]) ? '_' : text.at[k]);
        k += cell.quoted && text.at[k] == '"';
    }
    *word = (struct span){table->word.at, table->word.count};
    return true;
}

static dlx_status read_header(struct table_reader *table) {
    struct reader *reader = table->reader;
    struct cell_cursor cursor = {.rest = reader->text.line, .separator = table->layout.separator};
    struct cell cell;
    if (table->layout.has_corner && dlx_next_cell(&cursor, &cell) && is_our_corner(cell.text) &&
        !dlx_span_is(cell.text, "option/v1"))
        return dlx_text_fail(&reader->text, cell.text.at,
                             "'%.*s' is a later version of the format than this release reads",
                             QUOTED(cell.text));
    dlx_status status = DLX_OK;
    while (status == DLX_OK && reader->matrix->items.count < table->layout.columns &&
           dlx_next_cell(&cursor, &cell)) {
        struct span word;
        if (!cell_word(table, cell, &word))
            return DLX_NO_MEMORY;
        const bool primary = !word.length || word.at[0] != '|';
        if (primary && reader->matrix->primary_count < reader->matrix->items.count)
            return dlx_text_fail(&reader->text, cell.text.at,
                                 "primary item '%.*s' comes after a secondary one", QUOTED(word));
        if (!primary)
            word = (struct span){word.at + 1, word.length - 1};
        status = dlx_read_item(reader, word, primary, cell.text.at);
    }
    return status;
}

static dlx_status number_the_columns(struct table_reader *table) {
    dlx_status status = DLX_OK;
    for (size_t column = 1; status == DLX_OK && column <= table->layout.columns; column++) {
        char name[24];
        snprintf(name, sizeof name, "c%zu", column);
        status = dlx_read_item(table->reader, dlx_span_of(name), true, table->reader->text.line.at);
    }
    return status;
}

static dlx_status read_value(struct table_reader *table, struct cell cell, uint32_t item) {
    if (!cell.text.length || is_bit(cell.text, '0'))
        return DLX_OK;
    if (!is_value(cell.text))
        return dlx_text_fail(&table->reader->text, cell.text.at, "'%.*s' is neither 0 nor 1",
                             QUOTED(cell.text));
    struct span colour = {0};
    if (cell.text.at[0] == ':') {
        if (!cell_word(table, cell, &colour))
            return DLX_NO_MEMORY;
        colour = (struct span){colour.at + 1, colour.length - 1};
    }
    return dlx_read_entry(table->reader, item, colour, cell.text.at);
}

static dlx_status read_row(struct table_reader *table) {
    const struct text *text = &table->reader->text;
    const size_t columns = table->layout.columns;
    struct cell_cursor cursor = {.rest = text->line, .separator = table->layout.separator};
    struct cell cell;
    if (table->layout.has_labels)
        dlx_next_cell(&cursor, &cell);
    dlx_draft_begin(table->reader->matrix);
    size_t column = 0;
    for (; dlx_next_cell(&cursor, &cell); column++) {
        if (column >= columns && cell.text.length)
            return dlx_text_fail(text, cell.text.at, "this row is longer than the first, of %zu",
                                 columns);
        const dlx_status status = read_value(table, cell, (uint32_t)column);
        if (status != DLX_OK)
            return status;
    }
    if (column < columns)
        return dlx_text_fail(text, text->line.at + text->line.length,
                             "this row ends after %zu of the %zu columns", column, columns);
    return dlx_read_option_end(table->reader);
}

dlx_status dlx_read_zero_one(struct reader *reader) {
    struct text *text = &reader->text;
    if (!dlx_next_row(text))
        return dlx_fail_at(&reader->fault, 0, 0, "no rows: the file has no problem in it");
    struct table_reader table = {.reader = reader, .layout = find_layout(text)};
    dlx_text_rewind(text);
    dlx_next_row(text);
    dlx_status status = table.layout.has_header ? read_header(&table) : number_the_columns(&table);
    if (status == DLX_OK && !reader->matrix->primary_count)
        status = dlx_text_fail(text, text->line.at, "the header names no primary item");
    if (status == DLX_OK && !table.layout.has_header)
        status = read_row(&table);
    while (status == DLX_OK && dlx_next_row(text))
        status = read_row(&table);
    free(table.word.at);
    return status;
}
