#include "dlx/estimate/estimate.h"

#include "base/random.h"
#include "dlx/estimate/mean.h"

#include <stdlib.h>

struct estimator {
    struct links *links;
    uint64_t seed;
    uint64_t probes_solved, nodes_visited;
    struct running_mean solutions, nodes;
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

/* An item that is stuck or, failing that, forced; DLX_NONE if there is neither. */
static uint32_t tightest_item(struct links *links) {
    uint32_t found = DLX_NONE;
    for (; links->now.scarce_checked < links->now.scarce; links->now.scarce_checked++) {
        const uint32_t item = links->scarce[links->now.scarce_checked];
        const struct column *column = &links->columns[item];
        if (!column->settled && column->length <= column->need) {
            found = item;
            break;
        }
    }
    for (uint32_t k = links->now.scarce_checked;
         k < links->now.scarce && k < links->now.scarce_checked + 256; k++) {
        const struct column *column = &links->columns[links->scarce[k]];
        if (!column->settled && column->length < column->need)
            return links->scarce[k];
    }
    return found;
}

static uint32_t choose_item(struct links *links, uint64_t *work) {
    uint32_t best = tightest_item(links);
    if (best != DLX_NONE)
        return best;
    int32_t fewest = INT32_MAX;
    EACH_ITEM(item, links, required) {
        const int32_t spare = links->columns[item].length - links->columns[item].need;
        *work += 2;
        if (spare < fewest) {
            fewest = spare;
            best = item;
            if (spare <= 1)
                break;
        }
    }
    return best;
}

/* About the work of taking a node's option, and of undoing that. */
static uint64_t work_of_taking(const struct links *links, uint32_t node) {
    uint64_t size = 0, clashes = 0;
    uint32_t other = node;
    do {
        const struct column *column = &links->columns[links->nodes[other].item];
        clashes += column->bound == 1 && !column->settled ? (uint32_t)column->length : 0;
        size++;
        other = links->nodes[other].right;
    } while (other != node);
    return 2 * clashes * size;
}

/* Branch k takes the item's option k and none before it. The one past its options takes none. */
static uint64_t enter_branch(struct links *links, uint32_t item, uint32_t branch) {
    uint64_t work = 40 + 10 * (uint64_t)branch;
    for (; branch > 0; branch--)
        dlx_links_drop(links, links->nodes[item].down);
    const uint32_t node = links->nodes[item].down;
    if (node == item) {
        dlx_links_cover(links, item);
        return work;
    }
    dlx_links_drop(links, node);
    work += work_of_taking(links, node);
    dlx_links_take(links, node);
    return work;
}

uint64_t dlx_estimator_probe(struct estimator *estimator) {
    struct links *links = estimator->links;
    const struct mark root = links->now;
    uint64_t work = 50;
    /* How many nodes this one stands for, and all on the path so far; both times 10^exponent. */
    double weight = 1, nodes = 0;
    int32_t exponent = 0;
    bool solved;
    for (;;) {
        nodes += weight;
        estimator->nodes_visited++;
        solved = links->columns[links->required].next == links->required;
        if (solved)
            break;
        const uint32_t item = choose_item(links, &work);
        const int32_t branches = links->columns[item].length - links->columns[item].need + 1;
        if (branches <= 0)
            break;
        work += enter_branch(links, item,
                             (uint32_t)random_uniform(&estimator->seed, (uint64_t)branches));
        weight *= branches;
        if (weight >= EXPONENT_FACTOR) {
            weight /= EXPONENT_FACTOR;
            nodes /= EXPONENT_FACTOR;
            exponent += EXPONENT_STEP;
        }
    }
    dlx_links_undo(links, root);
    estimator->probes_solved += solved;
    dlx_mean_add(&estimator->nodes, nodes, exponent);
    dlx_mean_add(&estimator->solutions, solved ? weight : 0, solved ? exponent : 0);
    return work;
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
