#include "dlx/core/matrix.h"

#include <stdlib.h>

dlx_matrix *dlx_matrix_new(void) {
    return calloc(1, sizeof(dlx_matrix));
}

void dlx_matrix_free(dlx_matrix *matrix) {
    if (!matrix)
        return;
    free(matrix->items.at);
    dlx_names_free(&matrix->item_names);
    dlx_names_free(&matrix->item_labels);
    dlx_names_free(&matrix->colour_names);
    free(matrix->entries.at);
    free(matrix->option_ends.at);
    free(matrix->label_bytes.at);
    free(matrix->label_starts.at);
    free(matrix->costs.at);
    free(matrix->has_cost.at);
    free(matrix->dropped_before.at);
    free(matrix);
}

static bool is_word(struct span word, bool allow_marks) {
    for (size_t k = 0; k < word.length; k++)
        if (is_space(word.at[k]) || (!allow_marks && (word.at[k] == ':' || word.at[k] == '|')))
            return false;
    return word.length > 0;
}

static enum refusal refuse(dlx_matrix *matrix, enum refusal refusal, const char *sentence) {
    matrix->error = sentence;
    return refusal;
}

enum refusal dlx_matrix_add_item(dlx_matrix *matrix, struct span name, bool primary, uint32_t min,
                                 uint32_t max) {
    if (!is_word(name, false))
        return refuse(matrix, REFUSED_AS_MALFORMED, "a name must be one word, without ':' or '|'");
    if (min > max || max == 0)
        return refuse(matrix, REFUSED_AS_MALFORMED, "max must be at least 1, and at least min");
    if (primary && matrix->primary_count < matrix->items.count)
        return refuse(matrix, REFUSED_AS_MALFORMED, "a primary item cannot follow a secondary one");
    if (dlx_names_find(&matrix->item_names, name) != DLX_NONE)
        return refuse(matrix, REFUSED_AS_REPEAT, "another item has this name");
    if (matrix->items.count == DLX_MAX_ITEMS)
        return refuse(matrix, REFUSED_FOR_SIZE, "there would be more items than DLX_MAX_ITEMS");
    if (max > DLX_MAX_BOUND)
        return refuse(matrix, REFUSED_FOR_SIZE, "max is greater than DLX_MAX_BOUND");
    if (!ARRAY_RESERVE(matrix->items, 1) || !dlx_names_add(&matrix->item_names, name))
        return REFUSED_FOR_MEMORY;
    matrix->items.at[matrix->items.count++] = (struct item){.min = min, .max = max};
    matrix->primary_count += primary;
    return ACCEPTED;
}

void dlx_draft_begin(dlx_matrix *matrix) {
    matrix->entries.count = entry_count(matrix);
    matrix->draft++;
}

enum refusal dlx_draft_add(dlx_matrix *matrix, uint32_t item, struct span colour) {
    if (matrix->items.at[item].draft == matrix->draft)
        return refuse(matrix, REFUSED_AS_REPEAT, "the option holds an item twice");
    if (matrix->entries.count == DLX_MAX_ENTRIES)
        return refuse(matrix, REFUSED_FOR_SIZE, "there would be more entries than DLX_MAX_ENTRIES");
    struct entry entry = {.item = item};
    if (colour.at) {
        if (item < matrix->primary_count)
            return refuse(matrix, REFUSED_COLOUR_ON_PRIMARY, "a primary item cannot have a colour");
        if (!is_word(colour, true))
            return refuse(matrix, REFUSED_AS_MALFORMED, "a colour must be one word");
        const uint32_t known = dlx_names_find(&matrix->colour_names, colour);
        if (known == DLX_NONE && !dlx_names_add(&matrix->colour_names, colour))
            return REFUSED_FOR_MEMORY;
        entry.colour = known == DLX_NONE ? (uint32_t)matrix->colour_names.starts.count : known + 1;
    }
    matrix->items.at[item].draft = matrix->draft;
    return ARRAY_PUSH(matrix->entries, entry) ? ACCEPTED : REFUSED_FOR_MEMORY;
}

