/* dlx: solves an exact-cover problem from a file. */
#include "cli/dlx_answers.h"
#include "cli/dlx_grid.h"
#include "cli/dlx_page.h"

static const char introduction[] =
    "Usage: dlx [OPTION]... [FILE]\n"
    "Solve the exact-cover problem in FILE, or on standard input: Knuth's DLX format,\n"
    "or a 0/1 matrix. Print one solution, an option per line.\n"
    "Exit status: 0 done, 1 bad input or failure, 2 bad usage, 3 no solution, 4 out of time.\n";

enum { WARNINGS_SHOWN = 20 };

struct reading {
    struct run *run;
    const char *file;
    uint32_t warnings;
};

static void report(void *user, const dlx_diagnostic *diagnostic) {
    struct reading *reading = user;
    if (!diagnostic->fatal && ++reading->warnings > WARNINGS_SHOWN)
        return;
    struct fault fault;
    struct phrase message;
    dlx_fault_at(&fault, diagnostic->line, diagnostic->column, "%s%s",
                 diagnostic->fatal ? "" : "warning: ", diagnostic->message);
    say_fault(&message, reading->file, &fault);
    complain(reading->run, "%s%s", message.text,
             diagnostic->guessed_format ? " (--input=matrix or --input=dlx says which the file is)"
                                        : "");
}

static enum exit_status solve(struct problem *problem) {
    struct run *run = problem->run;
    const dlx_status status =
        format_of(&run->options) == FORMAT_HTML ? write_page(problem) : search(problem);
    if (status == DLX_NO_SOLUTION) {
        complain(run, "no solution%s", has(&run->options, OPTION_PART) ? " in this part" : "");
        name_short_items(problem);
    }
    return conclude(run, status);
}

static enum exit_status answer(struct problem *problem) {
    struct run *run = problem->run;
    if ((format_of(&run->options) == FORMAT_GRID && !open_grid(problem)) || !open_output(run))
        return EXIT_FAILED;
    const bool dumping = has(&run->options, OPTION_DUMP);
    if (dumping && run->options.value[OPTION_DUMP] != DUMP_SVG)
        return dump(run, &problem->subject, (struct selection){0});
    if (!new_solver(problem))
        return conclude(run, DLX_NO_MEMORY);
    const enum exit_status status =
        dumping ? dump_with_first(run, &problem->subject, problem->solver) : solve(problem);
    if (has(&run->options, OPTION_STATS)) {
        report_stats(run, "matrix", problem->subject.matrix, problem->solver);
        report_levels(problem->solver);
    }
    return status;
}

static enum exit_status work(struct run *run, dlx_matrix **matrix) {
    struct options *options = &run->options;
    if (options->file_count > 1)
        refuse_options(options, "more than one file");
    if (options->error.length)
        return refuse_usage(run);
    struct input input;
    struct fault fault;
    dlx_status status =
        input_read(&input, options->file ? options->file : "-", DLX_MAX_TEXT_BYTES, &fault);
    struct reading reading = {run, input.name, 0};
    if (status == DLX_BAD_INPUT)
        refuse_input(run, &input, status, &fault);
    if (status == DLX_OK)
        status = dlx_read(input.bytes.at, input.bytes.count,
                          (dlx_format)options->value[OPTION_INPUT], report, &reading, matrix);
    if (format_of(options) != FORMAT_HTML && format_of(options) != FORMAT_GRID) {
        input_free(&input);
        input.bytes.count = 0;
    }
    if (reading.warnings > WARNINGS_SHOWN)
        complain(run, "%s: %u more warnings", input.name, reading.warnings - WARNINGS_SHOWN);
    enum exit_status result = status == DLX_NO_MEMORY ? conclude(run, status) : EXIT_FAILED;
    if (status == DLX_OK) {
        struct problem problem = {run, input.name, input_span(&input),
                                  .subject = plain_subject(*matrix)};
        result = answer(&problem);
        dlx_solver_free(problem.solver);
        close_grid(problem.grid);
    }
    input_free(&input);
    return result;
}

int main(int argc, char **argv) {
    struct run run;
    dlx_matrix *matrix = NULL;
    const bool has_work = run_begin(&run, DLX, "dlx", introduction, argc, argv);
    const enum exit_status status = has_work ? work(&run, &matrix) : EXIT_DONE;
    dlx_matrix_free(matrix);
    return run_end(&run, status);
}
