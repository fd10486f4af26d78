/* A 0/1 matrix, with or without a header row and a column of row labels. Our own CSV is one, whose
 * header may carry bounds and secondary items, and whose fields may be colours. See dlx-format(5).
 */
#include "dlx/read/marks.h"
#include "dlx/read/zero_one_layout.h"
#include "dlx/read/zero_one_rewrite.h"

#include <stdio.h>

enum { MOST_LOOKED_AT = 8 };

struct table_reader {
    struct reader *reader;
    struct layout layout;
    size_t costs_used;
};

/* Without the apostrophe that keeps a spreadsheet from reading a formula. */
static bool field_text(struct reader *reader, struct field field, struct span *result) {
    const struct span text = field.text;
    const bool guarded = text.length > 1 && text.at[0] == '\'' && strchr("=+-@'", text.at[1]);
    field.text = guarded ? span_after(text, 1) : text;
    return dlx_read_field(reader, field, result);
}

/* A colour is one word, so it gets '_' for each space. */
static bool field_colour(struct reader *reader, struct field field, struct span *colour) {
    if (!field_text(reader, field, colour))
        return false;
    for (size_t k = 0; k < colour->length; k++)
        if (is_space(colour->at[k]))
            reader->word.at[k] = '_';
    *colour = span_after(*colour, 1);
    return true;
}

static dlx_status read_header(struct table_reader *table) {
    struct reader *reader = table->reader;
    struct field_cursor cursor = dlx_layout_fields(&reader->text, &table->layout);
    struct field field;
    if (table->layout.has_corner && dlx_next_field(&cursor, &field) &&
        dlx_is_our_corner(field.text) && !dlx_span_is_like(field.text, "option/v1") &&
        !dlx_span_is_like(field.text, CORNER_WITH_COSTS))
        return FAIL_IN_LINE(&reader->text, field.text.at,
                            "'%.*s' is a later version of the format than this release reads",
                            QUOTED(field.text));
    dlx_status status = DLX_OK;
    while (status == DLX_OK && reader->matrix->items.count < table->layout.columns &&
           dlx_next_field(&cursor, &field)) {
        if (table->layout.late_labels && table->layout.late_labels == reader->matrix->items.count)
            dlx_next_field(&cursor, &field);
        struct span word;
        if (!field_text(reader, field, &word))
            return DLX_NO_MEMORY;
        const bool primary = !word.length || word.at[0] != '|';
        if (primary && reader->matrix->primary_count < reader->matrix->items.count)
            return FAIL_IN_LINE(&reader->text, field.text.at,
                                "primary item '%.*s' comes after a secondary one", QUOTED(word));
        if (!primary)
            word = (struct span){word.at + 1, word.length - 1};
        status = dlx_read_heading(reader, word, primary, field.text.at);
    }
    return status;
}

static dlx_status number_the_columns(struct table_reader *table) {
    dlx_status status = DLX_OK;
    for (size_t column = 0; status == DLX_OK && column < table->layout.columns; column++)
        status = dlx_read_numbered_item(table->reader, "c", table->reader->text.line.at);
    return status;
}

/* Names the next few columns from `item` on that hold text, as far as there is room. Returns how
 * many it found. */
static uint32_t list_text_columns(const struct table_reader *table, uint32_t item, size_t place,
                                  char *list, size_t size) {
    const dlx_matrix *matrix = table->reader->matrix;
    size_t length = 0;
    uint32_t found = 0;
    for (uint32_t k = 0; k < MOST_LOOKED_AT && item + k < dlx_item_count(matrix); k++) {
        if (dlx_column_kind(table->reader->text, &table->layout, place + k) < COLUMN_OF_LABELS)
            continue;
        found++;
        if (length < size)
            length += (size_t)snprintf(list + length, size - length, "%s'%.*s'", length ? ", " : "",
                                       QUOTED(dlx_span_of(dlx_item_label(matrix, item + k))));
    }
    return found;
}

static dlx_status refuse_value(const struct table_reader *table, struct span value, uint32_t item) {
    const struct text *text = &table->reader->text;
    const struct layout *layout = &table->layout;
    const size_t place =
        (size_t)item + (layout->has_labels || (layout->late_labels && item >= layout->late_labels));
    const enum column_kind kind = dlx_column_kind(*text, layout, place);
    char list[130] = "";
    if (kind == COLUMN_OF_NUMBERS && layout->has_header)
        return FAIL_IN_LINE(
            text, value.at,
            "'%.*s' is neither 0 nor 1: if column '%.*s' holds costs, name it with --costs",
            QUOTED(value), QUOTED(dlx_span_of(dlx_item_label(table->reader->matrix, item))));
    const uint32_t text_columns =
        kind >= COLUMN_OF_LABELS && layout->has_header && layout->separator != ' '
            ? list_text_columns(table, item, place, list, sizeof list)
            : 0;
    if (text_columns == layout->columns || text_columns == MOST_LOOKED_AT)
        return FAIL_IN_LINE(
            text, value.at,
            "'%.*s' is neither 0 nor 1, nor a known mark: replace the marks with 1 and 0",
            QUOTED(value));
    if (text_columns)
        return FAIL_IN_LINE(text, value.at,
                            "'%.*s' is neither 0 nor 1: there is text in %s, but only one column "
                            "can hold labels%s; delete any others",
                            QUOTED(value), list, layout->has_labels ? ", and the first does" : "");
    const bool is_tick = dlx_mark_of(value) >= MARK_TICK && layout->separator != ' ';
    return FAIL_IN_LINE(text, value.at, "'%.*s' is neither 0 nor 1%s", QUOTED(value),
                        is_tick ? ": ticks are read only if no other mark stands for 1" : "");
}

