#include "grade/tester.h"

#include "grade/run/scratch.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

static int run_template(const struct tester *tester, const struct template *template,
                        const char *const *files, struct command command,
                        struct execution *execution) {
    if (!tester->watcher.may_go_on(tester->watcher.user))
        return ECANCELED;
    struct template filled = {0};
    int error = template_fill(template, tester->path, files, &filled) ? 0 : ENOMEM;
    command.arguments = filled.words.at;
    command.environment = tester->conditions->environment;
    command.fork_lock = tester->fork_lock;
    command.watcher = tester->watcher;
    if (!error)
        error = process_run(&command, execution);
    template_free(&filled);
    return !error && execution->ending == ENDED_BY_CALLER ? ECANCELED : error;
}

int tester_build(const struct tester *tester, struct execution *build) {
    struct stat about;
    const bool is_folder = stat(tester->path, &about) == 0 && S_ISDIR(about.st_mode);
    const struct command command = {.folder = is_folder ? tester->path : ".",
                                    .seconds = tester->conditions->build_seconds,
                                    .merges_output = true};
    return run_template(tester, &tester->conditions->build, call_files(CALL_NO_FILE), command,
                        build);
}

/* Files are named from the root, since a script may change folder before it passes them on. */
static int run_in(const struct tester *tester, const char *folder, struct trial *trial) {
    const struct conditions *conditions = tester->conditions;
    const char *const *names = call_files(trial->test.call);
    char paths[2][PATH_SIZE + 16];
    const char *files[3] = {NULL};
    for (size_t k = 0; k < LENGTH_OF(paths) && names[k]; k++) {
        snprintf(paths[k], sizeof paths[k], "%s/%s", folder, names[k]);
        files[k] = paths[k];
    }
    const struct command command = {
        .folder = folder,
        .input = tester->suite->task->feeds_standard_input ? files[0] : NULL,
        .seconds = trial->test.has_audit_time ? conditions->audit_seconds : conditions->seconds};
    const int error = run_template(tester, &conditions->command, files, command, &trial->execution);
    if (!error) {
        /* The folder's name is random, and must sway neither a verdict nor a report. */
        capture_forget_folder(&trial->execution.output, folder);
        capture_forget_folder(&trial->execution.errors, folder);
    }
    return error;
}

int tester_try(const struct tester *tester, struct trial *trial) {
    struct scratch scratch;
    trial->verdict = GRADE_RIGHT;
    int error = scratch_make(&scratch, tester->conditions->scratch_parent, CASE_FILE_NAME,
                             case_file(&trial->test));
    if (!error)
        error = run_in(tester, scratch.path, trial);
    scratch_remove(&scratch);
    if (error || trial->execution.ending == ENDED_UNSTARTED)
        return error;
    judge_ending(trial);
    const struct suite *suite = tester->suite;
    return trial->verdict != GRADE_RIGHT || suite->task->judge(trial, &suite->rules) ? 0 : ENOMEM;
}

bool is_merely_slow(const struct trial *trial, const struct conditions *conditions) {
    return trial->verdict == GRADE_TIMEOUT && trial->test.difficulty > conditions->required &&
           !(trial->test.has_audit_time && conditions->requires_audit);
}
