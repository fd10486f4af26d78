#include "dlx/engines/restarts/restarts.h"

#include "base/bit_words.h"
#include "base/luby.h"
#include "base/random.h"
#include "dlx/engines/restarts/beliefs.h"
#include "dlx/simplify/subproblem.h"

enum { MANY_ITEMS = 16384, FEW_ITEMS = 128, ROUNDS_AT_ROOT = 10, ROUNDS_IN_ADVANCE = 25 };
enum { BYTES_PER_ENTRY = 40, BYTES_PER_OPTION = 56, BYTES_PER_ITEM = 40 };

enum { MOST_ITEMS_TO_COPY = 4096, LARGE_MATRIX = 40000, WORK_SCALE = 2 };

enum item_rule {
    BY_FAILURE_RATE, /* how often an option tried for it fails at once */
    BY_DEAD_ENDS,    /* how often it was left without enough options */
    ITEM_RULES
};
enum option_rule { AT_RANDOM, SCARCEST_ITEMS, BEST_ODDS };

struct strategy {
    enum item_rule item_rule;
    enum option_rule option_rule;
};

/* No one way is best on all problems, so the plain runs take these in turn. */
static const struct strategy strategies[] = {{BY_DEAD_ENDS, SCARCEST_ITEMS},
                                             {BY_FAILURE_RATE, SCARCEST_ITEMS},
                                             {BY_DEAD_ENDS, AT_RANDOM},
                                             {BY_FAILURE_RATE, SCARCEST_ITEMS}};

/* Of the plain runs, or of the guided ones. */
struct history {
    uint64_t runs, work;
    uint32_t most_chosen;
};

struct decision {
    struct moment before;
    uint32_t option;
    uint32_t first_needy;
};

struct restarts {
    const struct settings *settings;
    struct question question;
    struct subproblem copy;
    struct position position;
    float *scores[ITEM_RULES], *tries; /* by primary item */
    uint32_t *listed;                  /* room for the options of one item */
    uint32_t first_needy;              /* no item before it needs an option */
    ARRAY(struct decision) decisions;
    size_t kept; /* the first decisions, which have led to a solution, and so outlast a restart */
    uint64_t seed;
    struct history plain, guided;
    uint32_t left_at_round; /* options, when the beliefs were last revised */
    struct beliefs beliefs;
    bool misleads_beliefs; /* the matrix has colours, or items that need several options */
    bool has_narrowed;     /* the colours, at this node */
    uint64_t narrowing_work;
    uint32_t rounds_owed; /* before the first choice of a guided run */
    uint64_t failures_left;
    struct strategy strategy;
    uint32_t tried; /* the item of the last decision, or DLX_NONE if that has been judged */
};

static void drop_question(struct restarts *restarts) {
    dlx_position_free(&restarts->position);
    dlx_subproblem_free(&restarts->copy);
    dlx_beliefs_free(&restarts->beliefs);
    free(restarts->tries);
    free(restarts->listed);
    free(restarts->decisions.at);
    *restarts = (struct restarts){.settings = restarts->settings};
}

static void close_restarts(void *state) {
    drop_question(state);
    free(state);
}

static const char *open_restarts(const struct links *links, const struct settings *settings,
                                 void **state) {
    (void)links;
    return open_empty_state(sizeof(struct restarts), settings, state);
}

static struct history *current_history(struct restarts *restarts) {
    return restarts->strategy.option_rule == BEST_ODDS ? &restarts->guided : &restarts->plain;
}

static bool guided_runs_get_further(const struct restarts *restarts) {
    return restarts->guided.most_chosen > restarts->plain.most_chosen;
}

/* After two trials the guided runs get most of the work, or little. One begins only when its share
 * will pay for a good start. */
static bool is_guided_run_due(const struct restarts *restarts) {
    if (restarts->misleads_beliefs)
        return false;
    const double share = guided_runs_get_further(restarts) ? 4
                         : restarts->guided.runs < 2       ? 1
                                                           : 0.2;
    const uint64_t cost =
        (uint64_t)ROUNDS_IN_ADVANCE * BELIEF_WORK_PER_ENTRY * entry_count(&restarts->copy.matrix);
    return (double)(restarts->guided.work + cost) < share * (double)restarts->plain.work;
}

