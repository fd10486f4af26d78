#include "dlx/plan/inner.h"
#include "dlx/plan/simplified.h"
#include "dlx/simplify/subproblem.h"

struct component {
    uint32_t first_item, first_option; /* the rest follow through `next_item` and `next_option` */
    uint32_t entries;
};

struct product {
    const struct settings *settings;
    struct question question;
    struct subproblem problem;
    /* The smallest come first, since one without a solution ends the count. */
    ARRAY(struct component) components;
    uint32_t *next_item, *next_option;
    /* Each item's parent while the components are found, and then its number in its own. */
    uint32_t *numbers;
    size_t counted; /* components */
    uint64_t entries_counted;
    struct number count;
    dlx_matrix matrix; /* the component that is being counted */
    dlx_solver *solver;
};

static void drop_question(struct product *product) {
    dlx_solver_free(product->solver);
    dlx_subproblem_free(&product->problem);
    free(product->components.at);
    free(product->next_item);
    free(product->next_option);
    free(product->numbers);
    number_free(&product->count);
    free(product->matrix.items.at);
    free(product->matrix.entries.at);
    free(product->matrix.option_ends.at);
    *product = (struct product){.settings = product->settings};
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

/* Union-find, with path halving. */
static uint32_t root_of(uint32_t *parents, uint32_t item) {
    while (parents[item] != item)
        item = parents[item] = parents[parents[item]];
    return item;
}

static void join_items(const dlx_matrix *matrix, uint32_t *parents) {
    for (uint32_t item = 0; item < matrix->items.count; item++)
        parents[item] = item;
    for (uint32_t option = 0; option < matrix->option_ends.count; option++) {
        const uint32_t start = option_start(matrix, option);
        const uint32_t root = root_of(parents, matrix->entries.at[start].item);
        for (uint32_t k = start + 1; k < option_end(matrix, option); k++)
            parents[root_of(parents, matrix->entries.at[k].item)] = root;
    }
}

static int by_size(const void *left, const void *right) {
    const struct component *a = left, *b = right;
    return a->entries != b->entries
               ? (a->entries > b->entries) - (a->entries < b->entries)
               : (a->first_item > b->first_item) - (a->first_item < b->first_item);
}

/* False when memory runs out. */
static bool find_components(struct product *product) {
    const dlx_matrix *matrix = &product->problem.matrix;
    const uint32_t items = dlx_item_count(matrix), options = dlx_option_count(matrix);
    uint32_t *parents = product->numbers = dlx_allocate(items, sizeof(uint32_t));
    product->next_item = dlx_allocate(items, sizeof(uint32_t));
    product->next_option = dlx_allocate(options, sizeof(uint32_t));
    if (!parents || !product->next_item || !product->next_option ||
        !ARRAY_RESERVE(product->components, items))
        return false;
    join_items(matrix, parents);
    struct component *components = product->components.at;
    for (uint32_t item = 0; item < items; item++)
        components[item] = (struct component){DLX_NONE, DLX_NONE, 0};
    for (uint32_t item = items; item-- > 0;) {
        struct component *component = &components[root_of(parents, item)];
        product->next_item[item] = component->first_item;
        component->first_item = item;
    }
    for (uint32_t option = options; option-- > 0;) {
        struct component *component =
            &components[root_of(parents, matrix->entries.at[option_start(matrix, option)].item)];
        product->next_option[option] = component->first_option;
        component->first_option = option;
        component->entries += dlx_option_size(matrix, option);
    }
    for (uint32_t item = 0; item < items; item++)
        if (components[item].first_item != DLX_NONE)
            components[product->components.count++] = components[item];
    if (product->components.count)
        qsort(components, product->components.count, sizeof *components, by_size);
    return true;
}

static const char *pose_product(void *state, const struct question *question) {
    struct product *product = state;
    drop_question(product);
    const size_t bytes = 2 * dlx_subproblem_bytes(question->links) + inner_bytes(question->links);
    if (bytes > question->memory / 2 ||
        !dlx_subproblem_init(&product->problem, question->links, question->balance.max_empty) ||
        !find_components(product))
        return TOO_LITTLE_MEMORY;
    /* Peeling off small components, one after another, would copy the rest each time. */
    const uint32_t entries = entry_count(&product->problem.matrix);
    if (product->components.count < 2 ||
        product->components.at[product->components.count - 1].entries >= entries - entries / 8)
        return "the problem does not fall apart";
    product->question = *question;
    product->question.memory -= bytes;
    product->count.low = 1;
    return NULL;
}

static bool copy_component(struct product *product, struct component component) {
    const dlx_matrix *problem = &product->problem.matrix;
    dlx_matrix *matrix = &product->matrix;
    matrix->items.count = matrix->entries.count = matrix->option_ends.count =
        matrix->primary_count = 0;
    for (uint32_t item = component.first_item; item != DLX_NONE; item = product->next_item[item]) {
        product->numbers[item] = dlx_item_count(matrix);
        matrix->primary_count += item < problem->primary_count;
        if (!ARRAY_PUSH(matrix->items, problem->items.at[item]))
            return false;
    }
    if (!ARRAY_RESERVE(matrix->entries, component.entries))
        return false;
    for (uint32_t option = component.first_option; option != DLX_NONE;
         option = product->next_option[option]) {
        for (uint32_t k = option_start(problem, option); k < option_end(problem, option); k++)
            matrix->entries.at[matrix->entries.count++] = (struct entry){
                product->numbers[problem->entries.at[k].item], problem->entries.at[k].colour};
        if (!ARRAY_PUSH(matrix->option_ends, (uint32_t)matrix->entries.count))
            return false;
    }
    return true;
}

/* Under a limit on the count each component stops at the limit too. The product then reaches the
 * limit just if the true one does, since no other factor is below 1 unless it is 0. */
static bool begin_component(struct product *product, struct sink *sink) {
    enum { WORK_PER_SOLVER = 3000, WORK_PER_ENTRY = 15 };
    const struct component component = product->components.at[product->counted];
    product->solver = copy_component(product, component) ? dlx_solver_new(&product->matrix) : NULL;
    if (product->solver)
        pose_inner(product->solver, product->settings, &product->question,
                   product->question.memory);
    sink->work += WORK_PER_SOLVER + (uint64_t)component.entries * WORK_PER_ENTRY;
    return product->solver != NULL;
}

static bool end_component(struct product *product, struct sink *sink) {
    const bool multiplied = dlx_number_multiply(&product->count, &product->solver->sink.count);
    sink->work += 10 * product->count.high.count;
    product->entries_counted += product->components.at[product->counted++].entries;
    dlx_solver_free(product->solver);
    product->solver = NULL;
    return multiplied;
}

static enum outcome run_product(void *state, uint64_t work, struct sink *sink) {
    struct product *product = state;
    const uint64_t limit = sink->work + work;
    while (product->counted < product->components.count && !number_is_zero(&product->count)) {
        if (sink->work >= limit)
            return OUTCOME_PAUSED;
        if (!product->solver && !begin_component(product, sink))
            return OUTCOME_NO_MEMORY;
        const enum outcome outcome = run_inner(product->solver, work, sink);
        sink->done =
            ((double)product->entries_counted +
             product->solver->sink.done * product->components.at[product->counted].entries) /
            entry_count(&product->problem.matrix);
        if (outcome == OUTCOME_NO_MEMORY ||
            (outcome == OUTCOME_FINISHED && !end_component(product, sink)))
            return OUTCOME_NO_MEMORY;
    }
    return number_copy(&sink->count, &product->count) ? OUTCOME_FINISHED : OUTCOME_NO_MEMORY;
}

const struct engine dlx_product_engine = {.name = "product",
                                          .goals = GOAL_COUNT,
                                          .open = open_product,
                                          .pose = pose_product,
                                          .run = run_product,
                                          .close = close_product};
