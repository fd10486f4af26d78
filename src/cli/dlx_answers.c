#include "cli/dlx_answers.h"

#include "page/page.h"
#include "view/solutions.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SHORT_ITEMS_SHOWN = 20 };

struct problem {
    struct run *run;
    struct subject subject;
    dlx_solver *solver;
};

static bool new_solver(struct problem *problem) {
    const struct options *options = &problem->run->options;
    problem->solver = dlx_solver_new(problem->subject.matrix);
    if (!problem->solver)
        return false;
    /* Which solution turns up first depends on the threads; the count and the first do not. */
    set_up_solver(problem->run, problem->solver, problem->subject.matrix,
                  has(options, OPTION_COUNT) || has(options, OPTION_FIRST) ||
                      has(options, OPTION_DUMP));
    dlx_set(problem->solver, DLX_SET_BRANCH, options->value[OPTION_BRANCH]);
    if (has(options, OPTION_PART))
        dlx_set_part(problem->solver, (uint32_t)options->value[OPTION_PART] - 1,
                     (uint32_t)options->second_value[OPTION_PART]);
    return true;
}

static void name_short_items(const struct problem *problem) {
    const dlx_matrix *matrix = problem->subject.matrix;
    uint32_t *options = dlx_allocate_zeroed(dlx_item_count(matrix), sizeof *options), named = 0;
    for (uint32_t option = 0; options && option < dlx_option_count(matrix); option++)
        for (uint32_t k = 0; k < dlx_option_size(matrix, option); k++)
            options[dlx_option_item(matrix, option, k)]++;
    for (uint32_t item = 0; options && item < dlx_primary_count(matrix); item++)
        if (options[item] < dlx_item_min(matrix, item) && ++named <= SHORT_ITEMS_SHOWN)
            complain(problem->run, "item '%.200s' is in %u option%s, but needs %u",
                     dlx_item_name(matrix, item), options[item], plural(options[item]),
                     dlx_item_min(matrix, item));
    if (named > SHORT_ITEMS_SHOWN)
        complain(problem->run, "%u more items have too few options", named - SHORT_ITEMS_SHOWN);
    free(options);
}

static void write_solution(const struct problem *problem, uint64_t written) {
    struct run *run = problem->run;
    FILE *out = run->output.stream;
    const struct selection solution = solution_of(problem->solver);
    clear_progress(run);
    if (answers_in_trace(run)) {
        trace_answer(&run->trace, solution, "These options are a solution");
    } else if (format_of(&run->options) == FORMAT_JSON) {
        fputs(written ? ",\n" : "\n", out);
        write_json_solution(out, problem->subject.matrix, solution);
    } else {
        fputs(written || run->tracing ? "\n" : "", out);
        write_text_solution(out, problem->subject.matrix, solution);
    }
}

static dlx_status find_one(const struct problem *problem) {
    return has(&problem->run->options, OPTION_FIRST) ? dlx_first(problem->solver)
                                                     : dlx_solve(problem->solver);
}

static dlx_status list_solutions(const struct problem *problem) {
    struct run *run = problem->run;
    const bool as_json = format_of(&run->options) == FORMAT_JSON;
    const bool listing = has(&run->options, OPTION_ALL) || has(&run->options, OPTION_LIMIT);
    if (as_json)
        begin_json_solutions(run, "dlx-answer");
    dlx_start(problem->solver);
    uint64_t count = 0;
    dlx_status status = DLX_OK;
    while (status == DLX_OK && count < solution_limit(&run->options) &&
           output_is_sound(&run->output)) {
        status = listing ? dlx_next(problem->solver) : find_one(problem);
        if (status == DLX_OK && !run->trace.cut)
            write_solution(problem, count++);
    }
    if (as_json)
        end_json_solutions(run, count, status);
    if (listing)
        say(&run->so_far, "; %" PRIu64 " solution%s so far", count, plural(count));
    return status == DLX_NO_SOLUTION && count ? DLX_OK : status;
}

static dlx_status count_solutions(const struct problem *problem) {
    const char *decimal;
    const dlx_status status = dlx_count(problem->solver, &decimal);
    if (status == DLX_OK)
        write_count(problem->run, "dlx-count", decimal);
    else if (decimal)
        say(&problem->run->so_far, "; %s counted so far", decimal);
    if (status == DLX_OK && strcmp(decimal, "0") == 0)
        name_short_items(problem);
    return status;
}

static dlx_status search(const struct problem *problem) {
    struct run *run = problem->run;
    if (run->tracing)
        trace_matrix(&run->trace, &problem->subject, problem->solver, "The problem");
    return has(&run->options, OPTION_COUNT) ? count_solutions(problem) : list_solutions(problem);
}

/* If the page is cut short, it still ends with the answer of an ordinary search. */
static dlx_status write_page(struct problem *problem, const char *file) {
    struct run *run = problem->run;
    const dlx_status found = find_one(problem);
    if (found != DLX_OK && found != DLX_NO_SOLUTION)
        return found;
    struct problem observed = {run, problem->subject, NULL};
    dlx_status status = DLX_NO_MEMORY;
    if (new_solver(&observed)) {
        begin_page(run, file);
        status = page_status(run, search(&observed));
        if (run->trace.cut && found == DLX_OK)
            trace_answer(&run->trace, solution_of(problem->solver),
                         "An ordinary search finds this solution");
        else if (found == DLX_NO_SOLUTION)
            trace_answer(&run->trace, (struct selection){0}, "There is no solution");
        page_end(run->output.stream, NULL);
    }
    dlx_solver_free(observed.solver);
    return status != DLX_OK || has(&run->options, OPTION_COUNT) ? status : found;
}

static enum exit_status solve(struct problem *problem, const char *file) {
    struct run *run = problem->run;
    const dlx_status status =
        format_of(&run->options) == FORMAT_HTML ? write_page(problem, file) : search(problem);
    if (status == DLX_NO_SOLUTION) {
        complain(run, "no solution%s", has(&run->options, OPTION_PART) ? " in this part" : "");
        name_short_items(problem);
    }
    return conclude(run, status);
}

enum exit_status answer_matrix(struct run *run, const dlx_matrix *matrix, const char *file) {
    struct problem problem = {run, plain_subject(matrix), NULL};
    const bool dumping = has(&run->options, OPTION_DUMP);
    if (dumping && run->options.value[OPTION_DUMP] != DUMP_SVG)
        return dump(run, &problem.subject, (struct selection){0});
    if (!new_solver(&problem))
        return conclude(run, DLX_NO_MEMORY);
    const enum exit_status status =
        dumping ? dump_with_first(run, &problem.subject, problem.solver) : solve(&problem, file);
    if (has(&run->options, OPTION_STATS)) {
        report_stats(run, "matrix", matrix, problem.solver);
        report_levels(problem.solver);
    }
    dlx_solver_free(problem.solver);
    return status;
}
