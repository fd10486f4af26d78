/* Drawing a solution: count them all, pick a rank below the count, and find the solution of that
 * rank in the order of sweep/schedule.h. Every rank is equally likely, so every solution is.
 *
 * If the sweep engine did the count, it can read that solution off. If the solutions are few, they
 * are listed and sorted. Otherwise each option in turn is forced and its solutions are counted,
 * which tells whether the rank lies among them. The order is the same each way, so the draws do not
 * depend on which engine was the faster. */
#include "dlx/api/solver.h"
#include "dlx/engines/sweep/schedule.h"
#include "dlx/engines/sweep/sweep.h"
#include "dlx/plan/inner.h"

#include <string.h>

/* The counts made so far, as a tree of the decisions that led to them. */
struct known {
    struct number with; /* solutions that hold the option at hand */
    uint32_t next[2];   /* after passing over it, and after taking it; 0 if unknown */
};

struct sampler {
    struct subproblem copy;
    dlx_solver *solver; /* for the copy */
    struct number total, rank, left, with;
    const void *sweep; /* the sweep engine's state, if it can select */
    struct schedule schedule;
    /* If they are listed: each solution as its options' places in the schedule, ascending, and then
     * DLX_NONE; and pointers to those, by rank. */
    ARRAY(uint32_t) listed;
    const uint32_t **by_rank;
    ARRAY(struct known) known; /* the first only points at the root */
    uint32_t last, last_way;   /* the place in it; `last` is DLX_NONE below its leaves */
    size_t known_bytes;
};

static void free_sampler(struct sampler *sampler) {
    if (!sampler)
        return;
    dlx_solver_free(sampler->solver);
    dlx_subproblem_free(&sampler->copy);
    dlx_schedule_free(&sampler->schedule);
    for (size_t k = 0; k < sampler->known.count; k++)
        number_free(&sampler->known.at[k].with);
    free(sampler->known.at);
    free(sampler->listed.at);
    free((void *)sampler->by_rank);
    number_free(&sampler->total);
    number_free(&sampler->rank);
    number_free(&sampler->left);
    number_free(&sampler->with);
    free(sampler);
}

static bool ask_outer(void *user, double done) {
    return dlx_solver_may_go_on(user, done);
}

static dlx_status count_inner(struct sampler *sampler, bool for_drawing, struct number *count) {
    struct question question = dlx_solver_question(sampler->solver, GOAL_COUNT);
    question.for_drawing = for_drawing;
    const dlx_status status = dlx_solver_count(sampler->solver, &question);
    return status != DLX_OK || number_copy(count, &sampler->solver->sink.count) ? status
                                                                                : DLX_NO_MEMORY;
}

/* Its draws are so much the cheaper that it gets several times the work after losing the count. */
static dlx_status give_sweep_a_chance(struct sampler *sampler) {
    enum { WORK_PER_ENTRY = 300 };
    dlx_solver *solver = sampler->solver;
    const uint64_t limit =
        4 * solver->sink.work + (uint64_t)WORK_PER_ENTRY * entry_count(solver->links.matrix) + 1;
    solver->settings.engine = DLX_ENGINE_SWEEP;
    solver->work_limit = limit;
    const dlx_status status = count_inner(sampler, true, &sampler->with);
    solver->settings.engine = DLX_ENGINE_AUTO;
    solver->work_limit = 0;
    return status == DLX_STOPPED && solver->sink.work >= limit ? DLX_OK : status;
}

static bool make_schedule(struct sampler *sampler) {
    struct ordering ordering;
    const bool made = dlx_ordering_init(&ordering, &sampler->copy.matrix) &&
                      dlx_schedule_init(&sampler->schedule, &ordering);
    dlx_ordering_free(&ordering);
    return made && ARRAY_PUSH(sampler->known, (struct known){0});
}

static int compare_places(const void *left, const void *right) {
    const uint32_t first = *(const uint32_t *)left, second = *(const uint32_t *)right;
    return (first > second) - (first < second);
}

