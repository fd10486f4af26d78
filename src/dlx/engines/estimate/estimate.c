#include "dlx/engines/estimate/estimate.h"

#include "base/random.h"
#include "dlx/core/search.h"
#include "dlx/engines/estimate/mean.h"

#include <stdlib.h>

struct estimator {
    struct links *links;
    uint64_t seed;
    uint64_t probes_solved, nodes_visited;
    struct running_mean solutions, nodes;
    struct statistics unused; /* dlx_examine counts its dead ends */
};

struct estimator *dlx_estimator_new(struct links *links, uint64_t seed) {
    struct estimator *estimator = dlx_allocate(1, sizeof *estimator);
    if (estimator)
        *estimator = (struct estimator){.links = links, .seed = seed};
    return estimator;
}

void dlx_estimator_free(struct estimator *estimator) {
    free(estimator);
}

/* Branch k takes the item's option k and none before it. The one past its options takes none. */
static void enter_branch(struct links *links, uint32_t item, uint32_t branch) {
    for (; branch > 0; branch--)
        dlx_links_drop(links, links->nodes[item].down);
    const uint32_t node = links->nodes[item].down;
    if (node == item) {
        dlx_links_cover(links, item);
    } else {
        dlx_links_drop(links, node);
        dlx_links_take(links, node);
    }
}

uint64_t dlx_estimator_probe(struct estimator *estimator) {
    struct links *links = estimator->links;
    const struct mark root = links->now;
    const uint64_t hidden_before = links->options_hidden;
    struct search search = {
        .links = links, .rule = DLX_BRANCH_FEWEST, .statistics = &estimator->unused};
    uint64_t visited = 0, dropped = 0;
    /* How many nodes this one stands for, and all on the path so far; both times 10^exponent. */
    double weight = 1, nodes = 0;
    int32_t exponent = 0;
    enum verdict verdict;
    for (;;) {
        nodes += weight;
        visited++;
        verdict = dlx_examine(&search);
        if (verdict != NODE_OPEN)
            break;
        const uint32_t branch = (uint32_t)random_uniform(&estimator->seed, search.pick.branches);
        enter_branch(links, search.pick.item, branch);
        dropped += branch + 1;
        weight *= search.pick.branches;
        if (weight >= EXPONENT_FACTOR) {
            weight /= EXPONENT_FACTOR;
            nodes /= EXPONENT_FACTOR;
            exponent += EXPONENT_STEP;
        }
    }
    dlx_links_undo(links, root);
    const bool solved = verdict == NODE_SOLVED;
    estimator->nodes_visited += visited;
    estimator->probes_solved += solved;
    dlx_mean_add(&estimator->nodes, nodes, exponent);
    dlx_mean_add(&estimator->solutions, solved ? weight : 0, solved ? exponent : 0);
    return 50 * visited + 2 * search.items_compared +
           (links->options_hidden - hidden_before + dropped) * dlx_work_per_option(links->matrix);
}

void dlx_estimator_result(const struct estimator *estimator, dlx_estimates *result) {
    *result = (dlx_estimates){
        .probes = estimator->nodes.count,
        .probes_solved = estimator->probes_solved,
        .nodes_visited = estimator->nodes_visited,
        .solutions = dlx_mean_of(&estimator->solutions),
        .nodes = dlx_mean_of(&estimator->nodes),
    };
}
