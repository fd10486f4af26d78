#include "dlx/plan/dispatch.h"

#include "dlx/core/report.h"

#include <string.h>

#define EACH_ENTRANT(entrant, dispatch)                                                            \
    for (struct entrant * (entrant) = (dispatch)->race.entrants;                                   \
         (entrant) < (dispatch)->race.entrants + (dispatch)->race.size; (entrant)++)
#define EACH_STEP(step, dispatch)                                                                  \
    for (const struct plan_step *(step) = (dispatch)->plan.steps;                                  \
         (step) < (dispatch)->plan.steps + (dispatch)->plan.step_count; (step)++)

void dlx_dispatch_init(struct dispatch *dispatch, struct links *links,
                       const struct settings *settings) {
    *dispatch = (struct dispatch){.links = links, .settings = settings, .winner = DLX_NONE};
    dlx_race_init(&dispatch->race, settings);
}

static void close_entrant(struct entrant *entrant) {
    if (entrant->state)
        entrant->method->engine->close(entrant->state);
    free_sink(&entrant->sink);
    *entrant = (struct entrant){.method = entrant->method};
}

void dlx_dispatch_close(struct dispatch *dispatch) {
    EACH_ENTRANT(entrant, dispatch)
        if (entrant->state || entrant->unsuited)
            close_entrant(entrant);
}

void dlx_dispatch_lifted(struct dispatch *dispatch, const struct assumption *assumption,
                         size_t remaining) {
    EACH_ENTRANT(entrant, dispatch)
        if (entrant->state && entrant->method->engine->lifted)
            entrant->method->engine->lifted(entrant->state, assumption, remaining);
}

void dlx_dispatch_pose(struct dispatch *dispatch, const struct question *question,
                       struct sink *sink) {
    struct facts facts = {entry_count(dispatch->links->matrix), question->reporter != NULL,
                          dispatch->was_hard && !question->is_one_of_many, 0};
    for (uint32_t k = 0; k < dispatch->race.size; k++)
        facts.ready |= (uint32_t)(dispatch->race.entrants[k].state != NULL) << k;
    dispatch->race.purpose = dlx_purpose_of(dispatch->settings, question);
    dispatch->plan = dlx_plan(dispatch->settings, dispatch->race.purpose, facts);
    dispatch->question = *question;
    dispatch->question.balance.max_empty = ANY_NUMBER_EMPTY;
    dispatch->root = dispatch->links->now;
    dispatch->stages_entered = dispatch->tried = 0;
    memset(dispatch->started, 0, sizeof dispatch->started);
    dispatch->work = dispatch->nodes = dispatch->listed = 0;
    dispatch->has_solution = false;
    dispatch->winner = dispatch->race.leader = DLX_NONE;
    clear_sink(sink);
}

static bool is_at_root(const struct dispatch *dispatch) {
    return dispatch->links->now.changes == dispatch->root.changes;
}

static void rewind_links(struct dispatch *dispatch) {
    if (!is_at_root(dispatch))
        report_undoing(dispatch->question.reporter, 0, dispatch->root, DLX_EVENT_BACK);
    dlx_links_undo(dispatch->links, dispatch->root);
}

void dlx_dispatch_end(struct dispatch *dispatch) {
    rewind_links(dispatch);
    EACH_ENTRANT(entrant, dispatch)
        entrant->running = false;
}

/* ---- Starting methods ---- */

static enum stage stage_now(const struct dispatch *dispatch) {
    return (enum stage)(dispatch->stages_entered - 1);
}

/* A leader gets most of the memory. The others divide the rest, or all of it, by their shares. */
static size_t memory_of(const struct dispatch *dispatch, uint32_t index, bool leads) {
    const struct method *methods = dispatch->settings->methods;
    const size_t all = dispatch->question.memory, column = dispatch->question.goal != GOAL_ONE;
    if (leads)
        return all - all / 8;
    uint32_t shares = methods[index].memory[column];
    EACH_STEP(step, dispatch)
        shares += step->leads || step->method == index ? 0 : methods[step->method].memory[column];
    return (dispatch->race.leader == DLX_NONE ? all : all / 8) / (shares ? shares : 1) *
           methods[index].memory[column];
}

