/* One run of a program: its options, its output, its messages and its exit status. */
#ifndef CLI_COMMON_RUN_H
#define CLI_COMMON_RUN_H

#include "cli/common/input.h"
#include "cli/common/machine.h"
#include "cli/common/option_checks.h"
#include "cli/common/output.h"
#include "view/dump/formats.h"
#include "view/trace/trace.h"

enum exit_status { EXIT_DONE, EXIT_FAILED, EXIT_USAGE, EXIT_NO_SOLUTION, EXIT_TIMEOUT, EXIT_WRONG };

struct program {
    const char *name, *introduction;
    const struct option_spec *options; /* its table */
    /* Its own rules, beside why_no_effect. It may be left out. */
    const char *(*why_no_effect)(const struct options *options, const char *name);
    enum aim aim;   /* when no option names one */
    bool is_filter; /* see protect_inputs */
};

struct run {
    const struct program *program;
    struct options options;
    struct output output;
    bool keep_output; /* it is a whole report, even if the status is not 0 */
    bool refused;     /* for bad usage, already in run_begin */
    bool tracing;
    struct trace trace;
    struct json json; /* the answer, while it is being written */

    /* See watch.c. Times are in seconds. */
    double started, last_shown, last_flushed, done;
    bool timed_out, showing_progress;
    uint64_t memory;      /* 0 until the limit has been worked out */
    uint32_t cores;       /* 0 until they have been counted */
    struct phrase so_far; /* what has been found, for the message if the search is stopped */
};

/* Parses the options, and deals with --help and --version. False if that was all there is to do. */
bool run_begin(struct run *run, const struct program *program, int argc, char **argv);

/* Closes the output. Returns the status to exit with, unless a signal is due. */
int run_end(struct run *run, enum exit_status status);

/* "program: message" on standard error. */
void complain(struct run *run, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* "FILE:LINE:COLUMN: message", as far as the place is known. */
void say_fault(struct phrase *phrase, const char *file, const struct fault *fault);

enum exit_status refuse_usage(struct run *run);
void refuse_output(struct run *run, int error);

/* For a status other than DLX_OK from reading `input`. */
enum exit_status refuse_input(struct run *run, const struct input *input, dlx_status status,
                              const struct fault *fault);

/* Says why a search ended badly, and picks the exit status. It says nothing of DLX_NO_SOLUTION. */
enum exit_status conclude(struct run *run, dlx_status status);

/* results.c. Opens the output, and starts any trace but a page's. False, after a message, if it
 * cannot. */
bool open_output(struct run *run);

/* Whether the answer belongs in the trace, because the output can hold nothing else. */
static inline bool answers_in_trace(const struct run *run) {
    return run->tracing && run->trace.style != TRACE_TEXT;
}

void begin_page(struct run *run, const char *file);

/* Takes the status of the observed search, in which a cut is no failure. */
dlx_status page_status(const struct run *run, dlx_status status);

/* Prints a count, as text, as JSON of the named format, or into the trace. */
void write_count(struct run *run, const char *json_format, const char *decimal);

/* The JSON object around a list of solutions. It is closed even if the search was stopped. */
void begin_json_solutions(struct run *run, const char *json_format);
void end_json_solutions(struct run *run, uint64_t count, dlx_status status);

/* --dump, with a message if the matrix is too large for the format. */
enum exit_status dump(struct run *run, const struct subject *subject, struct selection solution);
enum exit_status write_any_dump(struct run *run, struct dump dump);

/* The same, with the solver's first solution if the format shows one. */
enum exit_status dump_with_first(struct run *run, const struct subject *subject,
                                 dlx_solver *solver);

/* watch.c: gives a solver the settings, and has it watch the clock, the signals and the output.
 * Several threads are used by default only if `parallel`. */
void set_up_solver(struct run *run, dlx_solver *solver, const dlx_matrix *matrix, bool parallel);
void watch_start(struct run *run); /* starts the clock and the time limit */
bool may_go_on(struct run *run);   /* for long work between searches; if false, it is DLX_STOPPED */
void clear_progress(struct run *run);
/* Starts `so_far` afresh with words such as " on the 5x5 board", which the timer says too. */
void set_whereabouts(struct run *run, const char *words);
double seconds_since_start(const struct run *run);

/* stats.c: --stats for one matrix, as text or as a line of JSON. */
struct work {
    const char *title;
    const dlx_matrix *matrix;
    const dlx_solver *solver;
    const uint64_t *questions; /* fillit's, or NULL */
    bool with_levels;
};
void report_work(struct run *run, const struct work *work);

#endif
