/* Items and entries on their way from a file into a matrix, with a message for each refusal. */
#include "dlx/read/read.h"

#include <string.h>

static dlx_status too_large(struct reader *reader, const char *where, int limit, const char *what) {
    dlx_text_fault(&reader->text, where, "more than %d %s", limit, what);
    return DLX_TOO_LARGE;
}

static dlx_status read_bound(struct reader *reader, struct span digits, struct span token,
                             const char *where, uint32_t *bound) {
    uint64_t value = 0;
    for (size_t k = 0; k < digits.length; k++) {
        if (!is_digit(digits.at[k]))
            return FAIL_IN_LINE(&reader->text, where, "bad bound in '%.*s': '%.*s' is not a number",
                                QUOTED(token), QUOTED(digits));
        value = value * 10 + (uint64_t)(digits.at[k] - '0');
        if (value > DLX_MAX_BOUND)
            return too_large(reader, where, DLX_MAX_BOUND, "as a bound");
    }
    *bound = (uint32_t)value;
    return DLX_OK;
}

/* Reads what comes before the bar. An empty minimum is 0, as in Knuth's programs. */
static dlx_status read_bounds(struct reader *reader, struct span token, const char *bar,
                              const char *where, uint32_t *min, uint32_t *max) {
    const char *colon = memchr(token.at, ':', (size_t)(bar - token.at));
    const char *upper = colon ? colon + 1 : token.at;
    const struct span lower = {token.at, (size_t)((colon ? colon : bar) - token.at)};
    dlx_status status = read_bound(reader, lower, token, where, min);
    if (status == DLX_OK)
        status = read_bound(reader, (struct span){upper, (size_t)(bar - upper)}, token, where, max);
    if (status == DLX_OK && (*max == 0 || *min > *max))
        return FAIL_IN_LINE(&reader->text, where, "bad bound in '%.*s': the maximum %s",
                            QUOTED(token), *max ? "is below the minimum" : "must be 1 or more");
    return status;
}

dlx_status dlx_read_item(struct reader *reader, struct span token, bool primary,
                         const char *where) {
    const struct text *text = &reader->text;
    uint32_t min = primary, max = 1;
    struct span name = token;
    const char *bar = memchr(token.at, '|', token.length);
    if (bar && !primary)
        return FAIL_IN_LINE(text, where, "'%.*s': a secondary item can have no bound and no '|'",
                            QUOTED(token));
    if (bar) {
        const dlx_status status = read_bounds(reader, token, bar, where, &min, &max);
        if (status != DLX_OK)
            return status;
        name = (struct span){bar + 1, token.length - (size_t)(bar + 1 - token.at)};
    }
    switch (dlx_matrix_add_item(reader->matrix, name, primary, min, max)) {
    case ACCEPTED:
        return DLX_OK;
    case REFUSED_FOR_MEMORY:
        return DLX_NO_MEMORY;
    case REFUSED_FOR_SIZE:
        return too_large(reader, where, DLX_MAX_ITEMS, "items");
    case REFUSED_AS_REPEAT:
        return FAIL_IN_LINE(text, where, "item '%.*s' is declared twice", QUOTED(name));
    default:
        if (!name.length)
            return FAIL_IN_LINE(text, where, "an item without a name");
        return FAIL_IN_LINE(text, where,
                            "'%.*s': a name cannot hold ':' or '|'; a bound is written 2:3|name",
                            QUOTED(token));
    }
}

dlx_status dlx_read_entry(struct reader *reader, uint32_t item, struct span colour,
                          const char *where) {
    const enum refusal refusal = dlx_draft_add(reader->matrix, item, colour);
    if (refusal == ACCEPTED)
        return DLX_OK;
    const struct text *text = &reader->text;
    const struct span name = dlx_span_of(dlx_item_name(reader->matrix, item));
    switch (refusal) {
    case REFUSED_FOR_MEMORY:
        return DLX_NO_MEMORY;
    case REFUSED_FOR_SIZE:
        return too_large(reader, where, DLX_MAX_ENTRIES, "entries");
    case REFUSED_AS_REPEAT:
        return FAIL_IN_LINE(text, where, "item '%.*s' is repeated in this option", QUOTED(name));
    case REFUSED_COLOUR_ON_PRIMARY:
        return FAIL_IN_LINE(text, where, "'%.*s' is a primary item, so it cannot have a colour",
                            QUOTED(name));
    default:
        return FAIL_IN_LINE(text, where, "the colour of '%.*s' must be one word", QUOTED(name));
    }
}

dlx_status dlx_read_option_end(struct reader *reader) {
    switch (dlx_draft_keep(reader->matrix)) {
    case ACCEPTED:
        return DLX_OK;
    case REFUSED_WITHOUT_PRIMARY:
        return ARRAY_PUSH(reader->dropped_lines, reader->text.line_number) &&
                       dlx_matrix_drop_row(reader->matrix)
                   ? DLX_OK
                   : DLX_NO_MEMORY;
    case REFUSED_FOR_SIZE:
        return too_large(reader, reader->text.line.at, DLX_MAX_OPTIONS, "options");
    default:
        return DLX_NO_MEMORY;
    }
}
