#include "pack/solve/batch.h"

#include <stdlib.h>

enum { MOST_WORDS = 1 << 20 };

static bool add_solution(struct batch *batch, const dlx_solver *solver) {
    uint32_t size;
    const uint32_t *options = dlx_solution(solver, &size);
    if (!ARRAY_RESERVE(batch->words, 1 + size))
        return false;
    struct packing packing;
    model_packing(batch->model, options, size, &packing);
    batch->words.at[batch->words.count++] = size;
    for (uint32_t entry = 0; entry < size; entry++)
        batch->words.at[batch->words.count++] = model_option_of(batch->model, &packing, entry);
    batch->count++;
    return true;
}

/* No packing is the start of another, so they differ before either ends. */
static int packing_order(const void *left, const void *right) {
    const uint32_t *a = *(const uint32_t *const *)left, *b = *(const uint32_t *const *)right;
    for (uint32_t k = 1; k <= a[0] && k <= b[0]; k++)
        if (a[k] != b[k])
            return a[k] < b[k] ? -1 : 1;
    return 0;
}

static bool sort(struct batch *batch) {
    batch->sorted = dlx_allocate(batch->count, sizeof *batch->sorted);
    if (!batch->sorted)
        return false;
    for (size_t k = 0, start = 0; k < batch->count; k++, start += 1 + batch->words.at[start])
        batch->sorted[k] = batch->words.at + start;
    qsort(batch->sorted, batch->count, sizeof *batch->sorted, packing_order);
    return true;
}

dlx_status batch_find(struct batch *batch, const struct attempt *attempt, uint64_t budget) {
    dlx_solver *solver = attempt->solver;
    const uint64_t nodes_before = dlx_stat(solver, DLX_STAT_NODES);
    *batch = (struct batch){.model = &attempt->model};
    dlx_set(solver, DLX_SET_ANY_ORDER, true);
    /* The limit holds for each call, so a batch may cost up to twice its budget. */
    dlx_set(solver, DLX_SET_NODE_LIMIT, budget);
    dlx_start(solver);
    dlx_status status = DLX_OK;
    while (status == DLX_OK && batch->nodes < budget && batch->words.count < MOST_WORDS) {
        status = dlx_next(solver);
        batch->nodes = dlx_stat(solver, DLX_STAT_NODES) - nodes_before;
        if (status == DLX_OK && !add_solution(batch, solver))
            status = DLX_NO_MEMORY;
    }
    dlx_set(solver, DLX_SET_NODE_LIMIT, 0);
    batch->complete = status == DLX_NO_SOLUTION;
    if (batch->complete)
        return sort(batch) ? DLX_OK : DLX_NO_MEMORY;
    return status == DLX_STOPPED && batch->nodes >= budget ? DLX_OK : status;
}

void batch_free(struct batch *batch) {
    free(batch->words.at);
    free(batch->sorted);
}

void batch_packing(const struct batch *batch, size_t index, struct packing *packing) {
    model_packing(batch->model, batch->sorted[index] + 1, batch->sorted[index][0], packing);
}
