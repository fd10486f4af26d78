#include "dlx/plan/dispatch.h"

#include "dlx/core/report.h"
#include "dlx/engines/backtrack/backtrack.h"
#include "dlx/engines/backtrack/bits/bits.h"
#include "dlx/engines/cheapest/cheapest.h"
#include "dlx/engines/clauses/clauses.h"
#include "dlx/engines/restarts/restarts.h"
#include "dlx/engines/sweep/sweep.h"
#include "dlx/engines/tiling/tiling.h"
#include "dlx/plan/simplified.h"

#include <assert.h>
#include <string.h>

/* What an engine is allowed by, besides its goals. */
enum permit { ALWAYS, WITH_MEMO, WITH_LEARNING };

struct role {
    const struct engine *engine;
    dlx_engine name; /* the setting that has it start at once; DLX_ENGINE_AUTO if none does */
    enum stage stage;
    enum permit permit;
    uint32_t share;   /* of the work in a race; 0 if it takes the question over, alone */
    uint32_t eighths; /* of the memory */
};

/* To add an engine, add its line. Those that take over are asked in this order. The engines that
 * can run at the same time must not have more than eight eighths of the memory between them. */
static const struct role roles[] = {
    {&dlx_links_engine, DLX_ENGINE_LINKS, STAGE_FIRST, ALWAYS, 3, 0},
    {&dlx_bits_engine, DLX_ENGINE_AUTO, STAGE_NEVER, ALWAYS, 0, 0},
    {&dlx_tiling_engine, DLX_ENGINE_BITS, STAGE_NOT_EASY, ALWAYS, 0, 8},
    {&dlx_product_engine, DLX_ENGINE_AUTO, STAGE_HARD, WITH_MEMO, 0, 8},
    {&dlx_rewrite_engine, DLX_ENGINE_AUTO, STAGE_HARD, WITH_LEARNING, 0, 8},
    {&dlx_symmetry_engine, DLX_ENGINE_AUTO, STAGE_HARD, WITH_LEARNING, 0, 8},
    {&dlx_sweep_engine, DLX_ENGINE_SWEEP, STAGE_HARD, WITH_MEMO, 3, 5},
    {&dlx_restarts_engine, DLX_ENGINE_RESTARTS, STAGE_HARD, WITH_LEARNING, 3, 3},
    {&dlx_clauses_engine, DLX_ENGINE_CLAUSES, STAGE_HARD, WITH_LEARNING, 2, 3},
    {&dlx_cheapest_engine, DLX_ENGINE_AUTO, STAGE_FIRST, ALWAYS, 0, 8},
};
enum { LINKS, ROLE_COUNT = LENGTH_OF(roles) };
_Static_assert((int)ROLE_COUNT <= (int)MAX_ENGINES, "the statistics have a place for each engine");

static uint32_t index_of(const struct engine *engine) {
    uint32_t index = 0;
    while (roles[index].engine != engine)
        index++;
    return index;
}

void dlx_dispatch_init(struct dispatch *dispatch, struct links *links,
                       const struct settings *settings) {
    dispatch->links = links;
    dispatch->settings = settings;
    dispatch->race.size = ROLE_COUNT;
    dispatch->race.subtree_index = index_of(&dlx_bits_engine);
    dispatch->race.last_winner = DLX_NONE;
    for (uint32_t k = 0; k < ROLE_COUNT; k++) {
        dispatch->race.entrants[k] = (struct entrant){.engine = roles[k].engine};
        dispatch->reports[k] = (dlx_engine_report){.name = roles[k].engine->name};
    }
}

static void close_entrant(struct entrant *entrant) {
    if (entrant->state)
        entrant->engine->close(entrant->state);
    free_sink(&entrant->sink);
    *entrant = (struct entrant){.engine = entrant->engine};
}

void dlx_dispatch_close(struct dispatch *dispatch) {
    for (uint32_t k = 0; k < dispatch->race.size; k++)
        if (dispatch->race.entrants[k].state || dispatch->race.entrants[k].unsuited)
            close_entrant(&dispatch->race.entrants[k]);
}

