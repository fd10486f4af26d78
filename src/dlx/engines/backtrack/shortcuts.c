/* Three ways to settle a node without branching on the links: find it in the memo, hand its subtree
 * to the subtree engine, or count its components one by one.
 *
 * Each has a price for every node that it is tried at, so each goes by the typical size of the
 * subtrees in the node's size class. Large subtrees stay on the links, and go through the memo.
 * Small ones are handed over, or simply searched. The more the memo has saved so far, the lower the
 * line between the two is drawn. thresholds.c has the numbers. */
#include "dlx/engines/backtrack/worker.h"

#include <string.h>

enum { MAX_CLASSES = 1 << 14, SAMPLES_AVERAGED = 32 };

static const struct thresholds *thresholds_of(const struct worker *worker) {
    return &worker->assignment->settings->thresholds;
}

static bool saves_over(const struct worker *worker, double factor) {
    const uint64_t nodes = worker_nodes(worker) - worker->trial_start;
    return worker->assignment->settings->memo && (nodes < thresholds_of(worker)->memo_trial_nodes ||
                                                  worker->nodes_saved > factor * (double)nodes);
}

bool dlx_memo_pays_well(const struct worker *worker) {
    return worker->assignment->question.goal != GOAL_EACH && saves_over(worker, 16);
}

bool dlx_memo_has_paid_well(const struct worker *worker) {
    return worker->nodes_saved > 4 * (double)(worker_nodes(worker) - worker->trial_start);
}

static uint64_t dividing_line(const struct worker *worker) {
    const struct thresholds *thresholds = thresholds_of(worker);
    if (!worker->assignment->question.services.subtrees)
        return saves_over(worker, 0.5) ? thresholds->small_if_memo_pays
                                       : thresholds->small_otherwise;
    return dlx_memo_pays_well(worker) ? thresholds->handed_if_memo_pays_well
           : saves_over(worker, 2)    ? thresholds->handed_if_memo_pays
                                      : thresholds->handed_otherwise;
}

/* NULL when memory runs out. */
static struct size_class *class_here(struct worker *worker) {
    const size_t index = worker->search.links->now.chosen_entries % MAX_CLASSES;
    if (index >= worker->classes.count) {
        const size_t more = index + 1 - worker->classes.count;
        if (!ARRAY_RESERVE(worker->classes, more))
            return NULL;
        memset(worker->classes.at + worker->classes.count, 0, more * sizeof *worker->classes.at);
        worker->classes.count += more;
    }
    return &worker->classes.at[index];
}

static void add_sample(struct size_class *class, double nodes) {
    class->samples += class->samples < SAMPLES_AVERAGED;
    class->nodes += ((float)(nodes < 1e9 ? nodes : 1e9) - class->nodes) / (float)class->samples;
}

/* ---- The memo ---- */

static bool make_key(struct worker *worker) {
    const uint64_t work = dlx_key_make(&worker->key, worker->search.links);
    worker->other_work += work;
    return work > 0;
}

static void remember(struct worker *worker, const struct number *count, double nodes,
                     uint64_t work) {
    struct assignment *assignment = worker->assignment;
    if (!assignment->memo && assignment->worker_count == 1)
        assignment->memo = dlx_memo_new(assignment->memo_bytes, assignment->settings->jobs);
    if (assignment->memo && make_key(worker))
        worker->statistics.occasions[OCCASION_MEMO_FULL] +=
            dlx_memo_store(assignment->memo, &worker->key, count, nodes, work);
}

void dlx_note_subtree(struct worker *worker, const struct frame *frame) {
    const double nodes = (double)(worker_nodes(worker) - frame->nodes_before) + frame->nodes_saved;
    struct size_class *class = class_here(worker);
    if (class)
        add_sample(class, nodes);
    if (frame->remember)
        remember(worker, &frame->count, nodes, worker_work(worker) - frame->work_before);
}

/* True if the memo settles the node. A count is no help where the solutions themselves are wanted,
 * unless it is 0. */
