/* A question goes through two stages. First the orders are tried, one in a step, for as long as the
 * best so far promises a long search. Then the top of the best tree is cut into tasks, which the
 * threads take one by one. */
#include "dlx/engines/fill/fill.h"

#include "base/cpu.h"
#include "dlx/engines/fill/search.h"
#include "dlx/engines/turn.h"

#include <pthread.h>
#include <string.h>

enum {
    TRIAL_COUNT = 2 * CELL_ORDER_COUNT, /* each order with the scarcest piece first, and without */
    LEAST_SAMPLE = 64,
    SEARCH_PER_TRIAL = 200,  /* a trial may cost this many times less than the search will, */
    LONGEST_TRIAL = 4000000, /* and at most this, since it cannot pause */
    TASKS_FOR_A_GUESS = 128  /* from then on, the tasks done tell more than the trial did */
};

struct fill {
    const struct settings *settings;
    struct question question;
    struct subproblem copy;
    struct fill_items items;

    uint32_t trials;
    bool is_checked;
    struct fill_tree tree; /* the best so far */
    double expected;       /* the work of searching it */
    double trial_work;     /* of the last trial, for each node in its sample */

    struct fill_tables tables; /* without memory until the trials are over */
    struct fill_stack *stacks; /* one for each job */
    fill_nodes tasks;
    uint64_t searched;    /* work, on all threads together */
    pthread_mutex_t lock; /* guards the next two */
    size_t next_task;
    bool lacks_memory;
};

static void drop_question(struct fill *fill) {
    for (uint32_t k = 0; fill->stacks && k < fill->question.jobs; k++)
        free(fill->stacks[k].branches.at);
    if (fill->stacks)
        pthread_mutex_destroy(&fill->lock);
    free(fill->stacks);
    free(fill->tasks.at);
    free(fill->tables.memory);
    dlx_fill_tree_free(&fill->tree);
    dlx_fill_items_free(&fill->items);
    dlx_subproblem_free(&fill->copy);
    *fill = (struct fill){.settings = fill->settings};
}

static void close_fill(void *state) {
    drop_question(state);
    free(state);
}

static const char *open_fill(const struct links *links, const struct settings *settings,
                             void **state) {
    (void)links;
    return open_empty_state(sizeof(struct fill), settings, state);
}

/* ---- Trials ---- */

static double trial_budget(const struct fill *fill) {
    const double budget = fill->expected / (double)SEARCH_PER_TRIAL;
    return budget < (double)LONGEST_TRIAL ? budget : (double)LONGEST_TRIAL;
}

/* The work of searching a tree; negative when memory runs out. */
static double estimate(struct fill *fill, const struct fill_tree *tree, uint64_t *work) {
    const uint32_t sample =
        LEAST_SAMPLE + (fill->tree.moves ? (uint32_t)(trial_budget(fill) / fill->trial_work) : 0);
    const uint64_t before = *work;
    const double nodes = dlx_fill_estimate(tree, sample, work);
    fill->trial_work = 100 + (double)(*work - before) / sample;
    return nodes * dlx_fill_node_work(tree);
}

/* The first guess came from the least sample, and the other orders must not win by its error. */
static void check_first_guess(struct fill *fill, uint64_t *work) {
    const double expected = estimate(fill, &fill->tree, work);
    fill->expected = expected < 0 ? fill->expected : expected;
    fill->is_checked = true;
}

/* Keeps the next order if it seems the best. NULL, or why it does not suit. */
static const char *try_next_order(struct fill *fill, uint64_t *work) {
    const uint32_t number = fill->trials++;
    const bool piece_first = number % 2 == 0;
    if (piece_first && fill->items.scarcest == DLX_NONE)
        return "there is no single piece";
    struct fill_tree tree;
    const char *declined = dlx_fill_tree_init(&tree, &fill->items, number / 2, piece_first);
    *work += 10 * (uint64_t)entry_count(&fill->copy.matrix);
    if (!declined && dlx_fill_table_bytes(&tree) > fill->question.memory)
        declined = TOO_LITTLE_MEMORY;
    if (!declined) {
        const double expected = estimate(fill, &tree, work);
        if (expected < 0) {
            declined = TOO_LITTLE_MEMORY;
        } else if (!fill->tree.moves || expected < fill->expected) {
            const struct fill_tree old = fill->tree;
            fill->tree = tree;
            fill->expected = expected;
            tree = old;
        }
    }
    dlx_fill_tree_free(&tree);
    return declined;
}

