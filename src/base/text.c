#include "base/text.h"

#include "base/array.h"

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

static size_t put_utf8(char *out, uint32_t code) {
    static const uint8_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t k = length - 1; k > 0; k--, code >>= 6)
        out[k] = (char)(0x80 | (code & 0x3F));
    out[0] = (char)(lead[length] | code);
    return length;
}

static uint32_t utf16_unit(struct span bytes, size_t offset) {
    const size_t high = bytes.at[0] == '\xFF';
    return (uint32_t)(unsigned char)bytes.at[offset + high] << 8 |
           (unsigned char)bytes.at[offset + 1 - high];
}

static bool convert_utf16(struct text *text, struct span bytes) {
    if (bytes.length % 2) {
        dlx_fault_at(text->fault, 0, 0, "the UTF-16 text ends in the middle of a character");
        return false;
    }
    text->converted = dlx_allocate(bytes.length / 2, 3);
    if (!text->converted)
        return false;
    size_t length = 0;
    for (size_t offset = 2; offset < bytes.length; offset += 2) {
        uint32_t code = utf16_unit(bytes, offset);
        const uint32_t next = offset + 2 < bytes.length ? utf16_unit(bytes, offset + 2) : 0;
        if ((code & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (next & 0x3FF));
            offset += 2;
        }
        length += put_utf8(text->converted + length, code);
    }
    text->all = (struct span){text->converted, length};
    return true;
}

bool dlx_text_open(struct text *text, struct span bytes, struct fault *fault) {
    *text = (struct text){.all = bytes.length ? bytes : dlx_span_of(""), .fault = fault};
    fault->message[0] = '\0';
    if (is_utf16(bytes) && !convert_utf16(text, bytes))
        return false;
    text->has_returns = memchr(text->all.at, '\r', text->all.length) != NULL;
    const char *nul = memchr(text->all.at, '\0', text->all.length);
    if (!nul)
        return true;
    while (dlx_text_next_line(text) && text->line.at + text->line.length <= nul)
        continue;
    dlx_text_fault(text, nul,
                   "a NUL byte: this is not text, or is UTF-16 without a byte order mark");
    return false;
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

uint32_t dlx_text_column(const struct text *text, const char *byte) {
    uint32_t column = 1;
    for (const char *before = text->line.at; before < byte; before++)
        column += !continues_character(*before);
    return column;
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
    record(text->fault, text->line_number, dlx_text_column(text, byte), format, arguments);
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
    return code <= 0x10FFFF && !is_surrogate && put_utf8(shortest, code) == length ? length : 0;
}

int dlx_span_quoted_length(struct span span) {
    size_t length = span.length < 60 ? span.length : 60;
    while (length > 56 && length < span.length && continues_character(span.at[length]))
        length--;
    return (int)length;
}