/* Where engines that find run side by side, the base gets the threads that the others leave. */
static uint32_t jobs_of(const struct dispatch *dispatch, uint32_t index, bool leads) {
    const uint32_t jobs = dispatch->question.jobs, others = dlx_race_running(&dispatch->race);
    if (leads || dispatch->question.goal != GOAL_ONE || dispatch->race.leader != DLX_NONE)
        return jobs;
    return index == dispatch->plan.base && jobs > others ? jobs - others : 1;
}

/* Poses the question that `links` hold to a method. Returns NULL, or why it declines. */
static const char *start(struct dispatch *dispatch, uint32_t index, bool leads, struct links *links,
                         struct statistics *statistics) {
    struct entrant *entrant = &dispatch->race.entrants[index];
    const struct engine *engine = entrant->method->engine;
    struct question question = dispatch->question;
    question.links = links;
    question.memory = memory_of(dispatch, index, leads);
    question.jobs = jobs_of(dispatch, index, leads);
    question.services = dispatch->plan.services;
    if (stage_now(dispatch) < STAGE_HARD)
        question.services.components = NULL;
    /* The root is one node, so the copy of it that an engine searches hangs below it. */
    question.depth += entrant->method->kind == KIND_ENGINE || question.goal == GOAL_CHEAPEST;
    const char *reason = engine->pose(entrant->state, &question);
    statistics->declined[index] = reason;
    if (reason)
        return reason;
    statistics->has_run |= UINT32_C(1) << index;
    dispatch->started[stage_now(dispatch)] |= UINT32_C(1) << index;
    dlx_race_enter(entrant);
    return NULL;
}

static bool open_entrant(struct dispatch *dispatch, uint32_t index, struct statistics *statistics) {
    struct entrant *entrant = &dispatch->race.entrants[index];
    if (entrant->state || entrant->unsuited)
        return !entrant->unsuited;
    const char *reason = statistics->declined[index] =
        entrant->method->engine->open(dispatch->links, dispatch->settings, &entrant->state);
    entrant->unsuited = reason && strcmp(reason, TOO_LITTLE_MEMORY) != 0;
    return !reason;
}

/* Only the base searches on the solver's own links, so they are at the root unless it runs. */
static bool start_base(struct dispatch *dispatch, struct statistics *statistics) {
    const uint32_t base = dispatch->plan.base;
    return base != DLX_NONE && open_entrant(dispatch, base, statistics) &&
           !start(dispatch, base, false, dispatch->links, statistics);
}

static void give_lead(struct dispatch *dispatch, uint32_t index) {
    EACH_ENTRANT(entrant, dispatch)
        entrant->running = entrant == &dispatch->race.entrants[index];
    dispatch->race.leader = index;
    if (index == dispatch->plan.base)
        return;
    rewind_links(dispatch);
    if (dispatch->plan.base != DLX_NONE) /* it may yet back the leader up */
        dispatch->tried &= ~(UINT32_C(1) << dispatch->plan.base);
}

/* A leader can be far slower than what it stopped, so at the last stage the others come back with a
 * small share. A simplification runs them inside it, and needs only the base beside it. */
static bool is_due(const struct dispatch *dispatch, const struct plan_step *step) {
    const struct method *methods = dispatch->settings->methods;
    const uint32_t leader = dispatch->race.leader;
    if (dispatch->tried >> step->method & 1 || step->stage > stage_now(dispatch) ||
        (dispatch->has_solution && methods[step->method].kind == KIND_PROBE) ||
        (dispatch->listed && !dispatch->question.in_order))
        return false;
    if (leader == DLX_NONE)
        return true;
    /* One lucky solution would make the slower method the only one that may list. */
    if (dispatch->question.goal == GOAL_EACH && step->method == dispatch->plan.base)
        return false;
    if (step->backs_up && methods[step->method].kind == KIND_PROBE)
        return true;
    return stage_now(dispatch) == STAGE_VERY_HARD && !step->leads &&
           (step->backs_up || methods[leader].kind == KIND_ENGINE);
}

