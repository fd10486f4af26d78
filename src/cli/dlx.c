/* dlx: solves an exact-cover problem from a file. */
#include "cli/dlx_answers.h"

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
    input_free(&input);
    if (reading.warnings > WARNINGS_SHOWN)
        complain(run, "%s: %u more warnings", input.name, reading.warnings - WARNINGS_SHOWN);
    if (status == DLX_NO_MEMORY)
        return conclude(run, status);
    return status == DLX_OK && open_output(run) ? answer_matrix(run, *matrix, input.name)
                                                : EXIT_FAILED;
}

int main(int argc, char **argv) {
    struct run run;
    dlx_matrix *matrix = NULL;
    const bool has_work = run_begin(&run, DLX, "dlx", introduction, argc, argv);
    const enum exit_status status = has_work ? work(&run, &matrix) : EXIT_DONE;
    dlx_matrix_free(matrix);
    return run_end(&run, status);
}