/* Takes back this decision and the later ones. */
static void return_to(struct restarts *restarts, size_t depth) {
    dlx_position_return(&restarts->position, restarts->decisions.at[depth].before, depth);
    restarts->first_needy = restarts->decisions.at[depth].first_needy;
    restarts->decisions.count = depth;
}

static void begin_run(struct restarts *restarts) {
    if (restarts->decisions.count > restarts->kept)
        return_to(restarts, restarts->kept);
    restarts->tried = DLX_NONE;
    current_history(restarts)->work +=
        restarts->position.work - restarts->plain.work - restarts->guided.work;
    const uint64_t failures = restarts->settings->thresholds.failures_per_restart;
    if (is_guided_run_due(restarts)) {
        restarts->strategy = (struct strategy){BY_DEAD_ENDS, BEST_ODDS};
        restarts->failures_left = luby(++restarts->guided.runs) * ((failures + 1) / 2);
        restarts->rounds_owed = ROUNDS_AT_ROOT;
        dlx_beliefs_reset(&restarts->beliefs, &restarts->copy.matrix);
        return;
    }
    /* The first moves of a run take long in a large matrix, so its runs are longer too. */
    const uint64_t run = restarts->plain.runs++;
    restarts->failures_left = luby(run / LENGTH_OF(strategies) + 1) * failures *
                              (1 + entry_count(&restarts->copy.matrix) / LARGE_MATRIX);
    restarts->strategy = strategies[run % LENGTH_OF(strategies)];
    if (restarts->question.seeded && run == 0)
        restarts->strategy.option_rule = AT_RANDOM;
}

/* A copy of the counts for each decision must fit, however deep the search goes. */
static bool may_copy_counts(const dlx_matrix *matrix, size_t memory) {
    uint64_t deepest = 0;
    for (uint32_t item = 0; item < matrix->primary_count; item++)
        deepest += dlx_item_max(matrix, item);
    deepest = deepest < dlx_option_count(matrix) ? deepest : dlx_option_count(matrix);
    return matrix->primary_count <= MOST_ITEMS_TO_COPY &&
           deepest * matrix->primary_count * sizeof(int32_t) <= memory;
}

static const char *pose_restarts(void *state, const struct question *question) {
    struct restarts *restarts = state;
    drop_question(restarts);
    if (question->goal == GOAL_COUNT && !is_short_count(restarts->settings, question))
        return "it counts only up to a small limit";
    const dlx_matrix *original = question->links->matrix, *matrix = &restarts->copy.matrix;
    const size_t bytes = dlx_subproblem_bytes(question->links) +
                         (size_t)entry_count(original) * BYTES_PER_ENTRY +
                         (size_t)dlx_option_count(original) * BYTES_PER_OPTION +
                         (size_t)dlx_item_count(original) * BYTES_PER_ITEM;
    if (bytes > question->memory ||
        !dlx_subproblem_init(&restarts->copy, question->links, question->balance.max_empty))
        return TOO_LITTLE_MEMORY;
    const uint32_t items = matrix->primary_count;
    restarts->tries = dlx_allocate(items, (1 + ITEM_RULES) * sizeof(float));
    restarts->listed = dlx_allocate(dlx_option_count(matrix), sizeof *restarts->listed);
    if (!restarts->tries || !restarts->listed ||
        !dlx_position_init(&restarts->position, matrix,
                           may_copy_counts(matrix, question->memory - bytes)) ||
        !dlx_beliefs_init(&restarts->beliefs, matrix))
        return TOO_LITTLE_MEMORY;
    for (size_t k = 0; k < (size_t)items * (1 + ITEM_RULES); k++)
        restarts->tries[k] = k / items == 1 + BY_FAILURE_RATE ? 0.5F : 1;
    for (size_t rule = 0; rule < ITEM_RULES; rule++)
        restarts->scores[rule] = restarts->tries + (1 + rule) * items;
    for (size_t k = 0; k < matrix->items.count; k++)
        restarts->misleads_beliefs |= matrix->items.at[k].coloured || matrix->items.at[k].min > 1;
    restarts->question = *question;
    restarts->seed = question->seeded ? restarts->settings->seed : 0;
    begin_run(restarts);
    return NULL;
}

