#include "dlx/simplify/symmetry/automorphism.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_PER_VERTEX = 6 };

static uint64_t hash_of(uint64_t value) {
    return random_word(&value);
}

static void charge_for_a_pass(struct automorphism *search) {
    const struct graph *graph = search->graph;
    search->work_left -= graph->starts[graph->size] + (int64_t)WORK_PER_VERTEX * graph->size;
}

static void clear_buckets(struct automorphism *search) {
    memset(search->buckets, 0, search->bucket_count * sizeof *search->buckets);
}

static struct bucket *bucket_for(struct automorphism *search, uint64_t label) {
    const uint32_t mask = search->bucket_count - 1;
    uint32_t place = (uint32_t)label & mask;
    while (search->buckets[place].used && search->buckets[place].label != label)
        place = (place + 1) & mask;
    if (!search->buckets[place].used)
        search->buckets[place] = (struct bucket){label, DLX_NONE, true};
    return &search->buckets[place];
}

static uint32_t count_labels(struct automorphism *search, const uint64_t *labels) {
    uint32_t count = 0;
    clear_buckets(search);
    for (uint32_t vertex = 0; vertex < search->graph->size; vertex++) {
        struct bucket *bucket = bucket_for(search, labels[vertex]);
        count += bucket->first == DLX_NONE;
        bucket->first = vertex;
    }
    return count;
}

/* No edge joins two options, two items or two colours, so their order among themselves has no
 * effect on the result. */
static void mix_with_neighbours(struct automorphism *search, uint64_t *labels) {
    const struct graph *graph = search->graph;
    for (uint32_t vertex = 0; vertex < graph->size; vertex++) {
        uint64_t sum = hash_of(labels[vertex]);
        EACH_NEIGHBOUR(neighbour, graph, vertex)
            sum += labels[*neighbour];
        labels[vertex] = hash_of(sum);
    }
    charge_for_a_pass(search);
}

/* Mixes until that tells no more vertices apart. `others`, unless NULL, is mixed as often. */
static void refine(struct automorphism *search, uint64_t *labels, uint64_t *others) {
    uint32_t before, count = 0;
    do {
        before = count;
        mix_with_neighbours(search, labels);
        if (others)
            mix_with_neighbours(search, others);
        count = count_labels(search, labels);
    } while (count > before && count < search->graph->size && search->work_left > 0);
}

bool dlx_automorphism_init(struct automorphism *search, const struct graph *graph, int64_t work) {
    uint32_t bucket_count = 1;
    while (bucket_count / 2 <= graph->size)
        bucket_count *= 2;
    *search = (struct automorphism){.graph = graph,
                                    .work_left = work,
                                    .labels = dlx_allocate(graph->size, sizeof(uint64_t)),
                                    .image = dlx_allocate(graph->size, sizeof(uint32_t)),
                                    .from = dlx_allocate(graph->size, sizeof(uint64_t)),
                                    .to = dlx_allocate(graph->size, sizeof(uint64_t)),
                                    .buckets = dlx_allocate(bucket_count, sizeof(struct bucket)),
                                    .bucket_count = bucket_count,
                                    .next = dlx_allocate(graph->size, sizeof(uint32_t)),
                                    .is_neighbour = dlx_allocate_zeroed(graph->size, sizeof(bool))};
    if (!search->labels || !search->image || !search->from || !search->to || !search->buckets ||
        !search->next || !search->is_neighbour)
        return false;
    for (uint32_t vertex = 0; vertex < graph->size; vertex++)
        search->labels[vertex] = hash_of(graph->kinds[vertex]);
    refine(search, search->labels, NULL);
    return true;
}

void dlx_automorphism_free(struct automorphism *search) {
    free(search->labels);
    free(search->image);
    free(search->from);
    free(search->to);
    free(search->buckets);
    free(search->next);
    free(search->is_neighbour);
    *search = (struct automorphism){0};
}

/* Makes `image` a permutation that keeps the labels, or returns false if there is none. A vertex
 * stays where it can, and the others go in order. *doubtful becomes one that had a choice. */
static bool guess(struct automorphism *search, uint32_t *doubtful) {
    clear_buckets(search);
    charge_for_a_pass(search);
    for (uint32_t vertex = search->graph->size; vertex-- > 0;) {
        search->image[vertex] = vertex;
        if (search->from[vertex] == search->to[vertex])
            continue;
        struct bucket *bucket = bucket_for(search, search->to[vertex]);
        search->next[vertex] = bucket->first;
        bucket->first = vertex;
    }
    for (uint32_t vertex = 0; vertex < search->graph->size; vertex++) {
        if (search->from[vertex] == search->to[vertex])
            continue;
        struct bucket *bucket = bucket_for(search, search->from[vertex]);
        if (bucket->first == DLX_NONE)
            return false;
        search->image[vertex] = bucket->first;
        bucket->first = search->next[bucket->first];
        if (bucket->first != DLX_NONE && *doubtful == DLX_NONE)
            *doubtful = vertex;
    }
    return true;
}

static bool keeps_neighbours(struct automorphism *search, uint32_t vertex) {
    const struct graph *graph = search->graph;
    const uint32_t image = search->image[vertex];
    bool kept = true;
    EACH_NEIGHBOUR(neighbour, graph, image)
        search->is_neighbour[*neighbour] = true;
    EACH_NEIGHBOUR(neighbour, graph, vertex)
        kept &= search->is_neighbour[search->image[*neighbour]];
    EACH_NEIGHBOUR(neighbour, graph, image)
        search->is_neighbour[*neighbour] = false;
    return kept;
}

/* A permutation that takes every edge to an edge also takes every other pair to a pair without one.
 */
static bool is_automorphism(struct automorphism *search) {
    const struct graph *graph = search->graph;
    charge_for_a_pass(search);
    for (uint32_t vertex = 0; vertex < graph->size; vertex++)
        if (search->image[vertex] != vertex &&
            !((search->image[vertex] < graph->first_item) == (vertex < graph->first_item) &&
              graph->kinds[search->image[vertex]] == graph->kinds[vertex] &&
              keeps_neighbours(search, vertex)))
            return false;
    return true;
}

bool dlx_automorphism_find(struct automorphism *search, uint32_t a, uint32_t b) {
    const size_t bytes = search->graph->size * sizeof *search->labels;
    memcpy(search->from, search->labels, bytes);
    memcpy(search->to, search->labels, bytes);
    for (uint32_t vertex = a, image = b; search->work_left > 0; image = search->image[vertex]) {
        search->from[vertex] = search->to[image] = hash_of(~search->from[vertex]);
        refine(search, search->from, search->to);
        vertex = DLX_NONE;
        if (!guess(search, &vertex))
            return false;
        if (is_automorphism(search))
            return search->image[a] == b;
        if (vertex == DLX_NONE)
            return false;
    }
    return false;
}
