#include "cli/dlx/load.h"

#include "view/answers/grid.h"
#include "view/escape.h"

enum { WARNINGS_SHOWN = 20 };

struct reading {
    struct run *run;
    const char *file;
    uint32_t warnings;
};

static void say_advice(struct phrase *message, const struct options *options,
                       const dlx_diagnostic *diagnostic) {
    static const char *const names[] = {"", "DLX", "a 0/1 matrix", "sets", "an OR-Library file"};
    static const char *const advice[] = {
        "", "; it is valid with --input=dlx", "; it is valid with --input=matrix",
        "; if every line is an option that lists its items, try --input=sets",
        "; it looks like an OR-Library file, so try --input=orlib"};
    if (!diagnostic->fatal) {
        say(message, "%s",
            diagnostic->guessed_format ? " (--input=matrix or --input=dlx says which the file is)"
                                       : "");
        return;
    }
    const bool was_told =
        options->value[OPTION_INPUT] != DLX_FORMAT_AUTO || has(options, OPTION_COSTS);
    if (!diagnostic->taken_for || (was_told && !diagnostic->suggested))
        return;
    const bool misses_costs = has(options, OPTION_CHEAPEST) && !has(options, OPTION_COSTS) &&
                              diagnostic->taken_for == DLX_FORMAT_MATRIX &&
                              diagnostic->suggested != DLX_FORMAT_ORLIB;
    say(message, " (read as %s%s)", names[diagnostic->taken_for],
        misses_costs                 ? "; --costs=COLUMN names a column of costs"
        : diagnostic->suggested      ? advice[diagnostic->suggested]
        : diagnostic->guessed_format ? "; if it is DLX, say --input=dlx"
                                     : "");
}

static void report(void *user, const dlx_diagnostic *diagnostic) {
    struct reading *reading = user;
    if (!diagnostic->fatal && !diagnostic->note && ++reading->warnings > WARNINGS_SHOWN)
        return;
    struct fault fault;
    struct phrase message;
    dlx_fault_at(&fault, diagnostic->line, diagnostic->column, "%s%s",
                 diagnostic->fatal  ? ""
                 : diagnostic->note ? "note: "
                                    : "warning: ",
                 diagnostic->message);
    say_fault(&message, reading->file, &fault);
    say_advice(&message, &reading->run->options, diagnostic);
    complain(reading->run, "%s", message.text);
}

static enum exit_status read_matrix(struct problem *problem) {
    struct run *run = problem->run;
    const struct options *options = &run->options;
    const struct span text = input_span(&problem->input);
    struct reading reading = {run, problem->file, 0};
    const dlx_status status =
        has(options, OPTION_COSTS)
            ? dlx_read_with_costs(text.at, text.length, options->text[OPTION_COSTS], report,
                                  &reading, &problem->matrix)
            : dlx_read(text.at, text.length, (dlx_format)options->value[OPTION_INPUT], report,
                       &reading, &problem->matrix);
    if (has_any(options, "format=html format=grid dump explain"))
        problem->text = text;
    else
        input_free(&problem->input);
    if (reading.warnings > WARNINGS_SHOWN)
        complain(run, "%s: %u more warnings", problem->file, reading.warnings - WARNINGS_SHOWN);
    if (status == DLX_NO_MEMORY)
        return conclude(run, status);
    return status == DLX_OK ? EXIT_DONE : EXIT_FAILED;
}

dlx_status read_grid(struct problem *problem, const char *severity) {
    struct fault fault, reported;
    const dlx_status status =
        grid_read(problem->text, problem->subject.matrix, &problem->grid, &fault);
    if (status == DLX_BAD_INPUT) {
        struct phrase message;
        dlx_fault_at(&reported, fault.line, fault.column, "%s%s", severity, fault.message);
        say_fault(&message, problem->file, &reported);
        complain(problem->run, "%s", message.text);
    }
    return status;
}

static bool open_grid(struct problem *problem) {
    const dlx_status status = read_grid(problem, "");
    if (status == DLX_NO_MEMORY)
        conclude(problem->run, status);
    else if (status == DLX_OK && !problem->grid)
        complain(problem->run,
                 "%s: --format=grid needs comments such as '| @grid 9x9' and "
                 "'| @draw p{row}{column}'; see dlx-format(5)",
                 problem->file);
    return problem->grid != NULL;
}

enum exit_status load_problem(struct run *run, const char *path, struct problem *problem) {
    *problem = (struct problem){run, .clashing = DLX_NONE};
    struct fault fault;
    const dlx_status opened = input_read(&problem->input, path, DLX_MAX_TEXT_BYTES, &fault);
    if (opened != DLX_OK)
        return refuse_input(run, &problem->input, opened, &fault);
    problem->file = problem->input.name;
    enum exit_status status = read_matrix(problem);
    if (status != EXIT_DONE)
        return status;
    keep_names_apart(problem->matrix);
    problem->subject = plain_subject(problem->matrix);
    status = find_assumptions(run, &problem->subject, problem->file, &problem->assumed);
    if (status == EXIT_DONE && format_of(&run->options) == FORMAT_GRID && !open_grid(problem))
        return EXIT_FAILED;
    return status;
}

void free_problem(struct problem *problem) {
    dlx_solver_free(problem->solver);
    grid_free(problem->grid);
    free_assumptions(&problem->assumed);
    dlx_matrix_free(problem->matrix);
    input_free(&problem->input);
}
