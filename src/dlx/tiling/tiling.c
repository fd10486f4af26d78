/* The race between the searchers. They take turns on the threads there are, a slice at a time, and
 * the first to finish answers the question. Those that won lately, or seem near their end, get more
 * slices. */
#include "dlx/tiling/tiling.h"

#include "base/cpu.h"
#include "base/threads.h"
#include "dlx/tiling/searcher.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>

enum {
    SLICE = 512,       /* in nodes; the others stop within one slice of a win */
    ROOT_ROUNDS = 48,  /* of learning, for the whole question */
    FEW_SEARCHERS = 16 /* so many are too small to count against the memory for failures */
};

/* A searcher, and what the race knows of it. */
struct contender {
    struct searcher *searcher; /* NULL until its first slice */
    double won;                /* the work of the questions it won, the older ones discounted */
    bool begun, busy;
    uint64_t work; /* these two are copies, which other threads may read */
    double done;
};

struct tiling {
    struct plan plan;
    const struct settings *settings;
    bool vectors;
    struct contender *contenders;
    uint32_t contender_count;

    struct tiling_question question;
    uint32_t depth, jobs;
    size_t table_bytes;            /* for each searcher's failures */
    struct learned_weights *blank; /* weighs nothing, but orders moves as `root` last did */
    struct learned_weights *root;
    const struct learned_weights *learned; /* the one of the two that the searchers begin with */
    bool racing;                           /* the first try, by one searcher alone, is over */

    pthread_mutex_t lock;    /* guards the contenders and all that follows */
    uint64_t work, turn_end; /* in nodes, since the question was posed */
    enum outcome outcome;
    struct contender *winner;
    bool found;
};

static void close_tiling(void *state) {
    struct tiling *tiling = state;
    for (uint32_t k = 0; k < tiling->contender_count; k++)
        dlx_searcher_free(tiling->contenders[k].searcher);
    free(tiling->contenders);
    dlx_weights_free(tiling->blank);
    dlx_weights_free(tiling->root);
    dlx_plan_free(&tiling->plan);
    pthread_mutex_destroy(&tiling->lock);
    free(tiling);
}

static const char *open_tiling(const struct links *links, const struct settings *settings,
                               void **state) {
    if (!settings->orders.ends.count)
        return "no secondary items are marked as cells";
    struct tiling *tiling = calloc(1, sizeof *tiling);
    if (!tiling || pthread_mutex_init(&tiling->lock, NULL) != 0) {
        free(tiling);
        return TOO_LITTLE_MEMORY;
    }
    const char *declined = dlx_plan_init(&tiling->plan, links, settings);
    if (!declined) {
        tiling->blank = dlx_weights_new(&tiling->plan);
        tiling->root = dlx_weights_new(&tiling->plan);
        tiling->contenders =
            dlx_allocate_zeroed(tiling->plan.sweep_count + 1, sizeof *tiling->contenders);
        if (!tiling->blank || !tiling->root || !tiling->contenders)
            declined = TOO_LITTLE_MEMORY;
    }
    if (declined) {
        close_tiling(tiling);
        return declined;
    }
    tiling->settings = settings;
    tiling->vectors = settings->vectors && dlx_cpu_has_vectors();
    tiling->contender_count = tiling->plan.sweep_count + 1;
    *state = tiling;
    return NULL;
}

static void forget_failures(struct tiling *tiling) {
    for (uint32_t k = 0; k < tiling->contender_count; k++)
        if (tiling->contenders[k].searcher)
            dlx_failures_clear(&tiling->contenders[k].searcher->failures);
}

/* A failure outlasts a forced option, whose cells are in its key, but not a forbidden one. */
static void lifted(void *state, const struct assumption *assumption, size_t remaining) {
    (void)remaining;
    if (assumption->changed && !assumption->forces)
        forget_failures(state);
}

static void reset(struct contender *contender) {
    *contender = (struct contender){.searcher = contender->searcher, .won = contender->won};
}

