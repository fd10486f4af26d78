/* dlx: solves an exact-cover problem from a file. */
#include "cli/common/study.h"
#include "cli/dlx/answers.h"
#include "cli/dlx/counts.h"
#include "cli/dlx/explain.h"
#include "cli/dlx/load.h"
#include "cli/dlx/page.h"
#include "cli/dlx/verify.h"
#include "view/answers/grid.h"
#include "view/dump/dump.h"

static void check_usage(struct options *options) {
    const uint64_t input = options->value[OPTION_INPUT];
    if (options->file_count > 1 && !has(options, OPTION_COUNT))
        refuse_options(options, "more than one file, which only --count takes");
    if (options->file_count > 1 &&
        (has(options, OPTION_TRACE) || format_of(options) == FORMAT_HTML))
        refuse_options(options, "more than one file, and a trace or a page takes one");
    if (has(options, OPTION_COSTS) && input != DLX_FORMAT_AUTO && input != DLX_FORMAT_MATRIX)
        refuse_options(options, "--costs is for a 0/1 matrix; other formats hold their own costs");
    static const char *const unseeded[] = {"first",    "count",       "all",    "limit",
                                           "cheapest", "frequencies", "verify", "dump"};
    for (size_t k = 0; k < LENGTH_OF(unseeded) && !options->error.length; k++)
        if (has(options, OPTION_SEED) && has_any(options, unseeded[k]) &&
            !has_any(options, "branch=random"))
            say(&options->error, "--seed cannot go with --%s", unseeded[k]);
    if (has_any(options, "verify=-") && (!options->file || strcmp(options->file, "-") == 0))
        refuse_options(options, "only one file can be standard input");
}

static enum exit_status solve(struct problem *problem) {
    struct run *run = problem->run;
    const bool clashes = problem->clashing != DLX_NONE;
    if (has(&run->options, OPTION_DUMP))
        return clashes ? dump(run, &problem->subject, (struct selection){0})
                       : dump_with_first(run, &problem->subject, problem->solver);
    const dlx_status status = format_of(&run->options) != FORMAT_HTML ? search(problem)
                              : clashes                               ? DLX_NO_SOLUTION
                                                                      : write_page(problem);
    if (status == DLX_NO_SOLUTION) {
        complain(run, "no solution%s", has(&run->options, OPTION_PART) ? " in this part" : "");
        say_why_none(problem);
    }
    return conclude(run, status);
}

static enum exit_status dump_problem(struct problem *problem) {
    struct run *run = problem->run;
    if (run->options.value[OPTION_DUMP] == DUMP_DLX &&
        read_grid(problem, "warning: ") == DLX_NO_MEMORY)
        return conclude(run, DLX_NO_MEMORY);
    problem->subject.grid = problem->grid;
    problem->subject.write_grid_comments = problem->grid ? write_own_grid_comments : NULL;
    return dump_assuming(run, &problem->subject, assumptions_of(&problem->assumed),
                         (struct selection){0});
}

static enum exit_status answer(struct problem *problem) {
    struct run *run = problem->run;
    if (!open_output(run))
        return EXIT_FAILED;
    if (has(&run->options, OPTION_VERIFY))
        return verify(problem);
    const bool explains = has_any(&run->options, "explain core");
    if (has(&run->options, OPTION_DUMP) && !marks_a_solution(&run->options) && !explains)
        return dump_problem(problem);
    if (!new_solver(problem))
        return conclude(run, DLX_NO_MEMORY);
    const enum exit_status status = explains ? explain(problem) : solve(problem);
    if (has(&run->options, OPTION_STATS))
        report_work(
            run, &(struct work){"matrix", problem->matrix, problem->solver, .with_levels = true});
    return status;
}

static enum exit_status work(struct run *run) {
    struct options *options = &run->options;
    check_usage(options);
    if (options->error.length)
        return refuse_usage(run);
    if (options->file_count > 1)
        return count_files(run);
    struct problem problem;
    enum exit_status status = load_problem(run, options->file ? options->file : "-", &problem);
    if (status == EXIT_DONE)
        status = answer(&problem);
    free_problem(&problem);
    return status;
}

int main(int argc, char **argv) {
    struct run run;
    const bool has_work = run_begin(&run, &dlx_program, argc, argv);
    return run_end(&run, has_work ? work(&run) : EXIT_DONE);
}
