/* Knuth's DLX format: a line of items, then an option on each line. See dlx-format(5). */
#include "dlx/read/reader.h"

#include <string.h>

static dlx_status read_items(struct reader *reader, struct span rest) {
    bool primary = true;
    for (struct span word; (word = dlx_span_word(&rest)).length;) {
        const char *where = word.at;
        if (word.at[0] == '|') {
            if (!primary)
                return FAIL_IN_LINE(&reader->text, where, "a second '|' in the line of items");
            primary = false;
            word = (struct span){word.at + 1, word.length - 1};
            if (!word.length)
                continue;
        }
        const dlx_status status = dlx_read_item(reader, word, primary, where);
        if (status != DLX_OK)
            return status;
    }
    return DLX_OK;
}

static dlx_status refuse_word(struct reader *reader, struct span word, struct span name) {
    const bool is_bar = word.at[0] == '|';
    if (is_bar || word.at[0] == '#' || dlx_span_starts_like(word, "//"))
        return FAIL_IN_LINE(&reader->text, word.at,
                            "unknown item '%.*s': a comment needs a line of its own%s",
                            QUOTED(name), is_bar ? ", and a cost is written |3" : "");
    return FAIL_IN_LINE(&reader->text, word.at, "unknown item '%.*s'", QUOTED(name));
}

static bool is_cost(struct span word) {
    return word.length > 1 && word.at[0] == '|' &&
           (is_digit(word.at[1]) || word.at[1] == '-' || word.at[1] == '+');
}

static dlx_status read_word(struct reader *reader, struct span word) {
    /* Most words are a bare name, and no name holds a colon. */
    uint32_t item = dlx_names_find(&reader->matrix->item_names, word);
    if (item != DLX_NONE)
        return dlx_read_entry(reader, item, (struct span){0}, word.at);
    if (is_cost(word))
        return dlx_read_cost(reader, span_after(word, 1));
    const struct span name = span_before(word, ':');
    item = dlx_names_find(&reader->matrix->item_names, name);
    if (item == DLX_NONE)
        return refuse_word(reader, word, name);
    return dlx_read_entry(reader, item, span_after(word, name.length + 1), word.at);
}

static dlx_status read_option(struct reader *reader, struct span rest, struct span label) {
    dlx_read_option_begin(reader);
    for (struct span word; (word = dlx_span_word(&rest)).length;) {
        const dlx_status status = read_word(reader, word);
        if (status != DLX_OK)
            return status;
    }
    return dlx_read_option_end(reader, label);
}

static bool has_names_like_comments(const dlx_matrix *matrix) {
    for (uint32_t item = 0; item < matrix->items.count; item++)
        if (dlx_item_name(matrix, item)[0] == '#')
            return true;
    return false;
}

/* Where items may have names such as #1, a comment's '#' must stand alone: otherwise an option
 * with a slip in its first name would be lost unseen. */
static bool is_comment(const struct reader *reader, struct span line, bool mark_stands_alone) {
    if (line.at[0] == '|')
        return true;
    if (reader->comments == BAR_COMMENTS || !dlx_starts_comment(line))
        return false;
    const struct span word = dlx_span_word(&line);
    size_t mark = 0;
    while (mark < word.length && word.at[mark] == '#')
        mark++;
    return (word.at[0] == '/' || mark == word.length || !mark_stands_alone) &&
           dlx_names_find(&reader->matrix->item_names, word) == DLX_NONE;
}

/* What follows the keyword in a comment such as "| @label TEXT"; empty for any other line. */
static struct span directive(struct span line, const char *keyword) {
    const bool is_it =
        dlx_span_is(dlx_span_word(&line), "|") && dlx_span_is(dlx_span_word(&line), keyword);
    return is_it ? dlx_span_trim(line) : dlx_span_of("");
}

/* Each "| @name WORD TEXT" above the line of items gives one of them a label. */
static dlx_status read_item_labels(struct reader *reader) {
    struct text above = reader->text;
    dlx_text_rewind(&above);
    while (dlx_text_next_line(&above) && above.line_number < reader->text.line_number) {
        struct span rest = directive(above.line, "@name");
        const uint32_t item = dlx_names_find(&reader->matrix->item_names, dlx_span_word(&rest));
        if (item != DLX_NONE && rest.length && !dlx_label_item(reader, item, dlx_span_trim(rest)))
            return DLX_NO_MEMORY;
    }
    return DLX_OK;
}

dlx_status dlx_read_knuth(struct reader *reader) {
    bool mark_stands_alone = reader->comments != LEADING_COMMENTS;
    struct span label = {0};
    while (dlx_text_next_line(&reader->text)) {
        const struct span line = dlx_span_trim(reader->text.line);
        if (!line.length || is_comment(reader, line, mark_stands_alone)) {
            const struct span given = directive(line, "@label");
            label = given.length ? given : label;
            continue;
        }
        const bool has_items = reader->matrix->items.count > 0;
        dlx_status status = has_items ? read_option(reader, line, label) : read_items(reader, line);
        if (status == DLX_OK && !has_items) {
            status = read_item_labels(reader);
            mark_stands_alone = has_names_like_comments(reader->matrix);
        }
        if (status != DLX_OK)
            return status;
        label.length = 0;
    }
    if (!reader->matrix->items.count)
        return FAIL_AT(&reader->fault, 0, 0, "no line of items: the file has no problem in it");
    return DLX_OK;
}
