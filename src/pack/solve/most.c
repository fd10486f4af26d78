/* This is a cheapest cover. Each placement costs minus its cells, and each cell gets one more
 * option, for nothing, that leaves it empty. */
#include "pack/solve/most.h"

/* The model's options keep their numbers. A kind of which the board cannot hold too many needs no
 * item, and without one more subproblems are alike. */
static dlx_status build(const struct model *model, dlx_matrix *matrix) {
    uint32_t items[MAX_PIECES + MAX_BOARD_CELLS], entries[1 + MAX_BOARD_CELLS];
    dlx_status status = DLX_OK;
    for (uint32_t item = 0; status == DLX_OK && item < model->group_count + model->cell_count;
         item++) {
        const struct kind *kind =
            item < model->group_count ? model_kind_of_group(model, item) : NULL;
        const bool is_needed = !kind || kind->most < model->cell_count / kind->poses[0].size;
        items[item] = is_needed ? dlx_item_count(matrix) : DLX_NONE;
        if (is_needed)
            status = dlx_add_primary(matrix, dlx_item_name(model->matrix, item), !kind,
                                     kind ? kind->most : 1);
    }
    for (uint32_t option = 0; status == DLX_OK && option < dlx_option_count(model->matrix);
         option++) {
        const uint32_t size = model_option_size(model, option);
        for (uint32_t k = 0; k <= size; k++)
            entries[k] = items[dlx_option_item(model->matrix, option, k)];
        const bool lacks_kind = entries[0] == DLX_NONE;
        status = dlx_add_option(matrix, entries + lacks_kind, NULL, size + !lacks_kind);
        if (status == DLX_OK)
            status = dlx_set_cost(matrix, option, -(int64_t)size);
    }
    for (uint32_t cell = 0; status == DLX_OK && cell < model->cell_count; cell++)
        status = dlx_add_option(matrix, &items[model->group_count + cell], NULL, 1);
    return status;
}

static void keep_solution(const struct model *model, const dlx_solver *solver, struct most *most) {
    uint32_t size, count = 0;
    const uint32_t *options = dlx_solution(solver, &size);
    for (; count < size && options[count] < dlx_option_count(model->matrix); count++)
        most->covered += model_option_size(model, options[count]);
    model_packing(model, options, count, &most->packing);
}

static dlx_status search(const struct model *model, dlx_solver *solver, struct most *most) {
    dlx_start_cheapest(solver, 1);
    const dlx_status status = dlx_next(solver);
    bool found = status == DLX_OK;
    const int64_t least_cost = status == DLX_STOPPED ? dlx_cost_bound(solver, &found) : INT64_MIN;
    if (found)
        keep_solution(model, solver, most);
    if (status == DLX_OK)
        most->bound = most->covered;
    else if (least_cost > -(int64_t)most->bound)
        most->bound = (uint32_t)-least_cost;
    return status;
}

dlx_status attempt_most(struct attempt *attempt, const struct request *request, struct most *most) {
    const struct model *model = &attempt->model;
    attempt_close(attempt);
    attempt->request = request;
    dlx_status status = model_build(&attempt->model, request->puzzle, request->board, MODEL_SHAPES);
    most->packing.count = most->covered = 0;
    most->bound = model->cell_count;
    dlx_matrix *matrix = dlx_matrix_new();
    if (status == DLX_OK)
        status = matrix ? build(model, matrix) : DLX_NO_MEMORY;
    dlx_solver *solver = status == DLX_OK ? dlx_solver_new(matrix) : NULL;
    if (status == DLX_OK)
        status = open_extra_solver(request, solver, matrix);
    if (status == DLX_OK)
        status = search(model, solver, most);
    close_extra_solver(request, solver, matrix);
    return status;
}
