/* Lists the exact covers of the matrix in toy.dlx. This file is both C and C++:
 *
 *     cc example.c $(pkg-config --cflags --libs dlx) -o example
 */
#include <dlx.h>

#include <inttypes.h>
#include <stdio.h>

enum { A, B, C, D, E, ITEM_COUNT, OPTION_COUNT = 6 };

static dlx_status build(dlx_matrix *matrix) {
    static const char *const names[ITEM_COUNT] = {"a", "b", "c", "d", "e"};
    static const struct {
        uint32_t size, items[3];
    } options[OPTION_COUNT] = {{2, {A, B}}, {2, {A, C}},    {2, {B, C}},
                               {2, {B, D}}, {3, {C, D, E}}, {1, {E}}};
    dlx_status status = DLX_OK;
    for (int k = 0; status == DLX_OK && k < ITEM_COUNT; k++)
        status = dlx_add_primary(matrix, names[k], 1, 1);
    for (int k = 0; status == DLX_OK && k < OPTION_COUNT; k++)
        status = dlx_add_option(matrix, options[k].items, NULL, options[k].size);
    return status;
}

static dlx_status print_solutions(dlx_solver *solver) {
    dlx_status status;
    dlx_start(solver);
    while ((status = dlx_next(solver)) == DLX_OK) {
        uint32_t size;
        const uint32_t *options = dlx_solution(solver, &size);
        printf("options");
        for (uint32_t k = 0; k < size; k++)
            printf(" %" PRIu32, options[k]);
        printf("\n");
    }
    return status == DLX_NO_SOLUTION ? DLX_OK : status;
}

int main(void) {
    dlx_matrix *matrix = dlx_matrix_new();
    dlx_solver *solver = NULL;
    dlx_status status = matrix ? build(matrix) : DLX_NO_MEMORY;
    if (status == DLX_OK) {
        solver = dlx_solver_new(matrix);
        status = solver ? print_solutions(solver) : DLX_NO_MEMORY;
    }
    if (status != DLX_OK)
        fprintf(stderr, "example: %s\n", dlx_status_text(status));
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
    return status == DLX_OK ? 0 : 1;
}
