/* This is a cheapest cover. Each placement costs minus its cells, and each cell gets one more
 * option, for nothing, that leaves it empty.
 *
 * That search cannot see why a board just fails to be filled, as a remainder may. So it takes turns
 * with a plain question: can exactly as many cells as the bound be covered? */
#include "pack/solve/most.h"

#include "pack/model/obstacle.h"

enum { TURN_NODES = 10000 };

/* A number of cells to cover exactly, or else this. */
#define AS_MANY_AS_POSSIBLE DLX_NONE

/* The copies without which the other pieces fall short of the target. */
static uint32_t least_copies(const struct puzzle *puzzle, const struct kind *kind,
                             uint32_t target) {
    if (target == AS_MANY_AS_POSSIBLE)
        return 0;
    const uint64_t spare = (area_of_all_copies(puzzle) - target) / kind->poses[0].size;
    return spare < kind->most ? kind->most - (uint32_t)spare : 0;
}

/* With a target, one more item counts the empty cells. */
static dlx_status add_empty_options(const uint32_t *cells, uint32_t count, uint32_t target,
                                    dlx_matrix *matrix) {
    const uint32_t size = target == AS_MANY_AS_POSSIBLE ? 1 : 2, last = dlx_item_count(matrix) - 1;
    dlx_status status = DLX_OK;
    for (uint32_t cell = 0; status == DLX_OK && target != count && cell < count; cell++)
        status = dlx_add_option(matrix, (uint32_t[]){cells[cell], last}, NULL, size);
    return status;
}

/* The model's options keep their numbers. A kind of which the board cannot hold too many needs no
 * item, and without one more subproblems are alike. */
static dlx_status build(const struct model *model, uint32_t target, dlx_matrix *matrix) {
    uint32_t items[MAX_PIECES + MAX_BOARD_CELLS], entries[1 + MAX_BOARD_CELLS];
    dlx_status status = DLX_OK;
    for (uint32_t item = 0; status == DLX_OK && item < model->group_count + model->cell_count;
         item++) {
        const struct kind *kind =
            item < model->group_count ? model_kind_of_group(model, item) : NULL;
        const bool is_needed = !kind || kind->most < model->cell_count / kind->poses[0].size;
        items[item] = is_needed ? dlx_item_count(matrix) : DLX_NONE;
        if (is_needed)
            status = dlx_add_primary(matrix, dlx_item_name(model->matrix, item),
                                     kind ? least_copies(model->puzzle, kind, target) : 1,
                                     kind ? kind->most : 1);
    }
    if (status == DLX_OK && target < model->cell_count)
        status = dlx_add_primary(matrix, "empty", model->cell_count - target,
                                 model->cell_count - target);
    for (uint32_t option = 0; status == DLX_OK && option < dlx_option_count(model->matrix);
         option++) {
        const uint32_t size = model_option_size(model, option);
        for (uint32_t k = 0; k <= size; k++)
            entries[k] = items[dlx_option_item(model->matrix, option, k)];
        const bool lacks_kind = entries[0] == DLX_NONE;
        status = dlx_add_option(matrix, entries + lacks_kind, NULL, size + !lacks_kind);
        if (status == DLX_OK && target == AS_MANY_AS_POSSIBLE)
            status = dlx_set_cost(matrix, option, -(int64_t)size);
    }
    return status == DLX_OK
               ? add_empty_options(items + model->group_count, model->cell_count, target, matrix)
               : status;
}

struct search {
    dlx_matrix *matrix;
    dlx_solver *solver;
};

/* Close the search whatever this returns. */
static dlx_status open_search(struct search *search, const struct attempt *attempt,
                              uint32_t target) {
    *search = (struct search){dlx_matrix_new(), NULL};
    const dlx_status status =
        search->matrix ? build(&attempt->model, target, search->matrix) : DLX_NO_MEMORY;
    if (status != DLX_OK)
        return status;
    search->solver = dlx_solver_new(search->matrix);
    return open_extra_solver(attempt->request, search->solver, search->matrix);
}

