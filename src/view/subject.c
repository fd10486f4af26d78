#include "view/subject.h"

#include "view/escape.h"

#include <inttypes.h>

static void name_option(const struct subject *subject, uint32_t option, struct phrase *phrase) {
    const char *label = dlx_option_label(subject->matrix, option);
    if (label)
        say(phrase, "%s", label);
    else
        say(phrase, "%u", dlx_option_row(subject->matrix, option));
}

static void spell_option(const struct subject *subject, uint32_t option, struct phrase *phrase) {
    const uint32_t size = dlx_option_size(subject->matrix, option), shown = size <= 12 ? size : 10;
    say(phrase, "row ");
    subject->label_option(subject, option, phrase);
    say(phrase, " (");
    for (uint32_t k = 0; k < shown; k++) {
        const char *colour = dlx_option_colour(subject->matrix, option, k);
        say(phrase, "%s%s%s%s", k ? " " : "",
            dlx_item_label(subject->matrix, dlx_option_item(subject->matrix, option, k)),
            colour ? ":" : "", colour ? colour : "");
    }
    say(phrase, "%s)", shown < size ? " ..." : "");
}

static void name_item(const struct subject *subject, uint32_t item, struct phrase *phrase) {
    say(phrase, "column %s", dlx_item_label(subject->matrix, item));
}

struct subject plain_subject(const dlx_matrix *matrix) {
    return (struct subject){
        .matrix = matrix,
        .groups = {{"primary", dlx_primary_count(matrix)}, {"secondary", dlx_item_count(matrix)}},
        .label_option = name_option,
        .describe_option = spell_option,
        .describe_item = name_item,
        .row_noun = "row",
        .solution_noun = "solution"};
}

const char *label_of(const struct subject *subject, uint32_t option, struct phrase *label) {
    phrase_clear(label);
    subject->label_option(subject, option, label);
    return label->text;
}

uint64_t matrix_entries(const dlx_matrix *matrix) {
    uint64_t entries = 0;
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++)
        entries += dlx_option_size(matrix, option);
    return entries;
}

uint32_t subject_group_of(const struct subject *subject, uint32_t item) {
    uint32_t group = 0;
    while (item >= subject->groups[group].end)
        group++;
    return group;
}

const char *bounds_prefix(const dlx_matrix *matrix, uint32_t item, char buffer[24]) {
    const uint32_t min = dlx_item_min(matrix, item), max = dlx_item_max(matrix, item);
    if (item >= dlx_primary_count(matrix) || (min == 1 && max == 1))
        return "";
    if (min == max)
        snprintf(buffer, 24, "%u|", max);
    else
        snprintf(buffer, 24, "%u:%u|", min, max);
    return buffer;
}

int64_t cost_of(const dlx_matrix *matrix, struct selection solution) {
    int64_t cost = 0;
    for (uint32_t k = 0; k < solution.count; k++)
        cost += dlx_option_cost(matrix, solution.options[k]);
    return cost;
}

bool has_costs(const dlx_matrix *matrix) {
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++)
        if (dlx_has_cost(matrix, option))
            return true;
    return false;
}

const char *given_label(const struct subject *subject, uint32_t option, struct phrase *buffer) {
    return subject->puzzle ? full_label(subject, option, buffer)
                           : dlx_option_label(subject->matrix, option);
}

const char *full_label(const struct subject *subject, uint32_t option, struct phrase *buffer) {
    const char *label = dlx_option_label(subject->matrix, option);
    return label ? label : label_of(subject, option, buffer);
}

void put_option(FILE *out, const dlx_matrix *matrix, uint32_t option, item_namer *name) {
    for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++) {
        if (k)
            putc(' ', out);
        const char *text = name(matrix, dlx_option_item(matrix, option, k));
        const char *quote = strchr(text, ' ') ? "\"" : "";
        fputs(quote, out);
        put_plain(out, text);
        fputs(quote, out);
        const char *colour = dlx_option_colour(matrix, option, k);
        if (colour) {
            putc(':', out);
            put_plain(out, colour);
        }
    }
    if (dlx_has_cost(matrix, option))
        fprintf(out, " |%" PRId64, dlx_option_cost(matrix, option));
}

void write_json_colours(struct json *json, const dlx_matrix *matrix, uint32_t option) {
    const uint32_t size = dlx_option_size(matrix, option);
    bool coloured = false;
    for (uint32_t k = 0; k < size; k++)
        coloured |= dlx_option_colour(matrix, option, k) != NULL;
    if (!coloured)
        return;
    json_list(json, "colours");
    for (uint32_t k = 0; k < size; k++)
        json_string(json, NULL, dlx_option_colour(matrix, option, k));
    json_end(json);
}

void write_json_cost(struct json *json, const dlx_matrix *matrix, uint32_t option) {
    if (dlx_has_cost(matrix, option))
        json_cost(json, "cost", dlx_option_cost(matrix, option));
}