static int compare_solutions(const void *left, const void *right) {
    const uint32_t *first = *(const uint32_t *const *)left,
                   *second = *(const uint32_t *const *)right;
    for (; *first == *second && *first != DLX_NONE; first++)
        second++;
    return compare_places(first, second);
}

/* A count that took so long for each solution met them one by one, as a list would. */
static bool is_worth_listing(const struct sampler *sampler) {
    const dlx_solver *solver = sampler->solver;
    const uint64_t longest = (uint64_t)dlx_option_count(solver->links.matrix) + 3;
    uint64_t size = 3;
    for (uint32_t item = 0; item < solver->links.matrix->primary_count; item++)
        size += dlx_item_max(solver->links.matrix, item);
    size = size < longest ? size : longest;
    return !dlx_number_reaches(&sampler->total, 1 + solver->sink.work / WORK_PER_LISTED_SOLUTION) &&
           !dlx_number_reaches(&sampler->total, sampler->known_bytes / sizeof(uint32_t) / size);
}

static bool add_to_list(struct sampler *sampler, const uint32_t *places) {
    const struct solution *solution = &sampler->solver->solution;
    if (!ARRAY_RESERVE(sampler->listed, (size_t)solution->size + 1))
        return false;
    uint32_t *own = sampler->listed.at + sampler->listed.count;
    for (uint32_t k = 0; k < solution->size; k++)
        own[k] = places[solution->options[k]];
    qsort(own, solution->size, sizeof *own, compare_places);
    own[solution->size] = DLX_NONE;
    sampler->listed.count += (size_t)solution->size + 1;
    return true;
}

static dlx_status list_by_rank(struct sampler *sampler) {
    const size_t total = (size_t)sampler->total.low;
    const uint32_t options = dlx_option_count(&sampler->copy.matrix);
    uint32_t *places = dlx_allocate(options, sizeof *places);
    sampler->by_rank = (const uint32_t **)dlx_allocate(total, sizeof *sampler->by_rank);
    dlx_status status = places && sampler->by_rank ? DLX_OK : DLX_NO_MEMORY;
    for (size_t step = 0; places && step < sampler->schedule.steps.count; step++)
        for (uint32_t k = sampler->schedule.steps.at[step].first;
             k < sampler->schedule.steps.at[step].end; k++)
            places[sampler->schedule.options[k]] = k;
    sampler->solver->settings.any_order = true;
    dlx_start(sampler->solver);
    for (size_t k = 0; status == DLX_OK && k < total; k++)
        if ((status = dlx_next(sampler->solver)) == DLX_OK && !add_to_list(sampler, places))
            status = DLX_NO_MEMORY;
    free(places);
    dlx_solver_settle(sampler->solver);
    if (status != DLX_OK)
        return status;
    const uint32_t *next = sampler->listed.at;
    for (size_t k = 0; k < total; k++)
        for (sampler->by_rank[k] = next; *next++ != DLX_NONE;)
            continue;
    qsort((void *)sampler->by_rank, total, sizeof *sampler->by_rank, compare_solutions);
    return DLX_OK;
}

/* Adds the solution to the sink, as dlx_sweep_select does. */
static bool select_from_list(const struct sampler *sampler, struct sink *sink) {
    const uint32_t *places = sampler->by_rank[sampler->rank.low];
    uint32_t size = 0;
    while (places[size] != DLX_NONE)
        size++;
    uint32_t *options = new_solution(sink, size);
    for (uint32_t k = 0; options && k < size; k++)
        options[k] = sampler->schedule.options[places[k]];
    return options != NULL;
}

