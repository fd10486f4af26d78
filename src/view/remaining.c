#include "view/remaining.h"

#include "base/array.h"
#include "dlx/core/matrix.h"

#include <stdlib.h>

bool remaining_open(struct remaining *remaining, const struct subject *whole) {
    *remaining = (struct remaining){
        .whole = whole,
        .items = dlx_allocate_zeroed(dlx_item_count(whole->matrix), sizeof *remaining->items),
        .assumed =
            dlx_allocate_zeroed(dlx_option_count(whole->matrix), sizeof *remaining->assumed)};
    return remaining->items && remaining->assumed;
}

void remaining_free(struct remaining *remaining) {
    free(remaining->items);
    free(remaining->assumed);
    dlx_matrix_free(remaining->matrix);
}

void remaining_force(struct remaining *remaining, uint32_t option) {
    const dlx_matrix *matrix = remaining->whole->matrix;
    remaining->assumed[option] = FATE_FORCED;
    for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++) {
        struct coverage *item = &remaining->items[dlx_option_item(matrix, option, k)];
        *item = (struct coverage){item->uses + 1, option, dlx_option_colour(matrix, option, k)};
    }
}

bool is_covered(const struct remaining *remaining, uint32_t item) {
    return remaining->items[item].uses >= dlx_item_max(remaining->whole->matrix, item);
}

uint32_t clashing_item(const struct remaining *remaining, uint32_t option) {
    const dlx_matrix *matrix = remaining->whole->matrix;
    for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++) {
        const uint32_t item = dlx_option_item(matrix, option, k);
        const char *given = remaining->items[item].colour,
                   *wanted = dlx_option_colour(matrix, option, k);
        if (is_covered(remaining, item) && !(given && wanted && strcmp(given, wanted) == 0))
            return item;
    }
    return DLX_NONE;
}

enum fate fate_of(const struct remaining *remaining, uint32_t option) {
    if (remaining->assumed[option] != FATE_LEFT)
        return remaining->assumed[option];
    return clashing_item(remaining, option) == DLX_NONE ? FATE_LEFT : FATE_CLASHES;
}

const char *tell_fate(const struct remaining *remaining, uint32_t option, struct phrase *words) {
    const enum fate fate = fate_of(remaining, option);
    phrase_clear(words);
    if (fate == FATE_CLASHES) {
        const uint32_t item = clashing_item(remaining, option);
        say(words, "clashes with row ");
        remaining->whole->label_option(remaining->whole, remaining->items[item].last_user, words);
        say(words, " in column %s", dlx_item_label(remaining->whole->matrix, item));
    } else if (fate != FATE_LEFT) {
        say(words, fate == FATE_FORCED ? "forced" : "forbidden");
    }
    return words->text;
}

static void write_notes(const struct subject *subject, struct phrase *lines) {
    const struct remaining *remaining = subject->puzzle;
    const dlx_matrix *whole = remaining->whole->matrix;
    uint32_t counts[FATE_CLASHES + 1] = {0};
    for (uint32_t option = 0; option < dlx_option_count(whole); option++)
        counts[fate_of(remaining, option)]++;
    say(lines, "What is left of %u rows: %u forced, %u forbidden, and %u out by a clash.\n",
        dlx_option_count(whole), counts[FATE_FORCED], counts[FATE_FORBIDDEN], counts[FATE_CLASHES]);
}

static void write_grid_comments(const struct subject *subject, FILE *out) {
    const struct subject *whole = ((const struct remaining *)subject->puzzle)->whole;
    whole->write_grid_comments(whole, out);
}

/* The public calls cannot give an item a label. */
static bool label_last_item(dlx_matrix *matrix, const char *label) {
    const uint32_t item = dlx_item_count(matrix) - 1;
    if (strcmp(label, dlx_item_name(matrix, item)) == 0)
        return true;
    if (!dlx_names_add(&matrix->item_labels, dlx_span_of(label)))
        return false;
    matrix->items.at[item].label = (uint32_t)matrix->item_labels.starts.count;
    return true;
}

