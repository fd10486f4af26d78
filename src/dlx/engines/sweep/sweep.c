#include "dlx/engines/sweep/sweep.h"

#include "dlx/engines/sweep/layer.h"
#include "dlx/engines/sweep/moves.h"
#include "dlx/engines/sweep/ranking.h"

enum {
    WORK_PER_STATE = 8,
    WORK_PER_ADDITION = 10,
    WORK_PER_WORD = 10,
    WORK_PER_CACHE_MISS = 40,
    STATES_IN_CACHE = 1 << 14,
    LONG_LIST = 32,
    /* The search for a better order goes on, with a ninth of the time. The sweep starts again when
       one seems three times better. */
    WORK_PER_ORDERING_WORK = 8,
    WORTH_STARTING_AGAIN = 3
};

struct sweep {
    const struct settings *settings;
    struct question question;
    struct subproblem copy;
    struct ordering ordering;
    struct schedule schedule;
    double order_cost;

    struct moves moves;
    struct layer from, to;
    uint32_t step;
    size_t next_state; /* in `from` */
    uint64_t work;     /* of sweeping, in this order and any before it */

    bool keeps_diagram;
    struct diagram diagram;
    uint32_t first_target; /* the number in the diagram of the first state of `to` */

    int64_t *costs;         /* by option of the copy, for GOAL_CHEAPEST */
    struct ranking ranking; /* it has a diagram once the last step is done */
    uint32_t *options;      /* room for one solution */
};

static void drop_sweep(struct sweep *sweep) {
    dlx_schedule_free(&sweep->schedule);
    dlx_moves_free(&sweep->moves);
    dlx_layer_free(&sweep->from);
    dlx_layer_free(&sweep->to);
    dlx_diagram_free(&sweep->diagram);
}

static void drop_question(struct sweep *sweep) {
    drop_sweep(sweep);
    dlx_ranking_free(&sweep->ranking);
    free(sweep->costs);
    free(sweep->options);
    dlx_ordering_free(&sweep->ordering);
    dlx_subproblem_free(&sweep->copy);
    *sweep = (struct sweep){.settings = sweep->settings};
}

static void close_sweep(void *state) {
    drop_question(state);
    free(state);
}

static const char *open_sweep(const struct links *links, const struct settings *settings,
                              void **state) {
    (void)links;
    return open_empty_state(sizeof(struct sweep), settings, state);
}

/* Readies `step`, which leads from the states of `to`. False when memory runs out. */
static bool begin_step(struct sweep *sweep) {
    const struct layer done = sweep->from;
    sweep->from = sweep->to;
    sweep->to = done;
    sweep->next_state = 0;
    sweep->first_target += (uint32_t)sweep->from.count;
    if (sweep->step == sweep->schedule.steps.count)
        return true;
    const struct step step = sweep->schedule.steps.at[sweep->step];
    sweep->work += 100 + 30 * (uint64_t)(step.end - step.first) + sweep->from.count;
    return dlx_moves_prepare(&sweep->moves, &sweep->schedule, &sweep->copy.matrix, sweep->step) &&
           dlx_layer_reset(&sweep->to, sweep->schedule.words, sweep->from.digits,
                           sweep->from.count);
}

/* No step would check an item that is in none. */
static bool has_item_without_options(const struct sweep *sweep) {
    for (uint32_t item = 0; item < sweep->copy.matrix.primary_count; item++)
        if (!sweep->schedule.steps_ahead[item] && dlx_item_min(&sweep->copy.matrix, item) > 0)
            return true;
    return false;
}

static const char *begin_sweep(struct sweep *sweep) {
    drop_sweep(sweep);
    if (!dlx_schedule_init(&sweep->schedule, &sweep->ordering))
        return TOO_LITTLE_MEMORY;
    if (!sweep->schedule.words)
        return "it found no order with a small frontier";
    sweep->order_cost = sweep->ordering.best.cost;
    const struct question *question = &sweep->question;
    const bool counts = question->goal == GOAL_COUNT;
    sweep->keeps_diagram = !counts || question->for_drawing;
    sweep->from.byte_limit = sweep->to.byte_limit =
        question->memory / (sweep->keeps_diagram ? 16 : 2);
    sweep->from.saturates = sweep->to.saturates =
        !counts || (question->wanted && question->wanted < NUMBER_BASE);
    sweep->step = sweep->first_target = 0;
    const uint64_t empty[MAX_STATE_WORDS] = {0}, one = 1;
    const bool begun =
        dlx_layer_reset(&sweep->to, sweep->schedule.words, 1, 1) &&
        (has_item_without_options(sweep) ||
         add_to_layer(&sweep->to, empty, sweep->schedule.words, &one, 1) != DLX_NONE) &&
        begin_step(sweep);
    return begun ? NULL : TOO_LITTLE_MEMORY;
}