/* Counts. The total stays 0 if the weighings refute the subproblem. */
static dlx_status prepare(struct sampler *sampler, dlx_solver *outer) {
    const struct settings *settings = &outer->settings;
    struct balance balance;
    const dlx_status weighed = dlx_weigh_once(&settings->weighings, &outer->links, &balance);
    if (weighed != DLX_OK)
        return weighed == DLX_NO_SOLUTION ? DLX_OK : weighed;
    if (!dlx_subproblem_init(&sampler->copy, &outer->links, balance.max_empty))
        return DLX_NO_MEMORY;
    dlx_solver *solver = sampler->solver = dlx_solver_new(&sampler->copy.matrix);
    if (!solver)
        return DLX_NO_MEMORY;
    const size_t bytes = dlx_subproblem_bytes(&outer->links) + inner_bytes(&outer->links);
    sampler->known_bytes = settings->memory / 16;
    solver->settings = *settings;
    solver->settings.orders = (struct orders){0};
    solver->settings.weighings = (struct weighings){.area = DLX_NONE};
    solver->settings.has_seed = false;
    solver->settings.node_limit = 0; /* the outer solver sees to that */
    solver->settings.memory = bytes < settings->memory / 2
                                  ? settings->memory - bytes - sampler->known_bytes
                                  : settings->memory / 2;
    solver->sink.statistics = &outer->statistics;
    dlx_on_progress(solver, ask_outer, outer);
    dlx_status status = count_inner(sampler, true, &sampler->total);
    if (status != DLX_OK || number_is_zero(&sampler->total))
        return status;
    const bool may_choose = settings->engine == DLX_ENGINE_AUTO &&
                            settings->branch == DLX_BRANCH_FEWEST &&
                            !dlx_dispatch_state_of_winner(&solver->dispatch, &dlx_sweep_engine);
    if (may_choose && is_worth_listing(sampler))
        return make_schedule(sampler) ? list_by_rank(sampler) : DLX_NO_MEMORY;
    if (may_choose && settings->memo)
        status = give_sweep_a_chance(sampler);
    const void *sweep = dlx_dispatch_state_of_winner(&solver->dispatch, &dlx_sweep_engine);
    if (status == DLX_OK && sweep && dlx_sweep_can_select(sweep))
        sampler->sweep = sweep;
    return status != DLX_OK || sampler->sweep || make_schedule(sampler) ? status : DLX_NO_MEMORY;
}

/* Sets `with` to the number of solutions under the assumptions, the last of which is new. */
static dlx_status count_with(struct sampler *sampler) {
    const uint32_t place =
        sampler->last == DLX_NONE ? 0 : sampler->known.at[sampler->last].next[sampler->last_way];
    if (place) {
        if (!dlx_solver_may_go_on(sampler->solver, 0))
            return DLX_STOPPED;
        sampler->last = place;
        return number_copy(&sampler->with, &sampler->known.at[place].with) ? DLX_OK : DLX_NO_MEMORY;
    }
    const dlx_status status = count_inner(sampler, false, &sampler->with);
    const size_t bytes = 2 * sizeof(struct known) + sampler->total.high.count * sizeof(uint64_t);
    struct known known = {0};
    if (status == DLX_OK && sampler->last != DLX_NONE &&
        sampler->known.count < sampler->known_bytes / bytes && ARRAY_RESERVE(sampler->known, 1) &&
        number_copy(&known.with, &sampler->with)) {
        sampler->known.at[sampler->last].next[sampler->last_way] = (uint32_t)sampler->known.count;
        sampler->last = (uint32_t)sampler->known.count;
        sampler->known.at[sampler->known.count++] = known;
    } else {
        sampler->last = DLX_NONE;
    }
    return status;
}

/* Forces the option if the rank lies among its solutions. */
static dlx_status try_option(struct sampler *sampler, uint32_t option, bool *taken) {
    dlx_status status = dlx_force(sampler->solver, option);
    if (status == DLX_OK)
        status = count_with(sampler);
    if (status != DLX_OK)
        return status;
    *taken = dlx_number_compare(&sampler->rank, &sampler->with) < 0;
    sampler->last_way = *taken;
    if (*taken)
        return number_copy(&sampler->left, &sampler->with) ? DLX_OK : DLX_NO_MEMORY;
    dlx_number_subtract(&sampler->rank, &sampler->with);
    dlx_number_subtract(&sampler->left, &sampler->with);
    return dlx_retract(sampler->solver);
}

/* The options of a step exclude each other, so those passed over need forbidding only if none is
 * taken. The last that an item could have needs no count. */
