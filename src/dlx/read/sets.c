/* Sets: an option on each line, perhaps after a label, and no line of items. */
#include "base/fields.h"
#include "dlx/read/read.h"

/* "#1" is more likely a name than a comment. */
static bool is_comment(struct span line) {
    return line.at[0] == '|' ||
           (dlx_starts_comment(line) && !(line.length > 1 && is_digit(line.at[1])));
}

struct set {
    struct span label, members, costs;
};

/* A label ends at a colon. If it has several words, so must the colon: "a b:red" is a slip. */
static bool next_set(struct text *text, struct set *set) {
    struct span line;
    do {
        if (!dlx_text_next_line(text))
            return false;
        line = dlx_span_trim(text->line);
    } while (!line.length || is_comment(line));
    struct span label = span_before(line, ':'), words = label;
    const bool has_label =
        label.length < line.length &&
        (label.length + 1 == line.length || is_space(line.at[label.length + 1]) ||
         dlx_span_word(&words).length == dlx_span_trim(label).length);
    set->label = has_label ? dlx_span_trim(label) : (struct span){0};
    line = span_after(line, has_label ? label.length + 1 : 0);
    set->members = span_before(line, '|');
    /* A bar inside a word is no cost, and is reported with its word. */
    if (set->members.length && !is_space(line.at[set->members.length - 1]))
        set->members = line;
    set->costs = span_after(line, set->members.length);
    return true;
}

/* Commas or semicolons separate the members if a space ever follows one, or if spaces never do
 * that job. Otherwise they belong to names, as in "0,1 0,2". */
static char find_separator(struct text *text) {
    char seen = ' ';
    bool has_spaces = false;
    for (struct set set; next_set(text, &set);) {
        size_t words = 0;
        for (struct span word; (word = dlx_span_word(&set.members)).length; words++) {
            const char last = word.at[word.length - 1];
            if ((last == ',' || last == ';') && dlx_span_trim(set.members).length)
                return last;
            for (size_t k = 0; seen != ';' && k < word.length; k++)
                if (word.at[k] == ',' || word.at[k] == ';')
                    seen = word.at[k];
        }
        has_spaces |= words > 1;
    }
    return (char)(has_spaces ? ' ' : seen);
}

static dlx_status read_set(struct reader *reader, struct set set, char separator) {
    dlx_read_option_begin(reader);
    dlx_status status = DLX_OK;
    /* A mark that only ends the line is no part of a name. */
    set.members = dlx_span_trim(set.members);
    set.members.length -=
        set.members.length && strchr(",;", set.members.at[set.members.length - 1]);
    struct field_cursor cursor = dlx_fields_of(set.members, separator, 0);
    for (struct field field; status == DLX_OK && dlx_next_field(&cursor, &field);) {
        if (dlx_span_is(field.text, "#") || dlx_span_is(field.text, "//"))
            return FAIL_IN_LINE(&reader->text, field.text.at, "a comment needs a line of its own");
        if (field.text.length)
            status = dlx_read_member(reader, field.text);
    }
    for (struct span word; status == DLX_OK && (word = dlx_span_word(&set.costs)).length;)
        status = word.at[0] == '|' && word.length > 1
                     ? dlx_read_cost(reader, span_after(word, 1))
                     : FAIL_IN_LINE(&reader->text, word.at,
                                    "'%.*s': a bar starts a cost, as in |3, which ends the line",
                                    QUOTED(word));
    return status == DLX_OK ? dlx_read_option_end(reader, set.label) : status;
}

dlx_status dlx_read_sets(struct reader *reader) {
    if (dlx_looks_like_lists(&reader->text, DLX_FORMAT_SETS))
        return dlx_read_lists(reader, DLX_FORMAT_SETS);
    const char separator = find_separator(&reader->text);
    if (separator != ' ')
        reader->note = separator == ',' ? "commas were taken to separate the items"
                                        : "semicolons were taken to separate the items";
    dlx_text_rewind(&reader->text);
    dlx_status status = DLX_OK;
    for (struct set set; status == DLX_OK && next_set(&reader->text, &set);)
        status = read_set(reader, set, separator);
    if (status == DLX_OK && !reader->matrix->items.count)
        return FAIL_AT(&reader->fault, 0, 0, "no sets: the file has no problem in it");
    return status;
}