static bool copy_costs(struct sweep *sweep, const dlx_matrix *original) {
    sweep->costs = dlx_allocate_zeroed(sweep->copy.origins.count, sizeof *sweep->costs);
    for (size_t option = 0; sweep->costs && option < sweep->copy.origins.count; option++)
        if (sweep->copy.origins.at[option] != DLX_NONE)
            sweep->costs[option] = dlx_option_cost(original, sweep->copy.origins.at[option]);
    return sweep->costs != NULL;
}

/* With long lists of options, trying orders takes longer than most searches for one solution. */
static bool choose_order(struct sweep *sweep, enum goal goal) {
    const dlx_matrix *matrix = &sweep->copy.matrix;
    return goal == GOAL_ONE && entry_count(matrix) / LONG_LIST > dlx_item_count(matrix)
               ? dlx_ordering_begin(&sweep->ordering, matrix)
               : dlx_ordering_init(&sweep->ordering, matrix);
}

static const char *pose_sweep(void *state, const struct question *question) {
    struct sweep *sweep = state;
    drop_question(sweep);
    const size_t bytes =
        2 * dlx_subproblem_bytes(question->links) + (size_t)question->links->item_count * 48;
    if (bytes > question->memory - question->memory / 8 ||
        !dlx_subproblem_init(&sweep->copy, question->links, question->balance.max_empty) ||
        !choose_order(sweep, question->goal) ||
        (question->goal == GOAL_CHEAPEST && !copy_costs(sweep, question->links->matrix)))
        return TOO_LITTLE_MEMORY;
    sweep->options = dlx_allocate(sweep->copy.origins.count, sizeof *sweep->options);
    if (!sweep->options)
        return TOO_LITTLE_MEMORY;
    sweep->question = *question;
    sweep->question.memory -= bytes;
    if (question->goal == GOAL_ONE)
        sweep->question.wanted = 1;
    return begin_sweep(sweep);
}

/* The layers get its memory. The sweep can still count, or show that there is no solution. */
static void drop_diagram(struct sweep *sweep) {
    dlx_diagram_free(&sweep->diagram);
    sweep->keeps_diagram = false;
    sweep->from.byte_limit = sweep->to.byte_limit = sweep->question.memory / 2;
}

/* Carries a state's number over to the state after a choice. False when memory runs out. */
INLINE bool lead_to(struct sweep *sweep, uint64_t *next, const uint64_t *number, uint32_t option,
                    const size_t words) {
    if (!finish_step(&sweep->moves, next, words))
        return true;
    const uint32_t place = add_to_layer(&sweep->to, next, words, number, sweep->from.digits);
    sweep->work += WORK_PER_ADDITION + WORK_PER_WORD * words + sweep->from.digits +
                   3 * sweep->moves.checks.count +
                   (sweep->to.count > STATES_IN_CACHE ? WORK_PER_CACHE_MISS : 0);
    if (sweep->keeps_diagram &&
        !ARRAY_PUSH(sweep->diagram.edges, ((struct edge){sweep->first_target + place, option})))
        drop_diagram(sweep);
    return place != DLX_NONE;
}

INLINE bool expand(struct sweep *sweep, const uint64_t *state, const size_t words) {
    const struct moves *moves = &sweep->moves;
    const uint32_t *options = sweep->schedule.options + sweep->schedule.steps.at[sweep->step].first;
    uint64_t next[MAX_STATE_WORDS], covered = 0;
    for (size_t word = 0; word < words; word++)
        covered |= state[word] & moves->own[word];
    const uint32_t count = covered ? 0 : moves->count;
    sweep->work +=
        WORK_PER_STATE * words + count * words * words + (count ? 2 * moves->uses.count : 0);
    for (uint32_t move = 0; move < count; move++)
        if (take_option(moves, move, state, next, words) &&
            !lead_to(sweep, next, state + words, options[move], words))
            return false;
    for (size_t word = 0; word < words; word++)
        next[word] = state[word];
    return lead_to(sweep, next, state + words, DLX_NONE, words);
}

