#include "view/escape.h"

#include "base/array.h"
#include "base/text.h"

#include <string.h>

/* Set by keep_names_apart. A name must be spelt alike in all that a program writes about a problem,
 * and a program has one problem at a time. */
static bool escaping_backslashes;

struct character {
    const char *at; /* in a text that ends with a NUL */
    size_t length;
    uint32_t code, code_before;
    bool valid; /* as UTF-8; if not, it is one byte, and `code` is that byte */
};

static bool next_character(struct span *rest, struct character *character) {
    if (!rest->length)
        return false;
    const size_t length = dlx_span_character(*rest);
    uint32_t code = (unsigned char)rest->at[0] & (length > 1 ? 0x7FU >> length : 0xFFU);
    for (size_t k = 1; k < length; k++)
        code = code << 6 | ((unsigned char)rest->at[k] & 0x3FU);
    *character =
        (struct character){rest->at, length ? length : 1, code, character->code, length > 0};
    *rest = (struct span){rest->at + character->length, rest->length - character->length};
    return true;
}

#define EACH_CHARACTER(character, text)                                                            \
    struct span rest = dlx_span_of(text);                                                          \
    for (struct character character = {0}; next_character(&rest, &(character));)

struct range {
    uint32_t first, last;
};

/* The ranges ascend. */
static bool is_in(const struct range *ranges, size_t count, uint32_t code) {
    for (size_t k = 0; k < count && code >= ranges[k].first; k++)
        if (code <= ranges[k].last)
            return true;
    return false;
}

static bool is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0);
}

/* Unicode's default ignorable code points, its other format characters that have no glyph, the line
 * and paragraph separators, and the two code points that XML cannot hold. */
static bool is_invisible(uint32_t code) {
    static const struct range ranges[] = {
        {0xAD, 0xAD},       {0x34F, 0x34F},     {0x61C, 0x61C},    {0x115F, 0x1160},
        {0x17B4, 0x17B5},   {0x180B, 0x180F},   {0x200B, 0x200F},  {0x2028, 0x202E},
        {0x2060, 0x206F},   {0x3164, 0x3164},   {0xFE00, 0xFE0F},  {0xFEFF, 0xFEFF},
        {0xFFA0, 0xFFA0},   {0xFFF0, 0xFFFB},   {0xFFFE, 0xFFFF},  {0x13430, 0x1343F},
        {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A}, {0xE0000, 0xE0FFF}};
    return is_in(ranges, LENGTH_OF(ranges), code);
}

static bool is_unusual_space(uint32_t code) {
    static const struct range ranges[] = {{0xA0, 0xA0},     {0x1680, 0x1680}, {0x2000, 0x200A},
                                          {0x202F, 0x202F}, {0x205F, 0x205F}, {0x2800, 0x2800},
                                          {0x3000, 0x3000}};
    return is_in(ranges, LENGTH_OF(ranges), code);
}

/* A joiner or a variation selector, where it is ordinary spelling, as in Persian or in an emoji. */
static bool shapes_its_neighbour(struct character character) {
    enum { ARABIC = 0x600, JOINER = 0x200D, AS_EMOJI = 0xFE0F };
    static const struct range shapers[] = {
        {0x180B, 0x180F}, {0x200C, JOINER}, {0xFE00, AS_EMOJI}, {0xE0100, 0xE01EF}};
    const uint32_t before = character.code_before;
    return is_in(shapers, LENGTH_OF(shapers), character.code) && before >= ARABIC &&
           (!is_invisible(before) || (before == AS_EMOJI && character.code == JOINER));
}

static bool is_unprintable(struct character character) {
    return is_control(character.code) ||
           (character.valid && is_invisible(character.code) && !shapes_its_neighbour(character));
}

static bool looks_like_escape(struct character character) {
    if (character.code != '\\')
        return false;
    const char letter = character.at[1];
    const size_t digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    return digits && strspn(character.at + 2, "0123456789ABCDEFabcdef") >= digits;
}

static bool needs_escape(struct character character) {
    return is_unprintable(character) || (escaping_backslashes && looks_like_escape(character));
}

static size_t escape_width(struct character character) {
    const bool as_byte = character.length == 1 || is_control(character.code);
    return as_byte ? 4 : character.code <= 0xFFFF ? 6 : 10;
}

static void put_escape(FILE *out, struct character character) {
    const size_t width = escape_width(character);
    fprintf(out, width == 4 ? "\\x%02X" : width == 6 ? "\\u%04x" : "\\U%08x", character.code);
}

