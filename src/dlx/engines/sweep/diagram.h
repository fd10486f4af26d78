/* All the states of a sweep, numbered layer after layer, with the choices that lead from each to
 * the next layer. Each solution is one path from the first state to the last. With the number of
 * paths onward from every state, the solution of any rank can be read off in one pass. */
#ifndef DLX_ENGINES_SWEEP_DIAGRAM_H
#define DLX_ENGINES_SWEEP_DIAGRAM_H

#include "base/number.h"

struct edge {
    uint32_t target;
    uint32_t option; /* DLX_NONE for the choice of none */
};

struct diagram {
    ARRAY(struct edge) edges;
    ARRAY(uint32_t) edge_ends; /* for each state but the last */
    uint64_t *paths;           /* for each state, `digits` digits */
    size_t digits;
};

static inline uint32_t first_edge(const struct diagram *diagram, size_t state) {
    return state ? diagram->edge_ends.at[state - 1] : 0;
}

#define EACH_EDGE(edge, diagram, state)                                                            \
    for (uint32_t edge = first_edge(diagram, state); (edge) < (diagram)->edge_ends.at[state];      \
         (edge)++)

/* Counts the paths, of which no state has more than `digits` digits' worth. False when memory runs
 * out. */
bool dlx_diagram_finish(struct diagram *diagram, size_t digits);

/* Writes the options on the path of this rank, and returns how many. It spoils `rank`. */
uint32_t dlx_diagram_select(const struct diagram *diagram, struct number *rank, uint32_t *options);

/* Adds to each option's number the paths that hold it. False when memory runs out. */
bool dlx_diagram_add_frequencies(const struct diagram *diagram, struct number *frequencies);

size_t dlx_diagram_bytes(const struct diagram *diagram, size_t digits);
void dlx_diagram_free(struct diagram *diagram);

#endif
