/* Sets: an option on each line, perhaps after a label, and no line of items. */
#include "base/fields.h"
#include "dlx/read/reader.h"

/* "#1" is more likely a name than a comment. */
static bool is_comment(struct span line) {
    return line.at[0] == '|' ||
           (dlx_starts_comment(line) && !(line.length > 1 && is_digit(line.at[1])));
}

struct set {
    struct span label, members, costs;
};

/* How a file writes its sets. */
struct style {
    bool has_times; /* such as 08:00, whose colon ends no label */
    char separator;
    const char *note;
};

static bool is_time(struct span text, size_t colon) {
    return colon > 0 && colon + 2 < text.length && is_digit(text.at[colon - 1]) &&
           is_digit(text.at[colon + 1]) && is_digit(text.at[colon + 2]);
}

/* Like span_before, but it passes over quoted names. */
static struct span before_unquoted(struct span line, char byte) {
    if (!memchr(line.at, '"', line.length))
        return span_before(line, byte);
    size_t length = 0;
    for (bool in_quotes = false, was_quoted = false;
         length < line.length && (in_quotes || line.at[length] != byte); length++) {
        const bool starts_name = length == 0 || strchr(SEPARATORS ":", line.at[length - 1]);
        was_quoted = line.at[length] == '"' && (in_quotes || was_quoted || starts_name);
        in_quotes ^= was_quoted;
    }
    return (struct span){line.at, length};
}

/* If a label has several words, its colon must end one: "a b:red" is a slip. */
static bool ends_label(struct span line, size_t colon, bool has_times) {
    struct span words = dlx_span_trim((struct span){line.at, colon});
    if (colon == line.length || (has_times && is_time(line, colon)) ||
        dlx_span_starts_like(span_after(line, colon), "://"))
        return false;
    dlx_span_word(&words);
    return colon + 1 == line.length || is_space(line.at[colon + 1]) || !words.length;
}

/* False if the current line holds none. */
static bool take_set(struct text *text, const struct style *style, struct set *set) {
    struct span line = dlx_span_trim(text->line);
    if (!line.length || is_comment(line) || (text->line_number == 1 && dlx_names_separator(line)))
        return false;
    dlx_close_quotes(text);
    line = dlx_span_trim(text->line);
    const struct span label = before_unquoted(line, ':');
    const bool has_label = ends_label(line, label.length, style->has_times);
    set->label = has_label ? dlx_span_trim(label) : (struct span){0};
    line = span_after(line, has_label ? label.length + 1 : 0);
    set->members = before_unquoted(line, '|');
    /* A bar inside a word is no cost, and is reported with its word. */
    if (set->members.length && !is_space(line.at[set->members.length - 1]))
        set->members = line;
    set->costs = span_after(line, set->members.length);
    return true;
}

static bool next_set(struct text *text, const struct style *style, struct set *set) {
    while (dlx_text_next_line(text))
        if (take_set(text, style, set))
            return true;
    return false;
}

/* "1:23" could be a label and an item, but not if the item is 00, or a time stands elsewhere. */
static bool has_times(struct text *text) {
    bool found = false;
    dlx_text_rewind(text);
    for (struct set set; !found && next_set(text, &(struct style){0}, &set);) {
        const size_t colon = span_before(text->line, ':').length;
        found = is_time(set.members, span_before(set.members, ':').length) ||
                (is_time(text->line, colon) && text->line.at[colon + 1] == '0');
    }
    return found;
}

/* As in "0,1", "r1,c2" or "(a,b)". */
static bool is_like_coordinates(struct span word, size_t mark) {
    return strchr(")]}", word.at[word.length - 1]) ||
           (mark > 0 && is_digit(word.at[mark - 1]) && is_digit(word.at[word.length - 1]));
}

/* What the words between the white space show. */
struct evidence {
    char mark;                                /* a semicolon, else a comma, else 0 */
    char certain_mark;                        /* one that white space follows */
    bool has_gaps, has_lone_spaces, has_tabs; /* a tab beside a mark does not count */
    bool has_plain_word, has_joined_words; /* without the mark; with it, but not as coordinates */
};

static void weigh(struct evidence *seen, struct span members) {
    struct field_cursor cursor = dlx_fields_of(members, ' ', 0);
    for (struct field field; dlx_next_field(&cursor, &field);) {
        const struct span word = field.text;
        if (!cursor.finished) {
            const char *gap = cursor.rest.at - 1;
            seen->has_gaps = true;
            seen->has_lone_spaces |= gap[0] == ' ' && !is_space(gap[1]);
            seen->has_tabs |= (gap[0] == '\t' || gap[1] == '\t') && !strchr(",;", gap[-1]) &&
                              !strchr(",;", dlx_span_trim(cursor.rest).at[0]);
        }
        if (!word.length || (field.quoted && !memchr(word.at, '"', word.length)))
            continue;
        const char mark = memchr(word.at, ';', word.length) ? ';' : ',';
        const size_t place = span_before(word, mark).length;
        const char last = word.at[word.length - 1];
        if (!cursor.finished && !seen->certain_mark && (last == ',' || last == ';'))
            seen->certain_mark = last;
        if (place < word.length && seen->mark != ';')
            seen->mark = mark;
        seen->has_plain_word |= place + 1 >= word.length;
        seen->has_joined_words |= place + 1 < word.length && !is_like_coordinates(word, place);
    }
}

