#include "view/answers/solutions.h"

#include "view/escape.h"

static void put_label(FILE *out, const dlx_matrix *matrix, uint32_t option,
                      void (*put)(FILE *out, const char *text)) {
    const char *label = dlx_option_label(matrix, option);
    char row[16];
    snprintf(row, sizeof row, "%u", dlx_option_row(matrix, option));
    put(out, label ? label : row);
}

static void put_json_option(FILE *out, const dlx_matrix *matrix, uint32_t option) {
    fprintf(out, "{\"option\":%u,\"items\":", option);
    for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++) {
        putc(k ? ',' : '[', out);
        put_json(out, dlx_item_name(matrix, dlx_option_item(matrix, option, k)));
    }
    putc(']', out);
    write_json_colours(out, matrix, option);
    fputs(",\"label\":", out);
    put_label(out, matrix, option, put_json);
    fprintf(out, ",\"row\":%u", dlx_option_row(matrix, option));
    write_json_cost(out, matrix, option);
    putc('}', out);
}

void write_option_as(FILE *out, const dlx_matrix *matrix, uint32_t option,
                     enum option_style style) {
    switch (style) {
    case SHOW_ITEMS:
        put_option_and_cost(out, matrix, option);
        break;
    case SHOW_LABELS:
        put_label(out, matrix, option, put_plain);
        break;
    case SHOW_NUMBERS:
        fprintf(out, "%u", dlx_option_row(matrix, option));
        break;
    case SHOW_JSON:
        put_json_option(out, matrix, option);
        break;
    }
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

void write_text_solution(FILE *out, const dlx_matrix *matrix, struct selection solution) {
    write_solution_as(out, matrix, solution, SHOW_ITEMS);
}

void write_json_solution(FILE *out, const dlx_matrix *matrix, struct selection solution) {
    write_solution_as(out, matrix, solution, SHOW_JSON);
}

struct selection solution_of(const dlx_solver *solver) {
    struct selection solution;
    solution.options = dlx_solution(solver, &solution.count);
    return solution;
}
