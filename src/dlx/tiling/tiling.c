/* The race between the lanes. They take turns on the threads there are, a slice at a time, and the
 * first to finish answers the question. Lanes that won lately, or seem near their end, get more
 * slices. */
#include "dlx/tiling/tiling.h"

#include "base/cpu.h"
#include "base/threads.h"
#include "dlx/tiling/searcher.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    MAX_LANES = MAX_SWEEPS + 1,
    SLICE = 512, /* in nodes; the others stop within one slice of a win */
    SLICES_BEFORE_THREADS = 6,
    GLANCE = 400, /* nodes to try before a question gets a lesson */
    ROOT_ROUNDS = 48
};

struct runner {
    struct lane *lane; /* NULL until its first slice */
    double merit;      /* the work of the questions it won, the older ones discounted */
    bool begun, busy;
    uint64_t work; /* these two are copies, which other threads may read */
    double done;
};

struct tiling {
    struct plan plan;
    const struct settings *settings;
    bool has_vectors;
    struct runner runners[MAX_LANES];
    uint32_t runner_count;

    struct tiling_question question;
    struct lesson *blank; /* weighs nothing, but orders moves as the last root lesson did */
    struct lesson *root;
    const struct lesson *lesson; /* one of the two: the one that the lanes begin with */
    const struct watcher *watcher;
    pthread_mutex_t lock; /* guards the runners and all that follows */
    uint64_t nodes;
    bool finished;
    dlx_status status;
    struct runner *winner;
};

struct tiling *dlx_tiling_new(const struct links *links, const struct sweeps *sweeps,
                              const struct settings *settings) {
    struct tiling *tiling = sweeps->count ? calloc(1, sizeof *tiling) : NULL;
    if (!tiling)
        return NULL;
    if (!dlx_plan_init(&tiling->plan, links, sweeps, &settings->weighings) ||
        pthread_mutex_init(&tiling->lock, NULL) != 0) {
        dlx_plan_free(&tiling->plan);
        free(tiling);
        return NULL;
    }
    tiling->blank = dlx_lesson_new(&tiling->plan);
    tiling->root = dlx_lesson_new(&tiling->plan);
    if (!tiling->blank || !tiling->root) {
        dlx_tiling_free(tiling);
        return NULL;
    }
    tiling->settings = settings;
    tiling->has_vectors = dlx_cpu_has_vectors();
    tiling->runner_count = tiling->plan.sweep_count + 1;
    return tiling;
}

void dlx_tiling_free(struct tiling *tiling) {
    if (!tiling)
        return;
    for (uint32_t k = 0; k < tiling->runner_count; k++)
        dlx_lane_free(tiling->runners[k].lane);
    dlx_lesson_free(tiling->blank);
    dlx_lesson_free(tiling->root);
    dlx_plan_free(&tiling->plan);
    pthread_mutex_destroy(&tiling->lock);
    free(tiling);
}

void dlx_tiling_forget(struct tiling *tiling) {
    for (uint32_t k = 0; k < tiling->runner_count; k++)
        if (tiling->runners[k].lane)
            dlx_failures_clear(&tiling->runners[k].lane->failures);
}

/* The inverse of the work that the lane seems to have left. */
static double nearness(const struct runner *runner) {
    return runner->done / (((double)runner->work + 1) * (1.05 - runner->done));
}

/* The idle lane that is furthest behind its share of the work. Both signs of promise can mislead,
 * so every lane keeps a small share, and past wins count for less as this question drags on. The
 * factors were found by trial. */
static struct runner *next_runner(struct tiling *tiling) {
    double merit_scale = 1, nearest = 1e-30;
    for (uint32_t k = 0; k < tiling->runner_count; k++) {
        const struct runner *runner = &tiling->runners[k];
        merit_scale += runner->merit + (double)runner->work / 5;
        nearest = nearness(runner) > nearest ? nearness(runner) : nearest;
    }
    struct runner *next = NULL;
    double least = 0;
    for (uint32_t k = 0; k < tiling->runner_count; k++) {
        struct runner *runner = &tiling->runners[k];
        const double near = nearness(runner) / nearest;
        const double share = 1 + 30 * runner->merit / merit_scale + 30 * near * near;
        const double turn = (double)(runner->work + SLICE) / share;
        if (!runner->busy && (!next || turn < least)) {
            next = runner;
            least = turn;
        }
    }
    return next;
}

/* False when memory runs out. Lane 0 branches on the tightest cell; the others sweep. */
static bool get_ready(const struct tiling *tiling, struct runner *runner) {
    const size_t number = (size_t)(runner - tiling->runners);
    if (!runner->lane)
        runner->lane = dlx_lane_new(&tiling->plan, tiling->settings,
                                    number ? tiling->plan.sweeps[number - 1] : NULL);
    if (runner->lane && !runner->begun) {
        runner->lane->vectors = tiling->has_vectors && tiling->settings->vectors;
        runner->lane->failures.byte_limit = tiling->settings->memory / tiling->runner_count;
        dlx_lane_begin(runner->lane, &tiling->question, tiling->lesson);
        runner->begun = true;
    }
    return runner->lane != NULL;
}

static void finish(struct tiling *tiling, dlx_status status, struct runner *winner) {
    if (tiling->finished)
        return;
    tiling->finished = true;
    tiling->status = status;
    tiling->winner = winner;
}

