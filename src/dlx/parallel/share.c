#include "dlx/parallel/share.h"

#include "base/threads.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct worker {
    struct pool *pool;
    struct search *search;
    double remaining; /* these two are published under the lock */
    uint64_t nodes;
};

struct pool {
    const struct watcher *watcher;
    struct worker *workers;
    uint32_t size;
    pthread_mutex_t lock; /* guards all that follows */
    pthread_cond_t changed;
    uint32_t busy, waiting;
    struct task offer; /* no offer if `branches` is NULL */
    double offer_share;
    bool finished;
    dlx_status status;
};

static void finish(struct pool *pool, dlx_status status) {
    if (!pool->finished)
        pool->status = status;
    pool->finished = true;
    pthread_cond_broadcast(&pool->changed);
}

static void offer_branches(struct pool *pool, struct search *search) {
    size_t level = 0;
    while (level < search->choices.count &&
           search->choices.at[level].next == search->choices.at[level].end)
        level++;
    uint32_t *branches =
        level < search->choices.count ? dlx_allocate(level + 1, sizeof *branches) : NULL;
    if (!branches)
        return;
    const double before = dlx_search_remaining(search);
    for (size_t k = 0; k <= level; k++) {
        branches[k] = search->choices.at[k].next - (k < level);
        search->choices.at[k].whole = false;
    }
    struct choice *choice = &search->choices.at[level];
    pool->offer = (struct task){branches, (uint32_t)level + 1, choice->end};
    choice->end = choice->next;
    pool->offer_share = before - dlx_search_remaining(search);
    pthread_cond_signal(&pool->changed);
}

/* Called with the lock held, which it lets go of while the watcher runs. */
static void consult_watcher(struct pool *pool) {
    double remaining = pool->offer.branches ? pool->offer_share : 0;
    uint64_t nodes = 0;
    for (uint32_t k = 0; k < pool->size; k++) {
        remaining += pool->workers[k].remaining;
        nodes += pool->workers[k].nodes;
    }
    pthread_mutex_unlock(&pool->lock);
    const bool go_on =
        pool->watcher->go_on(pool->watcher->context, remaining < 1 ? 1 - remaining : 0, nodes);
    pthread_mutex_lock(&pool->lock);
    if (!go_on)
        finish(pool, DLX_STOPPED);
}

static bool check_in(void *context) {
    struct worker *worker = context;
    struct pool *pool = worker->pool;
    struct search *search = worker->search;
    pthread_mutex_lock(&pool->lock);
    if (pool->waiting && !pool->offer.branches && search->choices.count >= search->task.length)
        offer_branches(pool, search);
    worker->remaining = dlx_search_remaining(search);
    worker->nodes = nodes_so_far(search);
    if (worker == pool->workers)
        consult_watcher(pool);
    const bool go_on = !pool->finished;
    pthread_mutex_unlock(&pool->lock);
    return go_on;
}

static void wait_briefly(struct pool *pool) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += 10000000;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    pthread_cond_timedwait(&pool->changed, &pool->lock, &until);
}

/* Waits for a task and begins it. False when there will be no more. */
static bool take_task(struct pool *pool, struct worker *worker) {
    pthread_mutex_lock(&pool->lock);
    pool->waiting++;
    while (!pool->finished && !pool->offer.branches) {
        wait_briefly(pool);
        if (worker == pool->workers && !pool->finished)
            consult_watcher(pool);
    }
    pool->waiting--;
    const bool has_task = !pool->finished;
    if (has_task) {
        worker->search->task = pool->offer;
        worker->remaining = pool->offer_share;
        pool->offer.branches = NULL;
        pool->busy++;
    }
    pthread_mutex_unlock(&pool->lock);
    if (has_task)
        dlx_search_begin(worker->search, worker->search->goal);
    return has_task;
}

static void run_task(struct pool *pool, struct worker *worker) {
    struct search *search = worker->search;
    const dlx_status status = dlx_search_run(search);
    pthread_mutex_lock(&pool->lock);
    if (status == DLX_OK && !pool->finished)
        pool->watcher->keep_solution(pool->watcher->context, search);
    worker->remaining = 0;
    if (status != DLX_NO_SOLUTION || (--pool->busy == 0 && !pool->offer.branches))
        finish(pool, status);
    pthread_mutex_unlock(&pool->lock);
    dlx_search_end(search);
    free(search->task.branches);
    search->task = (struct task){0};
}

static void work(void *context, uint32_t member) {
    struct pool *pool = context;
    struct worker *worker = &pool->workers[member];
    worker->search->poll = (struct poll){check_in, worker};
    if (member == 0)
        run_task(pool, worker);
    while (take_task(pool, worker))
        run_task(pool, worker);
}

/* A search like the leader's, back at its root; NULL when memory is short. */
static struct search *new_helper(const struct search *leader, size_t memo_bytes) {
    struct search *helper = calloc(1, sizeof *helper);
    if (helper && !dlx_links_copy(&helper->links, &leader->links)) {
        dlx_search_free(helper);
        free(helper);
        return NULL;
    }
    if (helper) {
        dlx_links_undo(&helper->links, leader->root);
        helper->settings = leader->settings;
        helper->goal = leader->goal;
        helper->cut_bits = leader->cut_bits;
        helper->memo.byte_limit = memo_bytes;
        memcpy(helper->typical, leader->typical, sizeof helper->typical);
    }
    return helper;
}

/* Half of the memory goes to the helpers, for their links and their memos. */
static void hire(struct pool *pool, const struct search *leader) {
    const size_t budget = leader->settings->memory / 2;
    const size_t link_bytes =
        (size_t)entry_count(leader->links.matrix) * 32 + (size_t)leader->links.item_count * 64;
    size_t helpers = leader->settings->jobs - 1;
    if (helpers > budget / (link_bytes + 1))
        helpers = budget / (link_bytes + 1);
    while (pool->size <= helpers) {
        struct search *helper = new_helper(leader, budget / helpers - link_bytes);
        if (!helper)
            break;
        pool->workers[pool->size++] = (struct worker){.pool = pool, .search = helper};
    }
}

dlx_status dlx_share_search(struct search *search, const struct watcher *watcher) {
    struct pool pool = {.watcher = watcher,
                        .workers = dlx_allocate(search->settings->jobs, sizeof *pool.workers),
                        .size = 1,
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .changed = PTHREAD_COND_INITIALIZER,
                        .busy = 1};
    if (!pool.workers) {
        dlx_search_end(search);
        return DLX_NO_MEMORY;
    }
    pool.workers[0] = (struct worker){.pool = &pool, .search = search};
    hire(&pool, search);
    const struct poll own_poll = search->poll;
    dlx_run_on_threads(pool.size, work, &pool);
    search->poll = own_poll;
    for (uint32_t k = 1; k < pool.size; k++) {
        struct search *helper = pool.workers[k].search;
        if (!number_merge(&search->count, &helper->count) || helper->halt == DLX_NO_MEMORY)
            pool.status = DLX_NO_MEMORY;
        move_statistics(&search->statistics, &helper->statistics);
        dlx_search_free(helper);
        free(helper);
    }
    free(pool.offer.branches);
    free(pool.workers);
    pthread_mutex_destroy(&pool.lock);
    pthread_cond_destroy(&pool.changed);
    return pool.status;
}
