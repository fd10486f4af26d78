/* Answering component after component. To find, or to find the cheapest, it keeps the `wanted`
 * cheapest ways to solve the components so far: any dearer one could be swapped for each of those,
 * so it is in none of the cheapest solutions of the whole. */
#include "dlx/plan/inner.h"
#include "dlx/plan/simplified.h"
#include "dlx/simplify/components.h"

#include <string.h>

enum { WORK_PER_COMPONENT = 3000, WORK_PER_ENTRY = 15 };

/* A solution of one component, after a partial solution of those before it. */
struct partial {
    int64_t cost;
    size_t previous; /* in `partials` */
    size_t solution; /* in `found.solutions` */
};

struct product {
    const struct settings *settings;
    struct question question;
    const dlx_matrix *original;
    struct subproblem whole, component;
    struct components components;
    struct inner inner;
    bool is_under_way;
    size_t answered; /* components */
    uint64_t entries_answered;

    struct number count;
    struct sink found;
    ARRAY(struct partial) partials; /* the first is empty */
    size_t first_kept;              /* those from here on reach the latest component */
};

static void drop_question(struct product *product) {
    const struct settings *settings = product->settings;
    dlx_inner_close(&product->inner);
    dlx_subproblem_free(&product->whole);
    dlx_subproblem_free(&product->component);
    dlx_components_free(&product->components);
    number_free(&product->count);
    free_sink(&product->found);
    free(product->partials.at);
    memset(product, 0, sizeof *product);
    product->settings = settings;
}

static void close_product(void *state) {
    drop_question(state);
    free(state);
}

static const char *open_product(const struct links *links, const struct settings *settings,
                                void **state) {
    (void)links;
    return open_empty_state(sizeof(struct product), settings, state);
}

static const char *pose_product(void *state, const struct question *question) {
    struct product *product = state;
    drop_question(product);
    const size_t bytes = 2 * dlx_subproblem_bytes(question->links) + inner_bytes(question->links);
    const size_t bytes_per_solution =
        dlx_subproblem_bytes(question->links) +
        question->links->matrix->primary_count * sizeof(struct partial);
    if (bytes > question->memory / 2 ||
        (question->goal == GOAL_CHEAPEST &&
         question->wanted > question->memory / 2 / (bytes_per_solution + 1)) ||
        !dlx_subproblem_init(&product->whole, question->links, question->balance.max_empty) ||
        !dlx_components_find(&product->components, &product->whole.matrix) ||
        !ARRAY_PUSH(product->partials, (struct partial){0}))
        return TOO_LITTLE_MEMORY;
    /* Peeling off small components, one after another, would copy the rest each time. */
    const uint32_t entries = entry_count(&product->whole.matrix);
    const size_t count = product->components.all.count;
    if (count < 2 || product->components.all.at[count - 1].entries >= entries - entries / 8)
        return "the problem does not fall apart";
    product->question = dlx_inner_question(question, bytes);
    product->original = question->links->matrix;
    product->count.low = 1;
    return NULL;
}

/* Under a limit on the count each component stops at the limit too. The product then reaches the
 * limit just if the true one does, since no other factor is below 1 unless it is 0. */
static bool begin_component(struct product *product, struct sink *sink) {
    struct subproblem *component = &product->component;
    sink->inner = NULL;
    dlx_inner_close(&product->inner);
    if (!dlx_component_copy(&product->components, product->answered, &product->whole, component) ||
        (product->question.goal == GOAL_CHEAPEST &&
         !dlx_subproblem_add_costs(component, product->original)) ||
        !dlx_inner_open(&product->inner, product->settings, &component->matrix))
        return false;
    dlx_dispatch_pose(&product->inner.dispatch, &product->question, &product->inner.sink);
    sink->work += WORK_PER_COMPONENT + (uint64_t)entry_count(&component->matrix) * WORK_PER_ENTRY;
    product->is_under_way = true;
    return true;
}

static int by_cost(const void *left, const void *right) {
    const struct partial *a = left, *b = right;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    if (a->previous != b->previous)
        return a->previous < b->previous ? -1 : 1;
    return (a->solution > b->solution) - (a->solution < b->solution);
}

