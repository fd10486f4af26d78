#include "dlx/read/zero_one_rewrite.h"

#include "dlx/read/marks.h"

#include <string.h>

static bool make_copy(struct reader *reader) {
    struct text *text = &reader->text;
    if (!reader->copy) {
        reader->copy = dlx_allocate(text->all.length, 1);
        if (!reader->copy)
            return false;
        text->all.at = memcpy(reader->copy, text->all.at, text->all.length);
    }
    dlx_text_rewind(text);
    return true;
}

/* Returns the span's first byte, to write to. */
static char *blank(struct reader *reader, struct span span) {
    return memset(reader->copy + (span.at - reader->copy), ' ', span.length);
}

static void rewrite_truths(struct reader *reader, struct span line) {
    const char *separator = SEPARATORS;
    while (separator[1] && !memchr(line.at, *separator, line.length))
        separator++;
    struct field_cursor cursor = dlx_fields_of(line, *separator, 0);
    char digit;
    for (struct field field; dlx_next_field(&cursor, &field);)
        if (dlx_is_truth(field.text, &digit))
            *blank(reader, field.text) = digit;
}

/* Labels such as "#1" and the corner of "#,a,b" start like comments, but are none. */
static bool is_comment(struct span line) {
    if (!dlx_starts_comment(line))
        return line.length && line.at[0] == '|' && (line.length == 1 || line.at[1] == ' ');
    if (line.at[0] == '/' || line.length == 1)
        return true;
    if (line.at[1] == ' ')
        return false; /* the reader of rows tells these from labels */
    char digit;
    size_t start = line.length;
    while (start > 0 && !strchr(SEPARATORS, line.at[start - 1]))
        start--;
    const struct span last = span_after(line, start);
    return !strchr(",;\t", line.at[1]) && !is_digit(line.at[1]) && !dlx_is_value(last) &&
           !dlx_is_truth(last, &digit);
}

/* Which marks are where, each as a bit. */
struct marks_seen {
    uint32_t top_row, first_column, body;
};

#define MARK_BIT(mark) (1U << (mark))

static struct marks_seen survey_marks(struct text *text, char separator) {
    struct marks_seen seen = {0};
    dlx_text_rewind(text);
    for (bool is_top = true; dlx_next_row(text); is_top = false) {
        struct field_cursor cursor = dlx_fields_of(text->line, separator, 0);
        struct field field;
        for (bool is_first = true; dlx_next_field(&cursor, &field); is_first = false)
            *(is_top     ? &seen.top_row
              : is_first ? &seen.first_column
                         : &seen.body) |= MARK_BIT(dlx_mark_of(field.text));
    }
    return seen;
}

/* An item may be called x or 1,0, so the top row and the first column are left as they are if they
 * hold any other name. Ticks count only if nothing else in the table stands for 1. */
static void rewrite_marks(struct reader *reader) {
    struct text *text = &reader->text;
    const char separator = dlx_separator_of_marks(text);
    if (separator == ' ')
        return;
    const struct marks_seen seen = survey_marks(text, separator);
    const uint32_t cells =
        seen.body |
        (seen.first_column & MARK_BIT(MARK_OTHER) ? 0 : seen.first_column & MARK_BIT(MARK_ONE));
    const uint32_t ones = cells & (MARK_BIT(MARK_TICK) | MARK_BIT(MARK_CROSS) | MARK_BIT(MARK_ONE));
    const bool crosses_deny =
        (cells & ~MARK_BIT(MARK_OTHER)) == (MARK_BIT(MARK_TICK) | MARK_BIT(MARK_CROSS));
    const bool has_ticks =
        ones == MARK_BIT(MARK_TICK) || ones == MARK_BIT(MARK_CROSS) || crosses_deny;
    const uint32_t meant = MARK_BIT(MARK_BLANK) | MARK_BIT(MARK_ZERO) |
                           (has_ticks ? ones | MARK_BIT(MARK_NO) : MARK_BIT(MARK_ONE));
    if (has_ticks)
        reader->note = crosses_deny ? "each tick was read as 1, and each cross as 0"
                       : ones == MARK_BIT(MARK_TICK) ? "each tick or yes was read as 1"
                                                     : "each x was read as 1";
    dlx_text_rewind(text);
    if (seen.top_row & ~meant)
        dlx_next_row(text);
    while (dlx_next_row(text)) {
        struct field_cursor cursor =
            dlx_fields_of(text->line, separator, (seen.first_column & ~meant) != 0);
        for (struct field field; dlx_next_field(&cursor, &field);) {
            const enum mark mark = dlx_mark_of(field.text);
            const bool is_zero =
                mark == MARK_ZERO || mark == MARK_NO || (mark == MARK_CROSS && crosses_deny);
            if (mark != MARK_BLANK && meant & MARK_BIT(mark))
                *blank(reader, field.text) = is_zero ? '0' : '1';
        }
    }
}

dlx_status dlx_simplify_table(struct reader *reader) {
    if (!make_copy(reader))
        return DLX_NO_MEMORY;
    while (dlx_next_record(&reader->text)) {
        const struct span line = dlx_span_trim(reader->text.line);
        if (is_comment(line))
            blank(reader, line);
        else
            rewrite_truths(reader, line);
    }
    /* First, or a cost of 1 would pass for a mark. */
    const dlx_status status = reader->cost_column ? dlx_take_out_costs(reader) : DLX_OK;
    if (status == DLX_OK)
        rewrite_marks(reader);
    return status;
}

