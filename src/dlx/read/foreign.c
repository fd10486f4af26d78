/* Formats that people bring to an exact-cover solver and that we do not read, known by sight so
 * that the message can name them. */
#include "dlx/read/reader.h"

static bool is_comment(struct span line) {
    return !line.length || line.at[0] == '|' || dlx_starts_comment(line);
}

/* A DIMACS file has comments that start with "c", and then a line that starts with "p". */
static const char *dimacs_format(struct text *text) {
    for (dlx_text_rewind(text); dlx_text_next_line(text);) {
        struct span rest = dlx_span_trim(text->line);
        if (is_comment(rest))
            continue;
        const struct span first = dlx_span_word(&rest), kind = dlx_span_word(&rest);
        uint32_t count;
        if (dlx_span_is(first, "c"))
            continue;
        if (!dlx_span_is(first, "p") || !dlx_span_number(dlx_span_word(&rest), &count))
            return NULL;
        if (dlx_span_is(kind, "xc") || dlx_span_is(kind, "xcc"))
            return "miniexact's DIMACS-like format";
        return dlx_span_is(kind, "cnf") ? "a DIMACS CNF formula" : NULL;
    }
    return NULL;
}

const char *dlx_foreign_format(struct text *text) {
    const char *dimacs = dimacs_format(text);
    if (dimacs)
        return dimacs;
    for (dlx_text_rewind(text); dlx_text_next_line(text);) {
        const struct span line = dlx_span_trim(text->line);
        if (dlx_span_starts_like(line, MARKDOWN_FENCE))
            return "a Markdown block between lines of " MARKDOWN_FENCE;
        if (is_comment(line))
            continue;
        if (dlx_span_starts_like(line, "{\"format\":\"dlx-matrix\""))
            return "a JSON dump";
        if (dlx_span_starts_like(line, "<?xml") || dlx_span_starts_like(line, "<svg") ||
            dlx_span_starts_like(line, "<!doctype") || dlx_span_starts_like(line, "<html"))
            return "a web page or a picture";
        const bool has_marks = memchr(text->all.at, '>', text->all.length) &&
                               memchr(text->all.at, ';', text->all.length);
        return line.at[0] == '<' && has_marks ? "miniexact's format with angle brackets" : NULL;
    }
    return NULL;
}
