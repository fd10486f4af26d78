/* How many solutions hold each option. There are three ways to find out, and a count of all the
 * solutions tells what each would cost:
 *  - the sweep engine gives every option's number in two passes, if it suits the problem;
 *  - listing the solutions is best if they are few;
 *  - otherwise each option in turn is forced, and its solutions are counted.
 * A problem that falls apart is taken one component at a time. */
#include "dlx/api/solver.h"

#include "base/bit_words.h"
#include "dlx/engines/sweep/sweep.h"
#include "dlx/simplify/components.h"

#include <string.h>

enum { WORK_PER_ENTRY = 300, WORK_PER_TURN = 4000000 };

static dlx_status count_into(dlx_solver *solver, struct number *count) {
    const struct question question = dlx_solver_question(solver, GOAL_COUNT);
    const dlx_status status = dlx_solver_count(solver, &question);
    return status != DLX_OK || number_copy(count, &solver->sink.count) ? status : DLX_NO_MEMORY;
}

static bool may_sweep(const dlx_solver *solver) {
    const struct settings *settings = &solver->settings;
    return !solver->reporter.observer && settings->branch == DLX_BRANCH_FEWEST &&
           (settings->engine == DLX_ENGINE_AUTO ? settings->memo
                                                : settings->engine == DLX_ENGINE_SWEEP);
}

/* Sets *done if the sweep suits the problem and needs no more than `budget` work. */
static dlx_status by_sweeping(dlx_solver *solver, double budget, struct number *frequencies,
                              bool *done) {
    const struct engine *sweep = &dlx_sweep_engine;
    struct question question = dlx_solver_question(solver, GOAL_COUNT);
    question.links = &solver->links;
    question.for_drawing = true;
    question.memory -= question.memory / 3; /* the rest is for the second pass */
    void *state = NULL;
    if (dlx_weigh_once(&solver->settings.weighings, question.links, &question.balance) != DLX_OK ||
        sweep->open(question.links, &solver->settings, &state))
        return DLX_OK;
    struct sink sink = {.statistics = solver->sink.statistics};
    enum outcome outcome = sweep->pose(state, &question) ? OUTCOME_GAVE_UP : OUTCOME_PAUSED;
    bool going_on = true;
    while (outcome == OUTCOME_PAUSED && dlx_sweep_can_select(state) && (double)sink.work < budget &&
           (going_on = dlx_solver_may_go_on(solver, sink.done)))
        outcome = sweep->run(
            state, budget < (double)WORK_PER_TURN ? (uint64_t)budget + 1 : WORK_PER_TURN, &sink);
    *done = outcome == OUTCOME_FINISHED && dlx_sweep_can_select(state) &&
            dlx_sweep_frequencies(state, frequencies);
    sweep->close(state);
    free_sink(&sink);
    return going_on ? DLX_OK : DLX_STOPPED;
}

/* The total is known, so the search ends at the last solution. */
static dlx_status by_listing(dlx_solver *solver, uint64_t total, struct number *frequencies) {
    const uint64_t nodes_at_call = solver->nodes_at_call;
    const bool any_order = solver->settings.any_order;
    dlx_status status = DLX_OK;
    solver->settings.any_order = true;
    dlx_start(solver);
    for (uint64_t listed = 0; status == DLX_OK && listed < total; listed++) {
        status = dlx_next(solver);
        for (uint32_t k = 0; status == DLX_OK && k < solver->solution.size; k++)
            frequencies[solver->solution.options[k]].low++;
        solver->nodes_at_call = nodes_at_call; /* dlx_next starts the node limit afresh */
        if (status == DLX_OK && solver->settings.node_limit && listed + 1 < total &&
            !dlx_solver_may_go_on(solver, (double)listed / (double)total))
            status = DLX_STOPPED;
    }
    dlx_solver_settle(solver);
    solver->settings.any_order = any_order;
    return status;
}

static bool repeats_last_option(const dlx_matrix *matrix, uint32_t option) {
    const uint32_t size = dlx_option_size(matrix, option);
    const struct entry *entries = matrix->entries.at + option_start(matrix, option);
    return option > 0 && dlx_option_size(matrix, option - 1) == size &&
           memcmp(entries, entries - size, size * sizeof *entries) == 0;
}

