#include "dlx/engines/backtrack/share.h"

#include "dlx/engines/turn.h"

#include <pthread.h>
#include <string.h>

/* Some branches of a choice, and the way to it from the root. */
struct task {
    ARRAY(struct change) changes;
    ARRAY(uint32_t) chosen;
    struct choice choice;
};

struct member {
    struct worker *worker;
    struct links links; /* a helper's own */
    struct sink sink;
    struct task task;
    bool busy;       /* it has branches to search */
    bool has_task;   /* which it has yet to move its links to */
    bool claimed;    /* a thread is running it */
    bool has_thread; /* its own thread has started, in this turn */
};

struct sharing {
    const struct assignment *assignment;
    pthread_mutex_t lock; /* guards the members' flags, an idle member's task, and the next two */
    uint32_t busy_count;
    enum outcome outcome;
    uint32_t size;
    struct member members[];
};

static void free_helper(struct member *member) {
    if (member->worker)
        dlx_worker_free(member->worker);
    free(member->worker);
    dlx_links_free(&member->links);
}

static bool init_helper(struct member *member, const struct worker *leader) {
    if (!dlx_links_copy(&member->links, leader->search.links))
        return false;
    dlx_links_undo(&member->links, leader->assignment->root);
    member->worker = malloc(sizeof *member->worker);
    struct worker *helper = member->worker;
    if (!helper || !dlx_worker_init(helper, leader->assignment, member->links.matrix) ||
        !ARRAY_RESERVE(helper->classes, leader->classes.count))
        return false;
    for (; helper->classes.count < leader->classes.count; helper->classes.count++)
        helper->classes.at[helper->classes.count] = leader->classes.at[helper->classes.count];
    helper->search.links = &member->links;
    helper->component_searches = leader->component_searches;
    return true;
}

struct sharing *dlx_sharing_new(struct worker *leader, size_t bytes) {
    struct assignment *assignment = leader->assignment;
    const dlx_matrix *matrix = leader->search.links->matrix;
    /* A search is seldom deeper than it has primary items. */
    const size_t fixed_bytes =
        dlx_links_bytes(matrix) + sizeof(struct worker) +
        matrix->primary_count * (sizeof(struct frame) + sizeof(struct choice));
    const size_t affordable =
        bytes / (fixed_bytes + assignment->settings->thresholds.least_worker_bytes);
    const uint32_t size =
        affordable < assignment->question.jobs ? (uint32_t)affordable : assignment->question.jobs;
    struct sharing *sharing =
        size < 2 ? NULL : calloc(1, sizeof *sharing + size * sizeof *sharing->members);
    if (!sharing || pthread_mutex_init(&sharing->lock, NULL) != 0) {
        free(sharing);
        return NULL;
    }
    sharing->assignment = assignment;
    sharing->members[0] = (struct member){.worker = leader, .busy = true};
    sharing->size = sharing->busy_count = 1;
    while (sharing->size < size && init_helper(&sharing->members[sharing->size], leader))
        sharing->size++;
    if (sharing->size < size)
        free_helper(&sharing->members[sharing->size]);
    assignment->worker_count = sharing->size;
    assignment->worker_bytes = bytes / size - fixed_bytes;
    return sharing;
}

void dlx_sharing_free(struct sharing *sharing) {
    if (!sharing)
        return;
    for (uint32_t k = 0; k < sharing->size; k++) {
        struct member *member = &sharing->members[k];
        if (k > 0)
            free_helper(member);
        free_sink(&member->sink);
        free(member->task.changes.at);
        free(member->task.chosen.at);
    }
    pthread_mutex_destroy(&sharing->lock);
    free(sharing);
}

/* False if the worker has no branch to give, or memory is short. */
static bool give_branches(struct worker *worker, struct task *task) {
    const struct search *search = &worker->search;
    size_t level = 0;
    while (level < search->choices.count &&
           search->choices.at[level].next == search->choices.at[level].end)
        level++;
    if (level == search->choices.count)
        return false;
    struct choice *choice = &search->choices.at[level];
    const struct mark root = worker->assignment->root;
    task->changes.count = task->chosen.count = 0;
    if (!ARRAY_RESERVE(task->changes, choice->before.changes - root.changes) ||
        !ARRAY_RESERVE(task->chosen, choice->before.chosen - root.chosen))
        return false;
    for (uint32_t k = root.changes; k < choice->before.changes; k++)
        task->changes.at[task->changes.count++] = search->links->changes[k];
    for (uint32_t k = root.chosen; k < choice->before.chosen; k++)
        task->chosen.at[task->chosen.count++] = search->links->chosen[k];
    worker->statistics.occasions[OCCASION_BRANCHES_SHARED]++;
    task->choice = *choice;
    task->choice.next = choice->end = choice->next + (choice->end - choice->next) / 2;
    /* These counts now lack the branches given away, and must stay out of the memo. */
    for (size_t k = 0; k <= level; k++)
        worker->frames.at[k].complete = false;
    return true;
}

