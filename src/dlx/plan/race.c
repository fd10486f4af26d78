#include "dlx/plan/race.h"

#include "dlx/engines/turn.h"

#include <assert.h>
#include <pthread.h>

/* Side by side, the others stop within this much work of a win. */
enum { STEP_WORK = 500000 };

/* Until an engine has done this much, its guess at the work left is often far off. */
enum { WORK_FOR_A_GUESS = 4000000 };

uint32_t dlx_race_running(const struct race *race) {
    uint32_t count = 0;
    for (uint32_t k = 0; k < race->size; k++)
        count += race->entrants[k].running;
    return count;
}

static double work_left(const struct entrant *entrant) {
    return entrant->done > 0 ? (double)entrant->work * (1 - entrant->done) / entrant->done : 1e300;
}

/* A count has to be done to its end, so the guesses at the work left mean much, and the engine with
 * the lowest gets nearly all. The other's small share is there to correct a wrong guess. */
static double share_of_count(const struct race *race, const struct entrant *entrant) {
    for (uint32_t k = 0; k < race->size; k++)
        if (race->entrants[k].running && work_left(&race->entrants[k]) < work_left(entrant))
            return entrant->share / (entrant->work < WORK_FOR_A_GUESS ? 8 : 40);
    return entrant->share;
}

/* An engine that is well into its tree will answer either way. One that has hardly begun on a huge
 * tree is trapped under its first choices. */
static double factor_for(double done) {
    return done > 1e-2 ? 10 : done > 1e-4 ? 1.5 : done > 1e-6 ? 0.7 : done > 0 ? 0.25 : 1;
}

/* A search for one solution may end at any moment, so every engine keeps a share. One that answered
 * the last question is likely to again. The factors were found by trial. */
static double share_of_find(const struct race *race, const struct entrant *entrant) {
    static const double factors[] = {
        [PROMISE_UNKNOWN] = 1, [PROMISE_POOR] = 0.3, [PROMISE_GOOD] = 5};
    const double by_progress = factor_for(entrant->done);
    const double factor = factors[entrant->promise] *
                          (entrant->promise == PROMISE_GOOD && by_progress < 1 ? 1 : by_progress);
    const bool won = race->last_winner == (uint32_t)(entrant - race->entrants);
    return entrant->share * factor * (won ? 4 : 1);
}

/* The idle entrant that is furthest behind its share, or NULL. */
static struct entrant *next_entrant(struct race *race, enum goal goal) {
    struct entrant *next = NULL;
    double least = 0;
    for (uint32_t k = 0; k < race->size; k++) {
        struct entrant *entrant = &race->entrants[k];
        if (!entrant->running || entrant->busy)
            continue;
        const double share =
            goal == GOAL_COUNT ? share_of_count(race, entrant) : share_of_find(race, entrant);
        const double turn = (double)entrant->work / share;
        if (!next || turn < least) {
            next = entrant;
            least = turn;
        }
    }
    return next;
}

static uint64_t nodes_without_engine(const struct statistics *statistics) {
    uint64_t nodes = statistics->totals[DLX_STAT_NODES] - statistics->subtree_nodes;
    for (size_t k = 0; k < MAX_ENGINES; k++)
        nodes -= statistics->engine_nodes[k];
    return nodes;
}

/* An engine may run others inside it, which have then been credited with their nodes already. */
static enum outcome run_entrant(const struct race *race, struct entrant *entrant, uint64_t work,
                                struct statistics *statistics) {
    const uint64_t before = nodes_without_engine(statistics);
    entrant->sink.statistics = statistics;
    const enum outcome outcome = entrant->engine->run(entrant->state, work, &entrant->sink);
    statistics->engine_nodes[entrant - race->entrants] += nodes_without_engine(statistics) - before;
    move_counts(&statistics->engine_nodes[race->subtree_index], &statistics->subtree_nodes, 1);
    return outcome;
}

/* Returns the work that the turn took. */
static uint64_t note_turn(struct entrant *entrant, enum outcome outcome) {
    const uint64_t work = entrant->sink.work - entrant->work;
    entrant->outcome = outcome;
    entrant->work = entrant->sink.work;
    entrant->done = entrant->sink.done;
    entrant->promise = entrant->sink.promise;
    return work;
}

struct side_by_side {
    struct race *race;
    uint64_t step, work;
    struct statistics *statistics; /* for each thread */
    pthread_mutex_t lock;          /* guards `work`, `over` and the entrants, but not their sinks */
    bool over;
};

static uint64_t take_step(void *context, uint32_t thread) {
    struct side_by_side *turn = context;
    pthread_mutex_lock(&turn->lock);
    struct entrant *entrant = turn->over ? NULL : next_entrant(turn->race, GOAL_ONE);
    if (entrant)
        entrant->busy = true;
    pthread_mutex_unlock(&turn->lock);
    if (!entrant)
        return END_OF_TURN;
    const enum outcome outcome =
        run_entrant(turn->race, entrant, turn->step, &turn->statistics[thread]);
    pthread_mutex_lock(&turn->lock);
    entrant->busy = false;
    const uint64_t work = note_turn(entrant, outcome);
    turn->work += work;
    turn->over |= outcome != OUTCOME_PAUSED;
    pthread_mutex_unlock(&turn->lock);
    return outcome == OUTCOME_PAUSED ? work + 1 : END_OF_TURN;
}

uint64_t dlx_race_turn(struct race *race, enum goal goal, uint32_t jobs, uint64_t work,
                       struct statistics *statistics) {
    const uint32_t running = dlx_race_running(race), threads = jobs < running ? jobs : running;
    struct statistics *own = goal == GOAL_ONE && threads > 1 ? calloc(threads, sizeof *own) : NULL;
    if (!own) {
        struct entrant *entrant = next_entrant(race, goal);
        assert(entrant);
        return note_turn(entrant, run_entrant(race, entrant, work, statistics));
    }
    /* With jobs to spare the links start threads of their own, which short steps would not repay.
     */
    struct side_by_side turn = {.race = race,
                                .step = jobs > running || work < STEP_WORK ? work : STEP_WORK,
                                .statistics = own,
                                .lock = PTHREAD_MUTEX_INITIALIZER};
    dlx_take_turn(threads, work, take_step, &turn);
    pthread_mutex_destroy(&turn.lock);
    for (uint32_t k = 0; k < threads; k++)
        move_statistics(statistics, &own[k]);
    free(own);
    return turn.work;
}
