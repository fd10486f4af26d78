/* Making a solver, setting it up, and reading what it has counted. */
#include "dlx/api/solver.h"

#include "base/bit_words.h"
#include "dlx/plan/methods.h"

#include <stdlib.h>

uint32_t dlx_version(void) {
    return DLX_VERSION;
}

dlx_solver *dlx_solver_new(const dlx_matrix *matrix) {
    dlx_solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    solver->settings = dlx_default_settings();
    solver->sink.statistics = &solver->statistics;
    solver->reporter = (struct reporter){.links = &solver->links, .solution = &solver->solution};
    dlx_dispatch_init(&solver->dispatch, &solver->links, &solver->settings);
    dlx_solver_update_reports(solver);
    solver->forced = dlx_allocate_zeroed(words_for(dlx_option_count(matrix)), sizeof(uint64_t));
    if (!solver->forced || !dlx_solution_init(&solver->solution, matrix) ||
        !dlx_links_init(&solver->links, matrix)) {
        dlx_solver_free(solver);
        return NULL;
    }
    return solver;
}

/* The engines are set up for the settings as they were. */
static void close_engines(dlx_solver *solver) {
    dlx_dispatch_close(&solver->dispatch);
    forget_samples(solver);
}

void dlx_solver_free(dlx_solver *solver) {
    if (!solver)
        return;
    close_engines(solver);
    dlx_links_free(&solver->links);
    dlx_weighings_free(&solver->settings.weighings);
    free_orders(&solver->settings.orders);
    free(solver->assumptions.at);
    free(solver->forced);
    free_sink(&solver->sink);
    dlx_solution_free(&solver->solution);
    free(solver->count_text);
    free(solver);
}

/* The others are read afresh for each question. */
static bool bears_on_engines(dlx_setting setting) {
    return setting != DLX_SET_NODE_LIMIT && setting != DLX_SET_ANY_ORDER &&
           setting != DLX_SET_COUNT_LIMIT;
}

dlx_status dlx_set(dlx_solver *solver, dlx_setting setting, uint64_t value) {
    static const uint64_t greatest[] = {[DLX_SET_BRANCH] = DLX_BRANCH_TEXTBOOK,
                                        [DLX_SET_ENGINE] = DLX_ENGINE_FILL,
                                        [DLX_SET_JOBS] = 1024,
                                        [DLX_SET_MEMORY] = UINT64_MAX,
                                        [DLX_SET_MEMO] = 1,
                                        [DLX_SET_LEARNING] = 1,
                                        [DLX_SET_NODE_LIMIT] = UINT64_MAX,
                                        [DLX_SET_VECTORS] = 1,
                                        [DLX_SET_ANY_ORDER] = 1,
                                        [DLX_SET_SEED] = UINT64_MAX,
                                        [DLX_SET_COUNT_LIMIT] = UINT64_MAX};
    dlx_solver_settle(solver);
    if ((size_t)setting >= LENGTH_OF(greatest) || value > greatest[setting] ||
        (setting == DLX_SET_JOBS && value == 0))
        return DLX_BAD_ARGUMENT;
    if (bears_on_engines(setting))
        close_engines(solver);
    struct settings *settings = &solver->settings;
    switch (setting) {
    case DLX_SET_BRANCH:
        settings->branch = (dlx_branch)value;
        break;
    case DLX_SET_ENGINE:
        settings->engine = (dlx_engine)value;
        break;
    case DLX_SET_JOBS:
        settings->jobs = (uint32_t)value;
        break;
    case DLX_SET_MEMORY:
        settings->memory = value < SIZE_MAX / 2 ? (size_t)value : SIZE_MAX / 2;
        break;
    case DLX_SET_MEMO:
        settings->memo = value;
        break;
    case DLX_SET_LEARNING:
        settings->learning = value;
        break;
    case DLX_SET_NODE_LIMIT:
        settings->node_limit = value;
        break;
    case DLX_SET_VECTORS:
        settings->vectors = value;
        break;
    case DLX_SET_ANY_ORDER:
        settings->any_order = value;
        break;
    case DLX_SET_SEED:
        settings->seed = solver->sample_seed = value;
        settings->has_seed = true;
        break;
    case DLX_SET_COUNT_LIMIT:
        settings->count_limit = value;
        break;
    }
    return DLX_OK;
}