static uint32_t choose_item(struct restarts *restarts) {
    struct position *position = &restarts->position;
    const uint32_t count = position->matrix->primary_count;
    while (restarts->first_needy < count && !is_needy(position->excess[restarts->first_needy]))
        restarts->first_needy++;
    const uint32_t first = restarts->first_needy;
    /* Comparing all of a great many items at every choice would take quadratic time. */
    const uint32_t end = count - first > MANY_ITEMS ? first + FEW_ITEMS : count;
    return busiest_item(restarts->scores[restarts->strategy.item_rule], position->excess, first,
                        end, &position->work);
}

/* High if the option's items have few options to spare, and so are hard to cover. Among equals,
 * one with common colours is better, as it leaves more options. */
static double urgency_of(struct position *position, uint32_t option, double noise) {
    double sum = 0;
    EACH_PRIMARY(item, &position->masks, option) {
        sum += 1 / (double)(position->excess[*item] + 1);
        position->work += 2;
    }
    const double agreement = position->masks.agreement ? position->masks.agreement[option] : 0;
    return sum + 1e-4 * (agreement * (2 + noise) + noise / 100);
}

/* A round is worth its cost once the options have changed by about one in a hundred. */
static void update_beliefs(struct restarts *restarts) {
    const uint32_t now = restarts->position.now.left, then = restarts->left_at_round;
    if ((now < then ? then - now : now - then) < now / 128)
        return;
    restarts->left_at_round = now;
    dlx_beliefs_revise(&restarts->beliefs, &restarts->position);
}

/* The ratings are partly random, so that the runs differ. */
static uint32_t choose_option(struct restarts *restarts, uint32_t item) {
    struct position *position = &restarts->position;
    const enum option_rule rule = restarts->strategy.option_rule;
    const uint32_t count = dlx_position_list(position, item, restarts->listed);
    if (rule == AT_RANDOM)
        return restarts->listed[random_word(&restarts->seed) % count];
    if (rule == BEST_ODDS)
        update_beliefs(restarts);
    uint32_t best = restarts->listed[0];
    double best_rating = 0;
    for (uint32_t k = 0; k < count; k++) {
        const uint32_t option = restarts->listed[k];
        const double noise = (double)(random_word(&restarts->seed) >> 48) / (1 << 16);
        const double rating = rule == BEST_ODDS ? restarts->beliefs.odds[option] * (1 + noise / 2)
                                                : urgency_of(position, option, noise);
        if (rating > best_rating) {
            best = option;
            best_rating = rating;
        }
    }
    position->work += 4 * (uint64_t)count;
    return best;
}

static void note_try(struct restarts *restarts, bool failed) {
    if (restarts->tried == DLX_NONE)
        return;
    float *rate = &restarts->scores[BY_FAILURE_RATE][restarts->tried];
    *rate += ((float)failed - *rate) / ++restarts->tries[restarts->tried];
    restarts->tried = DLX_NONE;
}

static void note_dead_end(struct restarts *restarts) {
    note_try(restarts, true);
    restarts->scores[BY_DEAD_ENDS][restarts->position.stuck]++;
}

/* Drops the option of the latest decision, all of whose solutions have been met. It stays out for
 * as long as the decisions above it stand, which with none is for good. */
static enum outcome go_back(struct restarts *restarts) {
    if (!restarts->decisions.count)
        return OUTCOME_FINISHED;
    const size_t depth = restarts->decisions.count - 1;
    return_to(restarts, depth);
    dlx_position_drop(&restarts->position, restarts->decisions.at[depth].option);
    restarts->kept = restarts->kept < depth ? restarts->kept : depth;
    return OUTCOME_PAUSED;
}

static enum outcome leave_dead_end(struct restarts *restarts, struct statistics *statistics) {
    statistics->totals[DLX_STAT_CUT_STUCK]++;
    note_dead_end(restarts);
    const enum outcome outcome = go_back(restarts);
    if (outcome == OUTCOME_PAUSED && --restarts->failures_left == 0) {
        statistics->occasions[OCCASION_RESTART]++;
        begin_run(restarts);
        statistics->occasions[OCCASION_GUIDED_RUN] += restarts->rounds_owed > 0;
    }
    return outcome;
}