/* Sets each item's new number, or DLX_NONE. */
static dlx_status copy_items(const struct remaining *remaining, bool as_file, uint32_t *numbers,
                             struct subject *subject) {
    const dlx_matrix *whole = remaining->whole->matrix;
    dlx_matrix *matrix = remaining->matrix;
    dlx_status status = DLX_OK;
    for (uint32_t item = 0; status == DLX_OK && item < dlx_item_count(whole); item++) {
        const char *name = dlx_item_name(whole, item);
        const uint32_t uses = remaining->items[item].uses, min = dlx_item_min(whole, item);
        numbers[item] = is_covered(remaining, item) ? DLX_NONE : dlx_item_count(matrix);
        if (numbers[item] != DLX_NONE)
            status = item >= dlx_primary_count(whole)
                         ? dlx_add_secondary(matrix, name)
                         : dlx_add_primary(matrix, name, min > uses ? min - uses : 0,
                                           dlx_item_max(whole, item) - uses);
        else if (as_file && item + 1 == dlx_primary_count(whole) && !dlx_item_count(matrix))
            status = dlx_add_primary(matrix, name, 0, 1);
        if (status == DLX_OK && numbers[item] != DLX_NONE &&
            !label_last_item(matrix, dlx_item_label(whole, item)))
            status = DLX_NO_MEMORY;
        for (size_t group = subject_group_of(remaining->whole, item);
             group < LENGTH_OF(subject->groups); group++)
            subject->groups[group].end = dlx_item_count(matrix);
    }
    return status;
}

/* `items` and `colours` are room for one option. A covered item that it still holds has its colour
 * already, and is left out. */
static dlx_status copy_option(const struct remaining *remaining, uint32_t option,
                              const uint32_t *numbers, uint32_t *items, const char **colours) {
    const dlx_matrix *whole = remaining->whole->matrix;
    const uint32_t copy = dlx_option_count(remaining->matrix);
    uint32_t size = 0;
    for (uint32_t k = 0; k < dlx_option_size(whole, option); k++)
        if (numbers[dlx_option_item(whole, option, k)] != DLX_NONE) {
            items[size] = numbers[dlx_option_item(whole, option, k)];
            colours[size++] = dlx_option_colour(whole, option, k);
        }
    struct phrase label;
    dlx_status status = dlx_add_option(remaining->matrix, items, colours, size);
    if (status == DLX_OK)
        status =
            dlx_set_label(remaining->matrix, copy, full_label(remaining->whole, option, &label));
    if (status == DLX_OK && dlx_has_cost(whole, option))
        status = dlx_set_cost(remaining->matrix, copy, dlx_option_cost(whole, option));
    return status;
}

dlx_status remaining_subject(struct remaining *remaining, bool as_file, struct subject *subject) {
    const struct subject *whole = remaining->whole;
    const uint32_t item_count = dlx_item_count(whole->matrix);
    uint32_t *numbers = dlx_allocate(item_count, sizeof *numbers),
             *items = dlx_allocate(item_count, sizeof *items);
    const char **colours = dlx_allocate(item_count, sizeof *colours);
    remaining->matrix = dlx_matrix_new();
    dlx_status status = DLX_NO_MEMORY;
    if (numbers && items && colours && remaining->matrix) {
        *subject = plain_subject(remaining->matrix);
        memcpy(subject->groups, whole->groups, sizeof subject->groups);
        subject->puzzle = remaining;
        subject->write_notes = write_notes;
        subject->write_grid_comments = whole->write_grid_comments ? write_grid_comments : NULL;
        status = copy_items(remaining, as_file, numbers, subject);
    }
    for (uint32_t option = 0; status == DLX_OK && option < dlx_option_count(whole->matrix);
         option++)
        if (fate_of(remaining, option) == FATE_LEFT)
            status = copy_option(remaining, option, numbers, items, colours);
    free(numbers);
    free(items);
    free(colours);
    return status;
}