void dlx_dispatch_lifted(struct dispatch *dispatch, const struct assumption *assumption,
                         size_t remaining) {
    for (uint32_t k = 0; k < ROLE_COUNT; k++) {
        const struct entrant *entrant = &dispatch->race.entrants[k];
        if (entrant->state && entrant->engine->lifted)
            entrant->engine->lifted(entrant->state, assumption, remaining);
    }
}

/* ---- Who may work on the question ---- */

/* Traces, the rule "first" and the setting "links" ask for the links and nothing else. */
static bool is_links_only(const struct dispatch *dispatch) {
    const struct settings *settings = dispatch->settings;
    return dispatch->question.reporter || settings->branch != DLX_BRANCH_FEWEST ||
           settings->engine == DLX_ENGINE_LINKS;
}

static bool is_permitted(const struct settings *settings, const struct role *role) {
    return settings->engine == DLX_ENGINE_AUTO &&
           (role->permit == ALWAYS ||
            (role->permit == WITH_MEMO ? settings->memo : settings->learning));
}

/* A count up to a small limit is like a search for one solution, and one for drawing needs the
 * sweep to see the whole problem. */
static bool is_of_use(const struct dispatch *dispatch, const struct role *role) {
    const struct question *question = &dispatch->question;
    if (question->goal != GOAL_COUNT)
        return true;
    if (is_short_count(dispatch->settings, question))
        return role->name != DLX_ENGINE_SWEEP;
    return role->name != DLX_ENGINE_CLAUSES && (role->share || !question->for_drawing);
}

/* The stage at which an engine other than the links is asked. */
static enum stage stage_of(const struct dispatch *dispatch, uint32_t index) {
    const struct role *role = &roles[index];
    const struct settings *settings = dispatch->settings;
    const struct question *question = &dispatch->question;
    const struct entrant *entrant = &dispatch->race.entrants[index];
    if (!(role->engine->goals & question->goal))
        return STAGE_NEVER;
    if (!(roles[LINKS].engine->goals & question->goal))
        return STAGE_FIRST;
    /* The parts and the order of solutions are those of the links' own tree. */
    if (entrant->unsuited || is_links_only(dispatch) || settings->parts > 1 || question->in_order ||
        dispatch->has_listed)
        return STAGE_NEVER;
    /* Only a search that starts at random can follow a seed. The others join it if it proves hard.
     */
    if (question->seeded && dispatch->stage == STAGE_FIRST &&
        settings->engine != DLX_ENGINE_CLAUSES)
        return role->name == DLX_ENGINE_RESTARTS ? STAGE_FIRST : STAGE_NEVER;
    if (settings->engine != DLX_ENGINE_AUTO && settings->engine == role->name)
        return STAGE_FIRST;
    if (!is_permitted(settings, role) || !is_of_use(dispatch, role))
        return STAGE_NEVER;
    /* Once it is set up, such an engine is the faster even for an easy question. */
    const bool ready = entrant->state && dispatch->stage == STAGE_FIRST;
    return role->stage == STAGE_NOT_EASY && ready ? STAGE_FIRST : role->stage;
}

static size_t memory_of(const struct dispatch *dispatch, uint32_t index) {
    uint32_t eighths = roles[index].eighths;
    if (index == LINKS) {
        eighths = 8;
        for (uint32_t k = LINKS + 1; k < ROLE_COUNT; k++)
            if (roles[k].share && stage_of(dispatch, k) != STAGE_NEVER)
                eighths -= roles[k].eighths;
    }
    return dispatch->question.memory / 8 * eighths;
}

/* ---- Starting engines ---- */

static bool open_entrant(struct dispatch *dispatch, uint32_t index) {
    struct entrant *entrant = &dispatch->race.entrants[index];
    if (entrant->state)
        return true;
    const char *reason =
        entrant->engine->open(dispatch->links, dispatch->settings, &entrant->state);
    dispatch->reports[index].declined = reason;
    entrant->unsuited = reason && index != LINKS && strcmp(reason, TOO_LITTLE_MEMORY) != 0;
    return !reason;
}