static void put_unchanged(FILE *out, struct character character) {
    if (character.length == 1)
        putc(character.at[0], out);
    else
        fwrite(character.at, 1, character.length, out);
}

static void put_visible(FILE *out, struct character character) {
    if (needs_escape(character))
        put_escape(out, character);
    else
        put_unchanged(out, character);
}

void put_plain(FILE *out, const char *text) {
    EACH_CHARACTER(character, text)
        put_visible(out, character);
}

void put_folded(struct folded_line *line, const char *text) {
    EACH_CHARACTER(character, text) {
        if (line->length >= line->most) {
            fputs(line->line_break, line->out);
            line->length = 0;
        }
        put_visible(line->out, character);
        line->length += needs_escape(character) ? escape_width(character) : character.length;
    }
}

void put_message(FILE *out, const char *text) {
    EACH_CHARACTER(character, text) {
        if (is_invisible(character.code) || is_unusual_space(character.code))
            put_escape(out, character);
        else
            put_visible(out, character);
    }
}

/* Combining accents take no column; East Asian scripts and emoji take two. */
static size_t width_of(struct character character) {
    const uint32_t code = character.code;
    if (needs_escape(character))
        return escape_width(character);
    if ((code >= 0x300 && code < 0x370) || shapes_its_neighbour(character))
        return 0;
    const bool wide =
        (code >= 0x2E80 && code < 0xD7A4) || (code >= 0xFF01 && code < 0xFF61) || code >= 0x1F300;
    return wide ? 2 : 1;
}

size_t plain_width(const char *text) {
    size_t width = 0;
    EACH_CHARACTER(character, text)
        width += width_of(character);
    return width;
}

static void put_json_escape(FILE *out, uint32_t code) {
    if (code > 0xFFFF) /* as a surrogate pair */
        fprintf(out, "\\u%04x\\u%04x", 0xD800 + ((code - 0x10000) >> 10), 0xDC00 + (code & 0x3FF));
    else
        fprintf(out, "\\u%04x", code);
}

void put_json(FILE *out, const char *text) {
    putc('"', out);
    EACH_CHARACTER(character, text) {
        const uint32_t code = character.code;
        if (code == '"' || code == '\\')
            fputs(code == '"' ? "\\\"" : "\\\\", out);
        else if (is_unprintable(character) || !character.valid || code == '<')
            put_json_escape(out, code);
        else
            put_unchanged(out, character);
    }
    putc('"', out);
}

void put_xml(FILE *out, const char *text) {
    EACH_CHARACTER(character, text) {
        const uint32_t code = character.code;
        if (needs_escape(character))
            put_escape(out, character);
        else if (!character.valid || (code < 0x80 && strchr("<>&\"'", (int)code)))
            fprintf(out, "&#%u;", code);
        else
            put_unchanged(out, character);
    }
}

void put_csv(FILE *out, const char *prefix, const char *text) {
    const bool quoted = strpbrk(text, ",;\"") != NULL;
    if (quoted)
        putc('"', out);
    /* An apostrophe is guarded too, so that the reader can always take one off. */
    if (!*prefix && *text && strchr("=+-@'", *text))
        putc('\'', out);
    fputs(prefix, out);
    EACH_CHARACTER(character, text) {
        if (character.code == '"')
            putc('"', out);
        put_visible(out, character);
    }
    if (quoted)
        putc('"', out);
}

struct kinds_seen {
    bool unprintable, like_escape;
};

static void note_kinds(struct kinds_seen *seen, const char *text) {
    while (text && *text >= ' ' && *text <= '~' && *text != '\\')
        text++;
    if (!text || !*text)
        return;
    EACH_CHARACTER(character, text) {
        seen->unprintable |= is_unprintable(character);
        seen->like_escape |= looks_like_escape(character);
    }
}

void keep_names_apart(const dlx_matrix *matrix) {
    struct kinds_seen seen = {0};
    const bool may_have_colours = dlx_primary_count(matrix) < dlx_item_count(matrix);
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++)
        note_kinds(&seen, dlx_item_label(matrix, item));
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        note_kinds(&seen, dlx_option_label(matrix, option));
        for (uint32_t k = may_have_colours ? dlx_option_size(matrix, option) : 0; k-- > 0;)
            note_kinds(&seen, dlx_option_colour(matrix, option, k));
    }
    escaping_backslashes = seen.like_escape && seen.unprintable;
}
