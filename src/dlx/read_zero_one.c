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
    bool writes_zeros; /* as 0, and not as empty cells */
    size_t margin;     /* empty columns to the left of the table */
    size_t columns;    /* not counting the margin or the labels */
};

struct table_reader {
    struct reader *reader;
    struct layout layout;
    ARRAY(char) word;
};

/* The rows other than a header. */
struct body {
    struct series first_column;
    size_t fewest_cells, most_filled;
    size_t zeros;
};

static struct cell_cursor current_cells(const struct text *text, const struct layout *layout) {
    return dlx_cells_of(text->line, layout->separator, layout->margin);
}

static bool names_the_labels(struct span corner) {
    static const char *const words[] = {"",     "#",  "option", "row", "label",
                                        "name", "id", "index",  "set"};
    for (size_t k = 0; k < LENGTH_OF(words); k++)
        if (dlx_span_is_like(corner, words[k]))
            return true;
    return false;
}

static bool is_our_corner(struct span corner) {
    return dlx_span_starts_like(corner, "option/v");
}

bool dlx_looks_like_zero_one(struct text *text) {
    const struct layout layout = {.separator = dlx_find_separator(text)};
    size_t rows = 0, likely_rows = 0;
    for (; rows < SAMPLE_ROWS && dlx_next_row(text); rows++) {
        const struct row_summary row = dlx_summarise(current_cells(text, &layout));
        if (rows == 0 && is_our_corner(row.first))
            return true;
        likely_rows += row.all.names * 2 < row.cells || (row.cells > 1 && !row.rest.names);
    }
    return rows > 0 && likely_rows * 2 >= rows;
}

/* A row of values with a slip in it must not pass for a header, or it would be lost unseen. */
static bool is_header(const struct row_summary *top) {
    const struct series *rest = &top->rest;
    const size_t bits = top->all.zeros + top->all.ones;
    if (is_our_corner(top->first))
        return true;
    if (top->filled == 1)
        return top->all.names > 0;
    if (names_the_labels(top->first) && rest->counts_up && rest->length + 1 == top->filled)
        return rest->length > 1;
    return rest->names > 0 &&
           (bits == 0 || top->all.counts_up || (rest->names > 1 && rest->names >= bits));
}

static size_t find_margin(struct text *text, char separator) {
    size_t margin = SIZE_MAX;
    for (dlx_text_rewind(text); margin > 0 && dlx_next_row(text);) {
        const struct row_summary row = dlx_summarise(dlx_cells_of(text->line, separator, 0));
        margin = row.margin < margin ? row.margin : margin;
    }
    return margin;
}

static void go_to_top(struct text *text) {
    dlx_text_rewind(text);
    dlx_next_row(text);
}

static struct body survey(struct text *text, const struct layout *layout) {
    struct body body = {.fewest_cells = SIZE_MAX};
    for (bool more = !layout->has_header || dlx_next_row(text); more; more = dlx_next_row(text)) {
        const struct row_summary row = dlx_summarise(current_cells(text, layout));
        dlx_series_add(&body.first_column, row.first);
        body.fewest_cells = row.cells < body.fewest_cells ? row.cells : body.fewest_cells;
        body.most_filled = row.filled > body.most_filled ? row.filled : body.most_filled;
        body.zeros += row.all.zeros;
    }
    go_to_top(text);
    return body;
}

/* Whether a first column holds labels. It takes less to show that if the header expects them. */
static bool are_labels(const struct series *column, bool expected) {
    if (column->counts_up)
        return column->names >= (expected ? 1 : 2);
    if (column->names == column->length)
        return expected || (column->length > 0 && (!column->numbers || column->length > 2));
    return expected && column->names > column->zeros + column->ones;
}

static void find_labels(struct layout *layout, const struct row_summary *top,
                        const struct body *body) {
    const struct series *column = &body->first_column;
    const bool corner_is_named = layout->has_header && names_the_labels(top->first);
    const bool corner_is_missing = layout->has_header && top->first.length &&
                                   body->fewest_cells > top->filled &&
                                   body->most_filled == top->filled + 1;
    const bool corner_is_certain =
        is_our_corner(top->first) || (corner_is_named && !top->first.length && column->counts_up);
    layout->has_labels =
        corner_is_certain ||
        (body->fewest_cells > 1 && are_labels(column, corner_is_named || corner_is_missing));
    layout->has_corner = layout->has_labels && (corner_is_certain || !corner_is_missing);
}