/* Tabs separate the members if there are spaces too. Commas or semicolons do if a space ever
 * follows one, if white space never does that job, or in "New York,Boston". They belong to the
 * names in "0,1 0,2" and "A r1,c1". */
static struct style find_style(struct text *text) {
    struct style style = {.has_times = has_times(text), .separator = ' '};
    struct evidence seen = {0};
    dlx_text_rewind(text);
    if (dlx_text_next_line(text) && dlx_names_separator(text->line) &&
        strchr(",;\t", text->line.at[text->line.length - 1])) {
        style.separator = text->line.at[text->line.length - 1];
        return style;
    }
    dlx_text_rewind(text);
    for (struct set set; next_set(text, &style, &set);)
        weigh(&seen, dlx_span_trim(set.members));
    if (seen.has_tabs && seen.has_lone_spaces)
        style.separator = '\t';
    else if (seen.certain_mark)
        style.separator = seen.certain_mark;
    else if (seen.mark && (!seen.has_gaps || (seen.has_plain_word && seen.has_joined_words)))
        style.separator = seen.mark;
    if (style.separator != ' ')
        style.note = style.separator == ',' ? "commas were taken to separate the items"
                     : style.separator == ';'
                         ? "semicolons were taken to separate the items"
                         : "tabs, and not spaces, were taken to separate the items";
    else if (seen.mark && seen.has_plain_word)
        style.note = "names were split at white space only; to split them at commas or semicolons "
                     "instead, put a space after one";
    return style;
}

/* Between spaces, "a:red" and "2|a" are more likely slips than names. */
static bool is_like_dlx(struct field field) {
    const size_t colon = span_before(field.text, ':').length;
    return !field.quoted && (memchr(field.text.at, '|', field.text.length) ||
                             (colon < field.text.length && !is_time(field.text, colon)));
}

static dlx_status end_set(struct reader *reader, struct span label) {
    struct field_cursor cursor = dlx_fields_of(label, ':', 0);
    struct field field;
    if (label.length && dlx_next_field(&cursor, &field) && field.quoted &&
        !dlx_read_field(reader, field, &label))
        return DLX_NO_MEMORY;
    return dlx_read_option_end(reader, label);
}

static dlx_status read_set(struct reader *reader, struct set set, char separator) {
    if (dlx_span_starts_like(reader->text.line, MARKDOWN_FENCE))
        return FAIL_IN_LINE(&reader->text, reader->text.line.at,
                            "this line belongs to Markdown: delete it");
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
        if (separator == ' ' && is_like_dlx(field))
            return FAIL_IN_LINE(&reader->text, field.text.at,
                                "'%.*s': sets have no colours or bounds; if this is a name, put it "
                                "in double quotes",
                                QUOTED(field.text));
        struct span name = field.text;
        if (field.quoted && !dlx_read_field(reader, field, &name))
            return DLX_NO_MEMORY;
        if (name.length)
            status = dlx_read_member(reader, name, field.text.at);
    }
    for (struct span word; status == DLX_OK && (word = dlx_span_word(&set.costs)).length;)
        status = word.at[0] == '|' && word.length > 1
                     ? dlx_read_cost(reader, span_after(word, 1))
                     : FAIL_IN_LINE(&reader->text, word.at,
                                    "'%.*s': a bar starts a cost, as in |3, which ends the line",
                                    QUOTED(word));
    return status == DLX_OK ? end_set(reader, set.label) : status;
}

dlx_status dlx_read_sets(struct reader *reader) {
    if (dlx_looks_like_lists(&reader->text, DLX_FORMAT_SETS))
        return dlx_read_lists(reader, DLX_FORMAT_SETS);
    const struct style style = find_style(&reader->text);
    reader->note = style.note;
    dlx_text_rewind(&reader->text);
    dlx_status status = DLX_OK;
    for (struct set set; status == DLX_OK && dlx_text_next_line(&reader->text);) {
        const struct span line = dlx_span_trim(reader->text.line);
        if (take_set(&reader->text, &style, &set))
            status = read_set(reader, set, style.separator);
        else if (dlx_has_hash_label(line, ':') || dlx_has_hash_label(line, style.separator))
            status = dlx_read_warn(reader, TAKEN_FOR_COMMENT);
    }
    if (status == DLX_OK && !reader->matrix->items.count)
        return FAIL_AT(
            &reader->fault, 0, 0, "no sets: %s",
            memchr(reader->text.all.at, '#', reader->text.all.length)
                ? "a line that starts with '#' is a comment, unless that is in double quotes"
                : "the file has no problem in it");
    return status;
}
