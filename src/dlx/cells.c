#include "dlx/cells.h"

#include <string.h>

static bool is_row(struct span line) {
    if (dlx_span_starts_like(line, "# ") ||
        (line.length <= 5 && dlx_span_starts_like(line, "sep=")))
        return false;
    for (size_t k = 0; k < line.length; k++)
        if (!is_space(line.at[k]) && !strchr(",;\"", line.at[k]))
            return true;
    return false;
}

bool dlx_next_row(struct text *text) {
    while (dlx_text_next_line(text))
        if (is_row(dlx_span_trim(text->line)))
            return true;
    return false;
}

char dlx_row_separator(struct span row) {
    row = dlx_span_trim(row);
    bool in_quotes = false, has_tab = false;
    for (size_t k = 0; k < row.length; k++) {
        in_quotes ^= row.at[k] == '"';
        if (!in_quotes && (row.at[k] == ',' || row.at[k] == ';'))
            return row.at[k];
        has_tab |= !in_quotes && row.at[k] == '\t';
    }
    return has_tab ? '\t' : ' ';
}

bool dlx_next_cell(struct cell_cursor *cursor, struct cell *cell) {
    const bool by_spaces = cursor->separator == ' ';
    if (by_spaces)
        cursor->rest = dlx_span_trim(cursor->rest);
    if (cursor->finished || (by_spaces && !cursor->rest.length))
        return false;
    const struct span rest = cursor->rest;
    size_t length = 0;
    for (bool in_quotes = false; length < rest.length; length++) {
        const char byte = rest.at[length];
        in_quotes ^= byte == '"';
        if (!in_quotes && (by_spaces ? is_space(byte) : byte == cursor->separator))
            break;
    }
    cursor->finished = length == rest.length;
    if (!cursor->finished)
        cursor->rest = (struct span){rest.at + length + 1, rest.length - length - 1};
    struct span text = dlx_span_trim((struct span){rest.at, length});
    cell->quoted = text.length >= 2 && text.at[0] == '"' && text.at[text.length - 1] == '"';
    cell->text = cell->quoted ? dlx_span_trim((struct span){text.at + 1, text.length - 2}) : text;
    return true;
}
