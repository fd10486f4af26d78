/* A question goes through stages, so that an easy one pays for little: one searcher has a short
 * try; then weights are learned, and all race; then the question is cut in halves as well. */
#include "dlx/engines/tiling/tiling.h"

#include "dlx/engines/tiling/race.h"

#include <stdlib.h>

enum {
    /* Rounds of learning. The halves' costs gain by weights that have settled further. */
    FIRST_ROUNDS = 48,
    ROUNDS_FOR_HALVES = 128,
    FEW_SEARCHERS = 16, /* so many are too small to count against the memory for failures */
    /* The halves are cut afresh, with corrected costs, if what is left seems this many times what
     * would be lost. That is asked after so many nodes, and whenever the work has doubled. */
    WORTH_RECUTTING = 6,
    NODES_BEFORE_RECUTTING = 4000
};

enum tiling_stage { FIRST_TRY, RACING, HALVED };

struct tiling {
    struct tileset tiles;
    struct searcher_race race;
    struct learned_weights *blank; /* weighs nothing, but orders moves as `root` last did */
    struct learned_weights *root;
    float *scratch;
    uint32_t depth, jobs;
    enum tiling_stage stage;
    uint64_t stage_end;
    double typical_work; /* of the latest questions */
};

static void free_tiling(struct tiling *tiling) {
    dlx_weights_free(tiling->blank);
    dlx_weights_free(tiling->root);
    free(tiling->scratch);
    dlx_tileset_free(&tiling->tiles);
    free(tiling);
}

static const char *open_tiling(const struct links *links, const struct settings *settings,
                               void **state) {
    if (!settings->orders.ends.count)
        return "no secondary items are marked as cells";
    struct tiling *tiling = calloc(1, sizeof *tiling);
    if (!tiling)
        return TOO_LITTLE_MEMORY;
    const char *declined = dlx_tileset_init(&tiling->tiles, links, settings);
    if (!declined) {
        tiling->blank = dlx_weights_new(&tiling->tiles);
        tiling->root = dlx_weights_new(&tiling->tiles);
        tiling->scratch = dlx_allocate(dlx_learning_scratch_size(&tiling->tiles), sizeof(float));
        if (!tiling->blank || !tiling->root || !tiling->scratch ||
            !dlx_searchers_init(&tiling->race, &tiling->tiles, settings))
            declined = TOO_LITTLE_MEMORY;
    }
    if (declined)
        free_tiling(tiling);
    else
        *state = tiling;
    return declined;
}

static void close_tiling(void *state) {
    struct tiling *tiling = state;
    dlx_searchers_free(&tiling->race);
    free_tiling(tiling);
}

/* A failure outlasts a forced option, whose cells are in its key, but not a forbidden one. */
static void lifted(void *state, const struct assumption *assumption, size_t remaining) {
    (void)remaining;
    struct tiling *tiling = state;
    if (assumption->changed && !assumption->forces)
        dlx_searchers_forget(&tiling->race);
}

/* After hard questions the next is likely to be hard too, and the early stages a waste. */
static bool expects_hard(const struct tiling *tiling) {
    return tiling->typical_work >
           1.5 * (double)tiling->race.settings->thresholds.tiling_nodes_before_halves;
}

static const char *pose(void *state, const struct question *question) {
    struct tiling *tiling = state;
    struct searcher_race *race = &tiling->race;
    const size_t share = question->memory / race->contender_count;
    const size_t stacks =
        race->contender_count > FEW_SEARCHERS ? dlx_searcher_bytes(&tiling->tiles) : 0;
    if (stacks > share)
        return "too little memory for so many orders of the cells";
    if (share - stacks < race->table_bytes)
        dlx_searchers_forget(race);
    race->table_bytes = share - stacks;
    dlx_tileset_question(&tiling->tiles, question->links, &race->settings->weighings,
                         question->balance.max_empty, &race->question);
    race->learned = tiling->blank;
    race->work = 0;
    race->outcome = OUTCOME_PAUSED;
    race->winner = NULL;
    race->found = false;
    dlx_searchers_restart(race);
    tiling->depth = question->depth;
    tiling->jobs = question->jobs;
    tiling->stage = FIRST_TRY;
    tiling->stage_end =
        race->settings->thresholds.tiling_nodes_before_learning / (expects_hard(tiling) ? 3 : 1);
    return NULL;
}

