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
    uint32_t root_steps;
    int64_t finder_credit; /* work that the finder may do before the tree goes on */
    uint32_t *options;     /* room for one solution */

    /* Every solution that costs this or less has been reported, or is about to be. */
    int64_t proven;
    int64_t rise;  /* of this pass's limit above `proven` */
    bool left_out; /* this pass met a solution that the list could not keep */
    uint64_t work_before_pass, last_pass_work;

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

static int64_t raised(const struct cheapest *engine, int64_t cost) {
    return cost < engine->costs.highest - engine->rise ? cost + engine->rise
                                                       : engine->costs.highest;
}

static void begin_pass(struct cheapest *engine) {
    struct tree *tree = &engine->tree;
    const struct shortlist *list = &engine->shortlist;
    if (engine->proven >= engine->costs.highest) {
        engine->stage = STAGE_FINISHED;
        return;
    }
    engine->stage = STAGE_PASS;
    engine->left_out = false;
    engine->work_before_pass = tree->work;
    tree->limit = raised(engine, engine->proven);
    /* Two passes are not worth it if one a little larger reaches the best solution. */
    if (list->all.count > 0 && list->first.cost <= raised(engine, tree->limit))
        tree->limit = engine->costs.highest;
    trim_shortlist(engine);
    dlx_tree_restart(tree);
    tree->work_below = 4 * engine->last_pass_work;
}

/* About 8 * log2(amount). */
static int64_t log_of(uint64_t amount) {
    int64_t eighths = 0;
    for (; amount >= 16; amount /= 2)
        eighths += 8;
    return eighths + (int64_t)amount;
}

/* Takes the work to grow exponentially with the limit, and aims at a pass ten times as large as the
 * last. The earlier passes then cost little next to the final one. While no solution is known it
 * aims higher, since there may be none. Tiny passes say nothing, and the rise just doubles. */
static void adjust_rise(struct cheapest *engine) {
    const uint64_t work = engine->tree.work - engine->work_before_pass;
    const int64_t growth = greatest_of(1, log_of(work) - log_of(engine->last_pass_work));
    const bool knows_solution = engine->has_first || engine->shortlist.all.count > 0;
    const int64_t aim = knows_solution ? 26 : 40;
    const int64_t quarters = size_searched(&engine->tree) < 16 || engine->last_pass_work == 0
                                 ? 8
                                 : clamped(4 * aim / growth, 2, 24);
    engine->rise = engine->rise > INT64_MAX / 64 ? INT64_MAX : (engine->rise * quarters + 3) / 4;
    engine->last_pass_work = work;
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

static void note_root_bound(struct cheapest *engine) {
    const struct tree *tree = &engine->tree;
    const struct costs *costs = &engine->costs;
    /* The rest of a solution costs more than `rest`. */
    const int64_t rest = dlx_exact_below(costs, tree->bound.value);
    engine->proven = tree->root_cost + clamped(rest, costs->lowest - 1 - tree->root_cost,
                                               costs->highest - tree->root_cost);
}

static void update_guidance(struct cheapest *engine) {
    struct tree *tree = &engine->tree;
    const struct costs *costs = &engine->costs;
    dlx_bound_settle(&tree->bound);
    memcpy(engine->guidance.prices, tree->bound.prices, tree->links.item_count * sizeof(int64_t));
    memcpy(engine->guidance.excess, tree->bound.excess,
           dlx_option_count(tree->links.matrix) * sizeof(int64_t));
    const int32_t bits =
        dlx_median_bit_length(tree->bound.excess, dlx_option_count(tree->links.matrix));
    engine->guidance.typical_excess =
        clamped(INT64_C(1) << (bits - 1), dlx_scale(costs, 1) + 1, costs->max_price);
    engine->rise = greatest_of(1, dlx_exact_below(costs, engine->guidance.typical_excess / 128));
}

/* Whether the steps have become too small to matter. */
static bool has_converged(const struct cheapest *engine) {
    return engine->tree.bound.reach <= engine->guidance.typical_excess / 1024;
}

static void step_at_root(struct cheapest *engine) {
    struct tree *tree = &engine->tree;
    struct bound *bound = &tree->bound;
    const int64_t enough = dlx_scale(&engine->costs, tree->limit - tree->root_cost);
    /* More prices need more steps. */
    const uint32_t prices = (uint32_t)least_of(bound->priced_count, 4000);
    const struct pace pace = {10 + prices / 128, prices < 256 ? 12 : 14, true};
    dlx_bound_raise(bound, enough, 1, pace);
    note_root_bound(engine);
    const bool must_end =
        bound->is_highest || tree->limit <= engine->proven || ++engine->root_steps == 1000 + prices;
    if (must_end || has_converged(engine)) {
        /* The typical excess may turn out so much smaller that further steps do matter. */
        update_guidance(engine);
        if (must_end || has_converged(engine)) {
            engine->finder.has_new_guidance = true;
            end_pass(engine, engine->proven);
        }
    }
    tree->work += bound->work;
    bound->work = 0;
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
        dlx_finder_step(&engine->finder, list->all.count ? &list->first : NULL, sink->statistics);
    if (result == TREE_SOLVED)
        accept_solution(engine, &engine->finder.tree, sink);
    else if (result == TREE_NO_MEMORY)
        engine->stage = STAGE_NO_MEMORY;
    else if (result == TREE_EXHAUSTED)
        end_pass(engine, engine->finder.tree.limit);
}

/* How much work the proof gets for each unit of the finder's. */
static int64_t finder_handicap(const struct cheapest *engine) {
    const struct finder *finder = &engine->finder;
    if (engine->shortlist.all.count == 0) /* and if that goes on, there may be no solution */
        return finder->tree.work < 10000000 ? 1 : 4;
    if (finder->attempts - finder->last_success < 8)
        return 2;
    /* After a second or so, the caller may well stop the search before the proof is done. */
    return engine->tree.work < 1000000000 ? 10 : 4;
}

static uint64_t step(struct cheapest *engine, struct sink *sink) {
    const uint64_t tree_before = engine->tree.work, finder_before = engine->finder.tree.work;
    if (engine->stage == STAGE_REPORT)
        report_from_shortlist(engine, sink);
    else if (engine->stage == STAGE_PASS && engine->tree.limit <= engine->proven)
        end_pass(engine, engine->proven);
    else if (!engine->has_first && engine->finder_credit > 0)
        step_in_finder(engine, sink);
    else if (engine->stage == STAGE_ROOT)
        step_at_root(engine);
    else
        step_in_pass(engine, sink);
    const uint64_t in_tree = engine->tree.work - tree_before;
    const uint64_t in_finder = engine->finder.tree.work - finder_before;
    if (!engine->has_first)
        engine->finder_credit += (int64_t)in_tree - (int64_t)in_finder * finder_handicap(engine);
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
    while (engine->stage < STAGE_FINISHED && (done == 0 || (done < work && !is_full(sink))))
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
           dlx_tree_init(&engine->tree, matrix, &engine->costs, &engine->guidance,
                         question->memory / 8) &&
           dlx_finder_init(&engine->finder, matrix, &engine->costs, &engine->guidance,
                           question->memory / 8);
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
    dlx_bound_load(&tree->bound, &tree->links);
    note_root_bound(engine);
    update_guidance(engine);
    tree->bound.reach = engine->guidance.typical_excess;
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