/* Looks at every row, because one row alone cannot tell a label from a mistyped value. Leaves the
 * text at the first row. */
static dlx_status find_layout(struct text *text, struct layout *layout) {
    layout->separator = dlx_find_separator(text);
    layout->margin = find_margin(text, layout->separator);
    go_to_top(text);
    const struct row_summary top = dlx_summarise(current_cells(text, layout));
    layout->has_header = is_header(&top);
    const struct body body = survey(text, layout);
    find_labels(layout, &top, &body);
    const bool body_sets_width = !layout->has_header && body.most_filled <= top.cells;
    const size_t width = body_sets_width ? body.most_filled : top.filled;
    layout->columns = width - layout->has_corner;
    layout->writes_zeros = body.zeros > 0;

    if (layout->has_header && top.filled == 1 && body.most_filled > 2)
        return dlx_text_fail(text, top.first.at,
                             "'%.*s' is not a header for %zu columns: if it is a title, start the "
                             "line with '# '",
                             QUOTED(top.first), body.most_filled);
    if (layout->has_header && !layout->has_labels && top.filled > 1 &&
        names_the_labels(top.first) && body.first_column.counts_up)
        return dlx_text_fail(text, top.first.at,
                             "column '%.*s' could be an item or row numbers: rename it if it is an "
                             "item, or else leave this cell empty",
                             QUOTED(top.first));
    const bool has_empty_edge =
        (layout->margin && !layout->has_labels) || body.fewest_cells > width;
    if (!layout->has_header && !layout->writes_zeros && has_empty_edge)
        return dlx_text_fail(text, text->line.at,
                             "the first or last column is empty, and could be zeros or nothing: "
                             "write the zeros, or add a header");
    return DLX_OK;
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
        k += cell.quoted && text.at[k] == '"' && k + 1 < text.length && text.at[k + 1] == '"';
    }
    *word = (struct span){table->word.at, table->word.count};
    return true;
}

static dlx_status read_header(struct table_reader *table) {
    struct reader *reader = table->reader;
    struct cell_cursor cursor = current_cells(&reader->text, &table->layout);
    struct cell cell;
    if (table->layout.has_corner && dlx_next_cell(&cursor, &cell) && is_our_corner(cell.text) &&
        !dlx_span_is_like(cell.text, "option/v1"))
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
    if (!cell.text.length || dlx_is_bit(cell.text, '0'))
        return DLX_OK;
    if (!dlx_is_value(cell.text))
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
    struct cell_cursor cursor = current_cells(text, &table->layout);
    struct cell cell;
    if (table->layout.has_labels)
        dlx_next_cell(&cursor, &cell);
    dlx_draft_begin(table->reader->matrix);
    size_t column = 0;
    for (; dlx_next_cell(&cursor, &cell); column++) {
        if (column >= columns && cell.text.length)
            return dlx_text_fail(text, cell.text.at, "this row is longer than the first, of %zu",
                                 columns);
        /* Without a header, nothing shows that a stray separator has not added a column. */
        if (column < columns && !cell.text.length && table->layout.writes_zeros &&
            !table->layout.has_header)
            return dlx_text_fail(text, cell.text.at, "an empty cell, where other cells say 0");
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
    struct table_reader table = {.reader = reader};
    dlx_status status = find_layout(text, &table.layout);
    if (status == DLX_OK)
        status = table.layout.has_header ? read_header(&table) : number_the_columns(&table);
    if (status == DLX_OK && !reader->matrix->primary_count)
        status = dlx_text_fail(text, text->line.at, "the header names no primary item");
    if (status == DLX_OK && !table.layout.has_header)
        status = read_row(&table);
    while (status == DLX_OK && dlx_next_row(text))
        status = read_row(&table);
    free(table.word.at);
    return status;
}
