#include "base/text.h"

#include "base/array.h"

#include <errno.h>
#include <iconv.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool has_prefix(struct span bytes, const char *prefix) {
    return bytes.length >= strlen(prefix) && memcmp(bytes.at, prefix, strlen(prefix)) == 0;
}

static bool is_utf16(struct span bytes) {
    return has_prefix(bytes, "\xFF\xFE") || has_prefix(bytes, "\xFE\xFF");
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t dlx_put_utf8(char *out, uint32_t code) {
    static const uint8_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t k = length - 1; k > 0; k--, code >>= 6)
        out[k] = (char)(0x80 | (code & 0x3F));
    out[0] = (char)(lead[length] | code);
    return length;
}

/* The first byte that is not UTF-8, or NULL. ASCII is passed over many bytes at a time. */
static const char *find_invalid(struct span rest) {
    for (size_t step; rest.length; rest = span_after(rest, step)) {
        uint64_t words[4] = {UINT64_MAX};
        if (rest.length >= sizeof words)
            memcpy(words, rest.at, sizeof words);
        const bool is_ascii =
            !((words[0] | words[1] | words[2] | words[3]) & UINT64_C(0x8080808080808080));
        step = is_ascii ? sizeof words : dlx_span_character(rest);
        if (!step)
            return rest.at;
    }
    return NULL;
}

static bool refuse_byte(struct text *text, const char *byte, const char *reason) {
    while (dlx_text_next_line(text) && text->line.at + text->line.length <= byte)
        continue;
    dlx_text_fault(text, byte, "%s", reason);
    return false;
}

static bool decode(struct text *text, const char *encoding) {
    const struct span bytes = text->all;
    text->converted = dlx_allocate(bytes.length, 3);
    if (!text->converted)
        return false;
    iconv_t decoder = iconv_open("UTF-8", encoding);
    if ((intptr_t)decoder == -1) {
        dlx_fault_at(text->fault, 0, 0, "this system cannot decode %s: save it as UTF-8", encoding);
        return false;
    }
    char *in = (char *)bytes.at, *out = text->converted;
    size_t left = bytes.length, room = 3 * bytes.length;
    const int error = iconv(decoder, &in, &left, &out, &room) == (size_t)-1 ? errno : 0;
    iconv_close(decoder);
    if (!error)
        text->all = (struct span){text->converted, (size_t)(out - text->converted)};
    else if (is_utf16(bytes))
        dlx_fault_at(text->fault, 0, 0, "the UTF-16 text %s",
                     bytes.length % 2 ? "ends in the middle of a character" : "is damaged");
    else
        refuse_byte(text, in, "this is neither UTF-8 nor Windows-1252: save the file as UTF-8");
    return !error;
}