/* Progress within one option's count, as a share of all of them. */
struct counting {
    dlx_progress *progress;
    void *user;
    uint32_t option, options;
};

static bool report_progress(void *user, double done) {
    const struct counting *counting = user;
    return counting->progress(counting->user, (counting->option + done) / counting->options);
}

static dlx_status by_counting(dlx_solver *solver, struct number *frequencies) {
    const dlx_matrix *matrix = solver->links.matrix;
    struct counting counting = {solver->progress, solver->progress_user, 0,
                                dlx_option_count(matrix)};
    dlx_on_progress(solver, counting.progress ? report_progress : NULL, &counting);
    dlx_status status = DLX_OK;
    for (; status == DLX_OK && counting.option < counting.options; counting.option++) {
        const uint32_t option = counting.option;
        if (!dlx_is_open(solver, option))
            continue;
        if (repeats_last_option(matrix, option) && dlx_is_open(solver, option - 1)) {
            if (!number_copy(&frequencies[option], &frequencies[option - 1]))
                status = DLX_NO_MEMORY;
        } else if ((status = dlx_force(solver, option)) == DLX_OK) {
            status = count_into(solver, &frequencies[option]);
            dlx_retract(solver);
        }
    }
    dlx_on_progress(solver, counting.progress, counting.user);
    return status;
}

static void free_numbers(struct number *numbers, size_t count) {
    for (size_t k = 0; numbers && k < count; k++)
        number_free(&numbers[k]);
    free(numbers);
}

static dlx_status find_frequencies(dlx_solver *solver, struct number *frequencies);

static bool ask_outer(void *user, double done) {
    return dlx_solver_may_go_on(user, done);
}

/* Sets the frequencies of a component's options within that component, and its total. */
static dlx_status solve_component(dlx_solver *outer, const struct subproblem *copy,
                                  struct number *frequencies, struct number *total) {
    const size_t options = copy->origins.count;
    dlx_solver *solver = dlx_solver_new(&copy->matrix);
    struct number *own = dlx_allocate_zeroed(options + 1, sizeof *own);
    dlx_status status = DLX_NO_MEMORY;
    if (solver && own) {
        solver->settings = outer->settings;
        solver->settings.orders = (struct orders){0};
        solver->settings.weighings = (struct weighings){.area = DLX_NONE};
        solver->settings.node_limit = 0; /* the outer solver sees to that */
        solver->sink.statistics = &outer->statistics;
        dlx_on_progress(solver, ask_outer, outer);
        status = find_frequencies(solver, own);
    }
    for (size_t k = 0; status == DLX_OK && k <= options; k++)
        if ((k == options || copy->origins.at[k] != DLX_NONE) &&
            !number_copy(k == options ? total : &frequencies[copy->origins.at[k]], &own[k]))
            status = DLX_NO_MEMORY;
    free_numbers(own, options + 1);
    dlx_solver_free(solver);
    return status;
}

/* Multiplies each component's frequencies by the totals of those before it, or of those after. */
static bool multiply_by_others(const struct components *components, const struct subproblem *whole,
                               const struct number *totals, bool after,
                               struct number *frequencies) {
    const size_t count = components->all.count;
    struct number product = {.low = 1};
    bool fine = true;
    for (size_t k = 0; fine && k < count; k++) {
        const size_t index = after ? count - 1 - k : k;
        for (uint32_t option = components->all.at[index].first_option; option != DLX_NONE;
             option = components->next_option[option])
            if (whole->origins.at[option] != DLX_NONE)
                fine &= dlx_number_multiply(&frequencies[whole->origins.at[option]], &product);
        fine &= dlx_number_multiply(&product, &totals[index]);
    }
    number_free(&product);
    return fine;
}

