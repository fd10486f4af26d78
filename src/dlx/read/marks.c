#include "dlx/read/marks.h"

#include "base/array.h"

enum mark dlx_mark_of(struct span cell) {
    static const struct {
        const char *text;
        enum mark mark;
    } marks[] = {{"", MARK_BLANK},  {"0,0", MARK_ZERO}, {"0,00", MARK_ZERO}, {"false", MARK_ZERO},
                 {"1,0", MARK_ONE}, {"1,00", MARK_ONE}, {"true", MARK_ONE},  {"no", MARK_NO},
                 {"n", MARK_NO},    {"yes", MARK_TICK}, {"y", MARK_TICK},    {"✓", MARK_TICK},
                 {"✔", MARK_TICK},  {"✅", MARK_TICK},   {"x", MARK_CROSS},   {"×", MARK_CROSS},
                 {"✗", MARK_CROSS}, {"✘", MARK_CROSS}};
    if (dlx_is_bit(cell, '0') || dlx_is_bit(cell, '1'))
        return cell.at[0] == '1' ? MARK_ONE : MARK_ZERO;
    for (size_t k = 0; k < LENGTH_OF(marks); k++)
        if (dlx_span_is_like(cell, marks[k].text))
            return marks[k].mark;
    return MARK_OTHER;
}

static bool has_mark(struct span row, char separator) {
    struct field_cursor cursor = dlx_fields_of(row, separator, 0);
    size_t fields = 0, marks = 0;
    for (struct field field; dlx_next_field(&cursor, &field); fields++)
        marks += dlx_mark_of(field.text) != MARK_OTHER;
    return marks > 0 && fields > 1;
}

/* Commas come last, since they may be decimal ones. */
char dlx_separator_of_marks(struct text *text) {
    const char *separator = ";\t,";
    dlx_text_rewind(text);
    dlx_next_row(text);
    const bool has_body = dlx_next_row(text);
    while (*separator && !(has_body && has_mark(text->line, *separator)))
        separator++;
    dlx_text_rewind(text);
    return (char)(*separator ? *separator : ' ');
}

bool dlx_looks_like_marks(struct text *text) {
    const char separator = dlx_separator_of_marks(text);
    bool looks = separator != ' ' && dlx_next_row(text);
    for (size_t rows = 0; looks && rows < SAMPLE_ROWS && dlx_next_row(text); rows++)
        looks = has_mark(text->line, separator);
    return looks;
}