/* Starts the steps that are due, the base apart. False if a part could not be made. */
static bool start_newcomers(struct dispatch *dispatch, struct links *links,
                            struct statistics *statistics) {
    for (int leads = true; leads >= false; leads--)
        EACH_STEP(step, dispatch) {
            if (step->leads != leads || step->method == dispatch->plan.base ||
                !is_due(dispatch, step))
                continue;
            dispatch->tried |= UINT32_C(1) << step->method;
            const char *reason = open_entrant(dispatch, step->method, statistics)
                                     ? start(dispatch, step->method, leads, links, statistics)
                                 : dispatch->race.entrants[step->method].unsuited
                                     ? "unsuited"
                                     : TOO_LITTLE_MEMORY;
            if (!reason && leads)
                give_lead(dispatch, step->method);
            /* Going on without it would cut the problem into other parts. */
            if (reason && leads && dispatch->settings->parts > 1 &&
                strcmp(reason, TOO_LITTLE_MEMORY) == 0)
                return false;
        }
    return true;
}

/* The newcomers need the root. Early on, the base can give its links back and start afresh, which
 * saves a copy of them; at the hard stage it does so anyway, to use the services from the top. */
static bool may_restart_base(const struct dispatch *dispatch) {
    const enum goal goal = dispatch->question.goal;
    return dispatch->plan.base != DLX_NONE && goal != GOAL_CHEAPEST && !dispatch->listed &&
           (stage_now(dispatch) == STAGE_HARD ||
            (stage_now(dispatch) < STAGE_HARD && goal == GOAL_ONE));
}

/* False if the question cannot go on for want of memory. */
static bool admit_newcomers(struct dispatch *dispatch, struct statistics *statistics) {
    const uint32_t base = dispatch->plan.base;
    struct links copy = {0}, *links = dispatch->links;
    if (may_restart_base(dispatch)) {
        rewind_links(dispatch);
        dispatch->race.entrants[base].running = false;
        dispatch->tried &= ~(UINT32_C(1) << base);
    } else if (!is_at_root(dispatch)) {
        const bool fits = dlx_links_bytes(links->matrix) <= dispatch->question.memory / 2;
        links = fits && dlx_links_copy(&copy, links) ? &copy : NULL;
        if (links)
            dlx_links_undo(links, dispatch->root);
    }
    struct balance *balance = &dispatch->question.balance;
    const dlx_status weighed =
        links ? dlx_weigh_once(&dispatch->settings->weighings, links, balance) : DLX_NO_MEMORY;
    if (weighed != DLX_OK)
        balance->max_empty = ANY_NUMBER_EMPTY;
    /* If the weighings refute the root, the base finds that at its first node. */
    const bool fine = !links || (weighed == DLX_NO_SOLUTION && base != DLX_NONE) ||
                      start_newcomers(dispatch, links, statistics);
    dlx_links_free(&copy);
    return fine;
}

static bool enter_next_stage(struct dispatch *dispatch, struct statistics *statistics) {
    const uint32_t base = dispatch->plan.base;
    bool any = false;
    dispatch->stages_entered++;
    EACH_STEP(step, dispatch)
        any |= step->method != base && is_due(dispatch, step) &&
               (open_entrant(dispatch, step->method, statistics) || base == DLX_NONE);
    if (any && !admit_newcomers(dispatch, statistics))
        return false;
    EACH_STEP(step, dispatch)
        if (step->method == base && is_due(dispatch, step)) {
            dispatch->tried |= UINT32_C(1) << base;
            if (!dispatch->race.entrants[base].running && !start_base(dispatch, statistics))
                return false;
        }
    /* So that their memory is free for those that run. */
    if (stage_now(dispatch) >= STAGE_HARD || dispatch->race.leader != DLX_NONE)
        EACH_ENTRANT(entrant, dispatch)
            if (entrant->state && !entrant->running)
                close_entrant(entrant);
    return true;
}

/* What the memo learns in one case of many serves the others too, so it is given longer. */
static bool is_filling_memo(const struct dispatch *dispatch) {
    const uint32_t base = dispatch->plan.base;
    return dispatch->question.is_one_of_many && base != DLX_NONE &&
           dispatch->race.entrants[base].promise == PROMISE_GOOD;
}