static bool start(struct dispatch *dispatch, uint32_t index, uint32_t jobs) {
    struct entrant *entrant = &dispatch->race.entrants[index];
    if (!open_entrant(dispatch, index))
        return false;
    struct question question = dispatch->question;
    question.memory = memory_of(dispatch, index);
    question.jobs = jobs;
    const bool delegates = index == LINKS && !is_links_only(dispatch);
    const bool splits = delegates && dispatch->stage == STAGE_HARD && question.goal == GOAL_COUNT &&
                        is_permitted(dispatch->settings, &roles[index_of(&dlx_product_engine)]);
    question.subtree_engine = delegates ? &dlx_bits_engine : NULL;
    question.split_engine = splits ? &dlx_product_engine : NULL;
    const char *reason = entrant->engine->pose(entrant->state, &question);
    dispatch->reports[index].declined = reason;
    clear_sink(&entrant->sink);
    entrant->running = !reason;
    entrant->outcome = OUTCOME_PAUSED;
    entrant->share = roles[index].share ? roles[index].share : 1;
    entrant->work = 0;
    entrant->done = 0;
    entrant->promise = PROMISE_UNKNOWN;
    return !reason;
}

static void rewind_links(struct dispatch *dispatch) {
    if (dispatch->links->now.changes != dispatch->root.changes)
        report_undoing(dispatch->question.reporter, 0, dispatch->root, DLX_EVENT_BACK);
    dlx_links_undo(dispatch->links, dispatch->root);
    for (uint32_t k = 0; k < ROLE_COUNT; k++)
        dispatch->race.entrants[k].running = false;
}

/* So that their memory is free for those that run. */
static void close_the_idle(struct dispatch *dispatch) {
    for (uint32_t k = 0; k < ROLE_COUNT; k++) {
        struct entrant *entrant = &dispatch->race.entrants[k];
        if (entrant->state && !entrant->running)
            close_entrant(entrant);
    }
}

/* Works out the balance for the other engines. False if the weighings refute the subproblem, which
 * the links will then find at their first node. */
static bool weigh(struct dispatch *dispatch) {
    struct balance *balance = &dispatch->question.balance;
    const bool holds =
        dlx_weigh_once(&dispatch->settings->weighings, dispatch->links, balance) == DLX_OK;
    if (!holds)
        balance->max_empty = ANY_NUMBER_EMPTY;
    return holds;
}

static bool has_newcomer(struct dispatch *dispatch, enum stage stage) {
    for (uint32_t k = LINKS + 1; k < ROLE_COUNT; k++)
        if (stage_of(dispatch, k) == stage && open_entrant(dispatch, k))
            return true;
    return false;
}

/* Starts the question afresh with the engines of this stage. The work on the links is lost, but it
 * is little beside what is to come. */
static void enter_stage(struct dispatch *dispatch, enum stage stage) {
    dispatch->stage = stage;
    if (stage != STAGE_FIRST && !has_newcomer(dispatch, stage)) {
        if (stage == STAGE_HARD)
            close_the_idle(dispatch);
        return;
    }
    rewind_links(dispatch);
    const bool for_links = roles[LINKS].engine->goals & dispatch->question.goal;
    const bool weighed = has_newcomer(dispatch, stage) && (weigh(dispatch) || !for_links);
    const uint32_t jobs = dispatch->question.jobs;
    for (uint32_t k = LINKS + 1; weighed && k < ROLE_COUNT; k++)
        if (stage_of(dispatch, k) == stage && (stage == STAGE_FIRST || !roles[k].share) &&
            start(dispatch, k, jobs)) {
            const bool may_be_joined = dispatch->question.seeded && stage == STAGE_FIRST;
            dispatch->stage = may_be_joined ? STAGE_NOT_EASY : STAGE_NEVER;
            close_the_idle(dispatch);
            return;
        }
    for (uint32_t k = LINKS + 1; weighed && stage != STAGE_FIRST && k < ROLE_COUNT; k++)
        if (stage_of(dispatch, k) == stage && roles[k].share)
            start(dispatch, k, 1);
    const uint32_t others =
        dispatch->question.goal == GOAL_ONE ? dlx_race_running(&dispatch->race) : 0;
    if (for_links)
        start(dispatch, LINKS, jobs > others ? jobs - others : 1);
    if (stage == STAGE_HARD)
        close_the_idle(dispatch);
}

