#include "base/fields.h"

#include <string.h>

bool dlx_names_separator(struct span line) {
    return line.length <= 5 && dlx_span_starts_like(line, "sep=");
}

bool dlx_is_row(struct span line) {
    line = dlx_span_trim(line);
    if (dlx_span_starts_like(line, "# ") || dlx_names_separator(line))
        return false;
    for (size_t k = 0; k < line.length; k++)
        if (!is_space(line.at[k]) && !strchr(",;\"", line.at[k]))
            return true;
    return false;
}

/* The quote that closes a field, given the one that opens it; NULL if the next one ends none. */
static const char *closing_quote(const char *quote, const char *end) {
    while ((quote = memchr(quote + 1, '"', (size_t)(end - quote - 1))) && quote + 1 < end) {
        if (quote[1] != '"')
            return strchr(SEPARATORS "\r\n", quote[1]) ? quote : NULL;
        quote++;
    }
    return quote;
}

void dlx_close_quotes(struct text *text) {
    for (const char *quote = memchr(text->line.at, '"', text->line.length); quote;) {
        const bool opens = quote == text->line.at || strchr(SEPARATORS, quote[-1]);
        const char *closing = opens ? closing_quote(quote, text->all.at + text->all.length) : NULL;
        if (closing)
            dlx_text_extend_line(text, quote = closing);
        quote = memchr(quote + 1, '"', (size_t)(text->line.at + text->line.length - quote - 1));
    }
}

bool dlx_next_record(struct text *text) {
    if (!dlx_text_next_line(text))
        return false;
    if (!dlx_starts_comment(dlx_span_trim(text->line)))
        dlx_close_quotes(text);
    return true;
}

bool dlx_has_hash_label(struct span line, char separator) {
    const struct span label = span_before(line, separator);
    uint32_t number;
    return label.length < line.length && dlx_span_starts_like(label, "# ") &&
           dlx_span_number(dlx_span_trim(span_after(label, 2)), &number);
}

bool dlx_is_at_row(const struct text *text) {
    const struct span line = dlx_span_trim(text->line);
    return dlx_is_row(line) ||
           (text->hash_labels_from && text->next > text->hash_labels_from &&
            dlx_starts_comment(line)) ||
           (text->hash_label_end && dlx_has_hash_label(line, text->hash_label_end));
}

bool dlx_next_row(struct text *text) {
    while (dlx_next_record(text))
        if (dlx_is_at_row(text))
            return true;
    return false;
}

bool dlx_next_field(struct field_cursor *cursor, struct field *field) {
    const bool by_spaces = cursor->separator == ' ';
    if (by_spaces)
        cursor->rest = dlx_span_trim(cursor->rest);
    if (cursor->finished || (by_spaces && !cursor->rest.length))
        return false;
    const struct span rest = cursor->rest;
    size_t length = 0;
    while (length < rest.length && is_space(rest.at[length]) &&
           rest.at[length] != cursor->separator)
        length++;
    /* A quote means something only in a field that starts with one: 5" is a name. */
    const bool opens_quote = length < rest.length && rest.at[length] == '"';
    for (bool in_quotes = false; length < rest.length; length++) {
        const char byte = rest.at[length];
        in_quotes ^= opens_quote && byte == '"';
        if (!in_quotes && (by_spaces ? is_space(byte) : byte == cursor->separator))
            break;
    }
    cursor->finished = length == rest.length;
    if (!cursor->finished)
        cursor->rest = (struct span){rest.at + length + 1, rest.length - length - 1};
    struct span text = dlx_span_trim((struct span){rest.at, length});
    field->quoted = text.length >= 2 && text.at[0] == '"' && text.at[text.length - 1] == '"';
    field->text = field->quoted ? dlx_span_trim((struct span){text.at + 1, text.length - 2}) : text;
    return true;
}

static size_t skip_zeros(struct span text, size_t at) {
    while (at < text.length && text.at[at] == '0')
        at++;
    return at;
}

bool dlx_is_bit(struct span text, char digit) {
    if (!text.length || text.at[0] != digit)
        return false;
    size_t at = text.length > 1 && text.at[1] == '.' ? skip_zeros(text, 2) : 1;
    if (at + 1 < text.length && (text.at[at] == 'e' || text.at[at] == 'E'))
        at = skip_zeros(text, at + 1 + (text.at[at + 1] == '+'));
    return at == text.length;
}

bool dlx_is_truth(struct span text, char *digit) {
    *digit = dlx_span_is_like(text, "true") ? '1' : '0';
    return *digit == '1' || dlx_span_is_like(text, "false");
}

bool dlx_is_value(struct span text) {
    return !text.length || text.at[0] == ':' || dlx_is_bit(text, '0') || dlx_is_bit(text, '1');
}

void dlx_series_add(struct series *series, struct span text) {
    size_t digits = 0, number = 0;
    for (; digits < text.length && digits < 9 && is_digit(text.at[digits]); digits++)
        number = number * 10 + (size_t)(text.at[digits] - '0');
    const bool is_number = digits > 0 && digits + (text.at[text.length - 1] == '.') == text.length;
    series->counts_up =
        is_number &&
        (series->length ? series->counts_up && number == series->last + 1 : number <= 1);
    series->last = number;
    series->length++;
    series->numbers += is_number;
    series->zeros += dlx_is_bit(text, '0');
    series->ones += dlx_is_bit(text, '1');
    series->names += !dlx_is_value(text);
}

struct field_cursor dlx_fields_of(struct span row, char separator, size_t margin) {
    struct field_cursor cursor = {.rest = row, .separator = separator};
    for (struct field field; margin > 0; margin--)
        dlx_next_field(&cursor, &field);
    return cursor;
}

