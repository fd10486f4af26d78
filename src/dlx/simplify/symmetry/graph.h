/* A matrix as an undirected graph, without its names. Each option is a vertex, so is each item, and
 * so is each colour of each item. An option is joined to its items, or to their colours where it
 * gives them one, and a colour is joined to its item. */
#ifndef DLX_SIMPLIFY_SYMMETRY_GRAPH_H
#define DLX_SIMPLIFY_SYMMETRY_GRAPH_H

#include "dlx/core/matrix.h"

struct graph {
    uint32_t size;       /* the options come first, then the items, then the colours */
    uint32_t first_item; /* its vertex */
    uint64_t *kinds;     /* equal for options of equal cost, items of equal bounds, and colours */
    uint32_t *starts, *neighbours;
};

#define EACH_NEIGHBOUR(pointer, graph, vertex)                                                     \
    for (const uint32_t *(pointer) = (graph)->neighbours + (graph)->starts[vertex];                \
         (pointer) < (graph)->neighbours + (graph)->starts[(vertex) + 1]; (pointer)++)

static inline uint32_t degree_of(const struct graph *graph, uint32_t vertex) {
    return graph->starts[vertex + 1] - graph->starts[vertex];
}

/* False when memory runs out. Free the graph either way. */
bool dlx_graph_init(struct graph *graph, const dlx_matrix *matrix);
void dlx_graph_free(struct graph *graph);

#endif
