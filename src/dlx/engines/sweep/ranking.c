#include "dlx/engines/sweep/ranking.h"

#include "dlx/dlx.h"

/* The costs' absolute values add up to at most INT64_MAX. So no total is this low, and neither a
 * total nor the difference of two can overflow. */
#define NO_WAY_ONWARD INT64_MIN

enum { WORK_PER_EDGE = 6 };

/* The least cost from an edge's start to the last state, by way of that edge. */
static int64_t cost_through(const struct ranking *ranking, uint32_t number) {
    const struct edge edge = ranking->diagram->edges.at[number];
    const int64_t onward = ranking->onward[edge.target];
    const bool costs_more = ranking->costs && edge.option != DLX_NONE && onward != NO_WAY_ONWARD;
    return costs_more ? onward + ranking->costs[edge.option] : onward;
}

/* DLX_NONE if no edge leads to the last state. */
static uint32_t best_edge(struct ranking *ranking, size_t state) {
    uint32_t best = DLX_NONE;
    EACH_EDGE(edge, ranking->diagram, state) {
        const int64_t cost = cost_through(ranking, edge);
        if (cost != NO_WAY_ONWARD && (best == DLX_NONE || cost < cost_through(ranking, best)))
            best = edge;
        ranking->work += WORK_PER_EDGE;
    }
    return best;
}

bool dlx_ranking_init(struct ranking *ranking, const struct diagram *diagram,
                      const int64_t *costs) {
    const size_t last = diagram->edge_ends.count;
    *ranking = (struct ranking){.diagram = diagram,
                                .costs = costs,
                                .onward = dlx_allocate_zeroed(last + 1, sizeof(int64_t))};
    if (!ranking->onward)
        return false;
    for (size_t state = last; state-- > 0;) {
        const uint32_t best = best_edge(ranking, state);
        ranking->onward[state] = best == DLX_NONE ? NO_WAY_ONWARD : cost_through(ranking, best);
    }
    return ARRAY_PUSH(ranking->candidates,
                      ((struct ranked_path){ranking->onward[0], DLX_NONE, DLX_NONE}));
}

void dlx_ranking_free(struct ranking *ranking) {
    free(ranking->onward);
    free(ranking->given.at);
    free(ranking->candidates.at);
    free(ranking->detours.at);
    *ranking = (struct ranking){0};
}

static bool comes_before(struct ranked_path a, struct ranked_path b) {
    return a.cost != b.cost ? a.cost < b.cost : a.detour < b.detour;
}

/* Puts a path into the heap's empty place, or as far above it as it belongs. */
static void move_up(struct ranked_path *heap, size_t place, struct ranked_path path) {
    for (; place > 0 && comes_before(path, heap[(place - 1) / 2]); place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = path;
}

static struct ranked_path take_first_candidate(struct ranking *ranking) {
    struct ranked_path *heap = ranking->candidates.at, first = heap[0];
    const size_t count = --ranking->candidates.count;
    size_t place = 0;
    for (size_t child = 1; child < count; place = child, child = 2 * child + 1) {
        child += child + 1 < count && comes_before(heap[child + 1], heap[child]);
        heap[place] = heap[child];
    }
    move_up(heap, place, heap[count]);
    return first;
}

/* Adds the first child of a given path that comes after `sibling`, or the very first if that is
 * NULL. The heap must have room. */
static void add_child(struct ranking *ranking, uint32_t parent, const struct ranked_path *sibling) {
    const struct diagram *diagram = ranking->diagram;
    const struct ranked_path from = ranking->given.at[parent];
    struct ranked_path next = {.detour = DLX_NONE};
    uint32_t state = from.parent == DLX_NONE ? 0 : diagram->edges.at[from.detour].target;
    while (state < diagram->edge_ends.count) {
        const uint32_t best = best_edge(ranking, state);
        EACH_EDGE(edge, diagram, state) {
            const int64_t cost = cost_through(ranking, edge);
            if (edge == best || cost == NO_WAY_ONWARD)
                continue;
            const struct ranked_path child = {from.cost - ranking->onward[state] + cost, parent,
                                              edge};
            if ((!sibling || comes_before(*sibling, child)) &&
                (next.detour == DLX_NONE || comes_before(child, next)))
                next = child;
        }
        state = diagram->edges.at[best].target;
    }
    if (next.detour != DLX_NONE)
        move_up(ranking->candidates.at, ranking->candidates.count++, next);
}

uint32_t dlx_ranking_next(struct ranking *ranking, uint32_t *options) {
    const struct diagram *diagram = ranking->diagram;
    const struct ranked_path path = take_first_candidate(ranking);
    bool fine = ARRAY_PUSH(ranking->given, path) && ARRAY_RESERVE(ranking->candidates, 2);
    for (struct ranked_path at = path; at.parent != DLX_NONE; at = ranking->given.at[at.parent])
        fine &= ARRAY_PUSH(ranking->detours, at.detour);
    if (!fine)
        return DLX_NONE;
    uint32_t count = 0;
    for (uint32_t state = 0; state < diagram->edge_ends.count;) {
        const size_t left = ranking->detours.count;
        const bool turns_off = left && ranking->detours.at[left - 1] < diagram->edge_ends.at[state];
        const struct edge edge =
            diagram->edges.at[turns_off ? ranking->detours.at[--ranking->detours.count]
                                        : best_edge(ranking, state)];
        if (edge.option != DLX_NONE)
            options[count++] = edge.option;
        state = edge.target;
    }
    add_child(ranking, (uint32_t)ranking->given.count - 1, NULL);
    if (path.parent != DLX_NONE)
        add_child(ranking, path.parent, &path);
    return count;
}
