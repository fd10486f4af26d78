/* Answering the caller's questions. Each search starts on the links, on one thread. One that lasts
 * may move to the tiling engine, or be shared among threads. */
#include "dlx/parallel/share.h"
#include "dlx/solver.h"

#include <stdlib.h>

/* Starting threads costs about as much as this many nodes. */
enum { NODES_BEFORE_THREADS = 4096 };

static int ascending(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static void keep_solution(void *context, const struct search *finder) {
    dlx_solver *solver = context;
    const struct links *links = &finder->links;
    uint32_t size = 0;
    for (; size < links->now.chosen; size++)
        solver->solution[size] = option_of(links, links->chosen[size]);
    for (size_t k = 0; k < finder->extra.count; k++)
        solver->solution[size++] = finder->extra.at[k];
    qsort(solver->solution, size, sizeof *solver->solution, ascending);
    solver->solution_size = size;
}

static bool caller_allows(void *context, double done, uint64_t nodes) {
    const dlx_solver *solver = context;
    const uint64_t limit = solver->settings.node_limit;
    if (limit && nodes > solver->nodes_at_call && nodes - solver->nodes_at_call >= limit)
        return false;
    return !solver->progress || solver->progress(solver->progress_user, done);
}

static bool suits_tiling(dlx_solver *solver) {
    const struct settings *settings = &solver->settings;
    if (solver->search.goal != GOAL_ONE || settings->engine == DLX_ENGINE_LINKS ||
        settings->branch != DLX_BRANCH_FEWEST || settings->parts > 1)
        return false;
    if (!solver->tiling_tried)
        solver->tiling = dlx_tiling_new(&solver->search.links, &solver->sweeps, settings);
    solver->tiling_tried = true;
    return solver->tiling != NULL;
}

/* Threads do not share a memo, so while it pays well, one thread is faster than several. */
static bool should_escalate(dlx_solver *solver) {
    const struct search *search = &solver->search;
    const uint64_t nodes = nodes_so_far(search) - search->nodes_at_start;
    /* Once the tiling engine is set up, it is the faster even for an easy question. */
    const bool eager = solver->settings.engine == DLX_ENGINE_BITS || solver->tiling;
    if ((eager || nodes >= LINKS_BUDGET) && suits_tiling(solver))
        return true;
    return solver->settings.jobs > 1 && nodes >= NODES_BEFORE_THREADS &&
           !dlx_memo_pays_well(search);
}

static bool go_on_alone(void *context) {
    dlx_solver *solver = context;
    const struct search *search = &solver->search;
    const double done = solver->progress && !search->census ? 1 - dlx_search_remaining(search) : 0;
    if (!caller_allows(solver, done > 0 ? done : 0, nodes_so_far(search)))
        return false;
    solver->escalating = solver->may_escalate && should_escalate(solver);
    return !solver->escalating;
}

static dlx_status begin(dlx_solver *solver, enum goal goal) {
    struct search *search = &solver->search;
    search->poll = (struct poll){go_on_alone, solver};
    search->memo.byte_limit = solver->settings.memory / (solver->settings.jobs > 1 ? 2 : 1);
    solver->may_escalate = solver->escalating = false;
    number_clear(&search->count);
    const dlx_status status = dlx_part_find_cut(search);
    if (status != DLX_OK)
        return status;
    solver->may_escalate = goal != GOAL_EACH && !solver->settings.observer;
    search->nodes_at_start = nodes_so_far(search);
    /* What the memo did for the last questions is the best guide to the next. */
    if (goal != GOAL_ONE || search->goal != GOAL_ONE) {
        search->nodes_at_trial = nodes_so_far(search);
        search->nodes_saved = 0;
    }
    dlx_search_begin(search, goal);
    return DLX_OK;
}

static dlx_status escalate(dlx_solver *solver) {
    struct search *search = &solver->search;
    const struct watcher watcher = {caller_allows, solver, keep_solution};
    if (!suits_tiling(solver))
        return dlx_share_search(search, &watcher);
    dlx_search_end(search);
    dlx_memo_free(&search->memo);
    const dlx_status status = dlx_tiling_solve(solver->tiling, search, &watcher);
    if (status == DLX_OK)
        keep_solution(solver, search);
    return status;
}

static dlx_status run_to_the_end(dlx_solver *solver, enum goal goal) {
    struct search *search = &solver->search;
    dlx_status status = begin(solver, goal);
    if (status != DLX_OK)
        return status;
    status = dlx_search_run(search);
    if (status == DLX_STOPPED && solver->escalating) {
        status = escalate(solver);
    } else {
        if (status == DLX_OK)
            keep_solution(solver, search);
        dlx_search_end(search);
    }
    return search->halt == DLX_NO_MEMORY && goal == GOAL_COUNT ? DLX_NO_MEMORY : status;
}

dlx_status dlx_solver_ask(dlx_solver *solver) {
    return run_to_the_end(solver, GOAL_ONE);
}

static void open_call(dlx_solver *solver) {
    dlx_solver_settle(solver);
    solver->nodes_at_call = nodes_so_far(&solver->search);
}

dlx_status dlx_solve(dlx_solver *solver) {
    open_call(solver);
    return dlx_solver_ask(solver);
}

dlx_status dlx_count(dlx_solver *solver, const char **decimal) {
    open_call(solver);
    if (solver->tiling)
        dlx_tiling_forget(solver->tiling); /* to leave the memory to the memo */
    const dlx_status status = run_to_the_end(solver, GOAL_COUNT);
    free(solver->count_text);
    solver->count_text = status == DLX_NO_MEMORY ? NULL : dlx_number_text(&solver->search.count);
    *decimal = solver->count_text;
    if (!solver->count_text)
        return DLX_NO_MEMORY;
    return status == DLX_NO_SOLUTION ? DLX_OK : status;
}

void dlx_start(dlx_solver *solver) {
    dlx_solver_settle(solver);
    solver->iterating = true;
}

dlx_status dlx_next(dlx_solver *solver) {
    if (!solver->iterating)
        return DLX_BAD_ARGUMENT;
    solver->nodes_at_call = nodes_so_far(&solver->search);
    dlx_status status = solver->searching ? DLX_OK : begin(solver, GOAL_EACH);
    if (status != DLX_OK)
        return status;
    solver->searching = true;
    status = dlx_search_run(&solver->search);
    if (status == DLX_OK)
        keep_solution(solver, &solver->search);
    return status;
}
