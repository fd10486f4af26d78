#include "dlx/engines/restarts/restarts.h"

#include "base/luby.h"
#include "base/random.h"
#include "dlx/core/scarce.h"
#include "dlx/engines/restarts/beliefs.h"
#include "dlx/simplify/subproblem.h"

enum { MANY_ITEMS = 16384, FEW_ITEMS = 128, ROUNDS_AT_ROOT = 10 };

enum item_rule {
    BY_FAILURE_RATE, /* how often an option tried for it fails at once */
    BY_DEAD_ENDS     /* how often it was left without enough options */
};
enum option_rule { IN_ORDER, AT_RANDOM, SCARCEST_ITEMS, BEST_ODDS };

struct strategy {
    enum item_rule item_rule;
    enum option_rule option_rule;
};

/* No one way is best on all problems, so the plain runs take these in turn. */
static const struct strategy strategies[] = {{BY_DEAD_ENDS, SCARCEST_ITEMS},
                                             {BY_FAILURE_RATE, SCARCEST_ITEMS},
                                             {BY_DEAD_ENDS, AT_RANDOM},
                                             {BY_FAILURE_RATE, IN_ORDER}};

/* Of the plain runs, or of the guided ones. */
struct history {
    uint64_t runs, work;
    uint32_t most_entries; /* that were chosen at a dead end */
};

struct record {
    float scores[2]; /* by item_rule */
    float tries;
};

struct decision {
    struct mark before;
    uint32_t node;
};

struct restarts {
    const struct settings *settings;
    struct subproblem copy;
    struct links links;
    struct record *records; /* by primary item */
    ARRAY(struct decision) decisions;
    uint32_t depth, work_per_option;
    bool seeded;
    uint64_t seed;
    struct history plain, guided;
    size_t most_decisions; /* at a dead end */
    struct beliefs beliefs;
    uint32_t rounds_owed; /* before the first choice of a guided run */
    uint64_t failures_left;
    struct strategy strategy;
    uint32_t tried; /* the item of the last move, or DLX_NONE if that only dropped an option */
    uint64_t other_work;
};