/* Learns weights for the whole question, going on from where the last learning stopped. */
static void learn(struct tiling *tiling, uint32_t rounds, struct statistics *statistics) {
    struct searcher_race *race = &tiling->race;
    struct tiling_question *question = &race->question;
    const struct tiling_subproblem whole = {question->live, question->region.open,
                                            &question->needs};
    question->region.surplus = dlx_learn(&tiling->tiles, whole, tiling->blank, rounds,
                                         race->vectors, tiling->scratch, tiling->root);
    race->work += (uint64_t)rounds * NODES_PER_ROUND;
    race->learned = tiling->root;
    dlx_searchers_restart(race);
    if (question->region.surplus >= 0) {
        dlx_weights_warm_start(&tiling->tiles, tiling->root, tiling->blank);
    } else {
        statistics->totals[DLX_STAT_CUT_LEARNED]++;
        race->outcome = OUTCOME_FINISHED;
    }
}

static void next_stage(struct tiling *tiling, struct statistics *statistics) {
    struct searcher_race *race = &tiling->race;
    if (!race->settings->learning) {
        tiling->stage = RACING;
        tiling->stage_end = UINT64_MAX;
    } else if (tiling->stage == HALVED) {
        if (dlx_searchers_work_left(race) > (double)(WORTH_RECUTTING * race->work))
            dlx_searchers_halve(race);
        tiling->stage_end = 2 * race->work;
    } else if (tiling->stage == FIRST_TRY && !expects_hard(tiling)) {
        learn(tiling, FIRST_ROUNDS, statistics);
        tiling->stage = RACING;
        tiling->stage_end = race->work + race->settings->thresholds.tiling_nodes_before_halves;
    } else {
        learn(tiling, ROUNDS_FOR_HALVES, statistics);
        if (race->outcome == OUTCOME_PAUSED)
            dlx_searchers_halve(race);
        tiling->stage = HALVED;
        tiling->stage_end =
            race->work + NODES_BEFORE_RECUTTING / race->settings->thresholds.tiling_failure_divisor;
    }
}

static enum outcome conclude(struct tiling *tiling, struct sink *sink) {
    struct searcher_race *race = &tiling->race;
    dlx_searchers_conclude(race);
    tiling->typical_work += ((double)race->work - tiling->typical_work) / 4;
    if (!race->found)
        return OUTCOME_FINISHED;
    uint32_t *solution = new_solution(sink, race->question.needs.total);
    if (!solution)
        return OUTCOME_NO_MEMORY;
    dlx_searcher_solution(race->winner->searcher, solution);
    return OUTCOME_FINISHED;
}

/* Does about `nodes` on each thread, but stays within one stage. Returns one thread's work. */
static uint64_t take_turn(struct tiling *tiling, uint64_t nodes, struct statistics *statistics) {
    struct searcher_race *race = &tiling->race;
    const uint64_t start = race->work,
                   least = race->settings->thresholds.tiling_nodes_before_threads;
    if (race->work >= tiling->stage_end)
        next_stage(tiling, statistics);
    /* Starting threads pays only for a turn of some length, so a shorter one is stretched. */
    const uint32_t most =
        tiling->jobs < race->contender_count ? tiling->jobs : race->contender_count;
    const uint32_t threads = race->work >= least && tiling->stage != FIRST_TRY ? most : 1;
    const uint64_t shortest =
        threads > 1 ? 2 * least : race->settings->thresholds.tiling_nodes_before_learning;
    const uint64_t end = race->work + (nodes > shortest ? nodes : shortest) * threads;
    if (race->outcome == OUTCOME_PAUSED)
        dlx_searchers_run(race, end < tiling->stage_end || threads > 1 ? end : tiling->stage_end,
                          threads);
    return (race->work - start) / threads;
}

static enum outcome run(void *state, uint64_t work, struct sink *sink) {
    struct tiling *tiling = state;
    struct searcher_race *race = &tiling->race;
    const uint64_t nodes = work / tiling->tiles.node_work + 1;
    uint64_t done = 0;
    while (done < nodes && race->outcome == OUTCOME_PAUSED)
        done += take_turn(tiling, nodes - done, sink->statistics);
    for (uint32_t k = 0; k < race->contender_count; k++)
        if (race->contenders[k].searcher)
            dlx_searcher_report(race->contenders[k].searcher, tiling->depth, sink->statistics);
    sink->work += done * tiling->tiles.node_work;
    sink->done = (double)race->work / ((double)race->work + dlx_searchers_work_left(race));
    return race->outcome == OUTCOME_FINISHED ? conclude(tiling, sink) : race->outcome;
}

const struct engine dlx_tiling_engine = {.name = "tiling",
                                         .goals = GOAL_ONE,
                                         .open = open_tiling,
                                         .pose = pose,
                                         .run = run,
                                         .lifted = lifted,
                                         .close = close_tiling};
