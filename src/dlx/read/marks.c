#include "dlx/read/marks.h"

#include "base/array.h"

/* Such as 1,0 or 0,00E+00. */
static bool is_bit_with_comma(struct span cell) {
    char copy[32];
    if (cell.length < 3 || cell.length > sizeof copy || cell.at[1] != ',')
        return false;
    memcpy(copy, cell.at, cell.length);
    copy[1] = '.';
    return (copy[0] == '0' || copy[0] == '1') &&
           dlx_is_bit((struct span){copy, cell.length}, copy[0]);
}

enum mark dlx_mark_of(struct span cell) {
    static const char *const words[][12] = {
        [MARK_BLANK] = {""},
        [MARK_ZERO] = {"false"},
        [MARK_ONE] = {"true"},
        [MARK_NO] = {"no", "n", "-", "☐"},
        [MARK_TICK] = {"yes", "y", "✓", "✔", "✅", "☑", "√", "•", "●", "*"},
        [MARK_CROSS] = {"x", "×", "✗", "✘", "✖", "❌", "☒"}};
    if (dlx_is_bit(cell, '0') || dlx_is_bit(cell, '1') || is_bit_with_comma(cell))
        return cell.at[0] == '1' ? MARK_ONE : MARK_ZERO;
    /* This asks for a symbol to be drawn as an emoji. */
    const struct span selector = dlx_span_of("\xEF\xB8\x8F");
    if (cell.length > selector.length &&
        dlx_span_is(span_after(cell, cell.length - selector.length), selector.at))
        cell.length -= selector.length;
    for (enum mark mark = MARK_BLANK; mark <= MARK_CROSS; mark++)
        for (const char *const *word = words[mark]; *word; word++)
            if (dlx_span_is_like(cell, *word))
                return mark;
    return MARK_OTHER;
}

static bool is_same(struct span one, struct span other) {
    return one.length == other.length && memcmp(one.at, other.at, one.length) == 0;
}

static bool has_mark(struct span row, char separator) {
    struct field_cursor cursor = dlx_fields_of(row, separator, 0);
    size_t fields = 0, marks = 0;
    for (struct field field; dlx_next_field(&cursor, &field); fields++)
        marks += dlx_mark_of(field.text) != MARK_OTHER;
    return marks > 0 && fields > 1;
}

/* Whether the first rows, less the top one and the labels, use just two words, as T and F do. */
static bool has_two_words(struct text text, char separator) {
    struct span words[2] = {0};
    size_t cells = 0;
    dlx_text_rewind(&text);
    dlx_next_row(&text);
    const size_t width = dlx_summarise(dlx_fields_of(text.line, separator, 0)).fields;
    for (size_t rows = 0; rows < SAMPLE_ROWS && dlx_next_row(&text); rows++) {
        struct field_cursor cursor = dlx_fields_of(text.line, separator, 1);
        size_t fields = 1;
        for (struct field field; dlx_next_field(&cursor, &field); fields++, cells++) {
            struct span *word = &words[words[0].at && !is_same(words[0], field.text)];
            if (word->at && !is_same(*word, field.text))
                return false;
            *word = field.text;
        }
        if (fields != width)
            return false;
    }
    return width > 2 && cells > width;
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
    return looks || has_two_words(*text, ',') || has_two_words(*text, ';');
}