/* A quick way past most of a large matrix. The first three fields decide whether a row counts up,
 * and a 0 or a 1 after them only ends that. */
static void add_plain_bits(struct row_summary *row, struct field_cursor *cursor) {
    size_t bits = 0, ones = 0;
    for (; starts_with_plain_bit(cursor); bits++, cursor->rest = span_after(cursor->rest, 2))
        ones += cursor->rest.at[0] == '1';
    if (!bits)
        return;
    row->filled = row->fields += bits;
    struct series *const both[] = {&row->all, &row->rest};
    for (size_t k = 0; k < 2; k++) {
        both[k]->length += bits;
        both[k]->numbers += bits;
        both[k]->zeros += bits - ones;
        both[k]->ones += ones;
        both[k]->counts_up = false;
    }
}

struct row_summary dlx_summarise(struct field_cursor cursor) {
    struct row_summary row = {.first = {cursor.rest.at, 0}};
    for (struct field field; dlx_next_field(&cursor, &field);) {
        if (row.fields++ == 0)
            row.first = field.text;
        row.margin += !row.filled && !field.text.length;
        if (!field.text.length)
            continue;
        row.filled = row.fields;
        dlx_series_add(&row.all, field.text);
        if (row.fields > 1)
            dlx_series_add(&row.rest, field.text);
        if (row.all.length >= 3)
            add_plain_bits(&row, &cursor);
    }
    return row;
}

/* The first separator that splits the row at all or, if `into_values`, into values after the first
 * field; 0 if there is none. */
static char separator_of(struct span row, bool into_values) {
    for (const char *separator = SEPARATORS; *separator; separator++) {
        if (!memchr(row.at, *separator, row.length))
            continue;
        const struct row_summary summary = dlx_summarise(dlx_fields_of(row, *separator, 0));
        /* White space that only ends a row is padding. */
        const size_t fields = into_values || is_space(*separator) ? summary.filled : summary.fields;
        if (fields > 1 && !(into_values && summary.rest.names))
            return *separator;
    }
    return 0;
}

/* Rows of values are asked first, because a name such as "r1,c1" may hold a separator. */
char dlx_find_separator(struct text *text) {
    dlx_text_rewind(text);
    if (!dlx_next_row(text))
        return ' ';
    const struct span top = text->line;
    char separator = 0;
    for (size_t rows = 0; !separator && rows < SAMPLE_ROWS && dlx_next_row(text); rows++)
        separator = separator_of(text->line, true);
    /* "1,0,Crew 1" is no label with one value after it, if the top row has commas too. */
    if (separator == ' ' && dlx_summarise(dlx_fields_of(text->line, ' ', 0)).fields == 2 &&
        separator_of(top, false) == separator_of(text->line, false))
        separator = separator_of(top, false);
    if (!separator)
        separator = separator_of(top, true);
    if (!separator)
        separator = separator_of(top, false);
    dlx_text_rewind(text);
    return (char)(separator ? separator : ' ');
}

/* The separator of the first line that starts with "# " and could be a row; 0 if none could. */
static char find_hash_separator(struct text *text) {
    const char known = dlx_find_separator(text);
    const bool has_rows = dlx_next_row(text);
    for (dlx_text_rewind(text); dlx_text_next_line(text);) {
        const struct span line = dlx_span_trim(text->line);
        if (!dlx_span_starts_like(line, "# "))
            continue;
        const char separator = (char)(has_rows ? known : separator_of(line, true));
        if (separator && separator != ' ' && memchr(line.at, separator, line.length))
            return separator;
    }
    return 0;
}

static struct row_summary summarise_line(const struct text *text, char separator) {
    return dlx_summarise(dlx_fields_of(text->line, separator, 0));
}

static bool has_hash_labels(struct text text, char separator) {
    dlx_text_rewind(&text);
    size_t width = dlx_next_row(&text) ? summarise_line(&text, separator).fields : 0;
    bool has_one = false, is_top = true;
    for (dlx_text_rewind(&text); dlx_next_record(&text);) {
        const struct span line = dlx_span_trim(text.line);
        const struct row_summary row = summarise_line(&text, separator);
        uint32_t number;
        if (dlx_is_row(line)) {
            const bool is_corner = is_top && !row.first.length;
            if (!is_corner && (dlx_is_value(row.first) || dlx_span_number(row.first, &number)))
                return false;
            width = row.fields;
            is_top = false;
        } else if ((!width || row.fields == width) && dlx_has_hash_label(line, separator)) {
            /* A comment in prose has words, and spaces between them. */
            has_one |= !row.rest.names || !memchr(line.at + 2, ' ', line.length - 2);
        }
    }
    return has_one;
}

/* Whether there is a header, and under it only lines like "# Al,1,0". */
static bool has_only_hash_labels(struct text text, char separator) {
    dlx_text_rewind(&text);
    if (!dlx_next_row(&text))
        return false;
    const struct row_summary top = summarise_line(&text, separator);
    size_t rows = 0;
    while (dlx_next_record(&text)) {
        if (!dlx_span_trim(text.line).length)
            continue;
        if (dlx_is_row(text.line) || summarise_line(&text, separator).fields != top.fields)
            return false;
        rows++;
    }
    return rows > 0 && top.rest.names > 0;
}

void dlx_find_hash_labels(struct text *text) {
    const char separator =
        (char)(memchr(text->all.at, '#', text->all.length) ? find_hash_separator(text) : 0);
    if (separator && has_only_hash_labels(*text, separator)) {
        dlx_text_rewind(text);
        dlx_next_row(text);
        text->hash_labels_from = text->next;
    } else if (separator && has_hash_labels(*text, separator)) {
        text->hash_label_end = separator;
    }
    dlx_text_rewind(text);
}