static void drop_question(struct restarts *restarts) {
    dlx_links_free(&restarts->links);
    dlx_subproblem_free(&restarts->copy);
    dlx_beliefs_free(&restarts->beliefs);
    free(restarts->records);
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

static uint64_t work_so_far(const struct restarts *restarts) {
    return restarts->other_work + restarts->links.options_hidden * restarts->work_per_option;
}

static struct history *current_history(struct restarts *restarts) {
    return restarts->strategy.option_rule == BEST_ODDS ? &restarts->guided : &restarts->plain;
}

static bool guided_runs_get_further(const struct restarts *restarts) {
    return restarts->guided.most_entries > restarts->plain.most_entries;
}

/* After two trials the guided runs get most of the work, or little. One begins only when its share
 * will pay for about half of a way down the tree. */
static bool is_guided_run_due(const struct restarts *restarts) {
    const double share = guided_runs_get_further(restarts) ? 4
                         : restarts->guided.runs < 2       ? 1
                                                           : 0.2;
    const double rounds = (double)ROUNDS_AT_ROOT + (double)restarts->most_decisions / 2;
    const double cost =
        rounds * (double)BELIEF_WORK_PER_ENTRY * entry_count(&restarts->copy.matrix);
    return (double)restarts->guided.work + cost / 2 < share * (double)restarts->plain.work;
}

static void begin_run(struct restarts *restarts) {
    if (restarts->decisions.count)
        dlx_links_undo(&restarts->links, restarts->decisions.at[0].before);
    restarts->decisions.count = 0;
    restarts->tried = DLX_NONE;
    current_history(restarts)->work +=
        work_so_far(restarts) - restarts->plain.work - restarts->guided.work;
    const uint64_t failures = restarts->settings->thresholds.failures_per_restart;
    if (is_guided_run_due(restarts)) {
        restarts->strategy = (struct strategy){BY_DEAD_ENDS, BEST_ODDS};
        restarts->failures_left = luby(++restarts->guided.runs) * ((failures + 1) / 2);
        restarts->rounds_owed = ROUNDS_AT_ROOT;
        dlx_beliefs_reset(&restarts->beliefs, &restarts->copy.matrix);
        return;
    }
    const uint64_t run = restarts->plain.runs++;
    restarts->failures_left = luby(run / LENGTH_OF(strategies) + 1) * failures;
    restarts->strategy = strategies[run % LENGTH_OF(strategies)];
    if (restarts->seeded && (run == 0 || restarts->strategy.option_rule == IN_ORDER))
        restarts->strategy.option_rule = AT_RANDOM;
}

static const char *pose_restarts(void *state, const struct question *question) {
    struct restarts *restarts = state;
    drop_question(restarts);
    /* The links' stacks are allocated for the worst case, and mostly never touched. */
    const size_t bytes = dlx_subproblem_bytes(question->links) +
                         dlx_links_bytes(question->links->matrix) * 2 / 3 +
                         dlx_beliefs_bytes(question->links->matrix);
    if (bytes > question->memory ||
        !dlx_subproblem_init(&restarts->copy, question->links, question->balance.max_empty))
        return TOO_LITTLE_MEMORY;
    const dlx_matrix *matrix = &restarts->copy.matrix;
    restarts->records = dlx_allocate(matrix->primary_count, sizeof *restarts->records);
    if (!restarts->records || !dlx_links_init(&restarts->links, matrix) ||
        !dlx_beliefs_init(&restarts->beliefs, matrix))
        return TOO_LITTLE_MEMORY;
    for (uint32_t item = 0; item < matrix->primary_count; item++)
        restarts->records[item] = (struct record){{0.5F, 1}, 1};
    restarts->depth = question->depth;
    restarts->work_per_option = dlx_work_per_option(matrix);
    restarts->seeded = question->seeded;
    restarts->seed = question->seeded ? restarts->settings->seed : 0;
    begin_run(restarts);
    return NULL;
}

static uint32_t choose_item(struct restarts *restarts) {
    const struct links *links = &restarts->links;
    uint32_t best = DLX_NONE;
    float best_score = -1, best_branches = 1;
    /* Comparing all of a great many items at every choice would take quadratic time. */
    uint32_t left = links->matrix->primary_count > MANY_ITEMS ? FEW_ITEMS : MANY_ITEMS;
    EACH_ITEM(item, links, required) {
        if (left-- == 0)
            break;
        const float branches = (float)(links->columns[item].length - links->columns[item].need + 1);
        const float score = restarts->records[item].scores[restarts->strategy.item_rule];
        restarts->other_work += 3;
        if (score * best_branches > best_score * branches) {
            best = item;
            best_score = score;
            best_branches = branches;
        }
    }
    return best;
}

/* The option whose other items have the fewest options, and so are the hardest to cover. */
static uint32_t scarcest_option(struct restarts *restarts, uint32_t item) {
    const struct links *links = &restarts->links;
    uint32_t best = item;
    float best_score = -1;
    EACH_NODE(node, links, item) {
        float score = (float)(random_word(&restarts->seed) >> 48) * 1e-9F;
        for (uint32_t other = links->nodes[node].right; other != node;
             other = links->nodes[other].right) {
            const struct column *column = &links->columns[links->nodes[other].item];
            if (!column->settled)
                score += (float)(column->need > 0 ? column->need : 1) / (float)column->length;
        }
        restarts->other_work += restarts->work_per_option;
        if (score > best_score) {
            best = node;
            best_score = score;
        }
    }
    return best;
}

/* Each option's odds are raised by up to a half, at random, so that the runs differ. */
static uint32_t likeliest_option(struct restarts *restarts, uint32_t item) {
    const struct links *links = &restarts->links;
    uint32_t best = links->nodes[item].down;
    double best_odds = 0;
    restarts->other_work += dlx_beliefs_revise(&restarts->beliefs, links);
    EACH_NODE(node, links, item) {
        const double factor = 1 + (double)(random_word(&restarts->seed) >> 48) / (1 << 17);
        const double odds = restarts->beliefs.odds[option_of(links, node)] * factor;
        if (odds > best_odds) {
            best = node;
            best_odds = odds;
        }
    }
    return best;
}

static uint32_t choose_option(struct restarts *restarts, uint32_t item) {
    const struct links *links = &restarts->links;
    if (restarts->strategy.option_rule == BEST_ODDS)
        return likeliest_option(restarts, item);
    if (restarts->strategy.option_rule == SCARCEST_ITEMS)
        return scarcest_option(restarts, item);
    uint32_t node = links->nodes[item].down;
    if (restarts->strategy.option_rule == AT_RANDOM) {
        const uint64_t place = random_word(&restarts->seed) % (uint64_t)links->columns[item].length;
        for (uint64_t k = 0; k < place; k++)
            node = links->nodes[node].down;
        restarts->other_work += 2 * place;
    }
    return node;
}

static void take(struct restarts *restarts, uint32_t item, uint32_t node) {
    dlx_links_drop(&restarts->links, node);
    dlx_links_take(&restarts->links, node);
    restarts->tried = item;
}

static void note_try(struct restarts *restarts, bool failed) {
    if (restarts->tried == DLX_NONE)
        return;
    struct record *record = &restarts->records[restarts->tried];
    record->tries++;
    record->scores[BY_FAILURE_RATE] +=
        ((float)failed - record->scores[BY_FAILURE_RATE]) / record->tries;
    restarts->tried = DLX_NONE;
}

static void note_depth(struct restarts *restarts) {
    struct history *history = current_history(restarts);
    if (restarts->links.now.chosen_entries > history->most_entries)
        history->most_entries = restarts->links.now.chosen_entries;
    if (restarts->decisions.count > restarts->most_decisions)
        restarts->most_decisions = restarts->decisions.count;
}

/* Drops the option of the latest decision. False if there is none, and so no solution. An option
 * that is dropped with no decision above it stays out of the later runs too. */
static bool go_back(struct restarts *restarts, uint32_t stuck, struct statistics *statistics) {
    statistics->totals[DLX_STAT_CUT_STUCK]++;
    note_try(restarts, true);
    note_depth(restarts);
    restarts->records[stuck].scores[BY_DEAD_ENDS]++;
    if (!restarts->decisions.count)
        return false;
    const struct decision decision = restarts->decisions.at[--restarts->decisions.count];
    dlx_links_undo(&restarts->links, decision.before);
    dlx_links_drop(&restarts->links, decision.node);
    if (--restarts->failures_left == 0) {
        statistics->occasions[OCCASION_RESTART]++;
        begin_run(restarts);
        statistics->occasions[OCCASION_GUIDED_RUN] += restarts->rounds_owed > 0;
    }
    return true;
}

static enum outcome report_solution(struct restarts *restarts, struct sink *sink) {
    struct links *links = &restarts->links;
    /* The search is over, so its stack can be overwritten. */
    for (uint32_t k = 0; k < links->now.chosen; k++)
        links->chosen[k] = option_of(links, links->chosen[k]);
    return report_from_copy(&restarts->copy, links->chosen, links->now.chosen, sink)
               ? OUTCOME_FINISHED
               : OUTCOME_NO_MEMORY;
}

static enum outcome visit(struct restarts *restarts, struct sink *sink) {
    struct links *links = &restarts->links;
    count_visit(sink->statistics, restarts->depth + links->now.chosen);
    uint32_t item = stuck_or_forced_item(links);
    if (item != DLX_NONE && links->columns[item].length < links->columns[item].need)
        return go_back(restarts, item, sink->statistics) ? OUTCOME_PAUSED : OUTCOME_FINISHED;
    note_try(restarts, false);
    if (item != DLX_NONE && links->columns[item].length == 0) {
        dlx_links_cover(links, item);
    } else if (item != DLX_NONE) {
        take(restarts, item, links->nodes[item].down);
    } else if ((item = choose_item(restarts)) == DLX_NONE) {
        return report_solution(restarts, sink);
    } else {
        const struct decision decision = {links->now, choose_option(restarts, item)};
        if (!ARRAY_PUSH(restarts->decisions, decision))
            return OUTCOME_NO_MEMORY;
        take(restarts, item, decision.node);
    }
    return OUTCOME_PAUSED;
}

static enum outcome run_restarts(void *state, uint64_t work, struct sink *sink) {
    struct restarts *restarts = state;
    const uint64_t start = work_so_far(restarts);
    enum outcome outcome = OUTCOME_PAUSED;
    while (outcome == OUTCOME_PAUSED && work_so_far(restarts) - start < work) {
        restarts->other_work += 70 + restarts->work_per_option;
        if (restarts->rounds_owed) {
            restarts->rounds_owed--;
            restarts->other_work += dlx_beliefs_revise(&restarts->beliefs, &restarts->links);
        } else {
            outcome = visit(restarts, sink);
        }
    }
    sink->promise = guided_runs_get_further(restarts) ? PROMISE_GOOD : PROMISE_UNKNOWN;
    sink->work += work_so_far(restarts) - start;
    return outcome;
}

const struct engine dlx_restarts_engine = {.name = "restarts",
                                           .goals = GOAL_ONE,
                                           .open = open_restarts,
                                           .pose = pose_restarts,
                                           .run = run_restarts,
                                           .close = close_restarts};
