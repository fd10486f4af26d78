#include "dlx/read/size_line.h"

/* Takes a number other than 0, and the separators after it, off the front of *rest. */
static bool take_size(struct span *rest, uint32_t *size) {
    size_t digits = 0;
    while (digits < rest->length && is_digit(rest->at[digits]))
        digits++;
    const bool is_size = dlx_span_number((struct span){rest->at, digits}, size) && *size > 0;
    while (digits < rest->length && strchr(" \t,;x", rest->at[digits]))
        digits++;
    *rest = span_after(*rest, digits);
    return is_size;
}

/* "1,," and "1,1" are rows. */
struct size_line dlx_find_size_line(struct text *text) {
    for (dlx_text_rewind(text); dlx_text_next_line(text);) {
        struct span rest = dlx_span_trim(text->line);
        if (!rest.length || rest.at[0] == '|' || dlx_starts_comment(rest))
            continue;
        struct size_line size = {.line = text->line_number};
        const bool has_commas =
            memchr(rest.at, ',', rest.length) || memchr(rest.at, ';', rest.length);
        if (take_size(&rest, &size.first) && (!rest.length || take_size(&rest, &size.second)) &&
            !rest.length && !(has_commas && size.first == 1 && size.second <= 1))
            return size;
        break;
    }
    return (struct size_line){0};
}

bool dlx_size_agrees(struct size_line size, const dlx_matrix *matrix) {
    const size_t rows = row_count(matrix), columns = matrix->items.count;
    return (size.first == columns && ((!size.second && rows) || size.second == rows)) ||
           (size.first == rows && size.second == columns);
}