static dlx_status read_value(struct table_reader *table, struct field field, uint32_t item) {
    if (!field.text.length || dlx_is_bit(field.text, '0'))
        return DLX_OK;
    if (!dlx_is_value(field.text))
        return refuse_value(table, field.text, item);
    struct span colour = {0};
    if (field.text.at[0] == ':' && !field_colour(table->reader, field, &colour))
        return DLX_NO_MEMORY;
    return dlx_read_entry(table->reader, item, colour, field.text.at);
}

static void look_up_cost(struct table_reader *table) {
    struct reader *reader = table->reader;
    for (; !reader->has_cost && table->costs_used < reader->row_costs.count; table->costs_used++) {
        const struct row_cost row = reader->row_costs.at[table->costs_used];
        reader->has_cost = row.row == reader->text.line.at;
        reader->cost = row.cost;
    }
}

static dlx_status read_row(struct table_reader *table) {
    const struct text *text = &table->reader->text;
    const size_t columns = table->layout.columns;
    struct field_cursor cursor = dlx_layout_fields(text, &table->layout);
    struct field field, label = {0};
    if (table->layout.has_labels)
        dlx_next_field(&cursor, &label);
    dlx_read_option_begin(table->reader);
    look_up_cost(table);
    const size_t late_labels = table->layout.late_labels;
    size_t column = 0;
    for (;; column++) {
        if (late_labels && column == late_labels)
            dlx_next_field(&cursor, &label);
        for (; !late_labels && column < columns && starts_with_plain_bit(&cursor) &&
               cursor.rest.at[0] == '0';
             column++)
            cursor.rest = span_after(cursor.rest, 2);
        if (!dlx_next_field(&cursor, &field))
            break;
        if (column >= columns && field.text.length)
            return FAIL_IN_LINE(text, field.text.at, "this row is longer than the first, of %zu",
                                columns);
        /* Without a header, nothing shows that a stray separator has not added a column. */
        if (column < columns && !field.text.length && table->layout.writes_zeros &&
            !table->layout.has_header)
            return FAIL_IN_LINE(text, field.text.at, "an empty cell, where other cells say 0");
        const dlx_status status = read_value(table, field, (uint32_t)column);
        if (status != DLX_OK)
            return status;
    }
    if (column < columns)
        return FAIL_IN_LINE(text, text->line.at + text->line.length,
                            "this row ends after %zu of the %zu columns", column, columns);
    if (label.text.length && !field_text(table->reader, label, &label.text))
        return DLX_NO_MEMORY;
    return dlx_read_option_end(table->reader, label.text);
}

/* A comment is not rewritten, so its marks and its cost are still there. */
static bool is_comment_like_a_row(const struct reader *reader, const struct layout *layout) {
    const struct span line = dlx_span_trim(reader->text.line);
    if (!layout->has_labels || layout->separator == ' ' || !dlx_starts_comment(line))
        return false;
    const size_t costs = reader->row_costs.count > 0;
    struct field_cursor cursor = dlx_fields_of(line, layout->separator, layout->margin + 1);
    size_t fields = 0, ones = 0, others = 0;
    for (struct field field; dlx_next_field(&cursor, &field); fields++) {
        const enum mark mark = dlx_mark_of(field.text);
        ones += mark == MARK_ONE || mark >= MARK_TICK;
        others += mark == MARK_OTHER && !dlx_is_value(field.text);
    }
    return fields == layout->columns + costs && ones > 0 && others <= costs;
}

/* Where zeros are left blank, a line of nothing but separators is a row of zeros. */
static dlx_status read_rows(struct table_reader *table) {
    struct reader *reader = table->reader;
    const struct layout *layout = &table->layout;
    const bool counts_blanks =
        !layout->writes_zeros && !layout->has_labels && layout->separator != ' ';
    dlx_status status = DLX_OK;
    while (status == DLX_OK && dlx_next_record(&reader->text)) {
        const struct span line = reader->text.line;
        if (dlx_is_at_row(&reader->text))
            status = read_row(table);
        else if (is_comment_like_a_row(reader, layout))
            status = dlx_read_warn(reader, TAKEN_FOR_COMMENT);
        else if (counts_blanks && line.length && line.at[0] == layout->separator)
            status = dlx_matrix_drop_row(reader->matrix) ? DLX_OK : DLX_NO_MEMORY;
    }
    return status;
}

dlx_status dlx_read_zero_one(struct reader *reader) {
    struct text *text = &reader->text;
    dlx_status status = dlx_take_out_costs(reader);
    if (status != DLX_OK)
        return status;
    dlx_text_rewind(text);
    if (!dlx_next_row(text))
        return FAIL_AT(&reader->fault, 0, 0, "no rows: the file has no problem in it");
    struct table_reader table = {.reader = reader};
    status = dlx_find_layout(text, &table.layout);
    reader->has_header = table.layout.has_header;
    if ((table.layout.late_labels || table.layout.has_row_numbers) && !reader->note)
        reader->note = "the one column of text was taken for the labels";
    if (status == DLX_OK)
        status = table.layout.has_header ? read_header(&table) : number_the_columns(&table);
    if (status == DLX_OK && !reader->matrix->primary_count)
        status = FAIL_IN_LINE(text, text->line.at, "the header names no primary item");
    if (status == DLX_OK && !table.layout.has_header)
        status = read_row(&table);
    return status == DLX_OK ? read_rows(&table) : status;
}