static dlx_status take_step(struct sampler *sampler, struct step step) {
    dlx_solver *solver = sampler->solver;
    const struct column *column = &solver->links.columns[step.item];
    int32_t others = column->length;
    dlx_status status = DLX_OK;
    bool taken = false;
    for (uint32_t k = step.first; status == DLX_OK && !taken && k < step.end; k++) {
        const uint32_t option = sampler->schedule.options[k];
        if (!dlx_is_open(solver, option))
            continue;
        taken = --others < column->need;
        status = taken ? dlx_force(solver, option) : try_option(sampler, option, &taken);
    }
    for (uint32_t k = step.first; status == DLX_OK && !taken && k < step.end; k++)
        if (dlx_is_open(solver, sampler->schedule.options[k]))
            status = dlx_forbid(solver, sampler->schedule.options[k]);
    return status;
}

/* Leaves the solution in the inner solver. Once a single one is left, finding it is enough. */
static dlx_status select_by_counting(struct sampler *sampler) {
    dlx_solver *solver = sampler->solver;
    sampler->last = sampler->last_way = 0;
    dlx_status status = number_copy(&sampler->left, &sampler->total) ? DLX_OK : DLX_NO_MEMORY;
    for (size_t step = 0; status == DLX_OK && dlx_number_reaches(&sampler->left, 2); step++)
        status = take_step(sampler, sampler->schedule.steps.at[step]);
    if (status == DLX_OK)
        status = dlx_solve(solver);
    while (solver->assumptions.count)
        dlx_retract(solver);
    return status;
}

static dlx_status draw(struct sampler *sampler, dlx_solver *outer) {
    dlx_solver *solver = sampler->solver;
    uint64_t seed = outer->sample_seed; /* a draw that is stopped is made again by the next call */
    if (!dlx_number_random(&sampler->rank, &sampler->total, &seed))
        return DLX_NO_MEMORY;
    dlx_status status = DLX_OK;
    clear_sink(&solver->sink);
    if (!sampler->sweep && !sampler->by_rank)
        status = select_by_counting(sampler);
    else if (sampler->sweep ? dlx_sweep_select(sampler->sweep, &sampler->rank, &solver->sink)
                            : select_from_list(sampler, &solver->sink))
        dlx_solution_set(&solver->solution, &solver->links, 0, solver->sink.solutions.at + 1,
                         solver->sink.solutions.at[0]);
    else
        status = DLX_NO_MEMORY;
    clear_sink(&outer->sink);
    if (status == DLX_OK && !report_from_copy(&sampler->copy, solver->solution.options,
                                              solver->solution.size, &outer->sink))
        status = DLX_NO_MEMORY;
    if (status != DLX_OK)
        return status;
    const uint32_t *found = outer->sink.solutions.at;
    dlx_solution_set(&outer->solution, &outer->links, outer->links.now.chosen, found + 1, found[0]);
    outer->sample_seed = seed;
    return DLX_OK;
}

dlx_status dlx_sample(dlx_solver *solver) {
    dlx_solver_open_call(solver);
    if (solver->settings.parts > 1)
        return DLX_BAD_ARGUMENT;
    dlx_status status = dlx_solver_may_go_on(solver, 0) ? DLX_OK : DLX_STOPPED;
    if (status == DLX_OK && !solver->sampler) {
        dlx_dispatch_close(&solver->dispatch); /* to leave the memory to the count */
        struct sampler *sampler = calloc(1, sizeof *sampler);
        status = sampler ? prepare(sampler, solver) : DLX_NO_MEMORY;
        if (sampler && sampler->solver)
            memcpy(solver->path, sampler->solver->path, sizeof solver->path);
        solver->free_sampler = free_sampler;
        if (status == DLX_OK)
            solver->sampler = sampler;
        else
            free_sampler(sampler);
    }
    if (status == DLX_OK && (!solver->sampler->solver || number_is_zero(&solver->sampler->total)))
        status = DLX_NO_SOLUTION;
    if (status == DLX_OK)
        status = draw(solver->sampler, solver);
    dlx_solver_update_reports(solver);
    return status;
}