static const char *pose(void *state, const struct question *question) {
    struct tiling *tiling = state;
    const size_t count = tiling->contender_count, share = question->memory / count;
    const size_t stacks = count > FEW_SEARCHERS ? dlx_searcher_bytes(&tiling->plan) : 0;
    if (stacks > share)
        return "too little memory for so many orders of the cells";
    if (share - stacks < tiling->table_bytes)
        forget_failures(tiling);
    tiling->table_bytes = share - stacks;
    dlx_plan_question(&tiling->plan, question->links, &tiling->settings->weighings,
                      question->balance.max_empty, &tiling->question);
    for (uint32_t k = 0; k < count; k++)
        reset(&tiling->contenders[k]);
    tiling->depth = question->depth;
    tiling->jobs = question->jobs;
    tiling->learned = tiling->blank;
    tiling->racing = tiling->found = false;
    tiling->work = 0;
    tiling->outcome = OUTCOME_PAUSED;
    return NULL;
}

/* The inverse of the work that the searcher seems to have left. */
static double nearness(const struct contender *contender) {
    return contender->done / (((double)contender->work + 1) * (1.05 - contender->done));
}

/* The idle searcher that is furthest behind its share of the work. Both signs of promise can
 * mislead, so every one keeps a small share, and past wins count for less as this question drags
 * on. The factors were found by trial. */
static struct contender *next_contender(struct tiling *tiling) {
    double won_scale = 1, nearest = 1e-30;
    for (uint32_t k = 0; k < tiling->contender_count; k++) {
        const struct contender *contender = &tiling->contenders[k];
        won_scale += contender->won + (double)contender->work / 5;
        nearest = nearness(contender) > nearest ? nearness(contender) : nearest;
    }
    struct contender *next = NULL;
    double least = 0;
    for (uint32_t k = 0; k < tiling->contender_count; k++) {
        struct contender *contender = &tiling->contenders[k];
        const double near = nearness(contender) / nearest;
        const double share = 1 + 30 * contender->won / won_scale + 30 * near * near;
        const double turn = (double)(contender->work + SLICE) / share;
        if (!contender->busy && (!next || turn < least)) {
            next = contender;
            least = turn;
        }
    }
    assert(next); /* there are no more threads than searchers */
    return next;
}

/* False when memory runs out. Searcher 0 branches on the tightest cell; the others sweep. */
static bool get_ready(const struct tiling *tiling, struct contender *contender) {
    const size_t number = (size_t)(contender - tiling->contenders);
    if (!contender->searcher)
        contender->searcher = dlx_searcher_new(&tiling->plan, tiling->settings,
                                               number ? tiling->plan.sweeps[number - 1] : NULL);
    if (contender->searcher && !contender->begun) {
        contender->searcher->vectors = tiling->vectors;
        contender->searcher->failures.byte_limit = tiling->table_bytes;
        dlx_searcher_begin(contender->searcher, &tiling->question, tiling->learned);
        contender->begun = true;
    }
    return contender->searcher != NULL;
}

static void finish(struct tiling *tiling, enum outcome outcome, struct contender *winner,
                   bool found) {
    if (tiling->outcome != OUTCOME_PAUSED)
        return;
    tiling->outcome = outcome;
    tiling->winner = winner;
    tiling->found = found;
}

/* Called with the lock held, which it lets go of while the searcher runs. */
static void run_slice(struct tiling *tiling, struct contender *contender, uint64_t work) {
    contender->busy = true;
    pthread_mutex_unlock(&tiling->lock);
    struct searcher *searcher = get_ready(tiling, contender) ? contender->searcher : NULL;
    const enum searcher_state state = searcher ? dlx_searcher_run(searcher, work) : SEARCHER_FAILED;
    const double done = searcher ? dlx_searcher_done(searcher) : 0;
    pthread_mutex_lock(&tiling->lock);
    contender->busy = false;
    if (!searcher) {
        finish(tiling, OUTCOME_NO_MEMORY, NULL, false);
        return;
    }
    tiling->work += searcher->work - contender->work;
    contender->work = searcher->work;
    contender->done = done;
    if (state != SEARCHER_RUNNING)
        finish(tiling, OUTCOME_FINISHED, contender, state == SEARCHER_FOUND);
}