static void keep_solution(const struct model *model, const dlx_solver *solver, struct most *most) {
    uint32_t size, count = 0;
    const uint32_t *options = dlx_solution(solver, &size);
    for (most->covered = 0; count < size && options[count] < dlx_option_count(model->matrix);
         count++)
        most->covered += model_option_size(model, options[count]);
    model_packing(model, options, count, &most->packing);
}

static void lower_bound(const struct model *model, uint32_t cells, struct most *most) {
    most->bound = greatest_optional_area(model->puzzle, cells);
}

/* Each of these two returns DLX_STOPPED only if the request stopped it before its nodes ran out. */
static dlx_status try_bound(const struct attempt *attempt, uint64_t nodes, struct most *most) {
    struct search search;
    dlx_status status = open_search(&search, attempt, most->bound);
    if (status == DLX_OK) {
        dlx_set(search.solver, DLX_SET_JOBS, 1); /* or the packing would vary */
        dlx_set(search.solver, DLX_SET_NODE_LIMIT, nodes);
        status = dlx_solve(search.solver);
        if (status == DLX_OK)
            keep_solution(&attempt->model, search.solver, most);
        if (status == DLX_NO_SOLUTION)
            lower_bound(&attempt->model, most->bound - 1, most);
        if (status == DLX_NO_SOLUTION ||
            (status == DLX_STOPPED && dlx_stat(search.solver, DLX_STAT_NODES) >= nodes))
            status = DLX_OK;
    }
    close_extra_solver(attempt->request, search.solver, search.matrix);
    return status;
}

static dlx_status continue_cheapest(const struct model *model, dlx_solver *solver,
                                    struct most *most) {
    const uint64_t before = dlx_stat(solver, DLX_STAT_NODES);
    const dlx_status status = dlx_next(solver);
    bool found = status == DLX_OK;
    const int64_t least_cost = status == DLX_STOPPED ? dlx_cost_bound(solver, &found) : INT64_MIN;
    if (found)
        keep_solution(model, solver, most);
    if (status == DLX_OK)
        most->bound = most->covered;
    else if (least_cost > -(int64_t)most->bound)
        lower_bound(model, (uint32_t)-least_cost, most);
    const bool is_turn_over = dlx_stat(solver, DLX_STAT_NODES) - before >= TURN_NODES;
    return status == DLX_STOPPED && is_turn_over ? DLX_OK : status;
}

/* The cheapest search goes on where it stopped, but a question starts afresh. So the next is asked
 * only when the last one lowered the bound, or the work has doubled. */
static dlx_status take_turns(const struct attempt *attempt, dlx_solver *cheapest,
                             struct most *most) {
    dlx_set(cheapest, DLX_SET_NODE_LIMIT, TURN_NODES);
    dlx_start_cheapest(cheapest, 1);
    dlx_status status = DLX_OK;
    for (uint64_t due = TURN_NODES; status == DLX_OK && most->covered < most->bound;) {
        const uint32_t bound = most->bound;
        if (dlx_stat(cheapest, DLX_STAT_NODES) < due) {
            status = continue_cheapest(&attempt->model, cheapest, most);
        } else {
            status = try_bound(attempt, due / 2, most);
            due *= most->bound < bound ? 1 : 2;
        }
    }
    return status == DLX_STOPPED && most->covered == most->bound ? DLX_OK : status;
}

dlx_status attempt_most(struct attempt *attempt, const struct request *request, struct most *most) {
    const struct model *model = &attempt->model;
    attempt_close(attempt);
    attempt->request = request;
    dlx_status status = model_build(&attempt->model, request->puzzle, request->board, MODEL_SHAPES);
    most->packing.count = most->covered = 0;
    if (status != DLX_OK)
        return status;
    lower_bound(model, model->cell_count, most);
    struct search cheapest;
    status = open_search(&cheapest, attempt, AS_MANY_AS_POSSIBLE);
    if (status == DLX_OK)
        status = take_turns(attempt, cheapest.solver, most);
    close_extra_solver(request, cheapest.solver, cheapest.matrix);
    return status;
}