/* False when memory runs out. */
static bool begin_task(struct worker *worker, const struct task *task) {
    struct links *links = worker->search.links;
    const struct choice *choice = &task->choice;
    for (size_t k = 0; k < task->changes.count; k++)
        dlx_links_repeat(links, task->changes.at[k]);
    for (size_t k = 0; k < task->chosen.count; k++)
        links->chosen[links->now.chosen++] = task->chosen.at[k];
    links->now = choice->before;
    dlx_worker_begin(worker, choice->depth - worker->assignment->question.depth);
    struct frame *frame = dlx_worker_prepare_frame(worker);
    if (!frame)
        return false;
    frame->complete = false;
    frame->first_branch = choice->next;
    return dlx_search_open_choice(&worker->search, choice->pick, choice->next, choice->end);
}

/* The thread's own member if that is busy, or else one whose thread has not started. None once the
 * search is over, when a member's links may be anywhere. */
static struct member *claim(struct sharing *sharing, uint32_t thread) {
    struct member *claimed = NULL;
    pthread_mutex_lock(&sharing->lock);
    sharing->members[thread].has_thread = true;
    for (uint32_t k = 0; k < sharing->size && !claimed && sharing->outcome == OUTCOME_PAUSED; k++) {
        struct member *member = &sharing->members[(thread + k) % sharing->size];
        if (member->busy && !member->claimed && (k == 0 || !member->has_thread)) {
            member->claimed = true;
            claimed = member;
        }
    }
    pthread_mutex_unlock(&sharing->lock);
    return claimed;
}

/* False if the turn is over. */
static bool release(struct sharing *sharing, struct member *member, enum outcome outcome) {
    pthread_mutex_lock(&sharing->lock);
    member->claimed = false;
    member->busy = outcome == OUTCOME_PAUSED;
    sharing->busy_count -= !member->busy;
    for (uint32_t k = 0; member->busy && sharing->busy_count < sharing->size; k++) {
        struct member *idle = &sharing->members[k];
        if (idle->busy)
            continue;
        if (!give_branches(member->worker, &idle->task))
            break;
        idle->busy = idle->has_task = true;
        sharing->busy_count++;
    }
    if (outcome == OUTCOME_NO_MEMORY)
        sharing->outcome = OUTCOME_NO_MEMORY;
    else if (sharing->outcome == OUTCOME_PAUSED &&
             (!sharing->busy_count || has_answer(&sharing->assignment->question, &member->sink)))
        sharing->outcome = OUTCOME_FINISHED;
    const bool going_on = sharing->outcome == OUTCOME_PAUSED && !is_full(&member->sink);
    pthread_mutex_unlock(&sharing->lock);
    return going_on;
}

static uint64_t take_step(void *context, uint32_t thread) {
    struct sharing *sharing = context;
    struct member *member = claim(sharing, thread);
    if (!member)
        return 0;
    const uint64_t before = member->sink.work;
    enum outcome outcome = OUTCOME_NO_MEMORY;
    if (!member->has_task || begin_task(member->worker, &member->task))
        outcome = dlx_worker_run(
            member->worker, sharing->assignment->settings->thresholds.thread_step, &member->sink);
    member->has_task = false;
    const uint64_t work = member->sink.work - before + 1;
    return release(sharing, member, outcome) ? work : END_OF_TURN;
}

static bool gather(struct member *member, uint32_t member_count, enum goal goal,
                   struct sink *sink) {
    struct sink *own = &member->sink;
    const size_t words = goal == GOAL_ONE && sink->solutions.count ? 0 : own->solutions.count;
    dlx_worker_move_statistics(member->worker, sink->statistics);
    if (!number_merge(&sink->count, &own->count) || !ARRAY_RESERVE(sink->solutions, words))
        return false;
    if (words)
        memcpy(sink->solutions.at + sink->solutions.count, own->solutions.at,
               words * sizeof(uint32_t));
    sink->solutions.count += words;
    sink->work += own->work / member_count;
    clear_sink(own);
    member->has_thread = false;
    return true;
}

enum outcome dlx_sharing_run(struct sharing *sharing, uint64_t work, struct sink *sink) {
    const struct question *question = &sharing->assignment->question;
    dlx_take_turn(sharing->size, work, take_step, sharing);
    for (uint32_t k = 0; k < sharing->size; k++)
        if (!gather(&sharing->members[k], sharing->size, question->goal, sink))
            sharing->outcome = OUTCOME_NO_MEMORY;
    if (sharing->outcome == OUTCOME_PAUSED && has_answer(question, sink))
        sharing->outcome = OUTCOME_FINISHED;
    return sharing->outcome;
}

struct progress dlx_sharing_progress(const struct sharing *sharing) {
    struct progress total = {0, 0};
    for (uint32_t k = 0; k < sharing->size; k++) {
        const struct progress own = dlx_worker_progress(sharing->members[k].worker, 0);
        total.behind += own.behind;
        total.ahead += own.ahead;
    }
    return total;
}
