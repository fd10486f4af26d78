/* Asking whether a subtree that has gone quiet is empty.
 *
 * One bad choice can trap the search under a huge subtree without a solution, which another method
 * would see through at once. So when no solution has turned up for a while, the search goes on, but
 * a probe looks at one of the nodes on its path. If that has no solution, the rest of its subtree
 * is skipped, which loses none and leaves their order as it is. Otherwise the next probe looks
 * deeper, by strides that double. */
#include "dlx/engines/backtrack/worker.h"

static void close_engine(struct probes *probes) {
    if (probes->state)
        probes->engine->close(probes->state);
    probes->state = NULL;
    probes->is_under_way = false;
}

void dlx_probes_reset(struct worker *worker) {
    struct probes *probes = &worker->probes;
    close_engine(probes);
    probes->engine = worker->assignment->question.services.probes;
    probes->known_levels = 0;
    probes->has_met_solution = true;
    probes->next_look = 0;
}

void dlx_probes_free(struct probes *probes) {
    close_engine(probes);
    free_sink(&probes->sink);
    free(probes->statistics);
}

/* Whether the search is still below the node that is being probed, and knows no more of it. */
static bool is_current(const struct worker *worker) {
    const struct probes *probes = &worker->probes;
    return probes->is_under_way && probes->level >= probes->known_levels &&
           probes->level < worker->search.choices.count &&
           worker->frames.at[probes->level].nodes_before == probes->node;
}

/* Returns the work that it took. */
static uint64_t begin_probe(struct worker *worker) {
    enum { WORK_PER_ENTRY = 150 };
    struct probes *probes = &worker->probes;
    const struct assignment *assignment = worker->assignment;
    const size_t deepest = worker->search.choices.count - 1,
                 level = probes->known_levels + probes->stride - 1;
    probes->level = level < deepest ? level : deepest;
    probes->node = worker->frames.at[probes->level].nodes_before;
    const struct choice *choice = &worker->search.choices.at[probes->level];
    struct links links = {0};
    struct question question = {.goal = GOAL_ONE,
                                .links = &links,
                                .depth = choice->depth,
                                .jobs = 1,
                                .memory = assignment->worker_bytes / 2};
    if (!probes->statistics)
        probes->statistics = calloc(1, sizeof *probes->statistics);
    bool posed = probes->statistics &&
                 dlx_links_bytes(worker->search.links->matrix) < question.memory &&
                 dlx_links_copy(&links, worker->search.links);
    if (posed) {
        dlx_links_undo(&links, choice->before);
        posed =
            dlx_weigh_once(&assignment->settings->weighings, &links, &question.balance) == DLX_OK &&
            (probes->state ||
             !probes->engine->open(&links, assignment->settings, &probes->state)) &&
            !probes->engine->pose(probes->state, &question);
    }
    dlx_links_free(&links);
    clear_sink(&probes->sink);
    probes->sink.statistics = probes->statistics;
    probes->is_under_way = posed;
    if (!posed) {
        close_engine(probes);
        probes->engine = NULL;
    }
    return (uint64_t)entry_count(worker->search.links->matrix) * WORK_PER_ENTRY;
}

/* The deeper choices are simply dropped: they have counted nothing. */
static void skip_subtree(struct worker *worker, size_t level) {
    struct choice *choice = &worker->search.choices.at[level];
    worker->search.choices.count = level + 1;
    choice->next = choice->end;
    worker->search.step = STEP_NEXT_BRANCH;
    worker->running = NULL;
    worker->statistics.occasions[OCCASION_SUBTREE_PROVED_EMPTY]++;
}

static void take_turn(struct worker *worker) {
    struct probes *probes = &worker->probes;
    const struct thresholds *thresholds = &worker->assignment->settings->thresholds;
    uint64_t work = probes->is_under_way ? 0 : begin_probe(worker);
    const uint64_t before = probes->sink.work;
    const enum outcome outcome =
        probes->is_under_way
            ? probes->engine->run(probes->state, thresholds->least_race_turn, &probes->sink)
            : OUTCOME_PAUSED;
    work += probes->sink.work - before + 1;
    worker->handed_work += work;
    probes->work += work;
    probes->credit -= (double)work;
    if (outcome == OUTCOME_PAUSED)
        return;
    probes->is_under_way = false;
    if (outcome != OUTCOME_FINISHED) {
        probes->known_levels = probes->level + 1;
        probes->stride *= 2;
        return;
    }
    /* A probe that has saved work earns some of it for the next ones. */
    const double saved = dlx_worker_progress(worker, probes->level).ahead * (double)WORK_PER_NODE;
    const double most = (double)(thresholds->probe_reward * (probes->sink.work + work));
    probes->credit += saved < most ? saved : most;
    probes->pay_off = saved > most;
    probes->stride = (probes->level + 1 - probes->known_levels + 1) / 2;
    skip_subtree(worker, probes->level);
}

/* For each unit of the search's own work. One that has hardly begun on its subtree is likely
 * trapped, and a list in order has no other way out. */
static double share_of_probes(const struct worker *worker) {
    const struct shares *shares = &worker->assignment->settings->thresholds.shares;
    const struct progress progress = dlx_worker_progress(worker, worker->probes.known_levels);
    if (progress.ahead < 100 * progress.behind)
        return shares->probes;
    return worker->assignment->question.goal == GOAL_EACH ? shares->probes_of_trapped_list
                                                          : shares->probes_if_trapped;
}

void dlx_probes_look(struct worker *worker) {
    struct probes *probes = &worker->probes;
    const struct thresholds *thresholds = &worker->assignment->settings->thresholds;
    const uint64_t now = worker_work(worker) - probes->work, since = now - probes->last_look;
    probes->last_look = now;
    if (probes->has_met_solution) {
        probes->is_under_way = false;
        probes->has_met_solution = probes->pay_off = false;
        probes->stride = 1;
        probes->credit = 0;
        probes->next_look =
            now + thresholds->work_before_probes +
            thresholds->work_per_entry_before_race * entry_count(worker->search.links->matrix);
        return;
    }
    if (!is_current(worker))
        probes->is_under_way = false;
    probes->next_look = now + thresholds->least_turn * (probes->pay_off ? 4 : 32);
    if (probes->known_levels >= worker->search.choices.count) {
        if (worker->running && probes->pay_off) /* the links can be probed, and the bits cannot */
            worker->subtree_patience = 0;
        return;
    }
    probes->credit += share_of_probes(worker) * (double)since;
    while (probes->engine && probes->credit > 0 && worker_work(worker) < worker->work_limit &&
           probes->known_levels < worker->search.choices.count) {
        const uint64_t cuts = worker->statistics.occasions[OCCASION_SUBTREE_PROVED_EMPTY];
        take_turn(worker);
        if (cuts != worker->statistics.occasions[OCCASION_SUBTREE_PROVED_EMPTY])
            return; /* the links are not on a path until the search has gone on */
    }
    if (probes->credit > 0 && probes->is_under_way)
        probes->next_look = now;
}
