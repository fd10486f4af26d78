/* A task is one group of cases for one program, or one failure to shrink. Threads take the tasks in
 * turn, and no task looks at the results of another. */
#include "grade/grade.h"

#include "base/threads.h"
#include "grade/fillit/shrink.h"

#include <errno.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>

/* So that a program that hangs is done with soon, a group ends after this many cases that had to be
 * cut short, or after one if that is its first case or its cases grow harder. */
enum { MOST_CUT_SHORT = 3 };

struct pool {
    const struct grading *grading;
    bool shrinking;
    size_t task_count, step_count; /* a step is a case or a failure */
    atomic_size_t next_task, tasks_done, steps_done;
    atomic_int error;
    pthread_mutex_t fork_lock, results_lock;
};

struct worker {
    struct pool *pool;
    bool is_caller;
};

static void stop(struct pool *pool, int error) {
    int none = 0;
    if (error)
        atomic_compare_exchange_strong(&pool->error, &none, error);
}

static bool may_go_on(void *user) {
    const struct worker *worker = user;
    struct pool *pool = worker->pool;
    if (worker->is_caller && !pool->grading->progress(pool->grading->user, pool->shrinking,
                                                      pool->steps_done, pool->step_count))
        stop(pool, ECANCELED);
    return !pool->error;
}

static struct tester tester_for(struct worker *worker, const struct graded_program *program) {
    return (struct tester){.conditions = &worker->pool->grading->conditions,
                           .path = program->path,
                           .fork_lock = &worker->pool->fork_lock,
                           .watcher = {may_go_on, worker}};
}

/* Of the cases that fail alike, this keeps the one with the fewest pieces, and then the first. */
static bool note_failure(struct graded_program *program, const struct trial *trial, size_t origin) {
    for (size_t k = 0; k < program->failures.count; k++) {
        struct failure *known = &program->failures.at[k];
        if (!fail_alike(&known->trial, trial))
            continue;
        const uint32_t size = trial->test.recipe.piece_count;
        const uint32_t known_size = known->trial.test.recipe.piece_count;
        if (size < known_size || (size == known_size && origin < known->origin)) {
            known->trial = *trial;
            known->origin = origin;
        }
        known->case_count++;
        return true;
    }
    const struct failure added = {.trial = *trial, .origin = origin, .case_count = 1};
    return ARRAY_PUSH(program->failures, added);
}

static void record(struct pool *pool, struct graded_program *program, enum group group,
                   const struct trial *trial, size_t origin) {
    pthread_mutex_lock(&pool->results_lock);
    if (trial->execution.ending == ENDED_UNSTARTED) {
        program->start_error = trial->execution.code;
    } else if (trial->verdict == GRADE_RIGHT) {
        program->tallies[group].passed++;
    } else if (!is_merely_slow(trial, &pool->grading->conditions)) {
        program->tallies[group].failed++;
        stop(pool, note_failure(program, trial, origin) ? 0 : ENOMEM);
    }
    pthread_mutex_unlock(&pool->results_lock);
}

static bool is_last_of_its_size(const struct suite *suite, size_t index) {
    return index + 1 == suite->group_start[GROUP_LADDER + 1] ||
           suite->cases.at[index + 1].test.recipe.piece_count !=
               suite->cases.at[index].test.recipe.piece_count;
}

static void run_group(struct worker *worker, struct graded_program *program, enum group group) {
    struct pool *pool = worker->pool;
    const struct suite *suite = pool->grading->suite;
    const struct tester tester = tester_for(worker, program);
    const size_t first = suite->group_start[group], end = suite->group_start[group + 1];
    uint32_t patience = group == GROUP_LARGE || group == GROUP_LADDER ? 1 : MOST_CUT_SHORT;
    bool size_is_solved = true;
    size_t index = first;
    for (; program->path && index < end && patience > 0; index++, pool->steps_done++) {
        struct trial trial = {.test = suite->cases.at[index].test};
        stop(pool, tester_try(&tester, &trial));
        if (pool->error)
            return;
        record(pool, program, group, &trial, index);
        if (trial.execution.ending == ENDED_UNSTARTED)
            break;
        if (trial.verdict == GRADE_TIMEOUT || trial.verdict == GRADE_ENDLESS_OUTPUT)
            patience = index == first ? 0 : patience - 1;
        size_is_solved &= trial.verdict == GRADE_RIGHT;
        if (group == GROUP_LADDER && is_last_of_its_size(suite, index)) {
            if (size_is_solved)
                program->largest_solved = trial.test.recipe.piece_count;
            size_is_solved = true;
        }
    }
    pool->steps_done += end - index;
}

static void shrink_failure(struct worker *worker, size_t number) {
    struct graded_program *program = worker->pool->grading->programs;
    for (; number >= program->failures.count; program++)
        number -= program->failures.count;
    struct failure *failure = &program->failures.at[number];
    const struct tester tester = tester_for(worker, program);
    stop(worker->pool, shrink(&tester, &failure->trial, &failure->fully_shrunk));
    worker->pool->steps_done++;
}

static void take_tasks(void *context, uint32_t number) {
    struct pool *pool = context;
    struct worker worker = {.pool = pool, .is_caller = number == 0};
    for (size_t task; !pool->error && (task = pool->next_task++) < pool->task_count;) {
        if (pool->shrinking)
            shrink_failure(&worker, task);
        else
            run_group(&worker, &pool->grading->programs[task / GROUP_COUNT],
                      (enum group)(task % GROUP_COUNT));
        pool->tasks_done++;
    }
    /* Only the caller's thread can hear that it is time to stop, so it stays to the end. */
    while (worker.is_caller && pool->tasks_done < pool->task_count && may_go_on(&worker))
        poll(NULL, 0, 5);
}

static void run_tasks(struct pool *pool, size_t task_count, size_t step_count) {
    pool->task_count = task_count;
    pool->step_count = step_count;
    pool->next_task = pool->tasks_done = pool->steps_done = 0;
    const uint32_t jobs = pool->grading->jobs;
    dlx_run_on_threads(task_count < jobs ? (uint32_t)task_count : jobs, take_tasks, pool);
}

static int compare_failures(const void *left, const void *right) {
    const struct failure *one = left, *other = right;
    if (one->trial.verdict != other->trial.verdict)
        return one->trial.verdict < other->trial.verdict ? -1 : 1;
    return (one->origin > other->origin) - (one->origin < other->origin);
}

int grade_programs(const struct grading *grading) {
    struct pool pool = {.grading = grading,
                        .fork_lock = PTHREAD_MUTEX_INITIALIZER,
                        .results_lock = PTHREAD_MUTEX_INITIALIZER};
    run_tasks(&pool, grading->program_count * GROUP_COUNT,
              grading->program_count * grading->suite->cases.count);
    size_t failure_count = 0;
    for (size_t k = 0; k < grading->program_count; k++) {
        struct graded_program *program = &grading->programs[k];
        if (program->failures.count)
            qsort(program->failures.at, program->failures.count, sizeof *program->failures.at,
                  compare_failures);
        failure_count += program->failures.count;
    }
    pool.shrinking = true;
    run_tasks(&pool, failure_count, failure_count);
    pthread_mutex_destroy(&pool.fork_lock);
    pthread_mutex_destroy(&pool.results_lock);
    return pool.error;
}

void graded_program_free(struct graded_program *program) {
    free(program->path);
    free(program->failures.at);
}
