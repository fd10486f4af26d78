#include "cli/common/rows.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OFFERS = 8 };

/* What one value could mean. */
struct meanings {
    const char *label; /* NULL if it cannot be a label */
    uint32_t row;      /* 0 if it is no number */
    uint32_t numbered; /* the option in that row, or DLX_NONE */
    uint32_t labelled; /* how many options have the label */
    uint32_t first_labelled;
};

static bool has_label(const struct subject *subject, uint32_t option, const char *label) {
    struct phrase buffer;
    const char *own = given_label(subject, option, &buffer);
    return label && own && strcmp(own, label) == 0;
}

static struct meanings find_meanings(const struct subject *subject, const char *number,
                                     const char *label) {
    const dlx_matrix *matrix = subject->matrix;
    struct meanings meanings = {label, .numbered = DLX_NONE};
    if (!number || !dlx_span_number(dlx_span_of(number), &meanings.row))
        meanings.row = 0;
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        if (meanings.row && dlx_option_row(matrix, option) == meanings.row)
            meanings.numbered = option;
        if (has_label(subject, option, label) && meanings.labelled++ == 0)
            meanings.first_labelled = option;
    }
    return meanings;
}

/* "row:" and "label:" say which is meant, unless the whole value is a label. */
static struct meanings meanings_of(const struct subject *subject, const char *value) {
    const struct meanings plain = find_meanings(subject, value, value);
    if (!plain.labelled && strncmp(value, "row:", strlen("row:")) == 0)
        return find_meanings(subject, value + strlen("row:"), NULL);
    if (!plain.labelled && strncmp(value, "label:", strlen("label:")) == 0)
        return find_meanings(subject, NULL, value + strlen("label:"));
    return plain;
}

static uint32_t last_row(const dlx_matrix *matrix) {
    return dlx_option_count(matrix) ? dlx_option_row(matrix, dlx_option_count(matrix) - 1) : 0;
}

/* fillit tells the turns of a piece apart by letters after the cell, which are easy to forget. */
static bool offer_turns(const struct subject *subject, const char *label,
                        struct phrase *objection) {
    const size_t length = label ? strlen(label) : 0;
    uint32_t count = 0;
    for (uint32_t option = 0;
         length && is_digit(label[length - 1]) && option < dlx_option_count(subject->matrix);
         option++) {
        struct phrase buffer;
        const char *own = given_label(subject, option, &buffer);
        if (!own || strncmp(own, label, length) != 0 || own[length] < 'a' || own[length] > 'z')
            continue;
        if (count++ < MOST_OFFERS)
            say(objection, "%s%.100s", count > 1 ? ", " : "no option has just this label; try ",
                own);
    }
    if (count > MOST_OFFERS)
        say(objection, " or %u more", count - MOST_OFFERS);
    return count > 0;
}

/* Leaves `objection` empty if the value is clear. A dropped row is in no solution, so it can be
 * forbidden. */
static void object(const struct subject *subject, const struct meanings *meanings, bool forcing,
                   struct phrase *objection) {
    const dlx_matrix *matrix = subject->matrix;
    const bool has_number = meanings->numbered != DLX_NONE;
    const bool is_dropped = !has_number && meanings->row && meanings->row < last_row(matrix);
    phrase_clear(objection);
    if (meanings->labelled && (has_number || is_dropped) &&
        (meanings->labelled > 1 || meanings->first_labelled != meanings->numbered))
        say(objection,
            "this is a row's number, and also the label of row %u; write row:%u or label:%s",
            dlx_option_row(matrix, meanings->first_labelled), meanings->row, meanings->label);
    else if (meanings->labelled > 1 && forcing)
        say(objection, "%u rows have this label, first row %u; give a number", meanings->labelled,
            dlx_option_row(matrix, meanings->first_labelled));
    else if (is_dropped && forcing)
        say(objection, "this row has no primary item, and was dropped");
    else if (!meanings->labelled && !has_number && !is_dropped &&
             !offer_turns(subject, meanings->label, objection))
        say(objection, "no option has this number or label; the last is in row %u, counting from 1",
            last_row(matrix));
}

static bool add_options(const struct subject *subject, const struct meanings *meanings,
                        option_list *found) {
    if (!meanings->labelled)
        return meanings->numbered == DLX_NONE || ARRAY_PUSH(*found, meanings->numbered);
    for (uint32_t option = meanings->first_labelled; option < dlx_option_count(subject->matrix);
         option++)
        if (has_label(subject, option, meanings->label) && !ARRAY_PUSH(*found, option))
            return false;
    return true;
}

static int compare_options(const void *left, const void *right) {
    const uint32_t first = *(const uint32_t *)left, second = *(const uint32_t *)right;
    return (first > second) - (first < second);
}

bool is_listed(const option_list *list, uint32_t option) {
    return list->count && bsearch(&option, list->at, list->count, sizeof option, compare_options);
}

static void sort_without_repeats(option_list *list) {
    if (!list->count)
        return;
    qsort(list->at, list->count, sizeof *list->at, compare_options);
    size_t kept = 1;
    for (size_t k = 1; k < list->count; k++)
        if (list->at[k] != list->at[kept - 1])
            list->at[kept++] = list->at[k];
    list->count = kept;
}

static enum exit_status find_rows(struct run *run, option_id id, const struct subject *subject,
                                  const char *file, option_list *found) {
    struct argument_cursor cursor = {0};
    for (const char *value; (value = next_value(&run->options, id, &cursor));) {
        const struct meanings meanings = meanings_of(subject, value);
        struct phrase objection;
        object(subject, &meanings, id == OPTION_FORCE, &objection);
        if (objection.length) {
            complain(run, "%.800s: --%s=%.200s: %s", file, id == OPTION_FORCE ? "force" : "forbid",
                     value, objection.text);
            return EXIT_USAGE;
        }
        if (!add_options(subject, &meanings, found))
            return conclude(run, DLX_NO_MEMORY);
    }
    sort_without_repeats(found);
    return EXIT_DONE;
}

enum exit_status find_assumptions(struct run *run, const struct subject *subject, const char *file,
                                  struct assumption_lists *lists) {
    *lists = (struct assumption_lists){0};
    const enum exit_status status = find_rows(run, OPTION_FORCE, subject, file, &lists->forced);
    return status == EXIT_DONE ? find_rows(run, OPTION_FORBID, subject, file, &lists->forbidden)
                               : status;
}

void free_assumptions(struct assumption_lists *lists) {
    free(lists->forced.at);
    free(lists->forbidden.at);
}
