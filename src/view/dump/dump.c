/* The sparse dumps: Knuth's format and JSON. */
#include "view/dump/dump.h"

#include "view/escape.h"

#include <inttypes.h>
#include <string.h>

static void each_note(const struct subject *subject, FILE *out,
                      void (*put)(FILE *out, const char *line, bool first)) {
    struct phrase notes;
    phrase_clear(&notes);
    if (subject->write_notes)
        subject->write_notes(subject, &notes);
    for (char *line = notes.text, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        put(out, line, line == notes.text);
    }
}

static void put_comment(FILE *out, const char *line, bool first) {
    (void)first;
    fprintf(out, "|%s%s\n", *line ? " " : "", line);
}

bool has_costs(const dlx_matrix *matrix) {
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++)
        if (dlx_has_cost(matrix, option))
            return true;
    return false;
}

const char *full_label(const struct subject *subject, uint32_t option, struct phrase *buffer) {
    const char *label = dlx_option_label(subject->matrix, option);
    return label ? label : label_of(subject, option, buffer);
}

void put_option_and_cost(FILE *out, const dlx_matrix *matrix, uint32_t option) {
    put_option(out, matrix, option);
    if (dlx_has_cost(matrix, option))
        fprintf(out, " |%" PRId64, dlx_option_cost(matrix, option));
}

static void write_knuth(FILE *out, const struct subject *subject) {
    const dlx_matrix *matrix = subject->matrix;
    each_note(subject, out, put_comment);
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
}

static void write_json_item(FILE *out, const struct subject *subject, uint32_t item) {
    const dlx_matrix *matrix = subject->matrix;
    fputs("{\"name\":", out);
    put_json(out, dlx_item_name(matrix, item));
    fprintf(out, ",\"group\":\"%s\",\"primary\":%s,\"min\":%u,\"max\":%u}",
            subject->groups[subject_group_of(subject, item)].name,
            item < dlx_primary_count(matrix) ? "true" : "false", dlx_item_min(matrix, item),
            dlx_item_max(matrix, item));
}

void write_json_colours(FILE *out, const dlx_matrix *matrix, uint32_t option) {
    const uint32_t size = dlx_option_size(matrix, option);
    bool coloured = false;
    for (uint32_t k = 0; k < size; k++)
        coloured |= dlx_option_colour(matrix, option, k) != NULL;
    for (uint32_t k = 0; coloured && k < size; k++) {
        const char *colour = dlx_option_colour(matrix, option, k);
        fputs(k ? "," : ",\"colours\":[", out);
        if (colour)
            put_json(out, colour);
        else
            fputs("null", out);
    }
    fputs(coloured ? "]" : "", out);
}

void write_json_cost(FILE *out, const dlx_matrix *matrix, uint32_t option) {
    if (dlx_has_cost(matrix, option))
        fprintf(out, ",\"cost\":\"%" PRId64 "\"", dlx_option_cost(matrix, option));
}

static void write_json_option(FILE *out, const struct subject *subject, uint32_t option) {
    const dlx_matrix *matrix = subject->matrix;
    struct phrase label;
    fputs("{\"label\":", out);
    put_json(out, full_label(subject, option, &label));
    for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++)
        fprintf(out, "%s%u", k ? "," : ",\"items\":[", dlx_option_item(matrix, option, k));
    putc(']', out);
    write_json_colours(out, matrix, option);
    write_json_cost(out, matrix, option);
    putc('}', out);
}

static void put_json_note(FILE *out, const char *line, bool first) {
    fputs(first ? "" : ",", out);
    put_json(out, line);
}

void write_json_matrix(FILE *out, const struct subject *subject, const char *gap) {
    fputs("\"notes\":[", out);
    each_note(subject, out, put_json_note);
    fprintf(out, "],%s", gap);
    if (subject->write_json_board) {
        fputs("\"board\":", out);
        subject->write_json_board(subject, out);
        fprintf(out, ",%s", gap);
    }
    fputs("\"items\":[", out);
    for (uint32_t item = 0; item < dlx_item_count(subject->matrix); item++) {
        fprintf(out, "%s%s", item ? "," : "", gap);
        write_json_item(out, subject, item);
    }
    fprintf(out, "],%s\"options\":[", gap);
    for (uint32_t option = 0; option < dlx_option_count(subject->matrix); option++) {
        fprintf(out, "%s%s", option ? "," : "", gap);
        write_json_option(out, subject, option);
    }
    putc(']', out);
}

dlx_status write_dump(FILE *out, const struct subject *subject, enum dump_format format,
                      struct selection solution) {
    const uint64_t cells =
        (uint64_t)dlx_item_count(subject->matrix) * dlx_option_count(subject->matrix);
    switch (format) {
    case DUMP_TABLE:
        return cells > MAX_DENSE_CELLS ? DLX_TOO_LARGE : write_table(out, subject);
    case DUMP_CSV:
        return cells > MAX_DENSE_CELLS ? DLX_TOO_LARGE : write_csv(out, subject);
    case DUMP_CNF:
        return write_cnf(out, subject, (struct assumptions){0});
    case DUMP_LP:
        return write_lp(out, subject, (struct assumptions){0});
    case DUMP_DLX:
        write_knuth(out, subject);
        break;
    case DUMP_JSON:
        fputs("{\"format\":\"dlx-matrix\",\"version\":1,\n", out);
        write_json_matrix(out, subject, "\n");
        fputs("}\n", out);
        break;
    case DUMP_SVG:
        write_svg_matrix(out, subject, solution);
        break;
    }
    return DLX_OK;
}