/* Goes on with the current step, until it is done or the work reaches `limit`. */
INLINE bool expand_states(struct sweep *sweep, uint64_t limit, const size_t words) {
    while (sweep->next_state < sweep->from.count && sweep->work < limit) {
        if (!expand(sweep, entry_at(&sweep->from, sweep->next_state++), words))
            return false;
        if (sweep->keeps_diagram &&
            !ARRAY_PUSH(sweep->diagram.edge_ends, (uint32_t)sweep->diagram.edges.count))
            drop_diagram(sweep);
    }
    return true;
}

static bool advance(struct sweep *sweep, uint64_t limit, struct statistics *statistics) {
    const size_t before = sweep->next_state, words = sweep->schedule.words;
    const bool fine = words == 1   ? expand_states(sweep, limit, 1)
                      : words == 2 ? expand_states(sweep, limit, 2)
                                   : expand_states(sweep, limit, words);
    statistics->totals[DLX_STAT_NODES] += sweep->next_state - before;
    count_nodes_at(statistics, sweep->question.depth + sweep->step, sweep->next_state - before);
    if (sweep->keeps_diagram &&
        (sweep->diagram.edges.count > UINT32_MAX / 2 ||
         dlx_diagram_bytes(&sweep->diagram, sweep->to.digits) > sweep->question.memory / 8 * 7))
        drop_diagram(sweep);
    if (!fine || sweep->next_state < sweep->from.count)
        return fine;
    sweep->step++;
    return begin_step(sweep);
}

/* Goes on reporting solutions, cheapest first. */
static enum outcome report_paths(struct sweep *sweep, uint64_t work, struct sink *sink) {
    struct ranking *ranking = &sweep->ranking;
    do {
        const uint32_t size = dlx_ranking_next(ranking, sweep->options);
        if (size == DLX_NONE || !report_from_copy(&sweep->copy, sweep->options, size, sink))
            return OUTCOME_NO_MEMORY;
        if (ranking->given.count == sweep->question.wanted || !ranking->candidates.count)
            return OUTCOME_FINISHED;
        sink->cost_bound = ranking->candidates.at[0].cost;
    } while (ranking->work < work && !is_full(sink));
    return OUTCOME_PAUSED;
}

/* It must not begin unless all that is wanted fits, since no other engine could go on from it. */
static enum outcome rank_paths(struct sweep *sweep, uint64_t count) {
    const uint64_t wanted = sweep->question.wanted < count ? sweep->question.wanted : count;
    dlx_layer_free(&sweep->from);
    dlx_layer_free(&sweep->to);
    if (!sweep->keeps_diagram || wanted >= DLX_NONE ||
        dlx_diagram_bytes(&sweep->diagram, 1) + wanted * BYTES_PER_RANKED_PATH >
            sweep->question.memory ||
        !dlx_ranking_init(&sweep->ranking, &sweep->diagram, sweep->costs))
        return OUTCOME_GAVE_UP;
    return OUTCOME_PAUSED;
}

/* The frontier is empty now, so there is one state or none. */
static enum outcome finish(struct sweep *sweep, struct sink *sink) {
    const struct layer *last = &sweep->from;
    const uint64_t *number = last->count ? entry_at(last, 0) + last->words : NULL;
    if (sweep->question.goal != GOAL_COUNT)
        return number ? rank_paths(sweep, number[0]) : OUTCOME_FINISHED;
    if (number && !dlx_number_add_long(&sink->count, number[0], number + 1, last->digits - 1))
        return OUTCOME_NO_MEMORY;
    if (sweep->keeps_diagram && (!number || !dlx_diagram_finish(&sweep->diagram, last->digits)))
        drop_diagram(sweep);
    return OUTCOME_FINISHED;
}