static bool wants_trial(const struct fill *fill) {
    return !fill->tables.memory && fill->trials < TRIAL_COUNT &&
           2 * trial_budget(fill) > (double)LEAST_SAMPLE * fill->trial_work;
}

static const char *pose_fill(void *state, const struct question *question) {
    struct fill *fill = state;
    drop_question(fill);
    fill->question = *question;
    if (4 * dlx_subproblem_bytes(question->links) > question->memory ||
        !dlx_subproblem_init(&fill->copy, question->links, question->balance.max_empty))
        return TOO_LITTLE_MEMORY;
    const char *declined = dlx_fill_items_init(&fill->items, &fill->copy.matrix);
    if (declined)
        return declined;
    for (uint64_t work = 0; !fill->tree.moves && fill->trials < TRIAL_COUNT;)
        declined = try_next_order(fill, &work);
    return declined;
}

/* ---- The search ---- */

/* Expands the tree breadth first. The tasks are shuffled, so that those done are a fair sample. */
static bool make_tasks(struct fill *fill, uint64_t *work) {
    const size_t wanted = (size_t)fill->settings->thresholds.tasks_to_fill;
    fill_nodes *tasks = &fill->tasks;
    bool fine = ARRAY_PUSH(*tasks, (struct fill_node){0});
    size_t next = 0;
    do
        fine = fine && dlx_fill_expand(&fill->tree, tasks->at[next++], tasks,
                                       &fill->stacks[0].solutions, work);
    while (fine && next < tasks->count && tasks->count - next < wanted && next < 4 * wanted);
    if (!fine)
        return false;
    fill->stacks[0].nodes = tasks->count;
    tasks->count -= next;
    memmove(tasks->at, tasks->at + next, tasks->count * sizeof *tasks->at);
    dlx_fill_shuffle(tasks->at, tasks->count, tasks->count);
    return true;
}

static uint64_t work_of_tables(const struct fill *fill) {
    return dlx_fill_table_bytes(&fill->tree) / 2;
}

static bool begin_search(struct fill *fill, uint64_t *work) {
    struct fill_stack *stacks = dlx_allocate_zeroed(fill->question.jobs, sizeof *stacks);
    if (!stacks || pthread_mutex_init(&fill->lock, NULL) != 0) {
        free(stacks);
        return false;
    }
    fill->stacks = stacks;
    *work += work_of_tables(fill);
    return dlx_fill_tables_init(&fill->tables, &fill->tree,
                                fill->settings->vectors && dlx_cpu_has_vectors()) &&
           make_tasks(fill, work);
}

static const struct fill_node *take_task(struct fill *fill) {
    pthread_mutex_lock(&fill->lock);
    const struct fill_node *task =
        fill->next_task < fill->tasks.count ? &fill->tasks.at[fill->next_task++] : NULL;
    pthread_mutex_unlock(&fill->lock);
    return task;
}

/* The stack is copied, since its neighbours in the array share its line of the cache. */
static uint64_t take_step(void *context, uint32_t thread) {
    struct fill *fill = context;
    struct fill_stack stack = fill->stacks[thread];
    const uint64_t step = fill->settings->thresholds.thread_step,
                   end = stack.nodes + step / dlx_fill_node_work(&fill->tree) + 1;
    bool fine = true;
    for (bool has_tasks = true; fine && has_tasks && stack.nodes < end;) {
        if (stack.branches.count <= FILL_BATCH / 2) {
            const struct fill_node *task = take_task(fill);
            has_tasks = task != NULL;
            fine = !task || dlx_fill_push(&fill->tables, &stack, *task);
        }
        fine = fine && dlx_fill_search(&fill->tables, &stack, has_tasks ? FILL_BATCH / 2 : 0, end);
    }
    fill->stacks[thread] = stack;
    pthread_mutex_lock(&fill->lock);
    fill->lacks_memory |= !fine;
    pthread_mutex_unlock(&fill->lock);
    return fine && stack.nodes >= end ? step + 1 : END_OF_TURN;
}

