/* Drawing a solution: count them all, pick a rank below the count, and find the solution of that
 * rank in the order of sweep/schedule.h. Every rank is equally likely, so every solution is.
 *
 * If the sweep engine did the count, it can read that solution off. Otherwise each option in turn
 * is forced and its solutions are counted, which tells whether the rank lies among them. The order
 * is the same either way, so the draws do not depend on which engine was the faster. */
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
    if (status == DLX_OK && !dlx_dispatch_state_of_winner(&solver->dispatch, &dlx_sweep_engine) &&
        settings->engine == DLX_ENGINE_AUTO && settings->memo &&
        settings->branch == DLX_BRANCH_FEWEST)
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
    if (!sampler->sweep)
        status = select_by_counting(sampler);
    else if (dlx_sweep_select(sampler->sweep, &sampler->rank, &solver->sink))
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