static bool has_outgrown_stage(const struct dispatch *dispatch) {
    const struct thresholds *thresholds = &dispatch->settings->thresholds;
    const uint64_t hard = thresholds->work_before_race + thresholds->work_per_entry_before_race *
                                                             entry_count(dispatch->links->matrix);
    switch (dispatch->stages_entered) {
    case STAGE_FIRST:
        return true;
    case STAGE_NOT_EASY:
        return dispatch->nodes >= thresholds->easy_nodes || dispatch->work >= hard;
    case STAGE_HARD:
        /* Starting the others costs about as much again, which is lost if the end is near. */
        return dispatch->work >=
                   hard * (is_filling_memo(dispatch) ? thresholds->hard_to_very_hard : 1) &&
               (double)dispatch->work + dlx_race_work_left(&dispatch->race) >=
                   (double)(hard * thresholds->hard_to_worth_racing);
    case STAGE_VERY_HARD:
        return dispatch->work >= hard * thresholds->hard_to_very_hard;
    default:
        return false;
    }
}

/* ---- Results ---- */

static bool append_words(struct sink *sink, const uint32_t *words, size_t count) {
    if (!ARRAY_RESERVE(sink->solutions, count))
        return false;
    if (count)
        memcpy(sink->solutions.at + sink->solutions.count, words, count * sizeof *words);
    sink->solutions.count += count;
    return true;
}

/* In order, every method lists the same sequence, so each solution comes from whichever gets there
 * first. Otherwise the first method to list is the only one that may. */
static bool take_solutions(struct dispatch *dispatch, uint32_t index, struct sink *sink) {
    struct entrant *entrant = &dispatch->race.entrants[index];
    const uint32_t *words = entrant->sink.solutions.at;
    const size_t end = entrant->sink.solutions.count;
    size_t first_new = 0;
    for (size_t at = 0; at < end; at += words[at] + 1)
        if (++entrant->listed <= dispatch->listed)
            first_new = at + words[at] + 1;
    if (entrant->listed > dispatch->listed)
        dispatch->listed = entrant->listed;
    entrant->sink.solutions.count = 0;
    if (!dispatch->question.in_order && dispatch->question.goal != GOAL_ONE &&
        (dispatch->race.leader != index || dlx_race_running(&dispatch->race) > 1))
        give_lead(dispatch, index);
    return append_words(sink, words + first_new, end - first_new);
}

/* In any order, the first few solutions wait until a faster way to list has had its chance. */
static bool may_hold_back(const struct dispatch *dispatch, const struct entrant *entrant) {
    return dispatch->race.purpose == TO_LIST_IN_ANY_ORDER && dispatch->plan.step_count > 1 &&
           stage_now(dispatch) < STAGE_HARD && dispatch->race.leader == DLX_NONE &&
           entrant->outcome == OUTCOME_PAUSED && !is_full(&entrant->sink);
}

static int64_t cost_of_cheapest(const struct sink *sink, const dlx_matrix *matrix) {
    int64_t cost = sink->cheapest.count ? 0 : INT64_MAX;
    for (size_t k = 1; k < sink->cheapest.count; k++)
        cost += dlx_option_cost(matrix, sink->cheapest.at[k]);
    return cost;
}

/* Each method's bound holds, and the best solution may be any one's, until one of them lists. */
static bool take_costs(const struct dispatch *dispatch, const struct sink *from,
                       struct sink *sink) {
    const dlx_matrix *matrix = dispatch->links->matrix;
    sink->cost_bound = from->cost_bound > sink->cost_bound ? from->cost_bound : sink->cost_bound;
    return (!dispatch->listed &&
            cost_of_cheapest(from, matrix) >= cost_of_cheapest(sink, matrix)) ||
           pass_on_costs(sink, from);
}

/* Passes on what a method has reported. False when memory runs out. */
static bool take_results(struct dispatch *dispatch, uint32_t index, struct sink *sink) {
    struct entrant *entrant = &dispatch->race.entrants[index];
    const struct sink *own = &entrant->sink;
    const bool finished = entrant->outcome == OUTCOME_FINISHED;
    const enum goal goal = dispatch->question.goal;
    sink->done = entrant->done > sink->done ? entrant->done : sink->done;
    if (entrant->method->kind != KIND_PROBE)
        dispatch->has_solution |=
            own->solutions.count || own->cheapest.count || !number_is_zero(&own->count);
    if (goal == GOAL_COUNT)
        return !(finished || dlx_number_compare(&own->count, &sink->count) > 0) ||
               number_copy(&sink->count, &own->count);
    const bool lists =
        own->solutions.count && (finished || goal != GOAL_ONE) && !may_hold_back(dispatch, entrant);
    return (!lists || take_solutions(dispatch, index, sink)) &&
           (goal != GOAL_CHEAPEST || take_costs(dispatch, own, sink));
}

