/* After a bound at the root, the search runs in passes. Each finds the solutions up to a limit on
 * the cost, which rises from pass to pass so that the work grows by a steady factor. A low limit
 * leaves few options and a small tree, and a pass that is over proves a lower bound.
 *
 * A solution that costs just that bound is reported at once, so ties take no memory. Dearer ones
 * wait in the shortlist until the pass is over. If the list gets too long, the limit falls. */
#include "dlx/cheapest/cheapest.h"

#include "dlx/cheapest/finder.h"

#include <stdlib.h>
#include <string.h>

enum stage { STAGE_ROOT, STAGE_PASS, STAGE_REPORT, STAGE_FINISHED, STAGE_NO_MEMORY };

struct cheapest {
    struct subproblem problem;
    struct costs costs;
    struct tree tree;
    struct finder finder;
    struct guidance guidance;
    struct shortlist shortlist;
    size_t shortlist_memory;
    enum stage stage;
    uint64_t wanted; /* and not yet reported */
    uint32_t root_rounds;
    int64_t finder_credit; /* work that the finder may do before the tree goes on */
    uint32_t *options;     /* room for one solution */

    /* Every solution that costs this or less has been reported, or is about to be. */
    int64_t proven;
    int64_t rise;          /* of this pass's limit above `proven` */
    bool left_out;         /* this pass met a solution that the list could not keep */
    uint64_t last_choices; /* made in the pass before */

    /* The first solution is sought alone, with the finder's help. Later passes meet it again. */
    bool has_first;
    bool *in_first; /* by option */
    uint32_t first_size;
};

/* ---- Passes ---- */

static uint64_t wanted_now(const struct cheapest *engine) {
    return engine->has_first ? engine->wanted : 1;
}

/* Shortens the list to what is wanted and fits. Lowers the limit, so that the list still has every
 * solution within it that the pass has met. */
static void trim_shortlist(struct cheapest *engine) {
    struct shortlist *list = &engine->shortlist;
    while (list->all.count > wanted_now(engine) ||
           (list->all.count > 1 && list->bytes > engine->shortlist_memory)) {
        engine->tree.limit = least_of(engine->tree.limit, highest_listed_cost(list) - 1);
        engine->left_out = true;
        dlx_shortlist_remove_last(list);
    }
    if (list->all.count == wanted_now(engine))
        engine->tree.limit = least_of(engine->tree.limit, highest_listed_cost(list) - 1);
}

static void begin_pass(struct cheapest *engine) {
    const int64_t highest = engine->costs.highest;
    if (engine->wanted == 0 || engine->proven >= highest) {
        engine->stage = STAGE_FINISHED;
        return;
    }
    engine->stage = STAGE_PASS;
    engine->left_out = false;
    engine->tree.limit =
        engine->proven < highest - engine->rise ? engine->proven + engine->rise : highest;
    trim_shortlist(engine);
    dlx_tree_restart(&engine->tree, engine->guidance.prices);
}

/* Aims at a pass about four times as large as the last. All the earlier passes then cost a third of
 * the final one, whose limit is not far too high. */
static void adjust_rise(struct cheapest *engine) {
    const uint64_t choices = engine->tree.choices_made, before = engine->last_choices;
    const int64_t quarters = choices < 16                    ? 8
                             : choices < before + before / 4 ? 32
                             : choices < 2 * before          ? 8
                             : choices < 3 * before          ? 6
                             : choices < 6 * before          ? 4
                             : choices < 16 * before         ? 3
                                                             : 2;
    engine->rise = engine->rise > INT64_MAX / 64 ? INT64_MAX : (engine->rise * quarters + 3) / 4;
    engine->last_choices = choices;
}

/* Every solution up to `limit` has been met. */
static void end_pass(struct cheapest *engine, int64_t limit) {
    struct shortlist *list = &engine->shortlist;
    if (list->all.count == wanted_now(engine))
        limit = least_of(limit, highest_listed_cost(list) - 1);
    engine->proven = greatest_of(engine->proven, limit);
    const bool is_complete =
        list->all.count == wanted_now(engine) && highest_listed_cost(list) - 1 <= engine->proven;
    if (!is_complete && !engine->has_first) {
        begin_pass(engine);
        return;
    }
    /* The next pass will meet these again, along with others of the same cost. */
    while (!is_complete && list->all.count > 0 && highest_listed_cost(list) > engine->proven)
        dlx_shortlist_remove_last(list);
    dlx_shortlist_sort(list);
    engine->stage = STAGE_REPORT;
}

/* ---- Solutions ---- */

static bool is_first_again(const struct cheapest *engine, const struct links *links) {
    if (!engine->has_first || links->now.chosen != engine->first_size)
        return false;
    for (uint32_t k = 0; k < links->now.chosen; k++)
        if (!engine->in_first[option_of(links, links->chosen[k])])
            return false;
    return true;
}

