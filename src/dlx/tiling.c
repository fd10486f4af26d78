/* The race between the lanes. They take turns on the threads there are, a slice at a time, and the
 * first to finish answers the question. Lanes that won lately get more of the slices. */
#include "dlx/tiling.h"

#include "dlx/cpu.h"
#include "dlx/team.h"
#include "dlx/tiling_lane.h"

#include <pthread.h>
#include <stdlib.h>

int P[16] = {8000, 2000, 500, 48, 96, 7, 8, 1000, 2000, 10, 50, 0, 0};
enum { MAX_LANES = MAX_SWEEPS + 1 };
#define SLICE (uint64_t) P[7]
#define WORK_BEFORE_THREADS (uint64_t) P[8]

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

    struct question question;
    const struct watcher *watcher;
    pthread_mutex_t lock; /* guards the runners and all that follows */
    uint64_t nodes;
    bool finished;
    dlx_status status;
    struct runner *winner;
};

struct tiling *dlx_tiling_new(const struct links *links, const struct sweeps *sweeps,
                              const struct settings *settings) {
    for (int i = 0; i < 16; i++) {
        char n[4] = {'P', (char)('a' + i), 0};
        if (getenv(n))
            P[i] = atoi(getenv(n));
    }
    struct tiling *tiling = sweeps->count ? calloc(1, sizeof *tiling) : NULL;
    if (!tiling)
        return NULL;
    if (!dlx_plan_init(&tiling->plan, links, sweeps, &settings->weighings) ||
        pthread_mutex_init(&tiling->lock, NULL) != 0) {
        dlx_plan_free(&tiling->plan);
        free(tiling);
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
    dlx_plan_free(&tiling->plan);
    pthread_mutex_destroy(&tiling->lock);
    free(tiling);
}

void dlx_tiling_forget(struct tiling *tiling) {
    for (uint32_t k = 0; k < tiling->runner_count; k++)
        if (tiling->runners[k].lane)
            dlx_failures_clear(&tiling->runners[k].lane->failures);
}

static double total_merit(const struct tiling *tiling) {
    double total = 1;
    for (uint32_t k = 0; k < tiling->runner_count; k++)
        total += tiling->runners[k].merit;
    return total;
}

/* The idle lane that is furthest behind its share of the work, or NULL. */
static struct runner *next_runner(struct tiling *tiling) {
    double total = total_merit(tiling);
    double best_rate = 1e-300;
    uint64_t all = 0;
    for (uint32_t k = 0; k < tiling->runner_count; k++) {
        const struct runner *r = &tiling->runners[k];
        all += r->work;
        if (r->work && r->done / (double)r->work > best_rate)
            best_rate = r->done / (double)r->work;
    }
    total += (double)all * P[12] / 100;
    struct runner *next = NULL;
    double least = 0;
    for (uint32_t k = 0; k < tiling->runner_count; k++) {
        struct runner *runner = &tiling->runners[k];
        double rate = runner->work ? runner->done / (double)runner->work / best_rate : 0;
        if (P[13])
            rate *= rate;
        const double share = 1 + P[9] * runner->merit / total + P[11] * rate;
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
        dlx_lane_begin(runner->lane, &tiling->question);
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
static void run_slice(struct tiling *tiling, struct runner *runner, bool consult_watcher) {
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
    const enum lane_state state = lane ? dlx_lane_run(lane, SLICE) : LANE_RUNNING;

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
        run_slice(tiling, next_runner(tiling), consult_watcher);
    pthread_mutex_unlock(&tiling->lock);
}

static void race_to_the_end(void *context, uint32_t member) {
    race(context, member == 0, UINT64_MAX);
}

/* Poses the links' subproblem. False if the weighings refute it as it stands. */
static bool pose(struct tiling *tiling, struct search *search) {
    const struct weighings *weighings = &tiling->settings->weighings;
    if (!dlx_passes_weighings(search))
        return false;
    dlx_plan_question(&tiling->plan, &search->links, weighings, search->balance.spare,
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
    race(tiling, true, WORK_BEFORE_THREADS / SLICE);
    /* With no more threads than lanes, next_runner always finds an idle one. */
    const uint32_t jobs = tiling->settings->jobs;
    if (!tiling->finished)
        dlx_team_run(jobs < tiling->runner_count ? jobs : tiling->runner_count, race_to_the_end,
                     tiling);

    for (uint32_t k = 0; k < tiling->runner_count; k++) {
        struct runner *runner = &tiling->runners[k];
        if (runner->begun)
            move_statistics(&search->statistics, &runner->lane->statistics);
        runner->merit =
            runner->merit * P[10] / 100 + (runner == tiling->winner ? (double)runner->work : 0);
    }
    if (tiling->status == DLX_OK)
        search->extra.count = dlx_lane_solution(tiling->winner->lane, search->extra.at);
    return tiling->status;
}
