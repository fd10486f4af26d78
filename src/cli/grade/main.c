/* fillit-grade: tests other programs for an exercise, and shrinks the inputs that they fail on. */
#include "cli/grade/grade.h"

#include "cli/common/signals.h"
#include "grade/fillit/fillit.h"
#include "view/answers/grades.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern char **environ;

static bool show_progress(void *user, enum stage stage, size_t done, size_t total) {
    static const char full[] = "##############################";
    static const char *const steps[] = {"builds", "cases", "failures cut down"};
    const int width = sizeof full - 1;
    struct run *run = user;
    const double elapsed = seconds_since_start(run);
    if (elapsed - run->last_shown >= 0.1 && total && isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r%s: [%-*.*s] %zu of %zu %s\033[K", run->program->name, width,
                (int)(done * (size_t)width / total), full, done, total, steps[stage]);
        fflush(stderr);
        run->last_shown = elapsed;
        run->showing_progress = true;
    }
    return !signal_is_pending();
}

static bool find_programs(struct run *run, struct grading *grading) {
    grading->programs = dlx_allocate_zeroed(run->options.file_count, sizeof *grading->programs);
    if (!grading->programs)
        return false;
    struct argument_cursor cursor = {0};
    for (const char *name; (name = next_file(&run->options, &cursor));) {
        struct graded_program *program = &grading->programs[grading->program_count++];
        program->name = name;
        if (!find_program(run, program))
            return false;
    }
    return true;
}

static int run_programs(struct run *run, struct grading *grading) {
    /* This project's own fillit then follows the rules that it is graded by. */
    if (setenv("FILLIT_DIALECT", dialect_name(grading->suite->rules.dialect), 1) != 0)
        return ENOMEM;
    grading->conditions.environment = environ;
    /* If whoever started us ignores this signal, no child's status could be had. */
    signal(SIGCHLD, SIG_DFL);
    /* The programs must not inherit the report's file. */
    if (run->output.stream != stdout)
        fcntl(fileno(run->output.stream), F_SETFD, FD_CLOEXEC);
    defer_signals(true);
    const int error = grade_programs(grading);
    clear_progress(run);
    return error;
}

static enum exit_status report(struct run *run, const struct grading *grading) {
    bool all_pass = true;
    for (size_t k = 0; k < grading->program_count; k++) {
        const struct graded_program *program = &grading->programs[k];
        if (program->path && program->start_error)
            explain_start_error(run, &grading->conditions, program);
        all_pass &= has_passed(program);
    }
    if (format_of(&run->options) == FORMAT_JSON)
        write_grades_json(run->output.stream, grading);
    else if (format_of(&run->options) == FORMAT_CSV)
        write_grades_csv(run->output.stream, grading);
    else
        write_grades_text(run->output.stream, grading);
    run->keep_output = true;
    return all_pass ? EXIT_DONE : EXIT_WRONG;
}

static enum exit_status grade(struct run *run, struct grading *grading) {
    const char *keep = run->options.text[OPTION_KEEP];
    const int error = run_programs(run, grading);
    if (error == ECANCELED)
        complain(run, "interrupted after %.2f s", seconds_since_start(run));
    else if (error == ENOMEM)
        conclude(run, DLX_NO_MEMORY);
    else if (error)
        complain(run, "cannot run a case in %s: %s", grading->conditions.scratch_parent,
                 strerror(error));
    if (error)
        return EXIT_FAILED;
    const enum exit_status status = report(run, grading);
    return !keep || keep_failures(run, keep, grading) ? status : EXIT_FAILED;
}

static struct suite suite_of(struct options *options) {
    struct suite suite = {.task = &fillit_task, .seed = options->value[OPTION_SEED]};
    if (options->value[OPTION_TASK] == TASK_FILLIT) {
        suite.rules.dialect = choose_dialect(options);
        return suite;
    }
    const uint32_t features = (uint32_t)options->value[OPTION_FEATURES];
    suite.task = &cover_task;
    suite.rules =
        (struct rules){.dialect = DIALECT_42,
                       .as_matrix = options->value[OPTION_CASE_FORMAT],
                       .wants_solution = options->value[OPTION_ANSWER],
                       .features = features | (features & FEATURE_COLOURS ? FEATURE_SECONDARY : 0)};
    return suite;
}