static bool recall(struct worker *worker) {
    struct number *count = &worker->subtree_sink.count;
    double nodes;
    if (!worker->assignment->memo || !make_key(worker) ||
        !dlx_memo_find(worker->assignment->memo, &worker->key, count, &nodes) ||
        (!number_is_zero(count) && worker->assignment->question.goal != GOAL_COUNT))
        return false;
    worker->statistics.totals[DLX_STAT_CUT_MEMO]++;
    worker->nodes_saved += nodes;
    if (worker->search.choices.count)
        worker->frames.at[worker->search.choices.count - 1].nodes_saved += nodes;
    dlx_worker_add_count(worker, count);
    if (worker->search.reporter) {
        dlx_event event = dlx_event_of(DLX_EVENT_MEMO, worker->search.depth);
        event.solutions = !number_is_zero(count);
        event.available = count->high.count ? UINT64_MAX : count->low;
        dlx_report(worker->search.reporter, &event);
    }
    return true;
}

/* ---- Other engines ---- */

static void close_delegate(struct delegate *delegate) {
    if (delegate->state)
        delegate->engine->close(delegate->state);
    *delegate = (struct delegate){0};
}

void dlx_close_delegates(struct worker *worker) {
    close_delegate(&worker->subtrees);
    close_delegate(&worker->components);
}

/* NULL, or why the engine does not take the current node. */
static const char *hand_over(struct worker *worker, struct delegate *delegate,
                             const struct engine *engine, size_t memory) {
    const struct assignment *assignment = worker->assignment;
    struct question question = assignment->question;
    question.links = worker->search.links;
    question.balance = worker->balance;
    question.depth = worker->search.depth;
    question.memory = memory;
    question.assumption_count = 0;
    if (assignment->worker_count > 1)
        question.jobs = 1;
    delegate->engine = engine;
    const char *reason = delegate->state
                             ? NULL
                             : engine->open(question.links, assignment->settings, &delegate->state);
    delegate->declined = reason != NULL;
    if (!reason)
        reason = engine->pose(delegate->state, &question);
    clear_sink(&worker->subtree_sink);
    worker->subtree_sink.statistics = &worker->statistics;
    worker->subtree_nodes = worker->subtree_listed = 0;
    worker->running = reason ? NULL : delegate;
    return reason;
}

static void note_handed(struct size_class *class, uint64_t nodes, uint64_t work) {
    class->handed_nodes += ((float)nodes + 1 - class->handed_nodes) / 8;
    class->handed_work += ((float)work - class->handed_work) / 8;
}

/* One more turn for the engine that has the current node. */
static enum outcome run_delegate(struct worker *worker) {
    struct sink *sink = &worker->subtree_sink;
    const uint64_t now = worker_work(worker), least = thresholds_of(worker)->least_subtree_turn;
    const uint64_t nodes_before = worker_nodes(worker), work_before = sink->work;
    const enum outcome outcome = worker->running->engine->run(
        worker->running->state, now + least < worker->work_limit ? worker->work_limit - now : least,
        sink);
    const uint64_t nodes = worker_nodes(worker) - nodes_before;
    worker->subtree_nodes += nodes;
    worker->handed_nodes += nodes;
    worker->handed_work += sink->work - work_before;
    if (worker->running == &worker->subtrees)
        worker->statistics.subtree_nodes += nodes;
    for (size_t at = 0; at < sink->solutions.count; at += sink->solutions.at[at] + 1) {
        dlx_worker_add_solution(worker, sink->solutions.at + at + 1, sink->solutions.at[at]);
        worker->subtree_listed++;
    }
    sink->solutions.count = 0;
    return outcome;
}

/* A subtree far larger than expected comes back to the links, where the memo, probes and other
 * threads can help. In order, the links then pass over the solutions that it has listed. In any
 * order they could not tell which those are, so it stays; as it does while solutions keep coming.
 */
