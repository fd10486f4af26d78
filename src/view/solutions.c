#include "view/solutions.h"

#include "view/escape.h"

void write_text_solution(FILE *out, const dlx_matrix *matrix, struct selection solution) {
    for (uint32_t k = 0; k < solution.count; k++) {
        put_option(out, matrix, solution.options[k]);
        putc('\n', out);
    }
}

void write_json_solution(FILE *out, const dlx_matrix *matrix, struct selection solution) {
    putc('[', out);
    for (uint32_t index = 0; index < solution.count; index++) {
        const uint32_t option = solution.options[index];
        fprintf(out, "%s{\"option\":%u,\"items\":", index ? "," : "", option);
        for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++) {
            putc(k ? ',' : '[', out);
            put_json(out, dlx_item_name(matrix, dlx_option_item(matrix, option, k)));
        }
        putc(']', out);
        write_json_colours(out, matrix, option);
        putc('}', out);
    }
    putc(']', out);
}

struct selection solution_of(const dlx_solver *solver) {
    struct selection solution;
    solution.options = dlx_solution(solver, &solution.count);
    return solution;
}
