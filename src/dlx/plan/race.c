#include "dlx/plan/race.h"

#include "dlx/engines/scheduler.h"

#define NO_GUESS 1e300

void dlx_race_init(struct race *race, const struct settings *settings) {
    *race = (struct race){
        .thresholds = &settings->thresholds, .leader = DLX_NONE, .last_winner = DLX_NONE};
    for (const struct method *method = settings->methods; method->engine; method++) {
        if (method->traits & SEARCHES_SUBTREES)
            race->subtree_index = race->size;
        race->entrants[race->size++].method = method;
    }
}

void dlx_race_enter(struct entrant *entrant) {
    clear_sink(&entrant->sink);
    entrant->running = true;
    entrant->outcome = OUTCOME_PAUSED;
    entrant->work = entrant->listed = 0;
    entrant->done = 0;
    entrant->promise = PROMISE_UNKNOWN;
}

uint32_t dlx_race_running(const struct race *race) {
    uint32_t count = 0;
    for (uint32_t k = 0; k < race->size; k++)
        count += race->entrants[k].running;
    return count;
}

static double work_left(const struct entrant *entrant) {
    return entrant->done > 0 ? (double)entrant->work * (1 - entrant->done) / entrant->done
                             : NO_GUESS;
}

double dlx_race_work_left(const struct race *race) {
    double least = NO_GUESS;
    for (uint32_t k = 0; k < race->size; k++)
        if (race->entrants[k].running && work_left(&race->entrants[k]) < least)
            least = work_left(&race->entrants[k]);
    return least;
}

/* The other guesses run high: the links, for one, judge by the branch that they are in, which is
 * likely to be one of the largest. A guess from a fair sample is raised to match. */
static double comparable_work_left(const struct race *race, const struct entrant *entrant) {
    const bool is_fair = entrant->method->traits & GUESSES_BY_SAMPLE && entrant->done > 0;
    return work_left(entrant) * (is_fair ? race->thresholds->shares.excess_of_guesses : 1);
}

/* A count has to be done to its end, so the guesses at the work left mean much, and the engine with
 * the lowest gets nearly all. The others' small shares are there to correct a wrong guess. */
static double share_of_count(const struct race *race, const struct entrant *entrant) {
    const struct shares *shares = &race->thresholds->shares;
    bool is_ahead = true;
    for (const struct entrant *other = race->entrants; other < race->entrants + race->size; other++)
        is_ahead &= !other->running ||
                    comparable_work_left(race, entrant) <= comparable_work_left(race, other);
    if (is_ahead)
        return shares->ahead;
    return entrant->work < shares->work_for_a_guess ? shares->behind_at_first : shares->behind;
}

/* A search for one solution may end at any moment, so every engine keeps a share. One that is well
 * into its tree will answer either way; one that has hardly begun on a huge tree is trapped under
 * its first choices. One that answered the last question is likely to again. */
static double share_of_find(const struct race *race, const struct entrant *entrant) {
    const struct shares *shares = &race->thresholds->shares;
    size_t band = 0;
    for (double least = 1e-2; band + 1 < LENGTH_OF(shares->by_done) && entrant->done <= least;
         least /= 100)
        band++;
    double by_done = entrant->done > 0 ? shares->by_done[band] : 1;
    for (uint32_t k = 0; k < race->size && by_done > shares->by_done_beside_promise; k++)
        if (race->entrants[k].running && race->entrants[k].promise == PROMISE_GOOD &&
            entrant != &race->entrants[k])
            by_done = shares->by_done_beside_promise;
    const bool won = race->last_winner == (uint32_t)(entrant - race->entrants);
    return entrant->method->share * shares->by_promise[entrant->promise] *
           (entrant->promise == PROMISE_GOOD && by_done < 1 ? 1 : by_done) *
           (won ? shares->last_winner : 1);
}

static double share_of(const struct race *race, const struct entrant *entrant) {
    const struct shares *shares = &race->thresholds->shares;
    const double leader = shares->leader * dlx_race_running(race);
    if (race->leader != DLX_NONE && entrant == &race->entrants[race->leader])
        return entrant->done > shares->well_under_way ? leader * shares->leader : leader;
    /* Beside a simplification, only the probe of a part runs, and only until a solution turns up.
     */
    if (race->leader != DLX_NONE)
        return entrant->method->kind == KIND_PROBE &&
                       race->entrants[race->leader].method->kind != KIND_ENGINE
                   ? leader
                   : 1;
    if (entrant->method->traits & HAS_STEADY_SHARE)
        return entrant->method->share;
    return race->purpose & (TO_COUNT | TO_COUNT_FOR_DRAWING) ? share_of_count(race, entrant)
                                                             : share_of_find(race, entrant);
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
    const enum outcome outcome = entrant->method->engine->run(entrant->state, work, &entrant->sink);
    statistics->engine_nodes[entrant - race->entrants] += nodes_without_engine(statistics) - before;
    move_counts(&statistics->engine_nodes[race->subtree_index], &statistics->subtree_nodes, 1);
    return outcome;
}

struct turn {
    struct race *race;
    struct runner runners[MAX_ENGINES];
    uint64_t step, work;
    struct statistics *statistics; /* for each thread */
};

static void rank_entrants(void *context) {
    struct turn *turn = context;
    for (uint32_t k = 0; k < turn->race->size; k++) {
        const struct entrant *entrant = &turn->race->entrants[k];
        turn->runners[k].sits_out = !entrant->running;
        if (entrant->running)
            turn->runners[k].due = (double)(entrant->work + 1) / share_of(turn->race, entrant);
    }
}

static uint64_t take_step(void *context, uint32_t index, uint32_t thread, pthread_mutex_t *lock) {
    struct turn *turn = context;
    struct entrant *entrant = &turn->race->entrants[index];
    const uint64_t least = turn->race->thresholds->least_race_turn;
    /* A full turn each would be far more than the share of those that back a leader up. */
    const bool is_short =
        turn->race->leader != DLX_NONE && index != turn->race->leader && turn->step > least;
    pthread_mutex_unlock(lock);
    const enum outcome outcome =
        run_entrant(turn->race, entrant, is_short ? least : turn->step, &turn->statistics[thread]);
    pthread_mutex_lock(lock);
    const uint64_t work = entrant->sink.work - entrant->work;
    turn->work += work;
    entrant->outcome = outcome;
    entrant->work = entrant->sink.work;
    entrant->done = entrant->sink.done;
    entrant->promise = entrant->sink.promise;
    return outcome == OUTCOME_PAUSED ? work : END_OF_TURN;
}

uint64_t dlx_race_turn(struct race *race, uint32_t jobs, uint64_t work,
                       struct statistics *statistics) {
    const uint32_t running = dlx_race_running(race), threads = jobs < running ? jobs : running;
    /* Otherwise the method whose turn it is has all the threads. */
    const bool side_by_side =
        threads > 1 && race->purpose & ANY_FINDING && race->leader == DLX_NONE;
    struct statistics *own = side_by_side ? calloc(threads, sizeof *own) : NULL;
    struct turn turn = {.race = race, .step = work, .statistics = own ? own : statistics};
    /* With jobs to spare the links start threads of their own, which short steps would not repay.
     */
    if (own && jobs <= running && work > race->thresholds->race_step)
        turn.step = race->thresholds->race_step;
    const struct scheduler scheduler = {turn.runners, race->size, &turn, rank_entrants, take_step};
    dlx_schedule(&scheduler, own ? threads : 1, own ? work : 1);
    for (uint32_t k = 0; own && k < threads; k++)
        move_statistics(statistics, &own[k]);
    free(own);
    return turn.work;
}