/* Called with the lock held, which it lets go of while the lane runs. */
static void run_slice(struct tiling *tiling, struct runner *runner, uint64_t work,
                      bool consult_watcher) {
    double done = 0;
    for (uint32_t k = 0; k < tiling->runner_count; k++)
        done = tiling->runners[k].done > done ? tiling->runners[k].done : done;
    const uint64_t nodes_so_far = tiling->nodes;
    runner->busy = true;
    pthread_mutex_unlock(&tiling->lock);

    const struct watcher *watcher = tiling->watcher;
    dlx_status failure = DLX_OK;
    if (consult_watcher && !watcher->go_on(watcher->context, done, nodes_so_far))
        failure = DLX_STOPPED;
    else if (!get_ready(tiling, runner))
        failure = DLX_NO_MEMORY;
    struct lane *lane = failure == DLX_OK ? runner->lane : NULL;
    const uint64_t nodes_before = lane ? lane->nodes : 0;
    const enum lane_state state = lane ? dlx_lane_run(lane, work) : LANE_RUNNING;

    pthread_mutex_lock(&tiling->lock);
    runner->busy = false;
    if (!lane) {
        finish(tiling, failure, NULL);
        return;
    }
    runner->work = lane->work;
    runner->done = dlx_lane_done(lane);
    tiling->nodes += lane->nodes - nodes_before;
    if (state != LANE_RUNNING)
        finish(tiling, state == LANE_FOUND ? DLX_OK : DLX_NO_SOLUTION, runner);
}

static void race(struct tiling *tiling, bool consult_watcher, uint64_t slices) {
    pthread_mutex_lock(&tiling->lock);
    for (; slices > 0 && !tiling->finished; slices--)
        run_slice(tiling, next_runner(tiling), SLICE, consult_watcher);
    pthread_mutex_unlock(&tiling->lock);
}

static void race_to_the_end(void *context, uint32_t member) {
    race(context, member == 0, UINT64_MAX);
}

/* One lane has a glance, which is enough for most questions. If it is not, all start afresh with a
 * lesson for the whole question. */
static void warm_up(struct tiling *tiling, struct statistics *statistics) {
    struct runner *runner = next_runner(tiling);
    tiling->lesson = tiling->blank;
    pthread_mutex_lock(&tiling->lock);
    run_slice(tiling, runner, GLANCE, true);
    pthread_mutex_unlock(&tiling->lock);
    if (tiling->finished || !tiling->settings->learning)
        return;
    struct tiling_question *question = &tiling->question;
    const struct tiling_subproblem whole = {question->live, question->region.open,
                                            &question->needs};
    question->region.slack = dlx_learn(&tiling->plan, whole, tiling->blank, ROOT_ROUNDS,
                                       runner->lane->vectors, runner->lane->scratch, tiling->root);
    tiling->lesson = tiling->root;
    *runner = (struct runner){.lane = runner->lane, .merit = runner->merit};
    move_statistics(statistics, &runner->lane->statistics);
    if (question->region.slack >= 0) {
        dlx_lesson_pass_on(&tiling->plan, tiling->root, tiling->blank);
    } else {
        statistics->totals[DLX_STAT_CUT_LEARNED]++;
        finish(tiling, DLX_NO_SOLUTION, NULL);
    }
}

/* Poses the links' subproblem. False if the weighings refute it as it stands. */
static bool pose(struct tiling *tiling, struct search *search) {
    const struct weighings *weighings = &tiling->settings->weighings;
    if (!dlx_passes_weighings(search))
        return false;
    dlx_plan_question(&tiling->plan, &search->links, weighings, search->balance.max_empty,
                      &tiling->question);
    for (uint32_t k = 0; k < tiling->runner_count; k++)
        tiling->runners[k] =
            (struct runner){.lane = tiling->runners[k].lane, .merit = tiling->runners[k].merit};
    tiling->finished = false;
    tiling->nodes = nodes_so_far(search);
    return true;
}

dlx_status dlx_tiling_solve(struct tiling *tiling, struct search *search,
                            const struct watcher *watcher) {
    search->extra.count = 0;
    if (!ARRAY_RESERVE(search->extra, MAX_CELLS))
        return DLX_NO_MEMORY;
    if (!pose(tiling, search))
        return DLX_NO_SOLUTION;
    tiling->watcher = watcher;
    warm_up(tiling, &search->statistics);
    race(tiling, true, SLICES_BEFORE_THREADS);
    /* With no more threads than lanes, next_runner always finds an idle one. */
    const uint32_t jobs = tiling->settings->jobs;
    if (!tiling->finished)
        dlx_run_on_threads(jobs < tiling->runner_count ? jobs : tiling->runner_count,
                           race_to_the_end, tiling);

    for (uint32_t k = 0; k < tiling->runner_count; k++) {
        struct runner *runner = &tiling->runners[k];
        if (runner->begun)
            move_statistics(&search->statistics, &runner->lane->statistics);
        runner->merit = runner->merit * 0.4 + (runner == tiling->winner ? (double)runner->work : 0);
    }
    if (tiling->status == DLX_OK)
        search->extra.count = dlx_lane_solution(tiling->winner->lane, search->extra.at);
    return tiling->status;
}
