#include "dlx/engines/sweep/diagram.h"

#include "dlx/engines/sweep/layer.h"

#include <assert.h>

bool dlx_diagram_finish(struct diagram *diagram, size_t digits) {
    const size_t last = diagram->edge_ends.count;
    diagram->digits = digits;
    diagram->paths = dlx_allocate_zeroed(last + 1, digits * sizeof *diagram->paths);
    if (!diagram->paths)
        return false;
    diagram->paths[last * digits] = 1;
    for (size_t state = last; state-- > 0;)
        EACH_EDGE(k, diagram, state)
            add_digits(diagram->paths + state * digits, digits,
                       diagram->paths + diagram->edges.at[k].target * digits, digits);
    return true;
}

/* A view of a state's digits in a table, not to be changed or freed. */
static struct number number_at(uint64_t *table, size_t digits, size_t state) {
    uint64_t *first = table + state * digits;
    struct number number = {first[0], {first + 1, digits - 1, 0}};
    while (number.high.count && !number.high.at[number.high.count - 1])
        number.high.count--;
    return number;
}

uint32_t dlx_diagram_select(const struct diagram *diagram, struct number *rank, uint32_t *options) {
    uint32_t count = 0;
    for (uint32_t state = 0; state < diagram->edge_ends.count;) {
        const struct edge *edge = diagram->edges.at + first_edge(diagram, state);
        for (;; edge++) {
            assert(edge < diagram->edges.at + diagram->edge_ends.at[state]);
            const struct number paths = number_at(diagram->paths, diagram->digits, edge->target);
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

/* The paths through an edge are those that reach its start, times those onward from its end. */
bool dlx_diagram_add_frequencies(const struct diagram *diagram, struct number *frequencies) {
    const size_t last = diagram->edge_ends.count, digits = diagram->digits;
    uint64_t *reaching = dlx_allocate_zeroed(last + 1, digits * sizeof *reaching);
    if (!reaching)
        return false;
    reaching[0] = 1;
    struct number through = {0};
    bool fine = true;
    for (size_t state = 0; fine && state < last; state++)
        EACH_EDGE(k, diagram, state) {
            const struct edge edge = diagram->edges.at[k];
            const struct number before = number_at(reaching, digits, state);
            const struct number after = number_at(diagram->paths, digits, edge.target);
            add_digits(reaching + edge.target * digits, digits, reaching + state * digits, digits);
            if (edge.option != DLX_NONE && !number_is_zero(&after))
                fine &= number_copy(&through, &before) && dlx_number_multiply(&through, &after) &&
                        number_merge(&frequencies[edge.option], &through);
        }
    number_free(&through);
    free(reaching);
    return fine;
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
