/* The sparse dumps: Knuth's format, JSON, and the list of options that the exports have in
 * comments. */
#include "view/dump/formats.h"

#include <inttypes.h>

static char *notes_of(const struct subject *subject, struct phrase *notes) {
    phrase_clear(notes);
    if (subject->write_notes)
        subject->write_notes(subject, notes);
    return notes->text;
}

static bool is_respelt(const dlx_matrix *matrix, uint32_t item) {
    return strcmp(dlx_item_name(matrix, item), dlx_item_label(matrix, item)) != 0;
}

/* NULL if the option's place in the dump says as much. */
static const char *label_to_keep(const struct subject *subject, uint32_t option,
                                 struct phrase *buffer) {
    const char *label = given_label(subject, option, buffer);
    char place[16];
    if (label)
        snprintf(place, sizeof place, "%u", option + 1);
    return label && strcmp(label, place) != 0 ? label : NULL;
}

static bool needs_directives(const struct subject *subject) {
    struct phrase label;
    bool needs = subject->write_grid_comments != NULL;
    for (uint32_t item = 0; !needs && item < dlx_item_count(subject->matrix); item++)
        needs = is_respelt(subject->matrix, item);
    for (uint32_t option = 0; !needs && option < dlx_option_count(subject->matrix); option++)
        needs = label_to_keep(subject, option, &label) != NULL;
    return needs;
}

/* What Knuth's format has no place for goes in comments that start with '@'. */
static void write_directives(FILE *out, const struct subject *subject) {
    fputs("| @version 2\n", out);
    if (subject->write_grid_comments)
        subject->write_grid_comments(subject, out);
    for (uint32_t item = 0; item < dlx_item_count(subject->matrix); item++)
        if (is_respelt(subject->matrix, item)) {
            fputs("| @name ", out);
            put_plain(out, dlx_item_name(subject->matrix, item));
            putc(' ', out);
            put_plain(out, dlx_item_label(subject->matrix, item));
            putc('\n', out);
        }
}

dlx_status write_knuth(FILE *out, const struct dump *dump) {
    const dlx_matrix *matrix = dump->subject->matrix;
    struct phrase notes;
    for (char *rest = notes_of(dump->subject, &notes), *line; (line = take_line(&rest));)
        fprintf(out, "|%s%s\n", *line ? " " : "", line);
    if (needs_directives(dump->subject))
        write_directives(out, dump->subject);
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++) {
        char buffer[24];
        fputs(item == dlx_primary_count(matrix) ? " | " : item ? " " : "", out);
        fputs(bounds_prefix(matrix, item, buffer), out);
        put_plain(out, dlx_item_name(matrix, item));
    }
    putc('\n', out);
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        struct phrase buffer;
        const char *label = label_to_keep(dump->subject, option, &buffer);
        if (label) {
            fputs("| @label ", out);
            put_plain(out, label);
            putc('\n', out);
        }
        put_option(out, matrix, option, dlx_item_name);
        putc('\n', out);
    }
    return DLX_OK;
}

static void write_json_item(struct json *json, const struct dump *dump, uint32_t item) {
    const struct subject *subject = dump->subject;
    const dlx_matrix *matrix = subject->matrix;
    json_object(json, NULL);
    json_string(json, "name", dlx_item_label(matrix, item));
    json_string(json, "group", subject->groups[subject_group_of(subject, item)].name);
    json_bool(json, "primary", item < dlx_primary_count(matrix));
    json_number(json, "min", dlx_item_min(matrix, item));
    json_number(json, "max", dlx_item_max(matrix, item));
    if (dump->remaining)
        json_bool(json, "covered", is_covered(dump->remaining, item));
    json_end(json);
}

static void write_json_fate(struct json *json, const struct remaining *remaining, uint32_t option) {
    static const char *const fates[] = {"left", "forced", "forbidden", "clashes"};
    const enum fate fate = fate_of(remaining, option);
    json_string(json, "state", fates[fate]);
    if (fate == FATE_CLASHES) {
        const uint32_t item = clashing_item(remaining, option);
        json_number(json, "item", item);
        json_number(json, "with", remaining->items[item].last_user);
    }
}

static void write_json_option(struct json *json, const struct dump *dump, uint32_t option) {
    const dlx_matrix *matrix = dump->subject->matrix;
    struct phrase label;
    json_object(json, NULL);
    json_string(json, "label", full_label(dump->subject, option, &label));
    json_list(json, "items");
    for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++)
        json_number(json, NULL, dlx_option_item(matrix, option, k));
    json_end(json);
    write_json_colours(json, matrix, option);
    write_json_cost(json, matrix, option);
    if (dump->remaining)
        write_json_fate(json, dump->remaining, option);
    json_end(json);
}

void write_json_matrix(struct json *json, const struct dump *dump, bool in_lines) {
    const struct subject *subject = dump->subject;
    struct phrase notes;
    json->needs_newline = in_lines;
    json_lines(json, "notes", notes_of(subject, &notes));
    json->needs_newline = in_lines;
    if (subject->write_json_board)
        subject->write_json_board(subject, json_value(json, "board"));
    json->needs_newline = in_lines;
    json_list(json, "items");
    for (uint32_t item = 0; item < dlx_item_count(subject->matrix); item++) {
        json->needs_newline = in_lines;
        write_json_item(json, dump, item);
    }
    json_end(json);
    json->needs_newline = in_lines;
    json_list(json, "options");
    for (uint32_t option = 0; option < dlx_option_count(subject->matrix); option++) {
        json->needs_newline = in_lines;
        write_json_option(json, dump, option);
    }
    json_end(json);
}

dlx_status write_json(FILE *out, const struct dump *dump) {
    struct json json = json_document(out, "dlx-matrix", 1);
    write_json_matrix(&json, dump, true);
    json_finish(&json);
    return DLX_OK;
}

void write_variable_comments(struct folded_line line, const struct subject *subject,
                             const char *start) {
    const dlx_matrix *matrix = subject->matrix;
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        struct phrase buffer;
        char row[16];
        snprintf(row, sizeof row, "%u", dlx_option_row(matrix, option));
        const char *label = full_label(subject, option, &buffer);
        fprintf(line.out, "%s%u: row %s", start, option + 1, row);
        line.length = 0;
        if (strcmp(label, row) != 0) {
            put_folded(&line, " (");
            put_folded(&line, label);
            put_folded(&line, ")");
        }
        put_folded(&line, ":");
        for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++) {
            const char *colour = dlx_option_colour(matrix, option, k);
            put_folded(&line, " ");
            put_folded(&line, dlx_item_label(matrix, dlx_option_item(matrix, option, k)));
            put_folded(&line, colour ? ":" : "");
            put_folded(&line, colour ? colour : "");
        }
        if (dlx_has_cost(matrix, option))
            fprintf(line.out, " |%" PRId64, dlx_option_cost(matrix, option));
        putc('\n', line.out);
    }
}
