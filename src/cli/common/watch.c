/* Giving a solver its settings, and watching it: the time limit, signals, and the progress line. */
#include "cli/common/run.h"
#include "cli/common/signals.h"

#include <string.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

enum { DEFAULT_MEMORY = 256 << 20 };

/* What lies outside DLX_SET_MEMORY: the program, the matrix, and the solver's own links. */
enum { PROGRAM_BYTES = 2 << 20, BYTES_PER_ITEM = 200, BYTES_PER_OPTION = 24, BYTES_PER_ENTRY = 40 };

void set_whereabouts(struct run *run, const char *words) {
    phrase_clear(&run->so_far);
    say(&run->so_far, "%s", words);
    if (!has(&run->options, OPTION_TIMEOUT))
        return;
    struct phrase message;
    phrase_clear(&message);
    say(&message, "%s%s: timed out after %.2f s%s, before the output was complete\n",
        isatty(STDERR_FILENO) ? ERASE_LINE : "", run->program->name,
        (double)run->options.value[OPTION_TIMEOUT] / 1e6, words);
    set_time_limit_message(message.text);
}

void watch_start(struct run *run) {
    run->started = clock_seconds();
    if (!has(&run->options, OPTION_TIMEOUT))
        return;
    set_whereabouts(run, "");
    enforce_time_limit(run->options.value[OPTION_TIMEOUT], EXIT_TIMEOUT);
}

double seconds_since_start(const struct run *run) {
    return clock_seconds() - run->started;
}

void clear_progress(struct run *run) {
    if (!run->showing_progress)
        return;
    fputs(ERASE_LINE, stderr);
    fflush(stderr);
    run->showing_progress = false;
    run->last_shown = seconds_since_start(run);
}

/* Not while a trace is going to the same screen. */
static void show_progress(struct run *run, double elapsed) {
    run->last_shown = elapsed;
    if (!isatty(STDERR_FILENO) || (run->tracing && isatty(fileno(run->output.stream))))
        return;
    fprintf(stderr, "\r%s: about %.2f%% done after %.0f s\033[K", run->program->name,
            100 * run->done, elapsed);
    fflush(stderr);
    run->showing_progress = true;
}

bool may_go_on(struct run *run) {
    const double elapsed = seconds_since_start(run);
    if (elapsed - run->last_shown >= (run->showing_progress ? 0.25 : 1))
        show_progress(run, elapsed);
    /* Solutions should reach a pipe as they are found, without a write for each. */
    if (elapsed - run->last_flushed >= 0.05) {
        run->last_flushed = elapsed;
        output_flush(&run->output);
    }
    run->timed_out = has(&run->options, OPTION_TIMEOUT) &&
                     elapsed * 1e6 >= (double)run->options.value[OPTION_TIMEOUT];
    return !run->timed_out && !signal_is_pending() && output_is_sound(&run->output);
}

static bool watch(void *user, double done) {
    struct run *run = user;
    /* It is an estimate, and is shown to two places: 100% would promise the end. */
    run->done = done < 0.9999 ? done : 0.9999;
    return may_go_on(run);
}

/* An estimate and not a measurement, so that a search does the same work on every run. */
static uint64_t matrix_bytes(const dlx_matrix *matrix) {
    uint64_t bytes = matrix_entries(matrix) * BYTES_PER_ENTRY;
    for (uint32_t item = 0; item < dlx_item_count(matrix); item++)
        bytes += BYTES_PER_ITEM + strlen(dlx_item_name(matrix, item));
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        const char *label = dlx_option_label(matrix, option);
        bytes += BYTES_PER_OPTION + (label ? strlen(label) : 0);
    }
    return bytes;
}

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

/* Plain `fillit FILE` seldom needs more than a few megabytes, and asking for a container's limit
 * would add a tenth to its time. */
static bool is_the_exercise(const struct run *run) {
    for (option_id id = 0; id < OPTION_ID_LIMIT; id++)
        if (has(&run->options, id) && id != OPTION_DIALECT)
            return false;
    return run->program->aim == AIM_FIRST;
}

/* Half of a container's memory is left for the input, the output's pages and other processes. Of a
 * limit on address space it is two thirds, because threads reserve far more than they use. */
static uint64_t memory_limit(const struct run *run) {
    uint64_t limit = run->options.value[OPTION_MEMORY];
    if (!has(&run->options, OPTION_MEMORY))
        limit =
            is_the_exercise(run) ? DEFAULT_MEMORY : least(DEFAULT_MEMORY, quota_in_bytes("") / 2);
    return least(limit, address_space_limit() / 3);
}

/* A solver gets what the matrix leaves of the limit, less a margin for the allocator's waste. */
static uint64_t solver_bytes(struct run *run, const dlx_matrix *matrix) {
    uint64_t limit = run->memory = run->memory ? run->memory : memory_limit(run);
    /* A page has two solvers at once: one to watch, and one to find the answer. */
    if (format_of(&run->options) == FORMAT_HTML)
        limit /= 2;
    const uint64_t margin = limit / 4 > PROGRAM_BYTES ? limit / 4 : PROGRAM_BYTES;
    const uint64_t taken = margin + matrix_bytes(matrix);
    return taken < limit - limit / 16 ? limit - taken : limit / 16;
}

static uint64_t jobs(struct run *run, bool parallel) {
    if (has(&run->options, OPTION_JOBS))
        return run->options.value[OPTION_JOBS];
    if (parallel && !run->cores)
        run->cores = available_cores();
    return parallel ? run->cores : 1;
}

void set_up_solver(struct run *run, dlx_solver *solver, const dlx_matrix *matrix, bool parallel) {
    const struct options *options = &run->options;
    dlx_set(solver, DLX_SET_ENGINE, options->value[OPTION_ENGINE]);
    dlx_set(solver, DLX_SET_JOBS, jobs(run, parallel));
    dlx_set(solver, DLX_SET_MEMORY, solver_bytes(run, matrix));
    dlx_set(solver, DLX_SET_MEMO, !is_without(options, WITHOUT_MEMO));
    dlx_set(solver, DLX_SET_LEARNING, !is_without(options, WITHOUT_LEARNING));
    dlx_set(solver, DLX_SET_VECTORS, !is_without(options, WITHOUT_VECTORS));
    if (options->value[OPTION_BRANCH] == DLX_BRANCH_RANDOM && has(options, OPTION_SEED))
        dlx_set(solver, DLX_SET_SEED, options->value[OPTION_SEED]);
    dlx_on_progress(solver, watch, run);
    defer_signals(true);
}
