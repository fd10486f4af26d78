#include "cli/dlx_answers.h"

#include "cli/dlx_grid.h"
#include "view/solutions.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SHORT_ITEMS_SHOWN = 20 };

void name_short_items(const struct problem *problem) {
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
    } else if (problem->grid) {
        fputs(written ? "\n" : "", out);
        write_grid_solution(out, problem->grid, solution);
    } else {
        fputs(written || run->tracing ? "\n" : "", out);
        write_text_solution(out, problem->subject.matrix, solution);
    }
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

dlx_status search(const struct problem *problem) {
    struct run *run = problem->run;
    if (run->tracing)
        trace_matrix(&run->trace, &problem->subject, problem->solver, "The problem");
    return has(&run->options, OPTION_COUNT) ? count_solutions(problem) : list_solutions(problem);
}