static void check_options(struct options *options, const struct task *task) {
    const bool only_writing = has(options, OPTION_WRITE);
    const char *command = has(options, OPTION_COMMAND) ? options->text[OPTION_COMMAND] : NULL;
    if (only_writing == (options->file_count > 0))
        refuse_options(options, only_writing ? "--write takes no program" : "no program given");
    if (options->value[OPTION_REQUIRE] > task->greatest_difficulty)
        refuse_options(options, "--require takes at most 26 pieces");
    if (command && (!strstr(command, PROGRAM_PLACE) ||
                    (!strstr(command, INPUT_PLACE) && !task->feeds_standard_input)))
        refuse_options(options, "--command must say where the program and its input go, as in "
                                "'python3 " PROGRAM_PLACE " " INPUT_PLACE "'");
    if (!command && has(options, OPTION_BUILD) && task != &fillit_task)
        refuse_options(options, "--build needs --command, to say what it builds");
    refuse_command_line(options);
}

static double seconds_of(const struct options *options, option_id id) {
    return (double)options->value[id] / 1e6;
}

static struct conditions conditions_of(const struct options *options) {
    static char from_root[PATH_SIZE];
    const char *parent = getenv("TMPDIR");
    if (!parent || !*parent || path_from_root(parent, from_root) != 0)
        snprintf(from_root, sizeof from_root, "/tmp");
    return (struct conditions){.seconds = seconds_of(options, OPTION_CASE_TIME),
                               .audit_seconds = seconds_of(options, OPTION_AUDIT_TIME),
                               .build_seconds = seconds_of(options, OPTION_BUILD_TIME),
                               .required = (uint32_t)options->value[OPTION_REQUIRE],
                               .requires_audit = !has(options, OPTION_REQUIRE),
                               .scratch_parent = from_root};
}

static enum exit_status work(struct run *run, struct suite *suite, struct grading *grading) {
    struct options *options = &run->options;
    *suite = suite_of(options);
    check_options(options, suite->task);
    if (options->error.length)
        return refuse_usage(run);
    *grading =
        (struct grading){.suite = suite,
                         .conditions = conditions_of(options),
                         .jobs = (uint32_t)(has(options, OPTION_JOBS) ? options->value[OPTION_JOBS]
                                                                      : available_cores()),
                         .progress = show_progress,
                         .user = run};
    const enum exit_status refusal = read_commands(run, &grading->conditions);
    if (refusal != EXIT_DONE)
        return refusal;
    if (!open_output(run) ||
        (has(options, OPTION_KEEP) && !make_folder(run, options->text[OPTION_KEEP])))
        return EXIT_FAILED;
    if (!find_programs(run, grading))
        return conclude(run, DLX_NO_MEMORY);
    const dlx_status status = suite_make(suite);
    if (status != DLX_OK)
        return conclude(run, status);
    if (has(options, OPTION_WRITE))
        return write_cases(run, options->text[OPTION_WRITE], suite) ? EXIT_DONE : EXIT_FAILED;
    return grade(run, grading);
}

int main(int argc, char **argv) {
    struct run run;
    struct suite suite = {0};
    struct grading grading = {0};
    const bool has_work = run_begin(&run, &grade_program, argc, argv);
    const enum exit_status status = has_work ? work(&run, &suite, &grading) : EXIT_DONE;
    for (size_t k = 0; k < grading.program_count; k++)
        graded_program_free(&grading.programs[k]);
    free(grading.programs);
    template_free(&grading.conditions.command);
    template_free(&grading.conditions.build);
    suite_free(&suite);
    return run_end(&run, status);
}
