/* Items and entries on their way from a file into a matrix, with a message for each refusal. */
#include "dlx/read/reader.h"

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

static dlx_status add_item(struct reader *reader, struct span name, bool primary,
                           struct item bounds, struct span token, const char *where) {
    const struct text *text = &reader->text;
    switch (dlx_matrix_add_item(reader->matrix, name, primary, bounds.min, bounds.max)) {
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

dlx_status dlx_read_item(struct reader *reader, struct span token, bool primary,
                         const char *where) {
    struct item bounds = {.min = primary, .max = 1};
    const char *bar = memchr(token.at, '|', token.length);
    if (bar && !primary)
        return FAIL_IN_LINE(&reader->text, where,
                            "'%.*s': a secondary item can have no bound and no '|'", QUOTED(token));
    const dlx_status status =
        bar ? read_bounds(reader, token, bar, where, &bounds.min, &bounds.max) : DLX_OK;
    const struct span name = bar ? span_after(token, (size_t)(bar + 1 - token.at)) : token;
    return status == DLX_OK ? add_item(reader, name, primary, bounds, token, where) : status;
}

bool dlx_read_field(struct reader *reader, struct field field, struct span *result) {
    const struct span text = field.text;
    if (!ARRAY_RESERVE(reader->word, text.length + 1))
        return false;
    size_t length = 0;
    for (size_t k = 0; k < text.length; k++) {
        k += text.at[k] == '\r' && k + 1 < text.length && text.at[k + 1] == '\n';
        reader->word.at[length++] = (char)(text.at[k] == '\r' ? '\n' : text.at[k]);
        k += field.quoted && text.at[k] == '"' && k + 1 < text.length && text.at[k + 1] == '"';
    }
    *result = (struct span){reader->word.at, length};
    return true;
}

/* The item that the file calls this, or DLX_NONE. */
static uint32_t find_as_typed(const struct reader *reader, struct span typed) {
    const dlx_matrix *matrix = reader->matrix;
    const uint32_t item = dlx_names_find(&matrix->item_names, typed);
    if (item != DLX_NONE && !matrix->items.at[item].label)
        return item;
    const uint32_t label = dlx_names_find(&matrix->item_labels, typed);
    return label == DLX_NONE ? DLX_NONE : reader->labelled_items.at[label];
}

bool dlx_label_item(struct reader *reader, uint32_t item, struct span label) {
    dlx_matrix *matrix = reader->matrix;
    if (find_as_typed(reader, label) != DLX_NONE)
        return true;
    if (!ARRAY_PUSH(reader->labelled_items, item) || !dlx_names_add(&matrix->item_labels, label))
        return false;
    matrix->items.at[item].label = (uint32_t)reader->labelled_items.count;
    return true;
}

/* A name for DLX: '_' for each byte that it cannot hold, and a number if that name is taken. */
static bool respell(struct reader *reader, struct span typed, struct span *name) {
    enum { NUMBER_SIZE = 24 };
    if (!ARRAY_RESERVE(reader->spelling, typed.length + NUMBER_SIZE))
        return false;
    char *bytes = reader->spelling.at;
    for (size_t k = 0; k < typed.length; k++)
        bytes[k] = (char)(is_space(typed.at[k]) || strchr(":|", typed.at[k]) ? '_' : typed.at[k]);
    *name = (struct span){bytes, typed.length};
    for (size_t number = reader->matrix->items.count + 1;
         dlx_names_find(&reader->matrix->item_names, *name) != DLX_NONE; number += DLX_MAX_ITEMS)
        name->length =
            typed.length + (size_t)snprintf(bytes + typed.length, NUMBER_SIZE, "_%zu", number);
    return true;
}

static dlx_status add_as_typed(struct reader *reader, struct span typed, bool primary,
                               struct item bounds, const char *where) {
    if (find_as_typed(reader, typed) != DLX_NONE)
        return FAIL_IN_LINE(&reader->text, where, "item '%.*s' is declared twice", QUOTED(typed));
    struct span name;
    if (!respell(reader, typed, &name))
        return DLX_NO_MEMORY;
    const dlx_status status = add_item(reader, name, primary, bounds, typed, where);
    return status != DLX_OK || dlx_label_item(reader, dlx_item_count(reader->matrix) - 1, typed)
               ? status
               : DLX_NO_MEMORY;
}

dlx_status dlx_read_heading(struct reader *reader, struct span token, bool primary,
                            const char *where) {
    struct item bounds = {.min = primary, .max = 1};
    size_t bar = 0;
    while (bar < token.length && (is_digit(token.at[bar]) || token.at[bar] == ':'))
        bar++;
    if (!primary || bar == token.length || token.at[bar] != '|')
        return add_as_typed(reader, token, primary, bounds, where);
    const dlx_status status =
        read_bounds(reader, token, token.at + bar, where, &bounds.min, &bounds.max);
    return status == DLX_OK ? add_as_typed(reader, span_after(token, bar + 1), true, bounds, where)
                            : status;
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
    const struct span name = dlx_span_of(dlx_item_label(reader->matrix, item));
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

dlx_status dlx_read_member(struct reader *reader, struct span name, const char *where) {
    uint32_t item = find_as_typed(reader, name);
    if (item == DLX_NONE) {
        item = dlx_item_count(reader->matrix);
        const dlx_status status =
            add_as_typed(reader, name, true, (struct item){.min = 1, .max = 1}, where);
        if (status != DLX_OK)
            return status;
    }
    return dlx_read_entry(reader, item, (struct span){0}, where);
}

static dlx_status add_details(struct reader *reader, struct span label) {
    const uint32_t option = dlx_option_count(reader->matrix) - 1;
    if (label.length && !dlx_matrix_set_label(reader->matrix, option, label))
        return DLX_NO_MEMORY;
    const dlx_status status =
        reader->has_cost ? dlx_set_cost(reader->matrix, option, reader->cost) : DLX_OK;
    return status == DLX_TOO_LARGE ? dlx_refuse_costs(reader, reader->text.line.at) : status;
}

dlx_status dlx_read_warn(struct reader *reader, const char *message) {
    const struct line_warning warning = {reader->text.line_number, message};
    return ARRAY_PUSH(reader->warnings, warning) ? DLX_OK : DLX_NO_MEMORY;
}

dlx_status dlx_read_option_end(struct reader *reader, struct span label) {
    switch (dlx_draft_keep(reader->matrix)) {
    case ACCEPTED:
        return add_details(reader, label);
    case REFUSED_WITHOUT_PRIMARY:
        return dlx_matrix_drop_row(reader->matrix)
                   ? dlx_read_warn(reader, "this option has no primary item, so it is dropped")
                   : DLX_NO_MEMORY;
    case REFUSED_FOR_SIZE:
        return too_large(reader, reader->text.line.at, DLX_MAX_OPTIONS, "options");
    default:
        return DLX_NO_MEMORY;
    }
}
