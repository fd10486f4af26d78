#include "cli/dlx/counts.h"

#include "cli/dlx/load.h"
#include "view/escape.h"

static void write_file_count(struct run *run, const char *path, const char *decimal) {
    FILE *out = run->output.stream;
    clear_progress(run);
    if (format_of(&run->options) == FORMAT_JSON) {
        json_newline(&run->json);
        json_object(&run->json, NULL);
        json_string(&run->json, "file", path);
        json_string(&run->json, "count", decimal);
        json_end(&run->json);
    } else {
        fprintf(out, "%s\t", decimal);
        put_plain(out, path);
        putc('\n', out);
    }
}

static enum exit_status count_problem(struct problem *problem, const char *path,
                                      uint32_t *counted) {
    struct run *run = problem->run;
    const char *decimal = "0";
    run->done = 0;
    /* Searches that are too short to look at the clock themselves still add up. */
    dlx_status status = !may_go_on(run)       ? DLX_STOPPED
                        : new_solver(problem) ? DLX_OK
                                              : DLX_NO_MEMORY;
    if (status == DLX_OK && problem->clashing == DLX_NONE)
        status = dlx_count(problem->solver, &decimal);
    if (status == DLX_OK)
        write_file_count(run, path, decimal);
    *counted += status == DLX_OK;
    if (problem->solver && has(&run->options, OPTION_STATS))
        report_work(run, &(struct work){"matrix", problem->matrix, .solver = problem->solver});
    if (status == DLX_STOPPED) {
        say(&run->so_far, ", of %.800s; %u of %u files counted", problem->file, *counted,
            run->options.file_count);
    } else if (status != DLX_OK) {
        complain(run, "%.800s: %s", problem->file, dlx_status_text(status));
        return EXIT_FAILED;
    }
    return conclude(run, status);
}

enum exit_status count_files(struct run *run) {
    if (!open_output(run))
        return EXIT_FAILED;
    const bool as_json = format_of(&run->options) == FORMAT_JSON;
    if (as_json) {
        run->json = json_document(run->output.stream, "dlx-counts", 1);
        json_list(&run->json, "counts");
    }
    enum exit_status result = EXIT_DONE;
    uint32_t counted = 0;
    struct argument_cursor cursor = {0};
    for (const char *path; result != EXIT_TIMEOUT && output_is_sound(&run->output) &&
                           (path = next_file(&run->options, &cursor));) {
        struct problem problem;
        enum exit_status status = load_problem(run, path, &problem);
        if (status == EXIT_DONE)
            status = count_problem(&problem, path, &counted);
        if (status != EXIT_DONE)
            result = status == EXIT_TIMEOUT ? EXIT_TIMEOUT : EXIT_FAILED;
        free_problem(&problem);
    }
    if (as_json) {
        json_end(&run->json);
        json_newline(&run->json);
        json_bool(&run->json, "stopped", result == EXIT_TIMEOUT);
        json_finish(&run->json);
    }
    return result;
}