bool dlx_text_open(struct text *text, struct span bytes, struct fault *fault) {
    *text = (struct text){.all = bytes.length ? bytes : dlx_span_of(""), .fault = fault};
    fault->message[0] = '\0';
    if (is_utf16(bytes) && !decode(text, bytes.at[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE"))
        return false;
    text->has_returns = memchr(text->all.at, '\r', text->all.length) != NULL;
    const char *nul = memchr(text->all.at, '\0', text->all.length);
    if (nul)
        return refuse_byte(text, nul,
                           "a NUL byte: this is not text, or is UTF-16 without a byte order mark");
    const char *invalid = find_invalid(text->all);
    if (invalid && has_prefix(text->all, BYTE_ORDER_MARK))
        return refuse_byte(text, invalid, "this is not UTF-8, though the file is marked as such");
    text->was_windows_1252 = invalid != NULL;
    return !invalid || decode(text, "WINDOWS-1252");
}

void dlx_text_close(struct text *text) {
    free(text->converted);
}

void dlx_text_rewind(struct text *text) {
    text->next = text->start;
    text->line_number = text->lines_before_start;
}

void dlx_text_start_here(struct text *text) {
    text->start = text->next;
    text->lines_before_start = text->line_number;
}

bool dlx_text_next_line(struct text *text) {
    const char *const end = text->all.at + text->all.length;
    const char *start = text->all.at + text->next;
    /* On any line, because files that were joined with cat keep their marks. */
    if (has_prefix((struct span){start, (size_t)(end - start)}, BYTE_ORDER_MARK))
        start += strlen(BYTE_ORDER_MARK);
    if (start == end)
        return false;
    const char *stop = start;
    if (!text->has_returns)
        stop += span_before((struct span){start, (size_t)(end - start)}, '\n').length;
    while (stop < end && *stop != '\n' && *stop != '\r')
        stop++;
    text->line = (struct span){start, (size_t)(stop - start)};
    text->line_number++;
    if (stop < end)
        stop += stop[0] == '\r' && stop + 1 < end && stop[1] == '\n' ? 2 : 1;
    text->next = (size_t)(stop - text->all.at);
    return true;
}

void dlx_text_extend_line(struct text *text, const char *byte) {
    const char *start = text->line.at;
    while (text->line.at + text->line.length <= byte && dlx_text_next_line(text))
        continue;
    text->line = (struct span){start, (size_t)(text->line.at + text->line.length - start)};
}

uint32_t dlx_text_column(const struct text *text, const char *byte) {
    uint32_t column = 1;
    for (const char *before = text->line.at; before < byte; before++)
        column = *before == '\n' || *before == '\r' ? 1 : column + !continues_character(*before);
    return column;
}

/* An extended line has the number of its last part. */
static uint32_t line_of(const struct text *text, const char *byte) {
    uint32_t line = text->line_number;
    for (const char *at = text->line.at; at + 1 < text->line.at + text->line.length; at++)
        line -= at >= byte && (*at == '\n' || (*at == '\r' && at[1] != '\n'));
    return line;
}

__attribute__((format(printf, 4, 0))) static void
record(struct fault *fault, uint32_t line, uint32_t column, const char *format, va_list arguments) {
    fault->line = line;
    fault->column = column;
    vsnprintf(fault->message, sizeof fault->message, format, arguments);
}

void dlx_text_fault(const struct text *text, const char *byte, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    record(text->fault, line_of(text, byte), dlx_text_column(text, byte), format, arguments);
    va_end(arguments);
}

void dlx_fault_at(struct fault *fault, uint32_t line, uint32_t column, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    record(fault, line, column, format, arguments);
    va_end(arguments);
}

bool dlx_is_binary(struct span start) {
    return start.length >= 2 && !is_utf16(start) && memchr(start.at, '\0', start.length);
}

struct span dlx_span_of(const char *string) {
    return (struct span){string, strlen(string)};
}

struct span dlx_span_trim(struct span span) {
    while (span.length && is_space(span.at[0]))
        span = (struct span){span.at + 1, span.length - 1};
    while (span.length && is_space(span.at[span.length - 1]))
        span.length--;
    return span;
}

bool dlx_span_is(struct span span, const char *string) {
    return strnlen(string, span.length + 1) == span.length &&
           (!span.length || memcmp(string, span.at, span.length) == 0);
}

static int lower_case(char byte) {
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

bool dlx_span_starts_like(struct span span, const char *prefix) {
    for (size_t k = 0; prefix[k]; k++)
        if (k == span.length || lower_case(span.at[k]) != lower_case(prefix[k]))
            return false;
    return true;
}

bool dlx_span_is_like(struct span span, const char *string) {
    return span.length == strlen(string) && dlx_span_starts_like(span, string);
}

bool dlx_starts_comment(struct span span) {
    return has_prefix(span, "#") || has_prefix(span, "//");
}

bool dlx_span_number(struct span span, uint32_t *number) {
    *number = 0;
    for (size_t k = 0; k < span.length; k++) {
        if (k == 9 || !is_digit(span.at[k]))
            return false;
        *number = *number * 10 + (uint32_t)(span.at[k] - '0');
    }
    return span.length > 0;
}

size_t dlx_span_character(struct span span) {
    const unsigned char lead = (unsigned char)span.at[0];
    if (lead < 0x80)
        return 1;
    const size_t length = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC2 || lead > 0xF4 || length > span.length)
        return 0;
    uint32_t code = lead & (0x7FU >> length);
    for (size_t k = 1; k < length; k++) {
        if (!continues_character(span.at[k]))
            return 0;
        code = code << 6 | ((unsigned char)span.at[k] & 0x3FU);
    }
    char shortest[4];
    const bool is_surrogate = (code & ~0x7FFU) == 0xD800;
    return code <= 0x10FFFF && !is_surrogate && dlx_put_utf8(shortest, code) == length ? length : 0;
}

int dlx_span_quoted_length(struct span span) {
    size_t length = span.length < 60 ? span.length : 60;
    while (length > 56 && length < span.length && continues_character(span.at[length]))
        length--;
    return (int)length;
}
