#include "cli/common/run.h"

#include "cli/common/signals.h"
#include "config.h"
#include "view/escape.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

static void warn_of_idle_options(struct run *run) {
    const struct options *options = &run->options;
    for (size_t k = 0; options->specs[k]; k++) {
        const struct option_spec *spec = options->specs[k];
        if (!has(options, spec->id))
            continue;
        const char *cause = why_no_effect(options, spec->name);
        if (!cause && run->program->why_no_effect)
            cause = run->program->why_no_effect(options, spec->name);
        if (!cause && spec->id == OPTION_ENGINE &&
            !is_engine_used(options, run->program->aim == AIM_FIRST))
            cause = "this question, which that engine cannot answer";
        if (cause)
            complain(run, "warning: --%s has no effect with %s", spec->name, cause);
        else if (options->overridden[spec->id])
            complain(run, "warning: --%s is given more than once, and only the last counts",
                     spec->name);
    }
}

/* --textbook stands for --engine=links --without=all --jobs=1 --stats, and breaks a tie among the
 * items with the fewest options as Knuth does. */
static void expand_textbook(struct options *options) {
    options->value[OPTION_ENGINE] = DLX_ENGINE_LINKS;
    options->value[OPTION_WITHOUT] = BIT(WITHOUT_ALL);
    if (options->value[OPTION_BRANCH] == DLX_BRANCH_FEWEST)
        options->value[OPTION_BRANCH] = DLX_BRANCH_TEXTBOOK;
    options->value[OPTION_JOBS] = 1;
    options->given[OPTION_JOBS] = options->given[OPTION_STATS] = true;
}

/* Each program reports bad usage in its own way, unless even that would be written into an input.
 */
static bool check_options(struct run *run) {
    check_combinations(&run->options);
    run->refused = protect_inputs(&run->options, run->program->is_filter);
    if (run->refused)
        refuse_usage(run);
    else if (!run->options.error.length)
        warn_of_idle_options(run);
    if (has(&run->options, OPTION_TEXTBOOK))
        expand_textbook(&run->options);
    return !run->refused;
}

bool run_begin(struct run *run, const struct program *program, int argc, char **argv) {
    *run = (struct run){.program = program, .output.stream = stdout};
    /* Messages are written a character at a time, and should still arrive as whole lines. */
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    catch_signals();
    parse_options(program->options, shared_rows, argc, argv, &run->options);
    watch_start(run);
    if (has(&run->options, OPTION_HELP))
        write_help(stdout, &run->options, program->introduction);
    else if (has(&run->options, OPTION_VERSION))
        printf("%s %s\n", program->name, PACKAGE_VERSION);
    else
        return check_options(run);
    return false;
}

void refuse_output(struct run *run, int error) {
    const char *path = run->options.text[OPTION_OUTPUT];
    if (error == ENOMEM)
        conclude(run, DLX_NO_MEMORY);
    else if (run->output.folder_refused)
        complain(run,
                 "%s: cannot write in its folder, where -o makes a new file and renames it: %s",
                 path, strerror(error));
    else
        complain(run, "%s: cannot write it: %s", path ? path : "<stdout>", strerror(error));
}

int run_end(struct run *run, enum exit_status status) {
    clear_progress(run);
    defer_signals(false);
    if (run->trace.style == TRACE_SVG && run->trace.cut)
        complain(run, "the picture stops at %d nodes; --trace-depth=N shows the top of the tree",
                 MAX_TREE_NODES);
    trace_close(&run->trace);
    const bool whole = status == EXIT_DONE ||
                       (run->keep_output && (status == EXIT_NO_SOLUTION || status == EXIT_WRONG));
    /* A write that the signal broke off would only block again. */
    if (!output_is_sound(&run->output))
        die_if_signalled();
    output_flush(&run->output);
    lift_time_limit(); /* or it could report failure after the file is in place */
    const int error = output_close(&run->output, whole && !signal_is_pending());
    die_if_signalled();
    if (run->output.broke_links)
        complain(run, "%s: warning: its other hard links still have the old contents",
                 run->options.text[OPTION_OUTPUT]);
    /* A closed pipe means that the reader has all it wants. */
    if (!error || error == EPIPE)
        return (int)(run->refused ? EXIT_USAGE : status);
    refuse_output(run, error);
    return EXIT_FAILED;
}

void complain(struct run *run, const char *format, ...) {
    char message[sizeof run->so_far.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    clear_progress(run);
    fprintf(stderr, "%s: ", run->program->name);
    put_message(stderr, message);
    putc('\n', stderr);
}

void say_fault(struct phrase *phrase, const char *file, const struct fault *fault) {
    phrase_clear(phrase);
    say(phrase, "%.1600s:", file);
    if (fault->line)
        say(phrase, "%u:%u:", fault->line, fault->column);
    say(phrase, " %s", fault->message);
}

enum exit_status refuse_usage(struct run *run) {
    complain(run, "%s; see '%s --help'", run->options.error.text, run->program->name);
    return EXIT_USAGE;
}

enum exit_status refuse_input(struct run *run, const struct input *input, dlx_status status,
                              const struct fault *fault) {
    if (status == DLX_NO_MEMORY)
        return conclude(run, status);
    struct phrase message;
    say_fault(&message, input->name, fault);
    complain(run, "%s", message.text);
    return EXIT_FAILED;
}

enum exit_status conclude(struct run *run, dlx_status status) {
    /* The timer may end the program before run_end, and cannot empty a buffer. */
    if (has(&run->options, OPTION_TIMEOUT) && !signal_is_pending())
        output_flush(&run->output);
    if (run->trace.status == DLX_TOO_LARGE) {
        complain(run, "the matrix has over %d entries, too many for a page", PAGE_ENTRIES);
        return EXIT_FAILED;
    }
    if (run->trace.status != DLX_OK)
        status = run->trace.status;
    if (status == DLX_OK || status == DLX_NO_SOLUTION)
        return status == DLX_OK ? EXIT_DONE : EXIT_NO_SOLUTION;
    if (status != DLX_STOPPED) {
        complain(run, "%s", dlx_status_text(status));
        return EXIT_FAILED;
    }
    if (!signal_is_pending() && !run->timed_out)
        return EXIT_DONE; /* the output failed, and run_end will say so */
    complain(run, "%s after %.2f s, about %.2f%% through the current search%s",
             signal_is_pending() ? "interrupted" : "timed out", seconds_since_start(run),
             100 * run->done, run->so_far.text);
    silence_time_limit();
    return EXIT_TIMEOUT;
}
