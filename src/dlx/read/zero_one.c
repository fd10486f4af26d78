/* A 0/1 matrix, with or without a header row and a column of row labels. Our own CSV is one, whose
 * header may carry bounds and secondary items, and whose fields may be colours. See dlx-format(5).
 */
#include "dlx/read/zero_one_layout.h"
#include "dlx/read/zero_one_rewrite.h"

#include <string.h>

struct table_reader {
    struct reader *reader;
    struct layout layout;
    size_t costs_used;
};

/* A field with its quotes undoubled, and without the apostrophe that keeps a spreadsheet from
 * reading a formula. It is valid until the next call. */
static bool field_text(struct reader *reader, struct field field, struct span *result) {
    const struct span text = field.text;
    if (!ARRAY_RESERVE(reader->word, text.length + 1))
        return false;
    const bool guarded = text.length > 1 && text.at[0] == '\'' && strchr("=+-@'", text.at[1]);
    size_t length = 0;
    for (size_t k = guarded; k < text.length; k++) {
        reader->word.at[length++] = text.at[k];
        k += field.quoted && text.at[k] == '"' && k + 1 < text.length && text.at[k + 1] == '"';
    }
    *result = (struct span){reader->word.at, length};
    return true;
}

static bool field_word(struct table_reader *table, struct field field, struct span *word) {
    return field_text(table->reader, field, word) && dlx_join_words(table->reader, word);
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
        struct span word;
        if (!field_word(table, field, &word))
            return DLX_NO_MEMORY;
        const bool primary = !word.length || word.at[0] != '|';
        if (primary && reader->matrix->primary_count < reader->matrix->items.count)
            return FAIL_IN_LINE(&reader->text, field.text.at,
                                "primary item '%.*s' comes after a secondary one", QUOTED(word));
        if (!primary)
            word = (struct span){word.at + 1, word.length - 1};
        status = dlx_read_item(reader, word, primary, field.text.at);
    }
    return status;
}

static dlx_status number_the_columns(struct table_reader *table) {
    dlx_status status = DLX_OK;
    for (size_t column = 0; status == DLX_OK && column < table->layout.columns; column++)
        status = dlx_read_numbered_item(table->reader, "c", table->reader->text.line.at);
    return status;
}

static dlx_status read_value(struct table_reader *table, struct field field, uint32_t item) {
    if (!field.text.length || dlx_is_bit(field.text, '0'))
        return DLX_OK;
    if (!dlx_is_value(field.text))
        return FAIL_IN_LINE(&table->reader->text, field.text.at, "'%.*s' is neither 0 nor 1",
                            QUOTED(field.text));
    struct span colour = {0};
    if (field.text.at[0] == ':') {
        if (!field_word(table, field, &colour))
            return DLX_NO_MEMORY;
        colour = (struct span){colour.at + 1, colour.length - 1};
    }
    return dlx_read_entry(table->reader, item, colour, field.text.at);
}

static void look_up_cost(struct table_reader *table) {
    struct reader *reader = table->reader;
    for (; !reader->has_cost && table->costs_used < reader->row_costs.count; table->costs_used++) {
        const struct row_cost row = reader->row_costs.at[table->costs_used];
        reader->has_cost = row.line == reader->text.line_number;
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
    size_t column = 0;
    for (;; column++) {
        for (; column < columns && starts_with_plain_bit(&cursor) && cursor.rest.at[0] == '0';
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

/* Where zeros are left blank, a line of nothing but separators is a row of zeros. */
static dlx_status read_rows(struct table_reader *table) {
    struct reader *reader = table->reader;
    const struct layout *layout = &table->layout;
    const bool counts_blanks =
        !layout->writes_zeros && !layout->has_labels && layout->separator != ' ';
    dlx_status status = DLX_OK;
    while (status == DLX_OK && dlx_text_next_line(&reader->text)) {
        const struct span line = reader->text.line;
        if (dlx_is_row(line))
            status = read_row(table);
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
    if (status == DLX_OK)
        status = table.layout.has_header ? read_header(&table) : number_the_columns(&table);
    if (status == DLX_OK && !reader->matrix->primary_count)
        status = FAIL_IN_LINE(text, text->line.at, "the header names no primary item");
    if (status == DLX_OK && !table.layout.has_header)
        status = read_row(&table);
    return status == DLX_OK ? read_rows(&table) : status;
}