static void report(struct cheapest *engine, const uint32_t *options, uint32_t size,
                   struct sink *sink) {
    if (!dlx_subproblem_report(&engine->problem, options, size, sink)) {
        engine->stage = STAGE_NO_MEMORY;
        return;
    }
    engine->tree.work += 100 + 10 * (uint64_t)size;
    if (!engine->has_first) {
        for (uint32_t k = 0; k < size; k++)
            engine->in_first[options[k]] = true;
        engine->first_size = size;
        engine->has_first = true;
    }
    if (--engine->wanted == 0)
        engine->stage = STAGE_FINISHED;
}

static void report_from_shortlist(struct cheapest *engine, struct sink *sink) {
    struct shortlist *list = &engine->shortlist;
    if (list->all.count == 0) {
        begin_pass(engine);
        return;
    }
    report(engine, list->first.options, list->first.size, sink);
    dlx_shortlist_remove_first(list);
}

static void accept_solution(struct cheapest *engine, const struct tree *tree, struct sink *sink) {
    const struct links *links = &tree->links;
    if (tree->cost <= engine->proven || is_first_again(engine, links))
        return;
    if (engine->has_first && tree->cost - 1 == engine->proven) {
        for (uint32_t k = 0; k < links->now.chosen; k++)
            engine->options[k] = option_of(links, links->chosen[k]);
        report(engine, engine->options, links->now.chosen, sink);
    } else if (dlx_shortlist_add(&engine->shortlist, links, tree->cost)) {
        engine->tree.work += 200 + 5 * (uint64_t)links->now.chosen;
    } else {
        engine->stage = STAGE_NO_MEMORY;
    }
    if (engine->wanted > 0)
        trim_shortlist(engine);
}

/* ---- Steps ---- */

/* Keeps what the root's bound has reached. */
static void note_root_bound(struct cheapest *engine) {
    struct tree *tree = &engine->tree;
    const struct costs *costs = &engine->costs;
    dlx_bound_settle(&tree->bound);
    memcpy(engine->guidance.prices, tree->bound.prices, tree->links.item_count * sizeof(int64_t));
    memcpy(engine->guidance.excess, tree->bound.excess,
           dlx_option_count(tree->links.matrix) * sizeof(int64_t));
    /* The rest of a solution costs more than `rest`. */
    const int64_t rest = dlx_exact_below(costs, tree->bound.value);
    engine->proven = tree->root_cost + clamped(rest, costs->lowest - 1 - tree->root_cost,
                                               costs->highest - tree->root_cost);
}

static void step_at_root(struct cheapest *engine) {
    struct tree *tree = &engine->tree;
    struct bound *bound = &tree->bound;
    const struct costs *costs = &engine->costs;
    const int64_t enough = dlx_scale(costs, tree->limit - tree->root_cost);
    dlx_bound_raise(bound, enough, 1, 10);
    tree->work += bound->work;
    bound->work = 0;
    if (bound->is_highest || bound->value > enough || bound->reach <= costs->typical / 2048 ||
        ++engine->root_rounds == 1000) {
        note_root_bound(engine);
        end_pass(engine, engine->proven);
    }
}

static void step_in_pass(struct cheapest *engine, struct sink *sink) {
    struct tree *tree = &engine->tree;
    const enum tree_result result = dlx_tree_step(tree, sink->statistics);
    if (result == TREE_SOLVED) {
        accept_solution(engine, tree, sink);
    } else if (result == TREE_NO_MEMORY) {
        engine->stage = STAGE_NO_MEMORY;
    } else if (result == TREE_EXHAUSTED) {
        /* If the limit never mattered, and no solution was left out, a higher one finds no more. */
        const bool met_all = !tree->limit_mattered && !engine->left_out;
        adjust_rise(engine);
        end_pass(engine, met_all ? engine->costs.highest : tree->limit);
    }
}

static void step_in_finder(struct cheapest *engine, struct sink *sink) {
    const struct shortlist *list = &engine->shortlist;
    const enum tree_result result =
        dlx_finder_step(&engine->finder, list->all.count ? &list->first : NULL, &engine->guidance,
                        sink->statistics);
    if (result == TREE_SOLVED)
        accept_solution(engine, &engine->finder.tree, sink);
    else if (result == TREE_NO_MEMORY)
        engine->stage = STAGE_NO_MEMORY;
    else if (result == TREE_EXHAUSTED)
        end_pass(engine, engine->finder.tree.limit);
}

/* The finder gets half of the work until there is a solution, and little after that. */
static bool is_finders_turn(const struct cheapest *engine) {
    return !engine->has_first && engine->finder_credit > 0;
}

static uint64_t step(struct cheapest *engine, struct sink *sink) {
    const uint64_t tree_before = engine->tree.work, finder_before = engine->finder.tree.work;
    if (engine->stage == STAGE_REPORT)
        report_from_shortlist(engine, sink);
    else if (engine->tree.limit <= engine->proven)
        end_pass(engine, engine->proven);
    else if (is_finders_turn(engine))
        step_in_finder(engine, sink);
    else if (engine->stage == STAGE_ROOT)
        step_at_root(engine);
    else
        step_in_pass(engine, sink);
    const uint64_t in_tree = engine->tree.work - tree_before;
    const uint64_t in_finder = engine->finder.tree.work - finder_before;
    if (!engine->has_first)
        engine->finder_credit +=
            (int64_t)in_tree - (int64_t)in_finder * (engine->shortlist.all.count ? 6 : 1);
    return in_tree + in_finder;
}

