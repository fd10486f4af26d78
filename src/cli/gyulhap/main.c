/* gyulhap: finds every hap on a board of Gyul! Hap! */
#include "cli/common/run.h"

#include "page/page.h"
#include "view/trace/hap_words.h"

#include <stdlib.h>

static const char introduction[] =
    "Usage: gyulhap [OPTION]... FILE\n"
    "Find every hap among the pictures in FILE, or standard input for -. A line has one or\n"
    "more pictures: colour, shape, background, as in \"Red Circle Black\" or \"RCB\".\n"
    "Exit status: 0 done, 1 bad input or failure, 2 bad usage.\n";

enum { OPTION_VERBOSE = FIRST_OWN_OPTION };

static const struct option_spec table[] = {
    {.id = OPTION_DUMP},
    {.id = OPTION_UNMARKED},
    {.id = OPTION_TRACE},
    {.id = OPTION_TRACE_DEPTH},
    {OPTION_GENERATE, "generate", OPTIONAL_NUMBER, "N", "write a random board of N pictures (9)", 3,
     27, .usual = 9, .is_job = true, .formats = "text"},
    {OPTION_SEED, "seed", NUMBER, "S", "which random board (0)", 0, UINT64_MAX,
     .needs = "generate"},
    {OPTION_FORMAT, "format", WORD, "text|json|html",
     "how to write the answer; html is the explorer", .all_words = ALL_FORMATS},
    {.id = OPTION_OUTPUT},
    {OPTION_VERBOSE, "verbose", .help = "spell the pictures out"},
    {.id = OPTION_HELP},
    {.id = OPTION_VERSION},
    {0},
};

static const struct program gyulhap_program = {"gyulhap", introduction, table, .aim = AIM_ALL};

static enum exit_status list_haps(struct run *run, const struct subject *subject,
                                  dlx_solver *solver, const char *file) {
    const struct tiles *tiles = subject->puzzle;
    const enum format format = format_of(&run->options);
    FILE *out = run->output.stream;
    if (format == FORMAT_HTML)
        begin_page(run, file);
    if (run->tracing)
        trace_matrix(&run->trace, subject, solver, "Each solution of this problem is one hap.");
    struct haps haps;
    dlx_status status = haps_find(tiles, solver, &haps);
    if (status == DLX_STOPPED && run->trace.cut) {
        free(haps.all.at);
        dlx_observe(solver, NULL, NULL);
        status = haps_find(tiles, solver, &haps);
    }
    clear_progress(run);
    if (status == DLX_OK && answers_in_trace(run)) {
        trace_haps(&run->trace, &haps);
    } else if (status == DLX_OK && format == FORMAT_JSON) {
        write_json_haps(out, tiles, &haps);
    } else if (status == DLX_OK) {
        fputs(run->tracing ? "\n" : "", out);
        write_haps(out, tiles, &haps, has(&run->options, OPTION_VERBOSE));
    }
    if (format == FORMAT_HTML)
        page_end(out, NULL);
    free(haps.all.at);
    return conclude(run, status);
}

static enum exit_status solve(struct run *run, const struct tiles *tiles, const char *file) {
    dlx_matrix *matrix;
    dlx_solver *solver = haps_matrix(tiles, &matrix) == DLX_OK ? dlx_solver_new(matrix) : NULL;
    enum exit_status status;
    if (solver) {
        const struct subject subject = hap_subject(matrix, tiles);
        set_up_solver(run, solver, matrix, false);
        status = has(&run->options, OPTION_DUMP) ? dump_with_first(run, &subject, solver)
                                                 : list_haps(run, &subject, solver, file);
    } else {
        status = conclude(run, DLX_NO_MEMORY);
    }
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
    return status;
}

/* In rows of three, as the players see it. */
static enum exit_status generate(struct run *run) {
    enum { ROW_LENGTH = 3, COLUMN_WIDTH = sizeof "Yellow Triangle Black, " - 1 };
    FILE *out = run->output.stream;
    struct tiles tiles;
    tiles_generate(run->options.value[OPTION_SEED], (uint32_t)run->options.value[OPTION_GENERATE],
                   &tiles);
    for (uint32_t k = 0; k < tiles.count; k++) {
        int width = 0;
        for (uint32_t index = 0; index < PROPERTY_COUNT; index++)
            width += fprintf(out, "%s%s", index ? " " : "",
                             property_at(index)->values[tiles.at[k].values[index]].forms[0]);
        if ((k + 1) % ROW_LENGTH == 0 || k + 1 == tiles.count)
            putc('\n', out);
        else
            fprintf(out, "%-*s", COLUMN_WIDTH - width, ",");
    }
    return EXIT_DONE;
}

static enum exit_status work(struct run *run) {
    struct options *options = &run->options;
    const bool generates = has(options, OPTION_GENERATE);
    if (options->file_count != !generates)
        refuse_options(options, generates       ? "--generate takes no file"
                                : options->file ? "more than one file"
                                                : "no file given");
    if (options->error.length)
        return refuse_usage(run);
    if (generates)
        return open_output(run) ? generate(run) : EXIT_FAILED;
    struct input input;
    struct fault fault;
    struct tiles tiles;
    dlx_status status = input_read(&input, options->file, MAX_TILE_FILE_BYTES, &fault);
    if (status == DLX_OK)
        status = tiles_read(input_span(&input), &tiles, &fault);
    input_free(&input);
    if (status != DLX_OK)
        return refuse_input(run, &input, status, &fault);
    return open_output(run) ? solve(run, &tiles, input.name) : EXIT_FAILED;
}

int main(int argc, char **argv) {
    struct run run;
    const bool has_work = run_begin(&run, &gyulhap_program, argc, argv);
    return run_end(&run, has_work ? work(&run) : EXIT_DONE);
}
