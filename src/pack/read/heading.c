#include "pack/read/heading.h"

#include "pack/read/drawing.h"

#include <string.h>

/* A row drawn with ':' for its ink has nothing else before the first. */
bool is_heading_line(struct span line) {
    const char *colon = memchr(line.at, ':', line.length);
    for (const char *byte = line.at; colon && byte < colon; byte++)
        if (!is_space(*byte) && !strchr(".|" NO_BREAK_SPACE, *byte))
            return true;
    return false;
}

/* A number too large to be allowed comes out as some such number. */
static bool read_copies(struct span word, uint32_t *copies) {
    word = dlx_span_trim(word);
    *copies = 0;
    for (size_t k = 0; k < word.length; k++) {
        if (!is_digit(word.at[k]))
            return false;
        *copies = *copies > MAX_COPIES ? *copies : 10 * *copies + (uint32_t)(word.at[k] - '0');
    }
    return word.length > 0;
}

static bool read_range(struct span range, struct piece *piece) {
    const struct span first = span_before(range, '-');
    const bool dash = first.length < range.length;
    const struct span last = dash ? span_after(range, first.length + 1) : range;
    piece->least = 0;
    piece->most = MAX_COPIES;
    if (dlx_span_is_like(dlx_span_trim(last), "any"))
        return !dash || read_copies(first, &piece->least);
    return read_copies(first, &piece->least) && read_copies(last, &piece->most);
}

/* Takes the moves off the end of a heading, and returns the rest. */
static struct span read_moves(struct span rest, struct piece *piece) {
    for (bool is_fixed = false;;) {
        size_t start = (rest = dlx_span_trim(rest)).length;
        while (start > 0 && is_letter(rest.at[start - 1]))
            start--;
        const struct span word = span_after(rest, start);
        if (!is_fixed && dlx_span_is_like(word, "rotate"))
            piece->moves.rotate = true;
        else if (!is_fixed && dlx_span_is_like(word, "flip"))
            piece->moves.flip = true;
        else if (!piece->has_moves && dlx_span_is_like(word, "fixed"))
            is_fixed = true;
        else
            return rest;
        piece->has_moves = true;
        rest = dlx_span_trim((struct span){rest.at, start});
        rest.length -= rest.length && rest.at[rest.length - 1] == ',';
    }
}

dlx_status heading_read(const struct text *text, struct piece *piece) {
    const struct span before = span_before(text->line, ':'), name = dlx_span_trim(before);
    *piece = (struct piece){.least = 1, .most = 1};
    const struct span range = read_moves(span_after(text->line, before.length + 1), piece);
    if (name.length != 1 || !name_of_ink(name))
        return FAIL_IN_LINE(text, name.at, "a name is one letter or digit, not '%.*s'",
                            QUOTED(name));
    piece->name = name_of_ink(name);
    if (range.length && !read_range(range, piece))
        return FAIL_IN_LINE(text, range.at,
                            "'%.*s' is not a number of copies such as 3, 0-1 or any, nor moves: "
                            "rotate, flip or fixed",
                            QUOTED(range));
    if (piece->least > MAX_COPIES || piece->most > MAX_COPIES)
        return FAIL_IN_LINE(text, range.at, "too many copies: at most %d are allowed", MAX_COPIES);
    if (piece->least > piece->most)
        return FAIL_IN_LINE(text, range.at, "the range '%.*s' is backwards", QUOTED(range));
    if (piece->most == 0)
        return FAIL_IN_LINE(text, range.at,
                            "it has no copies: allow at least 1, or remove the piece");
    return DLX_OK;
}
