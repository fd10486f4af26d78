#include "dlx/read/zero_one_layout.h"

#include "base/array.h"
#include "dlx/read/marks.h"

/* The rows other than a header. */
struct body {
    struct series first_column;
    size_t fewest_fields, most_filled;
    size_t zeros;
};

struct field_cursor dlx_layout_fields(const struct text *text, const struct layout *layout) {
    return dlx_fields_of(text->line, layout->separator, layout->margin);
}

static bool names_the_labels(struct span corner) {
    static const char *const words[] = {"",     "#",  "option", "row", "label",
                                        "name", "id", "index",  "set"};
    for (size_t k = 0; k < LENGTH_OF(words); k++)
        if (dlx_span_is_like(corner, words[k]))
            return true;
    return false;
}

bool dlx_is_our_corner(struct span corner) {
    return dlx_span_starts_like(corner, "option/v");
}

/* A row such as 0110 is no matrix to us, but its message should speak of one. */
static bool is_run_of_bits(struct span text) {
    size_t length = 0;
    while (length < text.length && (text.at[length] == '0' || text.at[length] == '1'))
        length++;
    return length > 1 && length == text.length;
}

bool dlx_looks_like_zero_one(struct text *text) {
    const struct layout layout = {.separator = dlx_find_separator(text)};
    size_t rows = 0, likely_rows = 0;
    for (; rows < SAMPLE_ROWS && dlx_next_row(text); rows++) {
        const struct row_summary row = dlx_summarise(dlx_layout_fields(text, &layout));
        if (rows == 0 && dlx_is_our_corner(row.first))
            return true;
        likely_rows += row.all.names * 2 < row.fields || (row.fields > 1 && !row.rest.names) ||
                       (row.fields == 1 && is_run_of_bits(row.first));
    }
    return rows > 0 && likely_rows * 2 >= rows;
}

/* A row of values with a slip in it must not pass for a header, or it would be lost unseen. */
static bool is_header(const struct row_summary *top) {
    const struct series *rest = &top->rest;
    const size_t bits = top->all.zeros + top->all.ones;
    if (dlx_is_our_corner(top->first))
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
        const struct row_summary row = dlx_summarise(dlx_fields_of(text->line, separator, 0));
        margin = row.margin < margin ? row.margin : margin;
    }
    return margin;
}

static void go_to_top(struct text *text) {
    dlx_text_rewind(text);
    dlx_next_row(text);
}

