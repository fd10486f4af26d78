/* Answering the caller's questions: pose each to dispatch, and between its turns see to the
 * callbacks and the node limit. */
#include "dlx/api/solver.h"

/* No engine visits a node with less work, so a turn cut to this cannot pass a node limit by much.
 */
enum { LEAST_WORK_PER_NODE = 10 };

void dlx_solver_settle(dlx_solver *solver) {
    if (solver->searching)
        dlx_dispatch_end(&solver->dispatch);
    solver->searching = solver->iterating = false;
}

void dlx_solver_open_call(dlx_solver *solver) {
    dlx_solver_settle(solver);
    solver->nodes_at_call = solver->statistics.totals[DLX_STAT_NODES];
    solver->reporter.wants_to_stop = false;
}

struct question dlx_solver_question(dlx_solver *solver, enum goal goal) {
    return (struct question){.goal = goal,
                             .assumptions = solver->assumptions.at,
                             .assumption_count = solver->assumptions.count,
                             .reporter = reporter_of(solver),
                             .in_order = goal == GOAL_EACH && !solver->settings.any_order,
                             /* On one thread, ties in cost fall the same way on every run. */
                             .jobs = goal == GOAL_CHEAPEST ? 1 : solver->settings.jobs,
                             .memory = solver->settings.memory};
}

static uint64_t nodes_left(const dlx_solver *solver) {
    const uint64_t limit = solver->settings.node_limit;
    const uint64_t nodes = solver->statistics.totals[DLX_STAT_NODES] - solver->nodes_at_call;
    return !limit ? UINT64_MAX : nodes < limit ? limit - nodes : 0;
}

bool dlx_solver_may_go_on(dlx_solver *solver, double done) {
    const bool observer_stops = solver->reporter.wants_to_stop;
    solver->reporter.wants_to_stop = false;
    return !observer_stops && nodes_left(solver) > 0 &&
           (!solver->progress || solver->progress(solver->progress_user, done));
}

static void pose(dlx_solver *solver, const struct question *question) {
    forget_samples(solver); /* to leave the memory to the engines */
    solver->searching = true;
    solver->outcome = OUTCOME_PAUSED;
    solver->next_solution = 0;
    dlx_dispatch_pose(&solver->dispatch, question, &solver->sink);
}

static void take_turn(dlx_solver *solver) {
    const uint64_t nodes = nodes_left(solver), before = solver->sink.work;
    solver->outcome = dlx_dispatch_run(
        &solver->dispatch, nodes < UINT32_MAX ? nodes * LEAST_WORK_PER_NODE : UINT64_MAX,
        &solver->sink);
    solver->work += solver->sink.work - before;
    dlx_solver_update_reports(solver);
    if (solver->sink.work >= solver->most_work) {
        solver->most_work = solver->sink.work;
        dlx_dispatch_describe(&solver->dispatch, solver->path, sizeof solver->path);
    }
}

/* Runs turns until the sink has a solution, or the question has its answer. */
static dlx_status run(dlx_solver *solver) {
    while (solver->outcome == OUTCOME_PAUSED && !solver->sink.solutions.count) {
        if ((solver->work_limit && solver->sink.work >= solver->work_limit) ||
            !dlx_solver_may_go_on(solver, solver->sink.done))
            return DLX_STOPPED;
        take_turn(solver);
    }
    return solver->outcome == OUTCOME_NO_MEMORY ? DLX_NO_MEMORY : DLX_OK;
}

/* `found` is a size and that many options. */
static void keep_solution(dlx_solver *solver, const uint32_t *found) {
    dlx_solution_set(&solver->solution, &solver->links, solver->dispatch.root.chosen, found + 1,
                     found[0]);
}

/* The solution is checked against the matrix, so that a fault in an engine cannot go unseen. */
dlx_status dlx_solver_find(dlx_solver *solver, const struct question *question) {
    pose(solver, question);
    dlx_status status = run(solver);
    if (status == DLX_OK && solver->sink.solutions.count) {
        keep_solution(solver, solver->sink.solutions.at);
        status = dlx_solution_check(&solver->solution, solver->links.matrix);
        status = status == DLX_NO_SOLUTION ? DLX_INTERNAL_ERROR : status;
    } else if (status == DLX_OK) {
        status = DLX_NO_SOLUTION;
    }
    dlx_solver_settle(solver);
    return status;
}

