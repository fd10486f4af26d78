#include "cli/dlx/answers.h"

#include "cli/common/study.h"
#include "cli/dlx/estimate.h"
#include "view/answers/grid.h"
#include "view/answers/solution_list.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SHORT_ITEMS_SHOWN = 20 };

static void name_short_items(const struct problem *problem) {
    const dlx_matrix *matrix = problem->subject.matrix;
    uint32_t *options = dlx_allocate_zeroed(dlx_item_count(matrix), sizeof *options), named = 0;
    for (uint32_t option = 0; options && option < dlx_option_count(matrix); option++)
        for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++)
            options[dlx_option_item(matrix, option, k)]++;
    for (uint32_t item = 0; options && item < dlx_primary_count(matrix); item++)
        if (options[item] < dlx_item_min(matrix, item) && ++named <= SHORT_ITEMS_SHOWN)
            complain(problem->run, "item '%.200s' is in %u option%s, but needs %u",
                     dlx_item_label(matrix, item), options[item], plural(options[item]),
                     dlx_item_min(matrix, item));
    if (named > SHORT_ITEMS_SHOWN)
        complain(problem->run, "%u more items have too few options", named - SHORT_ITEMS_SHOWN);
    free(options);
}

void say_why_none(const struct problem *problem) {
    if (problem->clashing != DLX_NONE)
        complain(problem->run,
                 "row %u cannot be forced: it clashes with another --force or a --forbid",
                 dlx_option_row(problem->matrix, problem->clashing));
    name_short_items(problem);
}

/* The solutions of one job, on their way out. */
struct listing {
    const struct problem *problem;
    struct solution_list list;
    bool is_several, is_cheapest;
    ARRAY(int64_t) costs; /* of each solution, for the end of the JSON */
};

static dlx_status write_solution(struct listing *listing) {
    const struct problem *problem = listing->problem;
    struct run *run = problem->run;
    struct solution_list *list = &listing->list;
    const struct selection solution = solution_of(problem->solver);
    const int64_t cost = listing->is_cheapest ? cost_of(list->matrix, solution) : 0;
    if (listing->is_cheapest && list->style == SHOW_JSON && !ARRAY_PUSH(listing->costs, cost))
        return DLX_NO_MEMORY;
    clear_progress(run);
    if (answers_in_trace(run)) {
        list->count++;
        if (!answers_by_seed(problem))
            trace_answer(&run->trace, solution, "These rows are a solution.");
    } else if (problem->grid) {
        fputs(list->count++ ? "\n" : "", list->out);
        write_grid(list->out, problem->grid, solution);
    } else {
        if (run->tracing && !list->count)
            putc('\n', list->out);
        solution_list_add(list, solution);
    }
    if (listing->is_cheapest && list->style != SHOW_JSON)
        fprintf(list->out, "| cost %" PRId64 "\n", cost);
    return DLX_OK;
}

static dlx_status find_next(const struct listing *listing) {
    const struct problem *problem = listing->problem;
    if (!listing->is_several || problem->clashing != DLX_NONE)
        return find_one(problem);
    return has(&problem->run->options, OPTION_SAMPLE) ? dlx_sample(problem->solver)
                                                      : dlx_next(problem->solver);
}

static dlx_status write_solutions(struct listing *listing) {
    const struct problem *problem = listing->problem;
    struct run *run = problem->run;
    const uint64_t wanted = has(&run->options, OPTION_SAMPLE) ? run->options.value[OPTION_SAMPLE]
                                                              : solution_limit(&run->options);
    if (listing->is_cheapest)
        dlx_start_cheapest(problem->solver, wanted);
    else
        dlx_start(problem->solver);
    dlx_status status = DLX_OK;
    while (status == DLX_OK && listing->list.count < wanted && output_is_sound(&run->output)) {
        status = find_next(listing);
        if (status == DLX_OK && !run->trace.cut)
            status = write_solution(listing);
    }
    return status;
}