static void race(void *context, uint32_t thread) {
    (void)thread;
    struct tiling *tiling = context;
    const uint64_t shortest = tiling->settings->thresholds.tiling_nodes_before_threads;
    pthread_mutex_lock(&tiling->lock);
    while (tiling->outcome == OUTCOME_PAUSED && tiling->work < tiling->turn_end)
        run_slice(tiling, next_contender(tiling), shortest < SLICE ? shortest + 1 : SLICE);
    pthread_mutex_unlock(&tiling->lock);
}

/* One searcher has a short try, which is enough for most questions. If it is not, all start afresh
 * with weights learned for the whole question. */
static void try_alone(struct tiling *tiling, struct statistics *statistics) {
    struct contender *contender = next_contender(tiling);
    pthread_mutex_lock(&tiling->lock);
    run_slice(tiling, contender, tiling->settings->thresholds.tiling_nodes_before_learning);
    pthread_mutex_unlock(&tiling->lock);
    tiling->racing = true;
    if (tiling->outcome != OUTCOME_PAUSED || !tiling->settings->learning)
        return;
    struct tiling_question *question = &tiling->question;
    const struct tiling_subproblem whole = {question->live, question->region.open,
                                            &question->needs};
    question->region.surplus =
        dlx_learn(&tiling->plan, whole, tiling->blank, ROOT_ROUNDS, tiling->vectors,
                  contender->searcher->scratch, tiling->root);
    tiling->work += (uint64_t)ROOT_ROUNDS * NODES_PER_ROUND;
    tiling->learned = tiling->root;
    reset(contender);
    if (question->region.surplus >= 0) {
        dlx_weights_warm_start(&tiling->plan, tiling->root, tiling->blank);
    } else {
        statistics->totals[DLX_STAT_CUT_LEARNED]++;
        finish(tiling, OUTCOME_FINISHED, NULL, false);
    }
}

/* Threads pay once the question has lasted, and the turn will last, as long as starting them. */
static uint32_t threads_for(const struct tiling *tiling, uint64_t nodes) {
    const uint64_t least = tiling->settings->thresholds.tiling_nodes_before_threads;
    if (tiling->work < least || nodes < least)
        return 1;
    return tiling->jobs < tiling->contender_count ? tiling->jobs : tiling->contender_count;
}

static enum outcome conclude(struct tiling *tiling, struct sink *sink) {
    for (uint32_t k = 0; k < tiling->contender_count; k++) {
        struct contender *contender = &tiling->contenders[k];
        contender->won =
            contender->won * 0.4 + (contender == tiling->winner ? (double)contender->work : 0);
    }
    if (!tiling->found)
        return OUTCOME_FINISHED;
    uint32_t *solution = new_solution(sink, tiling->question.needs.total);
    if (!solution)
        return OUTCOME_NO_MEMORY;
    dlx_searcher_solution(tiling->winner->searcher, solution);
    return OUTCOME_FINISHED;
}

static enum outcome run(void *state, uint64_t work, struct sink *sink) {
    struct tiling *tiling = state;
    const uint64_t nodes = work / tiling->plan.node_work + 1, before = tiling->work;
    if (!tiling->racing)
        try_alone(tiling, sink->statistics);
    const uint32_t threads = tiling->outcome == OUTCOME_PAUSED ? threads_for(tiling, nodes) : 1;
    tiling->turn_end = before + nodes * threads;
    dlx_run_on_threads(threads, race, tiling);

    sink->work += (tiling->work - before) * tiling->plan.node_work / threads;
    sink->done = 0;
    for (uint32_t k = 0; k < tiling->contender_count; k++) {
        const struct contender *contender = &tiling->contenders[k];
        if (contender->searcher)
            dlx_searcher_report(contender->searcher, tiling->depth, sink->statistics);
        sink->done = contender->done > sink->done ? contender->done : sink->done;
    }
    return tiling->outcome == OUTCOME_FINISHED ? conclude(tiling, sink) : tiling->outcome;
}

const struct engine dlx_tiling_engine = {.name = "tiling",
                                         .goals = GOAL_ONE,
                                         .open = open_tiling,
                                         .pose = pose,
                                         .run = run,
                                         .lifted = lifted,
                                         .close = close_tiling};
