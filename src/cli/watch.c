/* Giving a solver its settings, and watching it: the time limit, signals, and the progress line. */
#include "config.h"

#include "cli/run.h"
#include "cli/signals.h"

#include <sched.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum {
    DEFAULT_MEMORY = 256 << 20,
    BYTES_PER_ENTRY = 40 /* of the matrix and its links */
};

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void watch_start(struct run *run) {
    run->started = now();
}

double seconds_since_start(const struct run *run) {
    return now() - run->started;
}

void clear_progress(struct run *run) {
    if (!run->showing_progress)
        return;
    fputs("\r\033[K", stderr);
    fflush(stderr);
    run->showing_progress = false;
    run->last_shown = seconds_since_start(run);
}

/* Not while a trace is going to the same screen. */
static void show_progress(struct run *run, double elapsed) {
    run->last_shown = elapsed;
    if (!isatty(STDERR_FILENO) || (run->tracing && isatty(fileno(run->output.stream))))
        return;
    fprintf(stderr, "\r%s: about %.2f%% done after %.0f s\033[K", run->program, 100 * run->done,
            elapsed);
    fflush(stderr);
    run->showing_progress = true;
}

static bool watch(void *user, double done) {
    struct run *run = user;
    const double elapsed = seconds_since_start(run);
    run->done = done;
    if (elapsed - run->last_shown >= (run->showing_progress ? 0.25 : 1))
        show_progress(run, elapsed);
    /* Solutions should reach a pipe as they are found, without a write for each. */
    if (elapsed - run->last_flushed >= 0.05) {
        run->last_flushed = elapsed;
        fflush(run->output.stream);
    }
    run->timed_out = has(&run->options, OPTION_TIMEOUT) &&
                     elapsed * 1e6 >= (double)run->options.value[OPTION_TIMEOUT];
    return !run->timed_out && !signal_is_pending() && output_is_sound(&run->output);
}

static uint64_t available_cores(void) {
    long cores = 0;
#ifdef HAVE_SCHED_GETAFFINITY
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
#ifdef _SC_NPROCESSORS_ONLN
    if (cores < 1)
        cores = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    return cores < 1 ? 1 : cores > 64 ? 64 : (uint64_t)cores;
}

/* The tables get what the matrix leaves of the limit, less a margin for everything else. Under a
 * limit on address space they get less, because threads reserve far more than they use. */
static uint64_t table_bytes(const struct options *options, const dlx_matrix *matrix) {
    uint64_t limit = has(options, OPTION_MEMORY) ? options->value[OPTION_MEMORY] : DEFAULT_MEMORY;
    struct rlimit address_space;
    if (getrlimit(RLIMIT_AS, &address_space) == 0 && address_space.rlim_cur / 3 < limit)
        limit = address_space.rlim_cur / 3;
    const uint64_t taken = limit / 4 + matrix_entries(matrix) * BYTES_PER_ENTRY;
    return taken < limit - limit / 16 ? limit - taken : limit / 16;
}

void set_up_solver(struct run *run, dlx_solver *solver, const dlx_matrix *matrix, bool parallel) {
    const struct options *options = &run->options;
    dlx_set(solver, DLX_SET_ENGINE, options->value[OPTION_ENGINE]);
    dlx_set(solver, DLX_SET_JOBS,
            has(options, OPTION_JOBS) ? options->value[OPTION_JOBS]
            : parallel                ? available_cores()
                                      : 1);
    dlx_set(solver, DLX_SET_MEMORY, table_bytes(options, matrix));
    dlx_set(solver, DLX_SET_MEMO, !is_without(options, WITHOUT_MEMO));
    dlx_set(solver, DLX_SET_LEARNING, !is_without(options, WITHOUT_LEARNING));
    dlx_set(solver, DLX_SET_VECTORS, !is_without(options, WITHOUT_VECTORS));
    dlx_on_progress(solver, watch, run);
    defer_signals(true);
}