/* A search for the cheapest that is stopped still gives its best so far, and what it has proved. */
static void end_cheapest(struct listing *listing, dlx_status status) {
    struct run *run = listing->problem->run;
    const dlx_solver *solver = listing->problem->solver;
    FILE *out = run->output.stream;
    bool found = false;
    const int64_t bound = status == DLX_STOPPED ? dlx_cost_bound(solver, &found) : 0;
    if (found && write_solution(listing) == DLX_OK)
        say(&run->so_far, "; the best so far costs %" PRId64,
            cost_of(listing->list.matrix, solution_of(solver)));
    if (status == DLX_STOPPED)
        say(&run->so_far, "; none %scosts less than %" PRId64,
            listing->list.count > found ? "after those proved cheapest " : "", bound);
    if (listing->list.style != SHOW_JSON) {
        if (status == DLX_STOPPED)
            fprintf(out, "| bound %" PRId64 "\n", bound);
        return;
    }
    json_end(&run->json);
    json_newline(&run->json);
    if (status == DLX_STOPPED)
        json_cost(&run->json, "bound", bound);
    json_list(&run->json, "costs");
    for (size_t k = 0; k < listing->costs.count; k++)
        json_cost(&run->json, NULL, listing->costs.at[k]);
}

/* With stdio's usual buffer, a long list would spend most of its time in write(2). This one is
 * static because the stream outlives every function here. */
static void enlarge_buffer(FILE *out) {
    static char buffer[64 << 10];
    if (!isatty(fileno(out)))
        setvbuf(out, buffer, _IOFBF, sizeof buffer);
}

static dlx_status list_solutions(const struct problem *problem) {
    struct run *run = problem->run;
    const struct options *options = &run->options;
    const bool as_json = format_of(options) == FORMAT_JSON;
    struct listing listing = {
        problem,
        {run->output.stream, problem->matrix,
         .style = as_json ? SHOW_JSON : (enum option_style)options->value[OPTION_SHOW]},
        .is_several = has_any(options, "all limit sample cheapest"),
        .is_cheapest = has(options, OPTION_CHEAPEST)};
    if (listing.is_cheapest && !has_costs(problem->matrix))
        complain(run, "%s: warning: no option has a cost; write one as |3, or use --costs=COLUMN",
                 problem->file);
    if (listing.is_several && !run->tracing)
        enlarge_buffer(run->output.stream);
    if (as_json)
        begin_json_solutions(run, "dlx-answer");
    const dlx_status status = write_solutions(&listing);
    if (listing.is_cheapest)
        end_cheapest(&listing, status);
    const uint64_t count = listing.list.count;
    if (as_json)
        end_json_solutions(run, count, status);
    if (listing.is_several && !listing.is_cheapest)
        say(&run->so_far, "; %" PRIu64 " solution%s so far", count, plural(count));
    solution_list_free(&listing.list);
    free(listing.costs.at);
    return status == DLX_NO_SOLUTION && count ? DLX_OK : status;
}

static dlx_status count_solutions(const struct problem *problem) {
    const char *decimal = "0";
    const dlx_status status =
        problem->clashing == DLX_NONE ? dlx_count(problem->solver, &decimal) : DLX_OK;
    if (status == DLX_OK)
        write_count(problem->run, "dlx-count", decimal);
    else if (decimal)
        say(&problem->run->so_far, "; %s counted so far", decimal);
    if (status == DLX_OK && strcmp(decimal, "0") == 0)
        say_why_none(problem);
    return status;
}

/* As with a count, zeros are an answer. */
static dlx_status count_by_option(const struct problem *problem) {
    const dlx_status status = write_frequencies(
        problem->run, &problem->subject, problem->clashing == DLX_NONE ? problem->solver : NULL);
    if (status == DLX_NO_SOLUTION)
        say_why_none(problem);
    return status == DLX_NO_SOLUTION ? DLX_OK : status;
}

dlx_status search(const struct problem *problem) {
    const struct options *options = &problem->run->options;
    const dlx_status status = problem->run->tracing ? begin_tracing(problem) : DLX_OK;
    if (status != DLX_OK)
        return status;
    if (has(options, OPTION_FREQUENCIES))
        return count_by_option(problem);
    if (has(options, OPTION_ESTIMATE))
        return write_estimate(problem);
    return has(options, OPTION_COUNT) ? count_solutions(problem) : list_solutions(problem);
}
