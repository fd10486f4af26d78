#include "dlx/engines/sweep/diagram.h"

#include "dlx/engines/sweep/layer.h"

#include <assert.h>

static uint32_t first_edge(const struct diagram *diagram, size_t state) {
    return state ? diagram->edge_ends.at[state - 1] : 0;
}

bool dlx_diagram_finish(struct diagram *diagram, size_t digits) {
    const size_t last = diagram->edge_ends.count;
    diagram->digits = digits;
    diagram->paths = dlx_allocate_zeroed(last + 1, digits * sizeof *diagram->paths);
    if (!diagram->paths)
        return false;
    diagram->paths[last * digits] = 1;
    for (size_t state = last; state-- > 0;)
        for (uint32_t k = first_edge(diagram, state); k < diagram->edge_ends.at[state]; k++)
            add_digits(diagram->paths + state * digits, digits,
                       diagram->paths + diagram->edges.at[k].target * digits, digits);
    return true;
}

/* A view of the diagram's own digits, not to be changed or freed. */
static struct number paths_from(const struct diagram *diagram, uint32_t state) {
    uint64_t *digits = diagram->paths + state * diagram->digits;
    struct number paths = {digits[0], {digits + 1, diagram->digits - 1, 0}};
    while (paths.high.count && !paths.high.at[paths.high.count - 1])
        paths.high.count--;
    return paths;
}

uint32_t dlx_diagram_select(const struct diagram *diagram, struct number *rank, uint32_t *options) {
    uint32_t count = 0;
    for (uint32_t state = 0; state < diagram->edge_ends.count;) {
        const struct edge *edge = diagram->edges.at + first_edge(diagram, state);
        for (;; edge++) {
            assert(edge < diagram->edges.at + diagram->edge_ends.at[state]);
            const struct number paths = paths_from(diagram, edge->target);
            if (dlx_number_compare(rank, &paths) < 0)
                break;
            dlx_number_subtract(rank, &paths);
        }
        if (edge->option != DLX_NONE)
            options[count++] = edge->option;
        state = edge->target;
    }
    return count;
}

size_t dlx_diagram_bytes(const struct diagram *diagram, size_t digits) {
    return diagram->edges.capacity * sizeof(struct edge) +
           diagram->edge_ends.capacity * sizeof(uint32_t) +
           diagram->edge_ends.count * digits * sizeof(uint64_t);
}

void dlx_diagram_free(struct diagram *diagram) {
    free(diagram->edges.at);
    free(diagram->edge_ends.at);
    free(diagram->paths);
    *diagram = (struct diagram){0};
}
