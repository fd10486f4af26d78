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
    enum preserved preserved;
    struct cases *cases;  /* its moves forbid the options dropped so far */
    struct number weight; /* of each solution that they leave */
    bool out_of_memory;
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

static int ascending(const void *left, const void *right) {
    const uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* How many of an item's options would stay, if all with equal labels proved alike. */
static uint32_t count_labels(struct automorphism *search, uint32_t item) {
    uint64_t *labels = search->from; /* not in use yet */
    uint32_t length = 0, count = 0;
    EACH_NEIGHBOUR(option, search->graph, item)
        labels[length++] = search->labels[*option];
    qsort(labels, length, sizeof *labels, ascending);
    for (uint32_t k = 0; k < length; k++)
        count += k == 0 || labels[k] != labels[k - 1];
    search->work_left -= 20 * (int64_t)length;
    return count;
}

/* Of the items that are covered exactly once, the one with the fewest options, and of those the one
 * with the largest. A choice there tells the search most. Elsewhere, dropping options would make a
 * solution harder to find; but a search that must see them all gains wherever the fewest stay.
 * Returns its vertex, or DLX_NONE. */
static uint32_t choose_item(struct automorphism *search, const dlx_matrix *matrix, bool sees_all) {
    const struct graph *graph = search->graph;
    uint32_t best = DLX_NONE, fewest = UINT32_MAX, best_entries = 0;
    for (uint32_t item = 0; item < matrix->primary_count; item++) {
        if (dlx_item_min(matrix, item) != 1 || dlx_item_max(matrix, item) != 1)
            continue;
        const uint32_t vertex = graph->first_item + item, length = degree_of(graph, vertex);
        const uint32_t staying = sees_all ? count_labels(search, vertex) : length;
        if (staying > fewest || (sees_all && staying > length - (length + 3) / 4))
            continue;
        uint32_t entries = 0;
        EACH_NEIGHBOUR(option, graph, vertex)
            entries += degree_of(graph, *option);
        if (staying < fewest || entries > best_entries) {
            best = vertex;
            fewest = staying;
            best_entries = entries;
        }
    }
    return best;
}

struct likeness {
    uint32_t earlier;    /* an option that it is like; DLX_NONE if there is none */
    uint32_t stands_for; /* so many, itself included; 0 for an option of another item */
};

/* An option goes only when an automorphism takes an earlier one to it. Going back from earlier to
 * earlier thus ends at one that stays. */
static void judge_options(struct automorphism *search, uint32_t item, struct likeness *likes) {
    const struct graph *graph = search->graph;
    EACH_NEIGHBOUR(option, graph, item)
        likes[*option] = (struct likeness){DLX_NONE, 1};
    EACH_NEIGHBOUR(option, graph, item) {
        const uint32_t *like = graph->neighbours + graph->starts[item];
        for (; search->labels[*like] != search->labels[*option]; like++)
            search->work_left--;
        if (search->work_left <= 0)
            break;
        if (like == option || likes[*option].earlier != DLX_NONE ||
            !dlx_automorphism_find(search, *like, *option))
            continue;
        EACH_NEIGHBOUR(earlier, graph, item) {
            struct likeness *image = &likes[search->image[*earlier]];
            if (image > &likes[*earlier] && image->stands_for && image->earlier == DLX_NONE)
                image->earlier = *earlier;
        }
    }
    for (uint32_t option = graph->first_item; option-- > 0;)
        if (likes[option].stands_for && likes[option].earlier != DLX_NONE)
            likes[likes[option].earlier].stands_for += likes[option].stands_for;
}

/* The least number above `above` that an option which stays stands for, or 0. */
static uint32_t next_weight(const struct likeness *likes, uint32_t options, uint32_t above) {
    uint32_t least = 0;
    for (uint32_t k = 0; k < options; k++)
        if (likes[k].earlier == DLX_NONE && likes[k].stands_for > above &&
            (!least || likes[k].stands_for < least))
            least = likes[k].stands_for;
    return least;
}

/* Options of unequal weight must be counted apart: each case forbids all but those of one weight.
 */
static void add_weighted_cases(struct breaking *breaking, const struct subproblem *copy,
                               const struct likeness *likes) {
    const uint32_t options = (uint32_t)copy->origins.count;
    const size_t common = breaking->cases->moves.count;
    struct number weight = {0};
    bool fine = true;
    for (uint32_t size = 0; fine && (size = next_weight(likes, options, size));) {
        for (uint32_t k = 0; k < options; k++)
            if (likes[k].stands_for && likes[k].earlier == DLX_NONE && likes[k].stands_for != size)
                fine &= add_move(breaking->cases, copy->origins.at[k], false);
        fine = fine && number_set(&weight, size) &&
               dlx_number_multiply(&weight, &breaking->weight) &&
               end_case(breaking->cases, breaking->cases->all.count ? common : 0, &weight);
    }
    number_free(&weight);
    breaking->out_of_memory |= !fine;
}

/* Returns whether breaking can go on in what is left. */
static bool drop_options(struct breaking *breaking, const struct subproblem *copy,
                         const struct likeness *likes) {
    const uint32_t options = (uint32_t)copy->origins.count;
    const size_t before = breaking->cases->moves.count;
    for (uint32_t k = 0; k < options; k++)
        if (likes[k].stands_for && likes[k].earlier != DLX_NONE) {
            breaking->out_of_memory |= !add_move(breaking->cases, copy->origins.at[k], false);
            dlx_links_drop(breaking->links, first_node_of(breaking->links, copy->origins.at[k]));
        }
    if (breaking->cases->moves.count == before || breaking->preserved != THE_COUNT)
        return breaking->cases->moves.count > before;
    const struct number weight = {.low = next_weight(likes, options, 0)};
    if (next_weight(likes, options, (uint32_t)weight.low)) {
        add_weighted_cases(breaking, copy, likes);
        return false;
    }
    breaking->out_of_memory |= !dlx_number_multiply(&breaking->weight, &weight);
    return true;
}

static bool break_at_one_item(struct breaking *breaking) {
    struct links *links = breaking->links;
    struct subproblem copy;
    struct graph graph = {0};
    struct automorphism search = {0};
    struct likeness *likes = NULL;
    uint32_t item = DLX_NONE;
    bool goes_on = false;
    breaking->work_left -= (int64_t)entry_count(links->matrix) * WORK_PER_ENTRY;
    if (dlx_subproblem_init(&copy, links, ANY_NUMBER_EMPTY) &&
        (breaking->preserved != THE_LEAST_COST || dlx_subproblem_add_costs(&copy, links->matrix)) &&
        dlx_graph_init(&graph, &copy.matrix) &&
        dlx_automorphism_init(&search, &graph, breaking->work_left) &&
        (item = choose_item(&search, &copy.matrix, breaking->preserved == THE_COUNT)) != DLX_NONE &&
        (likes = dlx_allocate_zeroed(graph.first_item, sizeof *likes))) {
        judge_options(&search, item, likes);
        goes_on = drop_options(breaking, &copy, likes);
    }
    breaking->work_left = search.work_left;
    free(likes);
    dlx_automorphism_free(&search);
    dlx_graph_free(&graph);
    dlx_subproblem_free(&copy);
    return goes_on && !breaking->out_of_memory;
}

bool dlx_break_symmetry(struct links *links, enum preserved preserved, int64_t work,
                        struct cases *cases) {
    struct breaking breaking = {links, work, preserved, cases, .weight.low = 1};
    const struct mark start = links->now;
    while (breaking.work_left > 0 && make_forced_moves(links) && break_at_one_item(&breaking))
        continue;
    dlx_links_undo(links, start);
    const bool fine = !breaking.out_of_memory && (cases->all.count || !cases->moves.count ||
                                                  end_case(cases, 0, &breaking.weight));
    number_free(&breaking.weight);
    return fine;
}