void dlx_dispatch_pose(struct dispatch *dispatch, const struct question *question,
                       struct sink *sink) {
    dispatch->question = *question;
    dispatch->question.links = dispatch->links;
    dispatch->root = dispatch->links->now;
    dispatch->has_listed = false;
    dispatch->work = dispatch->nodes = 0;
    dispatch->root_visits = question->depth > 0; /* a nested question starts at a known node */
    clear_sink(sink);
    enter_stage(dispatch, STAGE_FIRST);
}

void dlx_dispatch_end(struct dispatch *dispatch) {
    rewind_links(dispatch);
}

/* ---- Turns ---- */

static void advance_stage(struct dispatch *dispatch) {
    const struct thresholds *thresholds = &dispatch->settings->thresholds;
    if (dispatch->stage == STAGE_FIRST && dispatch->nodes >= thresholds->easy_nodes)
        enter_stage(dispatch, STAGE_NOT_EASY);
    if (dispatch->stage == STAGE_NOT_EASY &&
        dispatch->work >= thresholds->work_before_race + thresholds->work_per_entry_before_race *
                                                             entry_count(dispatch->links->matrix))
        enter_stage(dispatch, STAGE_HARD);
}

static uint64_t turn_length(const struct dispatch *dispatch, uint64_t most) {
    const struct thresholds *thresholds = &dispatch->settings->thresholds;
    const uint64_t least =
        dispatch->stage == STAGE_HARD ? thresholds->least_race_turn : thresholds->least_turn;
    const uint64_t work = dispatch->work / 8 > least ? dispatch->work / 8 : least;
    most = most < thresholds->greatest_turn ? most : thresholds->greatest_turn;
    return work < most ? work : most;
}

/* Every engine, and every fresh start, comes by the root. It is still one node. */
static void count_root_once(struct dispatch *dispatch, struct statistics *statistics,
                            uint64_t visits) {
    const uint32_t level = dispatch->question.depth;
    uint64_t repeats = visits - (visits && !dispatch->root_visits);
    dispatch->root_visits += visits;
    if (level >= LEVEL_COUNT - 1)
        return;
    statistics->level_nodes[level] -= repeats;
    statistics->totals[DLX_STAT_NODES] -= repeats;
    for (uint32_t k = ROLE_COUNT; k-- > 0;) {
        const uint64_t own =
            dispatch->race.entrants[k].running || k == LINKS ? statistics->engine_nodes[k] : 0;
        const uint64_t taken = own < repeats ? own : repeats;
        statistics->engine_nodes[k] -= taken;
        repeats -= taken;
    }
}

static bool append_solutions(struct sink *sink, struct sink *from) {
    const size_t words = from->solutions.count;
    from->solutions.count = 0;
    if (!ARRAY_RESERVE(sink->solutions, words))
        return false;
    if (words)
        memcpy(sink->solutions.at + sink->solutions.count, from->solutions.at,
               words * sizeof(uint32_t));
    sink->solutions.count += words;
    return true;
}

static bool copy_cheapest(struct sink *sink, const struct sink *from) {
    sink->cost_bound = from->cost_bound;
    sink->cheapest.count = 0;
    if (!ARRAY_RESERVE(sink->cheapest, from->cheapest.count))
        return false;
    for (; sink->cheapest.count < from->cheapest.count; sink->cheapest.count++)
        sink->cheapest.at[sink->cheapest.count] = from->cheapest.at[sink->cheapest.count];
    return true;
}