/* Sets the sink's cost_bound and cheapest. False when memory runs out. */
static bool describe_the_rest(const struct cheapest *engine, struct sink *sink) {
    const struct shortlist *list = &engine->shortlist;
    const bool has_some = list->all.count > 0 && engine->wanted > 0;
    const int64_t bound =
        engine->proven < engine->costs.highest ? engine->proven + 1 : engine->proven;
    sink->cost_bound = (has_some ? least_of(bound, list->first.cost) : bound) * engine->costs.unit;
    sink->cheapest.count = 0;
    if (!has_some)
        return true;
    if (!ARRAY_RESERVE(sink->cheapest, (size_t)list->first.size + 1))
        return false;
    uint32_t size = 0;
    for (uint32_t k = 0; k < list->first.size; k++)
        if (engine->problem.origins.at[list->first.options[k]] != DLX_NONE)
            sink->cheapest.at[++size] = engine->problem.origins.at[list->first.options[k]];
    sink->cheapest.at[0] = size;
    sink->cheapest.count = (size_t)size + 1;
    return true;
}

/* ---- The engine ---- */

static enum outcome run(void *state, uint64_t work, struct sink *sink) {
    struct cheapest *engine = state;
    uint64_t done = 0;
    while (engine->stage < STAGE_FINISHED && (done == 0 || done < work))
        done += 1 + step(engine, sink);
    sink->work += done;
    if (engine->stage == STAGE_NO_MEMORY || !describe_the_rest(engine, sink))
        return OUTCOME_NO_MEMORY;
    return engine->stage == STAGE_FINISHED ? OUTCOME_FINISHED : OUTCOME_PAUSED;
}

static void forget_question(struct cheapest *engine) {
    dlx_subproblem_free(&engine->problem);
    dlx_costs_free(&engine->costs);
    dlx_tree_free(&engine->tree);
    dlx_finder_free(&engine->finder);
    dlx_shortlist_free(&engine->shortlist);
    free(engine->guidance.prices);
    free(engine->guidance.excess);
    free(engine->in_first);
    free(engine->options);
    *engine = (struct cheapest){.stage = STAGE_NO_MEMORY};
}

static bool allocate(struct cheapest *engine, const struct question *question) {
    const dlx_matrix *matrix = &engine->problem.matrix;
    if (!dlx_subproblem_init(&engine->problem, question->links, question->balance.max_empty))
        return false;
    const uint32_t options = dlx_option_count(matrix);
    engine->guidance.prices = dlx_allocate(dlx_item_count(matrix), sizeof(int64_t));
    engine->guidance.excess = dlx_allocate(options, sizeof(int64_t));
    engine->in_first = dlx_allocate_zeroed(options, sizeof *engine->in_first);
    engine->options = dlx_allocate(options, sizeof *engine->options);
    engine->shortlist_memory = question->memory / 2;
    return engine->guidance.prices && engine->guidance.excess && engine->in_first &&
           engine->options &&
           dlx_costs_init(&engine->costs, &engine->problem, question->links->matrix) &&
           dlx_tree_init(&engine->tree, matrix, &engine->costs, question->memory / 8) &&
           dlx_finder_init(&engine->finder, matrix, &engine->costs, question->memory / 8);
}

static const char *pose(void *state, const struct question *question) {
    struct cheapest *engine = state;
    struct tree *tree = &engine->tree;
    forget_question(engine);
    if (!allocate(engine, question)) {
        forget_question(engine);
        return TOO_LITTLE_MEMORY;
    }
    engine->wanted = question->wanted;
    engine->proven = engine->costs.lowest - 1;
    tree->root_depth = engine->finder.tree.root_depth = question->depth;
    if (engine->wanted == 0 || !dlx_tree_make_root(tree) ||
        !dlx_tree_make_root(&engine->finder.tree)) {
        engine->stage = STAGE_FINISHED;
        return NULL;
    }
    engine->stage = STAGE_ROOT;
    tree->limit = engine->costs.highest;
    engine->rise = greatest_of(1, dlx_exact_below(&engine->costs, engine->costs.typical / 128));
    dlx_bound_load(&tree->bound, &tree->links);
    tree->bound.reach = engine->costs.typical;
    note_root_bound(engine);
    dlx_bound_load(&tree->bound, &tree->links);
    return NULL;
}

static const char *open_engine(const struct links *links, const struct settings *settings,
                               void **state) {
    (void)links;
    (void)settings;
    *state = dlx_allocate_zeroed(1, sizeof(struct cheapest));
    return *state ? NULL : TOO_LITTLE_MEMORY;
}

static void close_engine(void *state) {
    forget_question(state);
    free(state);
}

const struct engine dlx_cheapest_engine = {
    .name = "cheapest",
    .goals = GOAL_CHEAPEST,
    .open = open_engine,
    .pose = pose,
    .run = run,
    .close = close_engine,
};
