/* Reading one or more pictures a line. A word may run several properties together, as in "RCB". A
 * picture ends with a word and within its line, so there is only one way to read a line. */
#include "gyulhap/tiles.h"

#include "base/fields.h"

#include <stdio.h>
#include <string.h>

/* How far into a word some reading of it got, and which property it needed there. */
struct reach {
    const char *at;
    uint32_t property;
};

/* The bytes in the gap that starts at `at`, or 0. Text from a web page has no-break spaces. */
static size_t gap_at(const char *at, const char *end) {
    if (dlx_span_starts_like((struct span){at, (size_t)(end - at)}, NO_BREAK_SPACE))
        return strlen(NO_BREAK_SPACE);
    return at < end && (is_space(*at) || strchr(",;|/\"", *at));
}

static struct span next_word(struct span *rest) {
    const char *const end = rest->at + rest->length;
    const char *start = rest->at;
    while (gap_at(start, end))
        start += gap_at(start, end);
    const char *stop = start;
    while (stop < end && !gap_at(stop, end))
        stop++;
    *rest = (struct span){stop, (size_t)(end - stop)};
    return (struct span){start, (size_t)(stop - start)};
}

static struct span first_word(struct span line) {
    return next_word(&line);
}

/* Reads all of `word` as the properties from `index` on. Returns the next property, or 0 if there
 * is no such reading. Every form is tried, because "S" starts "Sq" and "B" starts "Black". */
static uint32_t match(struct span word, uint32_t index, struct tile *tile, struct reach *reach) {
    if (word.length == 0)
        return index;
    if (word.at > reach->at)
        *reach = (struct reach){word.at, index};
    if (index == PROPERTY_COUNT)
        return 0;
    const struct property *property = property_at(index);
    for (uint32_t value = 0; value < property->value_count; value++)
        for (const char *const *form = property->values[value].forms; *form; form++) {
            if (!dlx_span_starts_like(word, *form))
                continue;
            const struct span rest = {word.at + strlen(*form), word.length - strlen(*form)};
            const uint32_t next = match(rest, index + 1, tile, reach);
            tile->values[index] = (uint8_t)value;
            if (next)
                return next;
        }
    return 0;
}

static dlx_status unknown_word(const struct text *text, struct span word, uint32_t index) {
    const struct property *property = property_at(index);
    char allowed[160];
    size_t length = 0;
    for (uint32_t value = 0; value < property->value_count; value++)
        for (uint32_t form = 0; property->values[value].forms[form]; form++)
            length += (size_t)snprintf(allowed + length, sizeof allowed - length, "%s%s",
                                       form    ? "/"
                                       : value ? ", "
                                               : "",
                                       property->values[value].forms[form]);
    return FAIL_IN_LINE(text, word.at, "unknown %s '%.*s': use %s", property->name, QUOTED(word),
                        allowed);
}

static uint32_t count_words(struct span line) {
    uint32_t count = 0;
    while (next_word(&line).length)
        count++;
    return count;
}

/* Whether the line's first word is a whole picture. */
static bool runs_together(struct span line) {
    const struct span word = first_word(line);
    struct reach reach = {word.at, 0};
    struct tile tile;
    return match(word, 0, &tile, &reach) == PROPERTY_COUNT;
}

/* The column names that a spreadsheet would have. */
static bool is_heading(struct span line) {
    uint32_t index = 0;
    for (struct span word; (word = next_word(&line)).length; index = (index + 1) % PROPERTY_COUNT)
        if (!dlx_span_is_like(word, property_at(index)->name) &&
            !(index == 0 && dlx_span_is_like(word, "color")))
            return false;
    return index == 0;
}

/* Takes a picture off the front of `rest`, which is part of the current line. */
static dlx_status read_tile(const struct text *text, struct span *rest, struct tile *tile) {
    const bool follows_another = rest->at > text->line.at;
    uint32_t index = 0;
    for (struct span word; index < PROPERTY_COUNT && (word = next_word(rest)).length;) {
        struct reach reach = {word.at, index};
        const uint32_t next = match(word, index, tile, &reach);
        if (!next && index == 0 && follows_another && count_words(*rest) == 0 &&
            reach.property <= 1)
            return FAIL_IN_LINE(text, word.at, "too many words: '%.*s' follows the background",
                                QUOTED(word));
        /* With a word for each property, a bad one is more likely a typo than a run. */
        if (!next && index + count_words(*rest) + 1 >= PROPERTY_COUNT && !runs_together(text->line))
            reach = (struct reach){word.at, index};
        const struct span bad = {reach.at, word.length - (size_t)(reach.at - word.at)};
        if (!next && reach.property == PROPERTY_COUNT)
            return FAIL_IN_LINE(text, bad.at, "too many words: '%.*s' follows the background",
                                QUOTED(bad));
        if (!next)
            return unknown_word(text, bad, reach.property);
        index = next;
    }
    if (index < PROPERTY_COUNT)
        return FAIL_IN_LINE(text, rest->at, "too few words: the %s is missing",
                            property_at(index)->name);
    return DLX_OK;
}

dlx_status tiles_read(struct span bytes, struct tiles *tiles, struct fault *fault) {
    struct text text;
    tiles->count = 0;
    dlx_status status = OPEN_TEXT(&text, bytes, fault);
    while (status == DLX_OK && dlx_next_row(&text)) {
        if (count_words(text.line) == 0 || (tiles->count == 0 && is_heading(text.line)))
            continue;
        for (struct span rest = text.line; status == DLX_OK && first_word(rest).length;)
            status = tiles->count < MAX_TILES
                         ? read_tile(&text, &rest, &tiles->at[tiles->count++])
                         : FAIL_IN_LINE(&text, first_word(rest).at,
                                        "too many pictures: at most %d are allowed", MAX_TILES);
    }
    if (status == DLX_OK && tiles->count < 3)
        status = FAIL_AT(fault, 0, 0, "too few pictures: %u, where a hap takes 3", tiles->count);
    dlx_text_close(&text);
    return status;
}