dlx_status dlx_set_part(dlx_solver *solver, uint32_t part, uint32_t parts) {
    dlx_solver_settle(solver);
    if (part >= parts || parts > 1000000)
        return DLX_BAD_ARGUMENT;
    solver->settings.part = part;
    solver->settings.parts = parts;
    close_engines(solver);
    return DLX_OK;
}

dlx_status dlx_branch_on(dlx_solver *solver, const uint32_t *items, uint32_t count) {
    dlx_solver_settle(solver);
    struct links *links = &solver->links;
    if (solver->assumptions.count)
        return DLX_BAD_ARGUMENT;
    for (uint32_t k = 0; k < count; k++)
        if (items[k] < links->matrix->primary_count || items[k] >= links->item_count ||
            links->matrix->items.at[items[k]].coloured)
            return DLX_BAD_ARGUMENT;
    if (!add_order(&solver->settings.orders, links, items, count))
        return DLX_NO_MEMORY;
    dlx_weighings_find_area(&solver->settings.weighings, links);
    close_engines(solver);
    return DLX_OK;
}

dlx_status dlx_add_weighing(dlx_solver *solver, const uint32_t *items, const int32_t *weights,
                            uint32_t count, const uint32_t *payers, uint32_t payer_count,
                            uint32_t modulus) {
    dlx_solver_settle(solver);
    const struct links *links = &solver->links;
    if (solver->assumptions.count)
        return DLX_BAD_ARGUMENT;
    const struct weighing_request request = {items, weights, count, payers, payer_count, modulus};
    const dlx_status status =
        dlx_weighings_add(&solver->settings.weighings, links->matrix, &request);
    dlx_weighings_find_area(&solver->settings.weighings, links);
    close_engines(solver);
    return status;
}

uint64_t dlx_price(const dlx_solver *solver, uint32_t weighing, uint32_t payer) {
    const struct weighings *weighings = &solver->settings.weighings;
    if (weighing >= weighings->all.count || payer >= solver->links.matrix->primary_count)
        return 0;
    return weighings->all.at[weighing].values[payer];
}

void dlx_on_progress(dlx_solver *solver, dlx_progress *progress, void *user) {
    dlx_solver_settle(solver);
    solver->progress = progress;
    solver->progress_user = user;
}

void dlx_observe(dlx_solver *solver, dlx_observer *observer, void *user) {
    solver->dispatch.question.reporter = NULL; /* the old observer hears no more */
    dlx_solver_settle(solver);
    solver->reporter.observer = observer;
    solver->reporter.user = user;
    solver->reporter.told = solver->links.now;
}

const uint32_t *dlx_solution(const dlx_solver *solver, uint32_t *size) {
    *size = solver->solution.size;
    return solver->solution.options;
}

uint64_t dlx_level_nodes(const dlx_solver *solver, uint32_t level) {
    return level < LEVEL_COUNT ? solver->statistics.level_nodes[level] : 0;
}

uint64_t dlx_stat(const dlx_solver *solver, dlx_statistic statistic) {
    const uint64_t *totals = solver->statistics.totals;
    if (statistic == DLX_STAT_BITS_NODES)
        return totals[DLX_STAT_NODES] - dlx_engine_at(solver, 0)->nodes;
    if (statistic != DLX_STAT_LEVELS)
        return (size_t)statistic < STATISTIC_COUNT ? totals[statistic] : 0;
    uint32_t levels = LEVEL_COUNT;
    while (levels && !dlx_level_nodes(solver, levels - 1))
        levels--;
    return levels;
}

/* A method that has run did suit the matrix, whatever it said of some smaller problem. */
void dlx_solver_update_reports(dlx_solver *solver) {
    const struct statistics *statistics = solver->sink.statistics;
    const struct race *race = &solver->dispatch.race;
    for (uint32_t k = 0; k < race->size; k++) {
        const uint64_t nodes = statistics->engine_nodes[k];
        const char *declined =
            k == race->subtree_index ? statistics->subtree_declined : statistics->declined[k];
        solver->reports[k] =
            (dlx_engine_report){race->entrants[k].method->engine->name, nodes,
                                nodes || statistics->has_run >> k & 1 ? NULL : declined};
    }
}

const dlx_engine_report *dlx_engine_at(const dlx_solver *solver, uint32_t index) {
    return index < solver->dispatch.race.size ? &solver->reports[index] : NULL;
}

const char *dlx_path(const dlx_solver *solver) {
    return solver->path;
}