static enum shortcut continue_delegate(struct worker *worker, struct size_class *class) {
    const struct sink *sink = &worker->subtree_sink;
    const bool has_components = worker->running == &worker->components;
    const uint64_t listed = worker->subtree_listed;
    const enum outcome outcome = run_delegate(worker);
    const bool committed = worker->assignment->question.in_order ? worker->subtree_listed > listed
                                                                 : worker->subtree_listed > 0;
    if (outcome == OUTCOME_PAUSED &&
        (has_components || committed || worker->subtree_nodes <= worker->subtree_patience)) {
        worker->statistics.occasions[OCCASION_SUBTREE_PAUSED] += !has_components;
        return SHORTCUT_UNFINISHED;
    }
    worker->statistics.occasions[OCCASION_SUBTREE_TAKEN_BACK] += outcome == OUTCOME_PAUSED;
    worker->statistics.occasions[OCCASION_COMPONENTS] += has_components;
    worker->running = NULL;
    if (outcome == OUTCOME_NO_MEMORY && committed)
        worker->outcome = OUTCOME_NO_MEMORY;
    if (!has_components) {
        add_sample(class, (double)worker->subtree_nodes);
        note_handed(class, worker->subtree_nodes + sink->nodes_saved, sink->work);
    }
    if (outcome != OUTCOME_FINISHED) {
        worker->listed_before += worker->subtree_listed;
        return SHORTCUT_NONE;
    }
    if (worker->outcome == OUTCOME_PAUSED)
        dlx_worker_add_count(worker, &sink->count);
    /* A count that reached the limit may be short, but then the search is over. */
    if (has_components && worker->outcome == OUTCOME_PAUSED)
        remember(worker, &sink->count, (double)worker->subtree_nodes, sink->work);
    return SHORTCUT_SETTLED;
}

/* The subtree engine is the slower where there are many items with few options each, so the two are
 * compared as they go. Now and then it gets another chance. */
static bool is_worth_handing(struct worker *worker, struct size_class *class) {
    const float nodes = (float)(worker_nodes(worker) - worker->handed_nodes);
    if (class->handed_work * nodes > class->handed_nodes * (float)work_on_links(worker) &&
        ++class->kept < thresholds_of(worker)->subtrees_kept_in_a_row)
        return false;
    class->kept = 0;
    return true;
}

static bool hand_over_subtree(struct worker *worker, struct size_class *class, uint64_t line) {
    const struct assignment *assignment = worker->assignment;
    const struct thresholds *thresholds = thresholds_of(worker);
    const bool named = assignment->settings->engine == DLX_ENGINE_BITS;
    if (!assignment->question.services.subtrees || worker->subtrees.declined ||
        worker->probes.pay_off ||
        !(named || (worker_nodes(worker) - worker->first_node >= thresholds->nodes_before_bits &&
                    is_worth_handing(worker, class))))
        return false;
    const char *reason =
        hand_over(worker, &worker->subtrees, assignment->question.services.subtrees,
                  assignment->worker_bytes / 2);
    if (reason) {
        worker->statistics.subtree_declined = reason;
        worker->handed_work += thresholds->work_of_declining;
        note_handed(class, 0, thresholds->work_of_declining);
    }
    worker->subtree_patience = line * thresholds->subtree_patience;
    return !reason;
}

/* Each component is counted with a memo of its own, so not while this one pays well. */
static bool hand_over_components(struct worker *worker, const struct size_class *class) {
    const struct assignment *assignment = worker->assignment;
    const struct thresholds *thresholds = thresholds_of(worker);
    if (!assignment->question.services.components || worker->components.declined ||
        (class->samples && class->nodes < (float)thresholds->least_nodes_for_components))
        return false;
    if (worker->component_searches >= thresholds->free_component_searches &&
        (worker->component_work > worker_work(worker) / thresholds->work_per_component_work ||
         dlx_memo_pays_well(worker)))
        return false;
    const uint64_t work = 1000 + 8 * (uint64_t)entry_count(worker->search.links->matrix);
    worker->component_searches++;
    worker->handed_work += work;
    if (!hand_over(worker, &worker->components, assignment->question.services.components,
                   assignment->worker_bytes / 2))
        return true;
    worker->component_work += work;
    return false;
}

enum shortcut dlx_try_shortcuts(struct worker *worker, bool *to_remember) {
    const struct settings *settings = worker->assignment->settings;
    struct size_class *class = class_here(worker);
    if (!class)
        return SHORTCUT_NONE;
    if (!worker->running) {
        const uint64_t line = dividing_line(worker);
        const bool small =
            !worker->search.reporter &&
            (class->samples ? class->nodes < (float)line : settings->engine == DLX_ENGINE_BITS);
        if (small && !hand_over_subtree(worker, class, line))
            return SHORTCUT_NONE;
        if (!small && settings->memo && recall(worker))
            return SHORTCUT_SETTLED;
        if (!small)
            hand_over_components(worker, class);
    }
    *to_remember = settings->memo;
    return worker->running ? continue_delegate(worker, class) : SHORTCUT_NONE;
}