/* Sets *done if the problem has several components. */
static dlx_status by_components(dlx_solver *solver, struct number *frequencies, bool *done) {
    struct subproblem whole = {0};
    struct components components = {0};
    struct balance balance;
    dlx_status status = dlx_weigh_once(&solver->settings.weighings, &solver->links, &balance);
    if (status == DLX_OK && !(dlx_subproblem_init(&whole, &solver->links, balance.max_empty) &&
                              dlx_components_find(&components, &whole.matrix)))
        status = DLX_NO_MEMORY;
    const size_t count = components.all.count;
    /* The smallest come first, and may be items without options. */
    *done = status == DLX_OK && count > 1 && components.all.at[count - 2].entries > 0;
    struct number *totals = dlx_allocate_zeroed(count, sizeof *totals);
    status = totals ? status : DLX_NO_MEMORY;
    for (size_t k = 0; *done && status == DLX_OK && k < count; k++) {
        struct subproblem copy = {0};
        status = dlx_component_copy(&components, k, &whole, &copy)
                     ? solve_component(solver, &copy, frequencies, &totals[k])
                     : DLX_NO_MEMORY;
        dlx_subproblem_free(&copy);
    }
    if (*done && status == DLX_OK &&
        !(multiply_by_others(&components, &whole, totals, false, frequencies) &&
          multiply_by_others(&components, &whole, totals, true, frequencies)))
        status = DLX_NO_MEMORY;
    free_numbers(totals, count);
    dlx_components_free(&components);
    dlx_subproblem_free(&whole);
    return status;
}

/* The total goes after the options' numbers. */
static dlx_status find_frequencies(dlx_solver *solver, struct number *frequencies) {
    const dlx_matrix *matrix = solver->links.matrix;
    const uint32_t options = dlx_option_count(matrix);
    struct number *total = &frequencies[options];
    dlx_status status = count_into(solver, total);
    if (status != DLX_OK || number_is_zero(total))
        return status;
    /* With an option forced, a count takes a fraction of the work. */
    const double work = (double)solver->sink.work, counting = work / 4 * options;
    const double listing =
        total->high.count ? counting : work + (double)total->low * (double)WORK_PER_LISTED_SOLUTION;
    const double budget = (listing < counting ? listing : counting) / 2 +
                          (double)WORK_PER_ENTRY * entry_count(matrix);
    bool done = false;
    dlx_dispatch_close(&solver->dispatch); /* to leave its memory to what follows */
    if (may_sweep(solver))
        status = by_components(solver, frequencies, &done);
    if (status == DLX_OK && !done && may_sweep(solver))
        status = by_sweeping(solver, budget, frequencies, &done);
    if (status == DLX_OK && !done)
        status = listing < counting ? by_listing(solver, total->low, frequencies)
                                    : by_counting(solver, frequencies);
    for (uint32_t option = 0; status == DLX_OK && option < options; option++)
        if (has_bit(solver->forced, option) && !number_copy(&frequencies[option], total))
            status = DLX_NO_MEMORY;
    return status;
}

/* One block to free: the pointers, and then the strings. NULL when memory runs out. */
static char **write_all(const struct number *numbers, size_t count) {
    enum { DECIMALS_PER_DIGIT = 18 };
    uint64_t bytes = count * sizeof(char *);
    for (size_t k = 0; k < count; k++)
        bytes += DECIMALS_PER_DIGIT * ((uint64_t)numbers[k].high.count + 1) + 1;
    char **texts = bytes < SIZE_MAX ? dlx_allocate((size_t)bytes, 1) : NULL;
    if (!texts)
        return NULL;
    char *end = (char *)(texts + count);
    for (size_t k = 0; k < count; k++) {
        char *text = dlx_number_text(&numbers[k]);
        if (!text) {
            free((void *)texts);
            return NULL;
        }
        texts[k] = end;
        end = stpcpy(end, text) + 1;
        free(text);
    }
    return texts;
}

dlx_status dlx_frequencies(dlx_solver *solver, const char *const **decimals) {
    dlx_solver_open_call(solver);
    *decimals = NULL;
    if (solver->settings.parts > 1)
        return DLX_BAD_ARGUMENT;
    const size_t count = (size_t)dlx_option_count(solver->links.matrix) + 1;
    struct number *frequencies = dlx_allocate_zeroed(count, sizeof *frequencies);
    if (!frequencies)
        return DLX_NO_MEMORY;
    const dlx_status status = find_frequencies(solver, frequencies);
    char **texts = status == DLX_OK ? write_all(frequencies, count) : NULL;
    free_numbers(frequencies, count);
    free(solver->count_text);
    solver->count_text = (char *)texts;
    *decimals = (const char *const *)texts;
    return status == DLX_OK && !texts ? DLX_NO_MEMORY : status;
}
