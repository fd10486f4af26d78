/* The sparse dumps: Knuth's format and JSON. */
#include "view/dump/formats.h"

#include "view/escape.h"

static char *notes_of(const struct subject *subject, struct phrase *notes) {
    phrase_clear(notes);
    if (subject->write_notes)
        subject->write_notes(subject, notes);
    return notes->text;
}

dlx_status write_knuth(FILE *out, const struct dump *dump) {
    const dlx_matrix *matrix = dump->subject->matrix;
    struct phrase notes;
    for (char *rest = notes_of(dump->subject, &notes), *line; (line = take_line(&rest));)
        fprintf(out, "|%s%s\n", *line ? " " : "", line);
    /* At the start of a file, these bytes could pass for the mark of UTF-16. */
    if (dlx_item_count(matrix) && (unsigned char)*dlx_item_name(matrix, 0) >= 0xFE)
        putc(' ', out);
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++) {
        char buffer[24];
        fputs(item == dlx_primary_count(matrix) ? " | " : item ? " " : "", out);
        fputs(bounds_prefix(matrix, item, buffer), out);
        put_plain(out, dlx_item_name(matrix, item));
    }
    putc('\n', out);
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        put_option_and_cost(out, matrix, option);
        putc('\n', out);
    }
    return DLX_OK;
}

static void write_json_item(struct json *json, const struct dump *dump, uint32_t item) {
    const struct subject *subject = dump->subject;
    const dlx_matrix *matrix = subject->matrix;
    json_object(json, NULL);
    json_string(json, "name", dlx_item_name(matrix, item));
    json_string(json, "group", subject->groups[subject_group_of(subject, item)].name);
    json_bool(json, "primary", item < dlx_primary_count(matrix));
    json_number(json, "min", dlx_item_min(matrix, item));
    json_number(json, "max", dlx_item_max(matrix, item));
    json_end(json);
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