/* No restart takes back a decision with a solution below it, so none is met twice. */
static enum outcome accept_solution(struct restarts *restarts, struct sink *sink) {
    struct position *position = &restarts->position;
    const enum goal goal = restarts->question.goal;
    if (goal != GOAL_COUNT &&
        !report_from_copy(&restarts->copy, position->chosen, position->now.chosen, sink))
        return OUTCOME_NO_MEMORY;
    if (goal == GOAL_ONE || (goal == GOAL_COUNT && ++sink->count.low == restarts->question.wanted))
        return OUTCOME_FINISHED;
    position->work += 2 * (uint64_t)position->now.chosen;
    restarts->kept = restarts->decisions.count;
    return go_back(restarts);
}

/* When every item has what it needs, the options that are left may be taken or not. */
static uint32_t any_option(struct position *position) {
    uint32_t word = 0;
    while (!position->options[word])
        word++;
    position->work += word;
    return word * 64 + lowest_bit(position->options[word]);
}

/* Where it removes nothing it is a loss, so it gets at most half of the work. */
static bool narrow_colours(struct restarts *restarts) {
    struct position *position = &restarts->position;
    const uint64_t before = position->work;
    if (!position->masks.colour_groups || restarts->narrowing_work > before / 2)
        return false;
    restarts->has_narrowed = dlx_position_narrow_colours(position, restarts->listed);
    restarts->narrowing_work += position->work - before;
    return restarts->has_narrowed;
}

static enum outcome visit(struct restarts *restarts, struct sink *sink) {
    struct position *position = &restarts->position;
    const bool may_narrow = !restarts->has_narrowed;
    restarts->has_narrowed = false;
    count_visit(sink->statistics, restarts->question.depth + position->now.chosen);
    if (position->stuck != DLX_NONE)
        return leave_dead_end(restarts, sink->statistics);
    uint32_t option = dlx_position_forced(position);
    if (option == DLX_NONE && may_narrow && narrow_colours(restarts))
        return OUTCOME_PAUSED;
    if (option == DLX_NONE) {
        struct history *history = current_history(restarts);
        if (position->now.chosen > history->most_chosen)
            history->most_chosen = position->now.chosen;
        note_try(restarts, false);
        const uint32_t item = restarts->tried = choose_item(restarts);
        if (item == DLX_NONE && (restarts->question.goal == GOAL_ONE || !position->now.left))
            return accept_solution(restarts, sink);
        option = item == DLX_NONE ? any_option(position) : choose_option(restarts, item);
        if (!dlx_position_save(position, restarts->decisions.count) ||
            !ARRAY_PUSH(restarts->decisions,
                        ((struct decision){position->now, option, restarts->first_needy})))
            return OUTCOME_NO_MEMORY;
    }
    dlx_position_take(position, option);
    return OUTCOME_PAUSED;
}

/* With colours a move removes so many options that the links are far slower. And the first guided
 * run must be let finish before it can be judged. */
static enum promise promise_of(const struct restarts *restarts) {
    const bool on_trial = restarts->guided.runs == 1 && restarts->strategy.option_rule == BEST_ODDS;
    return restarts->position.masks.colour_groups || on_trial || guided_runs_get_further(restarts)
               ? PROMISE_GOOD
               : PROMISE_UNKNOWN;
}

static enum outcome run_restarts(void *state, uint64_t work, struct sink *sink) {
    struct restarts *restarts = state;
    struct position *position = &restarts->position;
    const uint64_t start = position->work;
    enum outcome outcome = OUTCOME_PAUSED;
    while (outcome == OUTCOME_PAUSED && (position->work - start) * WORK_SCALE < work &&
           !is_full(sink)) {
        position->work += 20;
        if (restarts->rounds_owed) {
            restarts->rounds_owed--;
            dlx_beliefs_revise(&restarts->beliefs, position);
        } else {
            outcome = visit(restarts, sink);
        }
    }
    sink->promise = promise_of(restarts);
    sink->work += (position->work - start) * WORK_SCALE;
    return outcome;
}

const struct engine dlx_restarts_engine = {.name = "restarts",
                                           .goals = GOAL_ONE | GOAL_EACH | GOAL_COUNT,
                                           .open = open_restarts,
                                           .pose = pose_restarts,
                                           .run = run_restarts,
                                           .close = close_restarts};
