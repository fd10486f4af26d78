/* Items and entries on their way from a file into a matrix, with a message for each refusal. */
#include "dlx/read/read.h"

#include <inttypes.h>
#include <stdio.h>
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

dlx_status dlx_read_numbered_item(struct reader *reader, const char *prefix, const char *where) {
    char name[24];
    snprintf(name, sizeof name, "%s%zu", prefix, reader->matrix->items.count + 1);
    return dlx_read_item(reader, dlx_span_of(name), true, where);
}

void dlx_read_option_begin(struct reader *reader) {
    dlx_draft_begin(reader->matrix);
    reader->has_cost = false;
    reader->cost = 0;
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

bool dlx_join_words(struct reader *reader, struct span *name) {
    if (name->at != reader->word.at && !ARRAY_RESERVE(reader->word, name->length + 1))
        return false;
    for (size_t k = 0; k < name->length; k++)
        reader->word.at[k] = (char)(is_space(name->at[k]) ? '_' : name->at[k]);
    name->at = reader->word.at;
    return true;
}

dlx_status dlx_read_member(struct reader *reader, struct span name) {
    const char *where = name.at;
    if (!dlx_join_words(reader, &name))
        return DLX_NO_MEMORY;
    uint32_t item = dlx_names_find(&reader->matrix->item_names, name);
    if (item == DLX_NONE) {
        if (memchr(name.at, ':', name.length) || memchr(name.at, '|', name.length))
            return FAIL_IN_LINE(&reader->text, where,
                                "'%.*s': a name cannot hold ':' or '|', and sets have no colours "
                                "or bounds",
                                QUOTED(name));
        item = dlx_item_count(reader->matrix);
        const dlx_status status = dlx_read_item(reader, name, true, where);
        if (status != DLX_OK)
            return status;
    }
    return dlx_read_entry(reader, item, (struct span){0}, where);
}

static dlx_status costs_too_large(struct reader *reader, const char *where) {
    dlx_text_fault(&reader->text, where,
                   "the costs, without their signs, add up to more than %" PRId64, INT64_MAX);
    return DLX_TOO_LARGE;
}

dlx_status dlx_read_cost(struct reader *reader, struct span number) {
    const char *byte = number.at, *const end = number.at + number.length;
    const int sign = byte < end && *byte == '-' ? -1 : 1;
    byte += byte < end && (*byte == '-' || *byte == '+');
    const char *const digits = byte;
    int64_t cost = 0;
    for (; byte < end && is_digit(*byte); byte++)
        if (__builtin_mul_overflow(cost, 10, &cost) ||
            __builtin_add_overflow(cost, sign * (*byte - '0'), &cost))
            return costs_too_large(reader, number.at);
    const bool has_digits = byte > digits;
    /* 3.0 and 3.00 are whole, but 3.000 is three thousand in half the world. */
    if (byte < end && *byte == '.' && end - byte != 4)
        for (byte++; byte < end && *byte == '0';)
            byte++;
    if (!has_digits || byte < end)
        return FAIL_IN_LINE(&reader->text, number.at,
                            "bad cost '%.*s': a cost is a whole number in plain digits",
                            QUOTED(number));
    reader->has_cost = true;
    return __builtin_add_overflow(reader->cost, cost, &reader->cost)
               ? costs_too_large(reader, number.at)
               : DLX_OK;
}

static dlx_status add_details(struct reader *reader, struct span label) {
    const uint32_t option = dlx_option_count(reader->matrix) - 1;
    if (label.length && !dlx_matrix_set_label(reader->matrix, option, label))
        return DLX_NO_MEMORY;
    const dlx_status status =
        reader->has_cost ? dlx_set_cost(reader->matrix, option, reader->cost) : DLX_OK;
    return status == DLX_TOO_LARGE ? costs_too_large(reader, reader->text.line.at) : status;
}

dlx_status dlx_read_option_end(struct reader *reader, struct span label) {
    switch (dlx_draft_keep(reader->matrix)) {
    case ACCEPTED:
        return add_details(reader, label);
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
