#include "grade/tester.h"

#include "grade/run/scratch.h"

#include <errno.h>

int tester_try(const struct tester *tester, struct trial *trial) {
    const struct conditions *conditions = tester->conditions;
    const char *const *operands = call_arguments(trial->test.recipe.call);
    const char *const arguments[] = {tester->path, operands[0], operands[1], NULL};
    struct scratch scratch;
    const struct command command = {.arguments = arguments,
                                    .environment = conditions->environment,
                                    .folder = scratch.path,
                                    .seconds = conditions->seconds,
                                    .fork_lock = tester->fork_lock,
                                    .watcher = tester->watcher};
    trial->verdict = GRADE_RIGHT;
    if (!tester->watcher.may_go_on(tester->watcher.user))
        return ECANCELED;
    int error =
        scratch_make(&scratch, conditions->scratch_parent, CASE_FILE_NAME, case_file(&trial->test));
    if (!error)
        error = process_run(&command, &trial->execution);
    scratch_remove(&scratch);
    if (error || trial->execution.ending == ENDED_UNSTARTED)
        return error;
    if (trial->execution.ending == ENDED_BY_CALLER)
        return ECANCELED;
    return judge_trial(trial, conditions->dialect) ? 0 : ENOMEM;
}

bool is_merely_slow(const struct trial *trial, const struct conditions *conditions) {
    return trial->verdict == GRADE_TIMEOUT && trial->test.expectation == EXPECT_BOARD &&
           trial->test.recipe.piece_count > conditions->required_pieces;
}
