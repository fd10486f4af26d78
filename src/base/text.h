/* Text as people save it, line by line: any line ending, a byte order mark, UTF-16, Windows-1252.
 * Every reader in the project goes through here, so they all accept the same files and place faults
 * alike. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

/* A piece of a longer string. */
struct span {
    const char *at;
    size_t length;
};

/* What is wrong with a file, and where. Lines and columns count from 1; 0 is the whole file. */
struct fault {
    uint32_t line, column;
    char message[320];
};

struct text {
    struct span all;  /* valid UTF-8 */
    char *converted;  /* the copy that `all` points to, if one was needed */
    size_t next;      /* where the next line starts */
    struct span line; /* the current line, without its ending */
    uint32_t line_number;
    struct fault *fault;
    bool has_returns; /* without any, line ends are quicker to find */
    size_t start;     /* where a rewind goes to */
    uint32_t lines_before_start;
    bool was_windows_1252;

    /* See dlx_find_hash_labels in fields.h. Each is 0 if it does not apply. */
    char hash_label_end;     /* the separator after labels such as "# 1" */
    size_t hash_labels_from; /* where the rows start, if every label starts with "# " */
};

/* False if the bytes are not text, or memory runs out, which leaves the fault without a message.
 * Close the text whatever this returns. */
bool dlx_text_open(struct text *text, struct span bytes, struct fault *fault);
void dlx_text_close(struct text *text);
void dlx_text_rewind(struct text *text);

/* Leaves the lines up to the current one out of every later pass. */
void dlx_text_start_here(struct text *text);

/* Moves to the next line. False at the end. */
bool dlx_text_next_line(struct text *text);

/* Adds the lines that follow to the current one, until it holds `byte`. */
void dlx_text_extend_line(struct text *text, const char *byte);

/* The column, in characters, of a byte of the current line. */
uint32_t dlx_text_column(const struct text *text, const char *byte);

/* Both record a fault: the first at a byte of the current line. */
void dlx_text_fault(const struct text *text, const char *byte, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void dlx_fault_at(struct fault *fault, uint32_t line, uint32_t column, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* For readers, which all return the statuses of dlx.h. */
#define FAIL_IN_LINE(...) (dlx_text_fault(__VA_ARGS__), (dlx_status)DLX_BAD_INPUT)
#define FAIL_AT(...) (dlx_fault_at(__VA_ARGS__), (dlx_status)DLX_BAD_INPUT)
#define OPEN_TEXT(text, bytes, fault)                                                              \
    (dlx_text_open(text, bytes, fault) ? DLX_OK                                                    \
     : (fault)->message[0]             ? DLX_BAD_INPUT                                             \
                                       : DLX_NO_MEMORY)

/* Whether bytes that begin a file already show that it is not text. */
bool dlx_is_binary(struct span start);

static inline bool is_space(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* What is left without the first `count` bytes. */
static inline struct span span_after(struct span span, size_t count) {
    return (struct span){span.at + count, span.length - count};
}

/* What comes before the first `byte`: everything, if there is none. */
static inline struct span span_before(struct span span, char byte) {
    const char *found = memchr(span.at, byte, span.length);
    return (struct span){span.at, found ? (size_t)(found - span.at) : span.length};
}

struct span dlx_span_of(const char *string);
struct span dlx_span_trim(struct span span);
bool dlx_span_is(struct span span, const char *string);

/* These two ignore ASCII letter case. */
bool dlx_span_is_like(struct span span, const char *string);
bool dlx_span_starts_like(struct span span, const char *prefix);

/* Whether a span starts with "#" or "//". */
bool dlx_starts_comment(struct span span);

/* Whether a span is 1 to 9 digits. */
bool dlx_span_number(struct span span, uint32_t *number);

/* Takes the next word off the front of `rest`. It is empty when none is left. */
static inline struct span dlx_span_word(struct span *rest) {
    const char *const end = rest->at + rest->length;
    const char *start = rest->at;
    while (start < end && is_space(*start))
        start++;
    const char *stop = start;
    while (stop < end && !is_space(*stop))
        stop++;
    *rest = (struct span){stop, (size_t)(end - stop)};
    return (struct span){start, (size_t)(stop - start)};
}

/* The bytes in the UTF-8 character that starts the span, or 0 if they are not valid UTF-8. */
size_t dlx_span_character(struct span span);

/* Writes a character as UTF-8, and returns its length: at most 4. */
size_t dlx_put_utf8(char *out, uint32_t code);

/* The arguments for "%.*s" that quote a span in a message, cut short if it is long. */
#define QUOTED(span) dlx_span_quoted_length(span), (span).at
int dlx_span_quoted_length(struct span span);

#endif
