#include "grade/shrinker.h"

#include <errno.h>

/* Counts, not seconds, so that a report is the same on every run. */
enum { MOST_RUNS = 2000, MOST_TIMEOUTS = 4 };

bool shrinker_try(struct shrinker *shrinker, const void *recipe) {
    shrinker->gave_up = shrinker->runs == MOST_RUNS || shrinker->timeouts == MOST_TIMEOUTS;
    if (shrinker->error || shrinker->gave_up)
        return false;
    const struct suite *suite = shrinker->tester.suite;
    struct trial trial;
    const dlx_status status =
        suite->task->make_case(&trial.test, recipe, &suite->rules, &shrinker->tester.watcher);
    if (status == DLX_BAD_INPUT)
        return false;
    shrinker->error = status == DLX_OK        ? tester_try(&shrinker->tester, &trial)
                      : status == DLX_STOPPED ? ECANCELED
                                              : ENOMEM;
    if (shrinker->error)
        return false;
    shrinker->runs++;
    shrinker->timeouts +=
        trial.verdict == GRADE_TIMEOUT || trial.execution.ending == ENDED_BY_CLOCK;
    if (!fail_alike(&trial, shrinker->best))
        return false;
    *shrinker->best = trial;
    return true;
}

bool shrinker_drop(struct shrinker *shrinker, uint32_t parts, part_dropper *try_without) {
    const uint32_t before = parts;
    for (uint32_t count = (before + 1) / 2; count > 0; count /= 2)
        for (uint32_t first = 0; first + count <= parts && count < parts;) {
            if (try_without(shrinker, first, count))
                parts -= count;
            else
                first += count;
        }
    return parts < before;
}

int shrink(const struct tester *tester, struct trial *trial, bool *finished) {
    struct shrinker shrinker = {.tester = *tester, .best = trial, .seed = tester->suite->seed};
    /* Such a case shows its fault only by its size. */
    if (!missed_its_time(trial))
        tester->suite->task->shrink(&shrinker);
    *finished = !shrinker.gave_up && !missed_its_time(trial);
    return shrinker.error;
}