/* The mean number of partial solutions in a state, from a few of them. */
static uint64_t solutions_per_state(const struct layer *layer) {
    enum { SAMPLES = 16, PLENTY = 1000 };
    uint64_t sum = 0;
    for (size_t k = 0; k < SAMPLES; k++) {
        const uint64_t number = entry_at(layer, layer->count / SAMPLES * k)[layer->words];
        sum += number < PLENTY && layer->digits == 1 ? number : PLENTY;
    }
    return sum / SAMPLES;
}

/* As if every step ahead had as many states as this one. While the layers grow that is too hopeful,
 * and far too hopeful if the states hardly merge: the sweep is then a plain search in a poor order.
 */
static double guess_done(const struct sweep *sweep) {
    const size_t states = sweep->from.count > sweep->to.count ? sweep->from.count : sweep->to.count;
    const double steps = (double)(sweep->schedule.steps.count - sweep->step);
    const double options =
        dlx_option_count(&sweep->copy.matrix) - sweep->schedule.steps.at[sweep->step].first;
    const uint64_t merged = solutions_per_state(&sweep->from);
    const double growth = merged < 3 ? 1000 : merged < 30 ? 30 : 1;
    const double likely = (double)states * growth;
    const double possible =
        sweep->schedule.bits < 64 ? (double)(UINT64_C(1) << sweep->schedule.bits) : likely;
    const double ahead = (likely < possible ? likely : possible) * (steps * 40 + options * 2);
    return (double)sweep->work / ((double)sweep->work + ahead + 1);
}

/* A drawing must keep to the first order, on which its solutions depend. */
static bool look_for_better_order(struct sweep *sweep) {
    while (!sweep->question.for_drawing &&
           sweep->ordering.work < sweep->work / WORK_PER_ORDERING_WORK)
        dlx_ordering_try(&sweep->ordering);
    return sweep->ordering.best.cost * (double)WORTH_STARTING_AGAIN < sweep->order_cost;
}

static enum outcome take_steps(struct sweep *sweep, uint64_t work, struct sink *sink) {
    const uint64_t limit = sweep->work + work;
    bool fine = !look_for_better_order(sweep) || !begin_sweep(sweep);
    while (fine && sweep->step < sweep->schedule.steps.count && sweep->from.count &&
           sweep->work < limit)
        fine = advance(sweep, limit, sink->statistics);
    if (!fine)
        return OUTCOME_GAVE_UP;
    if (sweep->step == sweep->schedule.steps.count || !sweep->from.count)
        return finish(sweep, sink);
    sink->done = guess_done(sweep);
    return OUTCOME_PAUSED;
}

static enum outcome run_sweep(void *state, uint64_t work, struct sink *sink) {
    struct sweep *sweep = state;
    enum outcome outcome = sweep->ranking.diagram ? OUTCOME_PAUSED : take_steps(sweep, work, sink);
    if (outcome == OUTCOME_PAUSED && sweep->ranking.diagram)
        outcome = report_paths(sweep, work, sink);
    sweep->work += sweep->ranking.work;
    sweep->ranking.work = 0;
    sink->work = sweep->work + sweep->ordering.work;
    return outcome;
}

bool dlx_sweep_can_select(const void *state) {
    return ((const struct sweep *)state)->keeps_diagram;
}

bool dlx_sweep_select(const void *state, struct number *rank, struct sink *sink) {
    const struct sweep *sweep = state;
    const uint32_t size = dlx_diagram_select(&sweep->diagram, rank, sweep->options);
    return report_from_copy(&sweep->copy, sweep->options, size, sink);
}

bool dlx_sweep_frequencies(const void *state, struct number *frequencies) {
    const struct sweep *sweep = state;
    const size_t count = sweep->copy.origins.count;
    struct number *own = dlx_allocate_zeroed(count, sizeof *own);
    const bool fine = own && dlx_diagram_add_frequencies(&sweep->diagram, own);
    for (size_t option = 0; own && option < count; option++)
        if (fine && sweep->copy.origins.at[option] != DLX_NONE)
            frequencies[sweep->copy.origins.at[option]] = own[option];
        else
            number_free(&own[option]);
    free(own);
    return fine;
}

const struct engine dlx_sweep_engine = {.name = "sweep",
                                        .goals = GOAL_ONE | GOAL_COUNT | GOAL_CHEAPEST,
                                        .open = open_sweep,
                                        .pose = pose_sweep,
                                        .run = run_sweep,
                                        .close = close_sweep};
