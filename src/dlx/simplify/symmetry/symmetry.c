#include "dlx/simplify/symmetry/symmetry.h"

#include "dlx/core/scarce.h"
#include "dlx/simplify/subproblem.h"
#include "dlx/simplify/symmetry/automorphism.h"

#include <stdlib.h>

enum {
    WORK_PER_ENTRY = 20, /* of copying the subproblem, and making its graph */
    BYTES_PER_ENTRY = 16,
    BYTES_PER_VERTEX = 112
};

struct breaking {
    struct links *links;
    int64_t work_left;
    ARRAY(uint32_t) dropped; /* options */
};

size_t dlx_symmetry_bytes(const struct links *links) {
    const dlx_matrix *matrix = links->matrix;
    const size_t colours = links->colours ? entry_count(matrix) : 0;
    return dlx_subproblem_bytes(links) + (size_t)entry_count(matrix) * BYTES_PER_ENTRY +
           (colours + dlx_option_count(matrix) + links->item_count) * BYTES_PER_VERTEX;
}

/* False if they lead to a dead end. */
static bool make_forced_moves(struct links *links) {
    for (uint32_t item; (item = stuck_or_forced_item(links)) != DLX_NONE;) {
        const uint32_t node = links->nodes[item].down;
        if (links->columns[item].length < links->columns[item].need)
            return false;
        if (node == item) {
            dlx_links_cover(links, item);
        } else {
            dlx_links_drop(links, node);
            dlx_links_take(links, node);
        }
    }
    return true;
}

/* Of the items that are covered exactly once, the one with the fewest options, and of those the one
 * with the largest. A choice there tells the search most. Returns its vertex, or DLX_NONE. */
static uint32_t choose_item(const struct graph *graph, const dlx_matrix *matrix) {
    uint32_t best = DLX_NONE, best_entries = 0;
    for (uint32_t item = 0; item < matrix->primary_count; item++) {
        const uint32_t vertex = graph->first_item + item, length = degree_of(graph, vertex);
        if (dlx_item_min(matrix, item) != 1 || dlx_item_max(matrix, item) != 1 ||
            (best != DLX_NONE && length > degree_of(graph, best)))
            continue;
        uint32_t entries = 0;
        EACH_NEIGHBOUR(option, graph, vertex)
            entries += degree_of(graph, *option);
        if (best == DLX_NONE || length < degree_of(graph, best) || entries > best_entries) {
            best = vertex;
            best_entries = entries;
        }
    }
    return best;
}

enum verdict { OF_ANOTHER_ITEM, STAYS, GOES };

/* An option goes only when an automorphism takes an earlier one to it. Going back from earlier to
 * earlier thus ends at one that stays. */
static void judge_options(struct automorphism *search, uint32_t item, uint8_t *verdicts) {
    const struct graph *graph = search->graph;
    EACH_NEIGHBOUR(option, graph, item)
        verdicts[*option] = STAYS;
    EACH_NEIGHBOUR(option, graph, item) {
        const uint32_t *like = graph->neighbours + graph->starts[item];
        for (; search->labels[*like] != search->labels[*option]; like++)
            search->work_left--;
        if (search->work_left <= 0)
            return;
        if (like == option || verdicts[*option] == GOES ||
            !dlx_automorphism_find(search, *like, *option))
            continue;
        EACH_NEIGHBOUR(earlier, graph, item) {
            const uint32_t image = search->image[*earlier];
            if (image > *earlier && verdicts[image] == STAYS)
                verdicts[image] = GOES;
        }
    }
}

/* False if no option was dropped. */
static bool break_at_one_item(struct breaking *breaking) {
    struct links *links = breaking->links;
    struct subproblem copy;
    struct graph graph = {0};
    struct automorphism search = {0};
    uint8_t *verdicts = NULL;
    uint32_t item = DLX_NONE;
    const size_t before = breaking->dropped.count;
    breaking->work_left -= (int64_t)entry_count(links->matrix) * WORK_PER_ENTRY;
    if (dlx_subproblem_init(&copy, links, ANY_NUMBER_EMPTY) &&
        dlx_graph_init(&graph, &copy.matrix) &&
        (item = choose_item(&graph, &copy.matrix)) != DLX_NONE &&
        dlx_automorphism_init(&search, &graph, breaking->work_left) &&
        (verdicts = dlx_allocate_zeroed(graph.first_item, sizeof *verdicts))) {
        judge_options(&search, item, verdicts);
        EACH_NEIGHBOUR(option, &graph, item)
            if (verdicts[*option] == GOES &&
                ARRAY_PUSH(breaking->dropped, copy.origins.at[*option]))
                dlx_links_drop(links, first_node_of(links, copy.origins.at[*option]));
    }
    breaking->work_left = search.work_left;
    free(verdicts);
    dlx_automorphism_free(&search);
    dlx_graph_free(&graph);
    dlx_subproblem_free(&copy);
    return breaking->dropped.count > before;
}

size_t dlx_break_symmetry(struct links *links, int64_t work) {
    struct breaking breaking = {.links = links, .work_left = work};
    const struct mark start = links->now;
    while (breaking.work_left > 0 && make_forced_moves(links) && break_at_one_item(&breaking))
        continue;
    dlx_links_undo(links, start);
    for (size_t k = 0; k < breaking.dropped.count; k++)
        dlx_links_drop(links, first_node_of(links, breaking.dropped.at[k]));
    free(breaking.dropped.at);
    return breaking.dropped.count;
}
