/* A job is one build, one group of cases for one program, or one failure to shrink. Threads take
 * the jobs of a stage in turn, and none looks at the results of another. */
#include "grade/grade.h"

#include "base/threads.h"
#include "grade/run/strays.h"
#include "grade/shrinker.h"

#include <errno.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>

/* So that a program that hangs is done with soon, a group ends after this many cases that had to be
 * cut short, or after one if that is its first case or its cases grow harder. */
enum { MOST_CUT_SHORT = 3 };

struct pool {
    const struct grading *grading;
    enum stage stage;
    size_t job_count, step_count; /* a step is a build, a case or a failure */
    atomic_size_t next_job, jobs_done, steps_done;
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
    if (worker->is_caller && !pool->grading->progress(pool->grading->user, pool->stage,
                                                      pool->steps_done, pool->step_count))
        stop(pool, ECANCELED);
    return !pool->error;
}

static struct tester tester_for(struct worker *worker, const struct graded_program *program) {
    return (struct tester){.suite = worker->pool->grading->suite,
                           .conditions = &worker->pool->grading->conditions,
                           .path = program->path,
                           .fork_lock = &worker->pool->fork_lock,
                           .watcher = {may_go_on, worker}};
}

/* Of the cases that fail alike, this keeps the smallest, and then the first. */
static bool note_failure(struct graded_program *program, const struct trial *trial, size_t origin) {
    for (size_t k = 0; k < program->failures.count; k++) {
        struct failure *known = &program->failures.at[k];
        if (!fail_alike(&known->trial, trial))
            continue;
        const uint32_t size = trial->test.size, known_size = known->trial.test.size;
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

static void record(struct pool *pool, struct graded_program *program, size_t group,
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

static void build_program(struct worker *worker, struct graded_program *program) {
    struct execution *build = program->path ? malloc(sizeof *build) : NULL;
    const struct tester tester = tester_for(worker, program);
    const int error = build ? tester_build(&tester, build) : program->path ? ENOMEM : 0;
    stop(worker->pool, error);
    if (build && !error && (build->ending != ENDED_BY_EXIT || build->code != 0))
        program->failed_build = build;
    else
        free(build);
    worker->pool->steps_done++;
}

/* What the cases of the ladder have shown so far. */
struct climb {
    bool missed_this_size, missed_any;
};

static void note_climb(struct graded_program *program, struct climb *climb,
                       const struct trial *trial, bool is_last_of_its_size) {
    program->fell_behind |= trial->verdict == GRADE_TIMEOUT && !climb->missed_any;
    climb->missed_this_size |= trial->verdict != GRADE_RIGHT;
    climb->missed_any |= climb->missed_this_size;
    if (!is_last_of_its_size)
        return;
    if (!climb->missed_this_size)
        program->largest_solved = trial->test.difficulty;
    climb->missed_this_size = false;
}

static void run_group(struct worker *worker, struct graded_program *program, size_t number) {
    struct pool *pool = worker->pool;
    const struct named_case *cases = pool->grading->suite->cases.at;
    const struct case_group *group = &pool->grading->suite->groups[number];
    const struct tester tester = tester_for(worker, program);
    uint32_t patience = group->kind == GROUP_SMALL ? MOST_CUT_SHORT : 1;
    struct climb climb = {0};
    size_t index = group->start;
    for (; program->path && !program->failed_build && index < group->end && patience > 0;
         index++, pool->steps_done++) {
        struct trial trial = {.test = cases[index].test};
        stop(pool, tester_try(&tester, &trial));
        if (pool->error)
            return;
        record(pool, program, number, &trial, index);
        if (trial.execution.ending == ENDED_UNSTARTED)
            break;
        if (trial.verdict == GRADE_TIMEOUT || trial.verdict == GRADE_ENDLESS_OUTPUT)
            patience = index == group->start ? 0 : patience - 1;
        if (group->kind == GROUP_LADDER)
            note_climb(program, &climb, &trial,
                       index + 1 == group->end ||
                           cases[index + 1].test.difficulty != trial.test.difficulty);
    }
    pool->steps_done += group->end - index;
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

static void take_jobs(void *context, uint32_t number) {
    struct pool *pool = context;
    struct worker worker = {.pool = pool, .is_caller = number == 0};
    struct graded_program *programs = pool->grading->programs;
    const size_t groups = pool->grading->suite->group_count;
    for (size_t job; !pool->error && (job = pool->next_job++) < pool->job_count;) {
        if (pool->stage == STAGE_BUILD)
            build_program(&worker, &programs[job]);
        else if (pool->stage == STAGE_TEST)
            run_group(&worker, &programs[job / groups], job % groups);
        else
            shrink_failure(&worker, job);
        pool->jobs_done++;
    }
    /* Only the caller's thread can hear that it is time to stop, so it stays to the end. */
    while (worker.is_caller && pool->jobs_done < pool->job_count && may_go_on(&worker))
        poll(NULL, 0, 5);
}

static void run_stage(struct pool *pool, enum stage stage, size_t job_count, size_t step_count) {
    pool->stage = stage;
    pool->job_count = job_count;
    pool->step_count = step_count;
    pool->next_job = pool->jobs_done = pool->steps_done = 0;
    const uint32_t jobs = pool->grading->jobs;
    dlx_run_on_threads(job_count < jobs ? (uint32_t)job_count : jobs, take_jobs, pool);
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
    const bool owns_all_children = strays_adopt();
    if (grading->conditions.build.words.count)
        run_stage(&pool, STAGE_BUILD, grading->program_count, grading->program_count);
    run_stage(&pool, STAGE_TEST, grading->program_count * grading->suite->group_count,
              grading->program_count * grading->suite->cases.count);
    size_t failure_count = 0;
    for (size_t k = 0; k < grading->program_count; k++) {
        struct graded_program *program = &grading->programs[k];
        if (program->failures.count)
            qsort(program->failures.at, program->failures.count, sizeof *program->failures.at,
                  compare_failures);
        failure_count += program->failures.count;
    }
    run_stage(&pool, STAGE_SHRINK, failure_count, failure_count);
    if (owns_all_children)
        strays_kill_children();
    pthread_mutex_destroy(&pool.fork_lock);
    pthread_mutex_destroy(&pool.results_lock);
    return pool.error;
}

void graded_program_free(struct graded_program *program) {
    free(program->path);
    free(program->failed_build);
    free(program->failures.at);
}