/* The base can answer any of its questions, so only it, and whoever alone may list, must stay. */
static enum outcome review(struct dispatch *dispatch, struct sink *sink) {
    struct race *race = &dispatch->race;
    sink->done = 0;
    for (uint32_t k = 0; k < race->size; k++) {
        struct entrant *entrant = &race->entrants[k];
        if (!entrant->running)
            continue;
        if (!take_results(dispatch, k, sink))
            return OUTCOME_NO_MEMORY;
        if (entrant->outcome == OUTCOME_FINISHED) {
            race->last_winner = dlx_race_running(race) > 1 ? k : race->last_winner;
            if (stage_now(dispatch) > STAGE_FIRST)
                dispatch->was_hard = entrant->method->stage >= STAGE_HARD;
            dispatch->winner = k;
            return OUTCOME_FINISHED;
        }
        const bool is_needless =
            entrant->method->kind == KIND_PROBE && dispatch->has_solution && k != race->leader;
        if (entrant->outcome == OUTCOME_PAUSED && !is_needless)
            continue;
        if (k == dispatch->plan.base ||
            (k == race->leader && (dispatch->listed || dispatch->plan.base == DLX_NONE)))
            return OUTCOME_NO_MEMORY;
        race->leader = k == race->leader ? DLX_NONE : race->leader;
        close_entrant(entrant);
    }
    return OUTCOME_PAUSED;
}

/* ---- Turns ---- */

static uint64_t turn_length(const struct dispatch *dispatch, uint64_t most) {
    const struct thresholds *thresholds = &dispatch->settings->thresholds;
    const uint64_t least =
        stage_now(dispatch) >= STAGE_HARD || dlx_race_running(&dispatch->race) > 1
            ? thresholds->least_race_turn
            : thresholds->least_turn;
    const uint64_t work = dispatch->work / 8 > least ? dispatch->work / 8 : least;
    most = most < thresholds->greatest_turn ? most : thresholds->greatest_turn;
    return work < most ? work : most;
}

/* Whether those that run might never answer. */
static bool needs_base(const struct dispatch *dispatch) {
    const uint32_t base = dispatch->plan.base;
    return !dlx_race_running(&dispatch->race) ||
           (stage_now(dispatch) >= STAGE_HARD && dispatch->race.leader == DLX_NONE &&
            base != DLX_NONE && !dispatch->race.entrants[base].running);
}

enum outcome dlx_dispatch_run(struct dispatch *dispatch, uint64_t work, struct sink *sink) {
    struct statistics *statistics = sink->statistics;
    const uint64_t nodes_before = statistics->totals[DLX_STAT_NODES];
    if (!dispatch->stages_entered && !dispatch->question.is_nested) {
        count_visit(statistics, 0);
        statistics->engine_nodes[dispatch->plan.base == DLX_NONE ? 0 : dispatch->plan.base]++;
    }
    while (has_outgrown_stage(dispatch))
        if (!enter_next_stage(dispatch, statistics))
            return OUTCOME_NO_MEMORY;
    if (needs_base(dispatch) && !start_base(dispatch, statistics))
        return OUTCOME_NO_MEMORY;
    const uint64_t done = dlx_race_turn(&dispatch->race, dispatch->question.jobs,
                                        turn_length(dispatch, work), statistics);
    dispatch->work += done;
    sink->work += done;
    dispatch->nodes += statistics->totals[DLX_STAT_NODES] - nodes_before;
    return review(dispatch, sink);
}

const void *dlx_dispatch_state_of_winner(const struct dispatch *dispatch,
                                         const struct engine *engine) {
    const struct entrant *winner =
        dispatch->winner == DLX_NONE ? NULL : &dispatch->race.entrants[dispatch->winner];
    return winner && winner->method->engine == engine ? winner->state : NULL;
}