enum refusal dlx_draft_keep(dlx_matrix *matrix) {
    const uint32_t start = entry_count(matrix), end = (uint32_t)matrix->entries.count;
    bool has_primary = false;
    for (uint32_t k = start; k < end; k++)
        has_primary |= matrix->entries.at[k].item < matrix->primary_count;
    if (!has_primary)
        return refuse(matrix, REFUSED_WITHOUT_PRIMARY, "the option holds no primary item");
    if (matrix->option_ends.count == DLX_MAX_OPTIONS)
        return refuse(matrix, REFUSED_FOR_SIZE, "there would be more options than DLX_MAX_OPTIONS");
    if (!ARRAY_PUSH(matrix->option_ends, end))
        return REFUSED_FOR_MEMORY;
    for (uint32_t k = start; k < end; k++)
        if (matrix->entries.at[k].colour)
            matrix->items.at[matrix->entries.at[k].item].coloured = true;
    return ACCEPTED;
}

static dlx_status status_of(dlx_matrix *matrix, enum refusal refusal) {
    if (refusal == REFUSED_FOR_MEMORY)
        return matrix_fails(matrix, DLX_NO_MEMORY, "memory ran out");
    return refusal == ACCEPTED           ? DLX_OK
           : refusal == REFUSED_FOR_SIZE ? DLX_TOO_LARGE
                                         : DLX_BAD_ARGUMENT;
}

const char *dlx_matrix_error(const dlx_matrix *matrix) {
    return matrix->error ? matrix->error : "";
}

dlx_status dlx_add_primary(dlx_matrix *matrix, const char *name, uint32_t min, uint32_t max) {
    return status_of(matrix,
                     dlx_matrix_add_item(matrix, dlx_span_of(name ? name : ""), true, min, max));
}

dlx_status dlx_add_secondary(dlx_matrix *matrix, const char *name) {
    return status_of(matrix,
                     dlx_matrix_add_item(matrix, dlx_span_of(name ? name : ""), false, 0, 1));
}

dlx_status dlx_add_option(dlx_matrix *matrix, const uint32_t *items, const char *const *colours,
                          uint32_t size) {
    dlx_draft_begin(matrix);
    for (uint32_t k = 0; k < size; k++) {
        if (items[k] >= matrix->items.count)
            return matrix_fails(matrix, DLX_BAD_ARGUMENT,
                                "no item has one of the option's numbers");
        const struct span colour =
            colours && colours[k] ? dlx_span_of(colours[k]) : (struct span){0};
        const enum refusal refusal = dlx_draft_add(matrix, items[k], colour);
        if (refusal != ACCEPTED)
            return status_of(matrix, refusal);
    }
    return status_of(matrix, dlx_draft_keep(matrix));
}

uint32_t dlx_item_count(const dlx_matrix *matrix) {
    return (uint32_t)matrix->items.count;
}

uint32_t dlx_primary_count(const dlx_matrix *matrix) {
    return matrix->primary_count;
}

uint32_t dlx_option_count(const dlx_matrix *matrix) {
    return (uint32_t)matrix->option_ends.count;
}

const char *dlx_item_name(const dlx_matrix *matrix, uint32_t item) {
    return dlx_names_get(&matrix->item_names, item);
}

const char *dlx_item_label(const dlx_matrix *matrix, uint32_t item) {
    const uint32_t label = matrix->items.at[item].label;
    return label ? dlx_names_get(&matrix->item_labels, label - 1) : dlx_item_name(matrix, item);
}

uint32_t dlx_item_min(const dlx_matrix *matrix, uint32_t item) {
    return matrix->items.at[item].min;
}

uint32_t dlx_item_max(const dlx_matrix *matrix, uint32_t item) {
    return matrix->items.at[item].max;
}

uint32_t dlx_option_size(const dlx_matrix *matrix, uint32_t option) {
    return option_end(matrix, option) - option_start(matrix, option);
}

uint32_t dlx_option_item(const dlx_matrix *matrix, uint32_t option, uint32_t index) {
    return matrix->entries.at[option_start(matrix, option) + index].item;
}

const char *dlx_option_colour(const dlx_matrix *matrix, uint32_t option, uint32_t index) {
    const uint32_t colour = matrix->entries.at[option_start(matrix, option) + index].colour;
    return colour ? dlx_names_get(&matrix->colour_names, colour - 1) : NULL;
}
