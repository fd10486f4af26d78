#include "view/escape.h"

#include "base/text.h"

#include <string.h>

struct character {
    const char *at;
    size_t length;
    uint32_t code;
    bool valid; /* as UTF-8; if not, it is one byte, and `code` is that byte */
};

static bool next_character(struct span *rest, struct character *character) {
    if (!rest->length)
        return false;
    const size_t length = dlx_span_character(*rest);
    uint32_t code = (unsigned char)rest->at[0] & (length > 1 ? 0x7FU >> length : 0xFFU);
    for (size_t k = 1; k < length; k++)
        code = code << 6 | ((unsigned char)rest->at[k] & 0x3FU);
    *character = (struct character){rest->at, length ? length : 1, code, length > 0};
    *rest = (struct span){rest->at + character->length, rest->length - character->length};
    return true;
}

#define EACH_CHARACTER(character, text)                                                            \
    struct span rest = dlx_span_of(text);                                                          \
    for (struct character character; next_character(&rest, &(character));)

static bool is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0);
}

/* A byte order mark, which a reader would drop, and the controls that reorder a line. */
static bool is_format_control(uint32_t code) {
    return code == 0xFEFF || (code >= 0x202A && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

static void put_visible(FILE *out, struct character character) {
    if (is_control(character.code))
        fprintf(out, "\\x%02X", character.code);
    else if (is_format_control(character.code))
        fprintf(out, "\\u%04x", character.code);
    else if (character.length == 1)
        putc(character.at[0], out);
    else
        fwrite(character.at, 1, character.length, out);
}

void put_plain(FILE *out, const char *text) {
    EACH_CHARACTER(character, text)
        put_visible(out, character);
}

/* Combining accents take no column; East Asian scripts and emoji take two. */
static size_t width_of(uint32_t code) {
    if (is_control(code))
        return 4;
    if (is_format_control(code))
        return 6;
    if (code >= 0x300 && code < 0x370)
        return 0;
    const bool wide =
        (code >= 0x2E80 && code < 0xD7A4) || (code >= 0xFF01 && code < 0xFF61) || code >= 0x1F300;
    return wide ? 2 : 1;
}

size_t plain_width(const char *text) {
    size_t width = 0;
    EACH_CHARACTER(character, text)
        width += width_of(character.code);
    return width;
}

void put_json(FILE *out, const char *text) {
    putc('"', out);
    EACH_CHARACTER(character, text) {
        const uint32_t code = character.code;
        if (code == '"' || code == '\\')
            putc('\\', out);
        if (is_control(code) || !character.valid || code == '<' || code == 0x2028 || code == 0x2029)
            fprintf(out, "\\u%04x", code);
        else
            put_visible(out, character);
    }
    putc('"', out);
}

void put_xml(FILE *out, const char *text) {
    EACH_CHARACTER(character, text) {
        const uint32_t code = character.code;
        if (code == 0xFFFE || code == 0xFFFF) /* XML cannot hold these in any form */
            fputs("&#xFFFD;", out);
        else if (!is_control(code) &&
                 (!character.valid || (code < 0x80 && strchr("<>&\"'", (int)code))))
            fprintf(out, "&#%u;", code);
        else
            put_visible(out, character);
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