dlx_status dlx_solve(dlx_solver *solver) {
    dlx_solver_open_call(solver);
    struct question question = dlx_solver_question(solver, GOAL_ONE);
    question.seeded = solver->settings.has_seed;
    return dlx_solver_find(solver, &question);
}

dlx_status dlx_solver_count(dlx_solver *solver, const struct question *question) {
    pose(solver, question);
    const dlx_status status = run(solver);
    dlx_solver_settle(solver);
    return status;
}

dlx_status dlx_count(dlx_solver *solver, const char **decimal) {
    dlx_solver_open_call(solver);
    struct question question = dlx_solver_question(solver, GOAL_COUNT);
    question.wanted = solver->settings.count_limit;
    dlx_status status = dlx_solver_count(solver, &question);
    struct number *count = &solver->sink.count;
    if (status != DLX_NO_MEMORY && question.wanted && dlx_number_reaches(count, question.wanted))
        status = number_set(count, question.wanted) ? DLX_OK : DLX_NO_MEMORY;
    free(solver->count_text);
    solver->count_text = status == DLX_NO_MEMORY ? NULL : dlx_number_text(count);
    *decimal = solver->count_text;
    return solver->count_text ? status : DLX_NO_MEMORY;
}

void dlx_start(dlx_solver *solver) {
    dlx_solver_open_call(solver);
    solver->iterating = true;
    solver->listing = GOAL_EACH;
    solver->wanted = 0;
}

void dlx_start_cheapest(dlx_solver *solver, uint64_t wanted) {
    dlx_start(solver);
    solver->listing = GOAL_CHEAPEST;
    solver->wanted = wanted;
}

dlx_status dlx_next(dlx_solver *solver) {
    const bool cheapest = solver->listing == GOAL_CHEAPEST;
    if (!solver->iterating || (cheapest && solver->settings.parts > 1))
        return DLX_BAD_ARGUMENT;
    if (cheapest && !solver->wanted)
        return DLX_NO_SOLUTION;
    solver->nodes_at_call = solver->statistics.totals[DLX_STAT_NODES];
    if (!solver->searching) {
        struct question question = dlx_solver_question(solver, solver->listing);
        question.wanted = solver->wanted;
        pose(solver, &question);
    }
    struct sink *sink = &solver->sink;
    if (solver->next_solution == sink->solutions.count)
        solver->next_solution = sink->solutions.count = 0;
    const dlx_status status = run(solver);
    if (status == DLX_STOPPED && sink->cheapest.count)
        keep_solution(solver, sink->cheapest.at);
    if (status != DLX_OK)
        return status;
    if (!sink->solutions.count)
        return DLX_NO_SOLUTION;
    keep_solution(solver, sink->solutions.at + solver->next_solution);
    solver->next_solution += sink->solutions.at[solver->next_solution] + 1;
    return DLX_OK;
}

/* The costs' absolute values add up to an int64_t, so none of these sums can wrap. */
int64_t dlx_cost_bound(const dlx_solver *solver, bool *found) {
    const struct links *links = &solver->links;
    const bool under_way = solver->searching && solver->listing == GOAL_CHEAPEST;
    *found = under_way && solver->sink.cheapest.count > 0;
    int64_t all_negative = 0, forced = 0, forced_negative = 0;
    for (uint32_t option = 0; option < dlx_option_count(links->matrix); option++)
        if (dlx_option_cost(links->matrix, option) < 0)
            all_negative += dlx_option_cost(links->matrix, option);
    for (uint32_t k = 0; under_way && k < solver->dispatch.root.chosen; k++) {
        const int64_t cost = dlx_option_cost(links->matrix, option_of(links, links->chosen[k]));
        forced += cost;
        forced_negative += cost < 0 ? cost : 0;
    }
    const int64_t least = all_negative - forced_negative;
    const int64_t bound =
        under_way && solver->sink.cost_bound > least ? solver->sink.cost_bound : least;
    return forced > 0 && bound > INT64_MAX - forced ? INT64_MAX : forced + bound;
}