struct cost_column {
    char separator;
    size_t index; /* among the fields of the top row */
    bool in_header;
};

/* The last field of that name. Letter case matters only where it tells two fields apart. */
static bool find_named(struct span top, const char *name, struct cost_column *column) {
    bool exact = false;
    struct field_cursor cursor = dlx_fields_of(top, column->separator, 0);
    struct field field;
    for (size_t index = 0; dlx_next_field(&cursor, &field); index++)
        if (exact ? dlx_span_is(field.text, name) : dlx_span_is_like(field.text, name)) {
            exact = dlx_span_is(field.text, name);
            column->index = index;
            column->in_header = true;
        }
    return column->in_header;
}

static bool is_named_below(struct text text, const char *name) {
    for (size_t rows = 0; rows < SAMPLE_ROWS && dlx_next_row(&text); rows++)
        for (const char *separator = SEPARATORS; *separator; separator++)
            if (find_named(text.line, name, &(struct cost_column){.separator = *separator}))
                return true;
    return false;
}

static dlx_status find_column(struct reader *reader, const char *name, struct cost_column *column) {
    const struct span top = reader->text.line;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        column->separator = *separator;
        if (find_named(top, name, column))
            return DLX_OK;
    }
    uint32_t number;
    const bool is_number = dlx_span_number(dlx_span_of(name), &number) && number > 0;
    for (const char *separator = SEPARATORS; is_number && *separator; separator++) {
        struct field_cursor cursor = dlx_fields_of(top, *separator, 0);
        const size_t fields = dlx_summarise(cursor).fields;
        struct field field;
        if (fields < 2 || fields < number)
            continue;
        cursor = dlx_fields_of(top, *separator, number - 1);
        dlx_next_field(&cursor, &field);
        const bool is_cost =
            field.text.length && (is_digit(field.text.at[0]) || strchr("+-", field.text.at[0]));
        *column = (struct cost_column){*separator, number - 1, !is_cost};
        return DLX_OK;
    }
    return FAIL_IN_LINE(&reader->text, top.at, "this row names no column '%.60s' for the costs%s",
                        name,
                        is_named_below(reader->text, name)
                            ? ", but a later one does: start each line above that with '# '"
                            : "");
}

/* Sets *field to a field of the current line, and *whole to it with one of its separators. */
static bool find_field(const struct text *text, char separator, size_t index, struct field *field,
                       struct span *whole) {
    struct field_cursor cursor = dlx_fields_of(text->line, separator, index);
    const char *start = cursor.rest.at;
    if (!dlx_next_field(&cursor, field))
        return false;
    const char *end = cursor.finished ? text->line.at + text->line.length : cursor.rest.at;
    start -= cursor.finished && index > 0;
    *whole = (struct span){start, (size_t)(end - start)};
    return true;
}

/* A header may leave out the field above the labels, and is then shorter than its rows. */
static bool lacks_corner(struct text text, char separator) {
    const size_t top = dlx_summarise(dlx_fields_of(text.line, separator, 0)).filled;
    bool is_longer = false;
    while (!is_longer && dlx_next_row(&text))
        is_longer = dlx_summarise(dlx_fields_of(text.line, separator, 0)).filled == top + 1;
    return is_longer;
}

static dlx_status take_out_cost(struct reader *reader, const struct cost_column *column) {
    const struct text *text = &reader->text;
    struct field field;
    struct span whole;
    if (!find_field(text, column->separator, column->index, &field, &whole))
        return FAIL_IN_LINE(text, text->line.at + text->line.length,
                            "this row ends before its cost");
    if (!field.text.length)
        return FAIL_IN_LINE(text, field.text.at, "this row's cost is empty: write 0 for none");
    reader->cost = 0;
    const dlx_status status = dlx_read_cost(reader, field.text);
    if (status != DLX_OK)
        return status;
    blank(reader, whole);
    return ARRAY_PUSH(reader->row_costs, ((struct row_cost){text->line.at, reader->cost}))
               ? DLX_OK
               : DLX_NO_MEMORY;
}

static bool is_dump_with_costs(struct span top) {
    for (const char *separator = SEPARATORS; *separator; separator++) {
        struct field_cursor cursor = dlx_fields_of(top, *separator, 0);
        struct field corner;
        if (dlx_next_field(&cursor, &corner) && dlx_span_is_like(corner.text, CORNER_WITH_COSTS))
            return true;
    }
    return false;
}

dlx_status dlx_take_out_costs(struct reader *reader) {
    struct text *text = &reader->text;
    dlx_text_rewind(text);
    if (reader->row_costs.count || !dlx_next_row(text))
        return DLX_OK;
    const char *name = reader->cost_column              ? reader->cost_column
                       : is_dump_with_costs(text->line) ? "cost"
                                                        : NULL;
    if (!name)
        return DLX_OK;
    if (!make_copy(reader))
        return DLX_NO_MEMORY;
    dlx_next_row(text);
    struct cost_column column = {0};
    dlx_status status = find_column(reader, name, &column);
    struct field field;
    struct span whole;
    if (status == DLX_OK && !column.in_header) {
        status = take_out_cost(reader, &column);
    } else if (status == DLX_OK &&
               find_field(text, column.separator, column.index, &field, &whole)) {
        column.index += lacks_corner(*text, column.separator);
        blank(reader, whole);
    }
    while (status == DLX_OK && dlx_next_row(text))
        status = take_out_cost(reader, &column);
    return status;
}