/* Both lists are in order of cost, so the i-th of one with the j-th of the other is no cheaper than
 * i * j - 1 other pairs, and is needed only if i * j <= wanted. */
static bool extend_partials(struct product *product, struct sink *sink) {
    const uint64_t wanted = product->question.goal == GOAL_ONE ? 1 : product->question.wanted;
    const uint32_t *words = product->inner.sink.solutions.at;
    const size_t first = product->first_kept, end = product->first_kept = product->partials.count;
    uint64_t place = 1;
    for (size_t at = 0; at < product->inner.sink.solutions.count; at += words[at] + 1, place++) {
        struct partial partial = {.solution = product->found.solutions.count};
        int64_t cost = 0;
        for (uint32_t k = 1; k <= words[at]; k++)
            cost += dlx_option_cost(&product->component.matrix, words[at + k]);
        if (!report_from_copy(&product->component, words + at + 1, words[at], &product->found))
            return false;
        for (size_t k = first; k < end && (k - first + 1) * place <= wanted; k++) {
            partial.cost = product->partials.at[k].cost + cost;
            partial.previous = k;
            if (!ARRAY_PUSH(product->partials, partial))
                return false;
        }
    }
    const size_t made = product->partials.count - end;
    qsort(product->partials.at + end, made, sizeof(struct partial), by_cost);
    product->partials.count = end + (made < wanted ? made : (size_t)wanted);
    sink->work += 100 * made;
    return number_set(&product->count, made > 0);
}

static bool end_component(struct product *product, struct sink *sink) {
    product->is_under_way = false;
    product->entries_answered += product->components.all.at[product->answered++].entries;
    sink->work += 10 * product->count.high.count;
    return product->question.goal == GOAL_COUNT
               ? dlx_number_multiply(&product->count, &product->inner.sink.count)
               : extend_partials(product, sink);
}

static bool report_partial(const struct product *product, size_t last, struct sink *sink) {
    const struct partial *partials = product->partials.at;
    const uint32_t *words = product->found.solutions.at;
    uint32_t size = 0;
    for (size_t k = last; k > 0; k = partials[k].previous)
        size += words[partials[k].solution];
    uint32_t *options = new_solution(sink, size);
    for (size_t k = last; options && k > 0; k = partials[k].previous) {
        const uint32_t *solution = words + partials[k].solution;
        memcpy(options, solution + 1, solution[0] * sizeof *options);
        options += solution[0];
    }
    return options != NULL;
}

static enum outcome run_product(void *state, uint64_t work, struct sink *sink) {
    struct product *product = state;
    const uint64_t limit = sink->work + work;
    while (product->answered < product->components.all.count && !number_is_zero(&product->count)) {
        if (sink->work >= limit)
            return OUTCOME_PAUSED;
        if (!product->is_under_way && !begin_component(product, sink))
            return OUTCOME_NO_MEMORY;
        const enum outcome outcome = dlx_inner_run(&product->inner, work, sink);
        sink->done = ((double)product->entries_answered +
                      product->inner.sink.done * entry_count(&product->component.matrix)) /
                     entry_count(&product->whole.matrix);
        if (outcome == OUTCOME_NO_MEMORY ||
            (outcome == OUTCOME_FINISHED && !end_component(product, sink)))
            return OUTCOME_NO_MEMORY;
    }
    if (product->question.goal == GOAL_COUNT)
        return number_copy(&sink->count, &product->count) ? OUTCOME_FINISHED : OUTCOME_NO_MEMORY;
    for (size_t k = product->first_kept; k < product->partials.count; k++)
        if (!report_partial(product, k, sink)) {
            sink->solutions.count = 0;
            return OUTCOME_NO_MEMORY;
        }
    return OUTCOME_FINISHED;
}

const struct engine dlx_product_engine = {.name = "product",
                                          .goals = GOAL_ONE | GOAL_COUNT | GOAL_CHEAPEST,
                                          .open = open_product,
                                          .pose = pose_product,
                                          .run = run_product,
                                          .close = close_product};