/* Passes on what an engine has reported. Only one at a time lists solutions. */
static bool take_results(struct dispatch *dispatch, struct entrant *entrant, struct sink *sink) {
    const bool finished = entrant->outcome == OUTCOME_FINISHED;
    sink->done = entrant->done > sink->done ? entrant->done : sink->done;
    if (dispatch->question.goal == GOAL_COUNT)
        return !(finished || dlx_number_compare(&entrant->sink.count, &sink->count) > 0) ||
               number_copy(&sink->count, &entrant->sink.count);
    if (dispatch->question.goal == GOAL_ONE && !finished)
        return true;
    dispatch->has_listed |= entrant->sink.solutions.count > 0;
    return copy_cheapest(sink, &entrant->sink) && append_solutions(sink, &entrant->sink);
}

/* The links can answer any of their goals, so only they may not drop out. */
static enum outcome review(struct dispatch *dispatch, struct sink *sink) {
    struct race *race = &dispatch->race;
    sink->done = 0;
    for (uint32_t k = 0; k < ROLE_COUNT; k++) {
        struct entrant *entrant = &race->entrants[k];
        if (!entrant->running)
            continue;
        if (!take_results(dispatch, entrant, sink) ||
            (k == LINKS && entrant->outcome == OUTCOME_NO_MEMORY))
            return OUTCOME_NO_MEMORY;
        if (entrant->outcome == OUTCOME_FINISHED) {
            race->last_winner = dlx_race_running(race) > 1 ? k : race->last_winner;
            dispatch->winner = k;
            return OUTCOME_FINISHED;
        }
        if (entrant->outcome != OUTCOME_PAUSED) {
            dispatch->reports[k].declined = TOO_LITTLE_MEMORY;
            close_entrant(entrant);
        }
    }
    return OUTCOME_PAUSED;
}

void dlx_dispatch_update_reports(struct dispatch *dispatch, const struct statistics *statistics) {
    for (uint32_t k = 0; k < ROLE_COUNT; k++)
        dispatch->reports[k].nodes = statistics->engine_nodes[k];
    dlx_engine_report *subtrees = &dispatch->reports[dispatch->race.subtree_index];
    subtrees->declined = subtrees->nodes ? NULL : statistics->subtree_declined;
}

enum outcome dlx_dispatch_run(struct dispatch *dispatch, uint64_t work, struct sink *sink) {
    const struct question *question = &dispatch->question;
    struct statistics *statistics = sink->statistics;
    if (dlx_race_running(&dispatch->race))
        advance_stage(dispatch);
    if (!dlx_race_running(&dispatch->race) &&
        (dispatch->has_listed || !(roles[LINKS].engine->goals & question->goal) ||
         !start(dispatch, LINKS, question->jobs)))
        return OUTCOME_NO_MEMORY;
    const uint64_t *at_root =
        &statistics->level_nodes[question->depth < LEVEL_COUNT ? question->depth : LEVEL_COUNT - 1];
    const uint64_t nodes_before = statistics->totals[DLX_STAT_NODES], visits_before = *at_root;
    const uint64_t done = dlx_race_turn(
        &dispatch->race, is_short_count(dispatch->settings, question) ? GOAL_ONE : question->goal,
        question->jobs, turn_length(dispatch, work), statistics);
    count_root_once(dispatch, statistics, *at_root - visits_before);
    dispatch->work += done;
    sink->work += done;
    dispatch->nodes += statistics->totals[DLX_STAT_NODES] - nodes_before;
    dlx_dispatch_update_reports(dispatch, statistics);
    return review(dispatch, sink);
}

const void *dlx_dispatch_state_of_winner(const struct dispatch *dispatch,
                                         const struct engine *engine) {
    const struct entrant *winner = &dispatch->race.entrants[dispatch->winner];
    return winner->engine == engine ? winner->state : NULL;
}