static struct body survey(struct text *text, const struct layout *layout) {
    struct body body = {.fewest_fields = SIZE_MAX};
    for (bool more = !layout->has_header || dlx_next_row(text); more; more = dlx_next_row(text)) {
        const struct row_summary row = dlx_summarise(dlx_layout_fields(text, layout));
        dlx_series_add(&body.first_column, row.first);
        body.fewest_fields = row.fields < body.fewest_fields ? row.fields : body.fewest_fields;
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
                                   body->fewest_fields > top->filled &&
                                   body->most_filled == top->filled + 1;
    const bool corner_is_certain = dlx_is_our_corner(top->first) ||
                                   (corner_is_named && !top->first.length && column->counts_up);
    layout->has_labels =
        corner_is_certain ||
        (body->fewest_fields > 1 && are_labels(column, corner_is_named || corner_is_missing));
    layout->has_corner = layout->has_labels && (corner_is_certain || !corner_is_missing);
}

static bool is_like_number(struct span text) {
    size_t length = 0;
    while (length < text.length && strchr("0123456789+-.,eE $", text.at[length]))
        length++;
    return length && length == text.length && is_digit(text.at[length - 1]);
}

enum column_kind dlx_column_kind(struct text text, const struct layout *layout, size_t place) {
    size_t rows = 0, filled = 0, numbers = 0, marks = 0;
    go_to_top(&text);
    for (bool more = !layout->has_header || dlx_next_row(&text); more; more = dlx_next_row(&text)) {
        struct field_cursor cursor =
            dlx_fields_of(text.line, layout->separator, layout->margin + place);
        struct field field;
        rows++;
        if (!dlx_next_field(&cursor, &field) || !field.text.length)
            continue;
        if (dlx_is_value(field.text))
            return COLUMN_OF_MARKS;
        filled++;
        marks += dlx_mark_of(field.text) != MARK_OTHER; /* a few labels may be X, Y or N */
        numbers += is_like_number(field.text);
    }
    return rows < 2 || marks * 2 >= filled ? COLUMN_OF_MARKS
           : numbers == filled             ? COLUMN_OF_NUMBERS
           : filled == rows && !numbers    ? COLUMN_OF_LABELS
                                           : COLUMN_OF_NOTES;
}

/* The place of the labels after the first `skipped` fields, or 0. Only under a header, and only if
 * it is the one column of text, so that it has one meaning. */
static size_t find_late_labels(struct text text, const struct layout *layout, size_t skipped) {
    if (!layout->has_header || !dlx_next_row(&text))
        return 0;
    struct field_cursor cursor =
        dlx_fields_of(text.line, layout->separator, layout->margin + skipped);
    size_t found = 0, names = 0;
    struct field field;
    for (size_t place = skipped; dlx_next_field(&cursor, &field); place++)
        if (!dlx_is_value(field.text) && names++ == 0)
            found = place;
    return names == 1 && found < layout->columns + skipped &&
                   dlx_column_kind(text, layout, found) == COLUMN_OF_LABELS
               ? found
               : 0;
}

/* pandas and R number the rows, even if another column names them. */
static void pass_over_row_numbers(struct text text, struct layout *layout) {
    const size_t place = find_late_labels(text, layout, 1);
    if (!place)
        return;
    layout->margin++;
    layout->columns--;
    layout->late_labels = place - 1;
    layout->has_labels = layout->has_corner = place == 1;
    layout->has_row_numbers = true;
}

/* Looks at every row, because one row alone cannot tell a label from a mistyped value. */
dlx_status dlx_find_layout(struct text *text, struct layout *layout) {
    layout->separator = dlx_find_separator(text);
    layout->margin = find_margin(text, layout->separator);
    go_to_top(text);
    const struct row_summary top = dlx_summarise(dlx_layout_fields(text, layout));
    layout->has_header = is_header(&top);
    const struct body body = survey(text, layout);
    find_labels(layout, &top, &body);
    const bool body_sets_width = !layout->has_header && body.most_filled <= top.fields;
    const size_t width = body_sets_width ? body.most_filled : top.filled;
    layout->columns = width - layout->has_corner;
    if (!layout->has_labels) {
        layout->late_labels = find_late_labels(*text, layout, 0);
        layout->columns -= layout->late_labels > 0;
    } else if (layout->has_corner && body.first_column.counts_up) {
        pass_over_row_numbers(*text, layout);
    }
    layout->writes_zeros = body.zeros > 0;

    if (layout->has_header && top.filled == 1 && body.most_filled > 2)
        return FAIL_IN_LINE(text, top.first.at,
                            "'%.*s' is not a header for %zu columns: if it is a title, start the "
                            "line with '# '",
                            QUOTED(top.first), body.most_filled);
    if (layout->has_header && !layout->has_labels && !layout->has_row_numbers && top.filled > 1 &&
        names_the_labels(top.first) && body.first_column.counts_up)
        return FAIL_IN_LINE(text, top.first.at,
                            "column '%.*s' could be an item or row numbers: rename it if it is an "
                            "item, or else leave this cell empty",
                            QUOTED(top.first));
    const bool has_empty_edge =
        (layout->margin && !layout->has_labels) || body.fewest_fields > width;
    if (!layout->has_header && !layout->writes_zeros && has_empty_edge)
        return FAIL_IN_LINE(text, text->line.at,
                            "the first or last column is empty, and could be zeros or nothing: "
                            "write the zeros, or add a header");
    return DLX_OK;
}