/* Once no task is left, deals the branches of all the stacks out afresh, like cards. So no thread
 * stays idle, and none that fails to start keeps its work. */
static bool deal_branches(struct fill *fill, uint32_t threads) {
    struct fill_stack all = {0};
    bool fine = true;
    for (struct fill_stack *stack = fill->stacks; stack < fill->stacks + fill->question.jobs;
         stack++) {
        for (size_t k = 0; fine && k < stack->branches.count; k++)
            fine = ARRAY_PUSH(all.branches, stack->branches.at[k]);
        stack->branches.count = 0;
    }
    for (size_t k = 0; fine && k < all.branches.count; k++)
        fine = ARRAY_PUSH(fill->stacks[k % threads].branches, all.branches.at[k]);
    free(all.branches.at);
    return fine;
}

static double work_left(const struct fill *fill) {
    if (!fill->tables.memory)
        return fill->expected + (double)work_of_tables(fill);
    const double searched = (double)fill->searched, taken = (double)fill->next_task;
    const double by_tasks = searched * ((double)fill->tasks.count + 1 - taken) / (taken + 1);
    if (taken >= (double)TASKS_FOR_A_GUESS)
        return by_tasks;
    return fill->expected - searched > by_tasks / 4 ? fill->expected - searched : by_tasks / 4;
}

/* The levels of the nodes are not kept, so all count as the first below the root. */
static enum outcome search(struct fill *fill, uint64_t work, struct sink *sink) {
    const uint32_t threads = work_left(fill) + (double)fill->searched >
                                     4.0 * (double)fill->settings->thresholds.work_before_threads
                                 ? fill->question.jobs
                                 : 1;
    if (fill->next_task == fill->tasks.count && !deal_branches(fill, threads))
        return OUTCOME_NO_MEMORY;
    dlx_take_turn(threads, work, take_step, fill);
    uint64_t nodes = 0;
    bool fine = !fill->lacks_memory, has_work = fill->next_task < fill->tasks.count;
    for (struct fill_stack *stack = fill->stacks; stack < fill->stacks + fill->question.jobs;
         stack++) {
        fine = fine && number_add(&sink->count, stack->solutions, NULL, 0);
        nodes += stack->nodes;
        has_work |= stack->branches.count > 0;
        stack->solutions = stack->nodes = 0;
    }
    sink->statistics->totals[DLX_STAT_NODES] += nodes;
    count_nodes_at(sink->statistics, fill->question.depth + 1, nodes);
    fill->searched += nodes * dlx_fill_node_work(&fill->tree);
    sink->work += nodes * dlx_fill_node_work(&fill->tree) / threads + 1;
    return !fine ? OUTCOME_NO_MEMORY : has_work ? OUTCOME_PAUSED : OUTCOME_FINISHED;
}

/* The first turn only reports the guess that `pose` made, so a race that is lost costs little. */
static enum outcome run_fill(void *state, uint64_t work, struct sink *sink) {
    struct fill *fill = state;
    enum outcome outcome = OUTCOME_PAUSED;
    if (!sink->work)
        sink->work = (uint64_t)((double)LEAST_SAMPLE * fill->trial_work);
    else if (wants_trial(fill) && !fill->is_checked)
        check_first_guess(fill, &sink->work);
    else if (wants_trial(fill))
        try_next_order(fill, &sink->work);
    else if (!fill->tables.memory && !begin_search(fill, &sink->work))
        return OUTCOME_NO_MEMORY;
    else
        outcome = search(fill, work, sink);
    sink->done =
        (double)sink->work / ((double)sink->work + 1 + work_left(fill) / fill->question.jobs);
    return outcome;
}

const struct engine dlx_fill_engine = {.name = "fill",
                                       .goals = GOAL_COUNT,
                                       .open = open_fill,
                                       .pose = pose_fill,
                                       .run = run_fill,
                                       .close = close_fill};
