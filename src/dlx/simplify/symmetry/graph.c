#include "dlx/simplify/symmetry/graph.h"

#include <stdlib.h>

/* An item's kind is made of its min and max, and is never this: it would have min > max. */
#define KIND_OF_COLOUR (UINT64_C(2) << 32)

/* The different entries that have a colour, in order. */
struct colours {
    struct entry *at;
    uint32_t count;
};

static int compare_entries(const void *left, const void *right) {
    const struct entry *a = left, *b = right;
    return a->item != b->item ? (a->item > b->item) - (a->item < b->item)
                              : (a->colour > b->colour) - (a->colour < b->colour);
}

static void list_colours(struct colours *colours, const dlx_matrix *matrix) {
    uint32_t coloured = 0;
    for (uint32_t k = 0; k < entry_count(matrix); k++)
        if (matrix->entries.at[k].colour)
            colours->at[coloured++] = matrix->entries.at[k];
    qsort(colours->at, coloured, sizeof *colours->at, compare_entries);
    for (uint32_t k = 0; k < coloured; k++)
        if (!colours->count || compare_entries(&colours->at[colours->count - 1], &colours->at[k]))
            colours->at[colours->count++] = colours->at[k];
}

/* Until there is room for the neighbours, this only counts them. After that it fills each list from
 * its end, which leaves `starts` at the beginnings. */
static void join(struct graph *graph, uint32_t a, uint32_t b) {
    if (graph->neighbours) {
        graph->neighbours[--graph->starts[a]] = b;
        graph->neighbours[--graph->starts[b]] = a;
    } else {
        graph->starts[a]++;
        graph->starts[b]++;
    }
}

static void join_all(struct graph *graph, const dlx_matrix *matrix, const struct colours *colours) {
    const uint32_t first_colour = graph->size - colours->count;
    for (uint32_t option = graph->first_item; option-- > 0;)
        for (uint32_t k = option_start(matrix, option); k < option_end(matrix, option); k++) {
            const struct entry *entry = &matrix->entries.at[k];
            const struct entry *colour = entry->colour ? bsearch(entry, colours->at, colours->count,
                                                                 sizeof *entry, compare_entries)
                                                       : NULL;
            join(graph, option,
                 colour ? first_colour + (uint32_t)(colour - colours->at)
                        : graph->first_item + entry->item);
        }
    for (uint32_t k = 0; k < colours->count; k++)
        join(graph, first_colour + k, graph->first_item + colours->at[k].item);
}

static bool build(struct graph *graph, const dlx_matrix *matrix, const struct colours *colours) {
    graph->first_item = dlx_option_count(matrix);
    graph->size = graph->first_item + dlx_item_count(matrix) + colours->count;
    graph->kinds = dlx_allocate(graph->size, sizeof *graph->kinds);
    graph->starts = dlx_allocate_zeroed((size_t)graph->size + 1, sizeof *graph->starts);
    if (!graph->kinds || !graph->starts)
        return false;
    for (uint32_t vertex = 0; vertex < graph->size; vertex++)
        graph->kinds[vertex] = vertex < graph->first_item
                                   ? ~(uint64_t)dlx_option_cost(matrix, vertex)
                                   : KIND_OF_COLOUR;
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++)
        graph->kinds[graph->first_item + item] =
            (uint64_t)dlx_item_min(matrix, item) << 32 | dlx_item_max(matrix, item);
    join_all(graph, matrix, colours);
    for (uint32_t vertex = 0; vertex < graph->size; vertex++)
        graph->starts[vertex + 1] += graph->starts[vertex];
    graph->neighbours = dlx_allocate(graph->starts[graph->size], sizeof *graph->neighbours);
    if (graph->neighbours)
        join_all(graph, matrix, colours);
    return graph->neighbours != NULL;
}

bool dlx_graph_init(struct graph *graph, const dlx_matrix *matrix) {
    *graph = (struct graph){0};
    struct colours colours = {dlx_allocate(entry_count(matrix), sizeof *colours.at), 0};
    if (!colours.at)
        return false;
    list_colours(&colours, matrix);
    const bool built = build(graph, matrix, &colours);
    free(colours.at);
    return built;
}

void dlx_graph_free(struct graph *graph) {
    free(graph->kinds);
    free(graph->starts);
    free(graph->neighbours);
    *graph = (struct graph){0};
}
