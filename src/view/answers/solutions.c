#include "view/answers/solutions.h"

#include "view/escape.h"

static const char *label_or_row(const dlx_matrix *matrix, uint32_t option, char row[16]) {
    const char *label = dlx_option_label(matrix, option);
    snprintf(row, 16, "%u", dlx_option_row(matrix, option));
    return label ? label : row;
}

static void put_json_option(FILE *out, const dlx_matrix *matrix, uint32_t option) {
    struct json json = {.out = out};
    char row[16];
    json_object(&json, NULL);
    json_number(&json, "option", option);
    json_list(&json, "items");
    for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++)
        json_string(&json, NULL, dlx_item_label(matrix, dlx_option_item(matrix, option, k)));
    json_end(&json);
    write_json_colours(&json, matrix, option);
    json_string(&json, "label", label_or_row(matrix, option, row));
    json_number(&json, "row", dlx_option_row(matrix, option));
    write_json_cost(&json, matrix, option);
    json_end(&json);
}

void write_option_as(FILE *out, const dlx_matrix *matrix, uint32_t option,
                     enum option_style style) {
    char row[16];
    if (style == SHOW_ITEMS)
        put_option(out, matrix, option, dlx_item_label);
    else if (style == SHOW_LABELS)
        put_plain(out, label_or_row(matrix, option, row));
    else if (style == SHOW_NUMBERS)
        fprintf(out, "%u", dlx_option_row(matrix, option));
    else
        put_json_option(out, matrix, option);
}

void write_solution_as(FILE *out, const dlx_matrix *matrix, struct selection solution,
                       enum option_style style) {
    const bool as_json = style == SHOW_JSON;
    fputs(as_json ? "[" : "", out);
    for (uint32_t k = 0; k < solution.count; k++) {
        fputs(as_json && k ? "," : "", out);
        write_option_as(out, matrix, solution.options[k], style);
        fputs(as_json ? "" : "\n", out);
    }
    fputs(as_json ? "]" : "", out);
}

struct selection solution_of(const dlx_solver *solver) {
    struct selection solution;
    solution.options = dlx_solution(solver, &solution.count);
    return solution;
}
