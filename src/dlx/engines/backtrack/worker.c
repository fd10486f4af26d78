/* The hooks for weighings and counts, and the loop that runs a search for a turn. */
#include "dlx/engines/backtrack/worker.h"

#include <string.h>

/* Between two looks at the work done: the nodes, and the entries that they could touch at worst. */
enum { LONGEST_BATCH = 128, ENTRIES_PER_BATCH = 1 << 22 };

enum {
    SMALL_SUBTREE = 200, /* nodes */
    FEW_BRANCHES = 3     /* with more, the fewest is seldom a tie, and is the better guide */
};

static bool is_hopeless(void *context) {
    struct worker *worker = context;
    const struct weighings *weighings = &worker->assignment->settings->weighings;
    dlx_event cut = dlx_event_of(DLX_EVENT_WEIGHT, worker->search.depth);
    worker->other_work += weighings->weighted.count * (weighings->all.count + 2) / 4;
    if (dlx_weigh(weighings, worker->search.links, worker->scratch.at, &worker->balance, &cut))
        return false;
    worker->statistics.totals[cause_of(weighings, &cut)]++;
    if (worker->search.reporter)
        dlx_report(worker->search.reporter, &cut);
    return true;
}

static bool may_stay_empty(void *context, uint32_t item) {
    const struct worker *worker = context;
    return dlx_may_stay_empty(&worker->assignment->settings->weighings, &worker->balance, item);
}

static bool wants_branch(void *context) {
    struct worker *worker = context;
    const struct choice *choice = &worker->search.choices.at[worker->search.choices.count - 1];
    const struct thresholds *thresholds = &worker->assignment->settings->thresholds;
    if (choice->pick.branches >=
        thresholds->blocks_in_a_block * thresholds->least_branches_in_block)
        dlx_enter_blocks(worker);
    return true;
}

struct frame *dlx_worker_prepare_frame(struct worker *worker) {
    const size_t level = worker->frames.count = worker->search.choices.count;
    if (!ARRAY_RESERVE(worker->frames, 1))
        return NULL;
    struct frame *frame = &worker->frames.at[level];
    if (level == worker->frames_ready)
        worker->frames.at[worker->frames_ready++].count = (struct number){0};
    while (worker->blocks.count && worker->blocks.at[worker->blocks.count - 1].level > level)
        worker->blocks.count--;
    if (worker->probes.known_levels > level)
        worker->probes.known_levels = level;
    number_clear(&frame->count);
    frame->first_branch = 0;
    frame->complete = true;
    frame->remember = false;
    frame->nodes_before = worker_nodes(worker);
    frame->nodes_saved = 0;
    return frame;
}

static bool may_adapt(const struct worker *worker) {
    const struct assignment *assignment = worker->assignment;
    const struct question *question = &assignment->question;
    const uint64_t nodes = worker_nodes(worker) - worker->first_node;
    return question->goal != GOAL_ONE && !question->in_order && question->services.subtrees &&
           assignment->settings->learning && worker->search.pick.branches <= FEW_BRANCHES &&
           nodes >= assignment->settings->thresholds.nodes_before_bits &&
           /* or the first way down would take quadratic time */
           nodes >= worker->search.links->matrix->primary_count &&
           (double)nodes > worker->solutions *
                               (double)assignment->settings->thresholds.nodes_per_solution_to_adapt;
}

/* Where the order of the solutions is free, it pays to branch near the dead ends, which then come
 * sooner. But subproblems repeat only under a steady rule, so not while the memo pays well. */
static void prefer_dead_ends(struct worker *worker) {
    struct search *search = &worker->search;
    const struct links *links = search->links;
    if (!search->dead_ends)
        search->dead_ends =
            dlx_allocate_zeroed(links->matrix->primary_count, sizeof *search->dead_ends);
    if (!search->dead_ends || search->pick.item >= links->matrix->primary_count ||
        dlx_memo_pays_well(worker))
        return;
    float best = 0;

    EACH_ITEM(item, links, required) {
        const uint32_t branches =
            (uint32_t)(links->columns[item].length - links->columns[item].need + 1);
        search->items_compared++;
        const float score =
            ((float)search->dead_ends[item] + 1) / ((float)branches * (float)branches);
        if (score > best) {
            best = score;
            search->pick = (struct pick){item, branches};
        }
    }
}

static enum shortcut try_shortcut(void *context) {
    struct worker *worker = context;
    bool remember = false;
    const enum shortcut shortcut =
        worker->has_shortcuts ? dlx_try_shortcuts(worker, &remember) : SHORTCUT_NONE;
    struct frame *frame = shortcut == SHORTCUT_NONE ? dlx_worker_prepare_frame(worker) : NULL;
    if (shortcut == SHORTCUT_NONE && !frame)
        worker->outcome = OUTCOME_NO_MEMORY;
    if (frame && worker->has_shortcuts && may_adapt(worker))
        prefer_dead_ends(worker);
    if (frame && remember) {
        frame->remember = true;
        frame->work_before = worker_work(worker);
    }
    return worker->outcome == OUTCOME_PAUSED ? shortcut : SHORTCUT_UNFINISHED;
}

static void on_exhausted(void *context) {
    struct worker *worker = context;
    const size_t level = worker->search.choices.count - 1;
    struct frame *frame = &worker->frames.at[level];
    /* Without shortcuts the sizes serve only the guess at progress, which needs the larger ones. An
     * observer is shown every choice being undone. */
    if (worker->has_shortcuts || worker->search.reporter ||
        worker_nodes(worker) - frame->nodes_before > SMALL_SUBTREE) {
        const struct choice *choice = &worker->search.choices.at[level];
        dlx_search_undo(&worker->search, choice->before, choice->depth);
        if (frame->complete && worker->outcome == OUTCOME_PAUSED)
            dlx_note_subtree(worker, frame);
    }
    if (level > 0) {
        frame[-1].nodes_saved += frame->nodes_saved;
        if (!number_merge(&frame[-1].count, &frame->count))
            worker->outcome = OUTCOME_NO_MEMORY;
    }
    /* Or a deep search would keep a long number at every level. */
    if (frame->count.high.count)
        number_free(&frame->count);
}

static void note_solution(struct worker *worker) {
    worker->probes.known_levels = worker->search.choices.count;
    worker->probes.has_met_solution = true;
    worker->probes.next_look = 0;
}

void dlx_worker_add_count(struct worker *worker, const struct number *count) {
    const size_t levels = worker->search.choices.count;
    if (!number_is_zero(count))
        note_solution(worker);
    worker->solutions += count->high.count ? 1e18 : (double)(int64_t)count->low;
    if (!number_merge(&worker->sink->count, count) ||
        (levels && !number_merge(&worker->frames.at[levels - 1].count, count)))
        worker->outcome = OUTCOME_NO_MEMORY;
    else if (has_answer(&worker->assignment->question, worker->sink))
        worker->outcome = OUTCOME_FINISHED;
}

void dlx_worker_add_solution(struct worker *worker, const uint32_t *others, uint32_t count) {
    const struct links *links = worker->search.links;
    const uint32_t first = worker->assignment->root.chosen, chosen = links->now.chosen - first;
    note_solution(worker);
    if (worker->listed_before) {
        worker->listed_before--;
        return;
    }
    uint32_t *solution = new_solution(worker->sink, chosen + count);
    if (!solution) {
        worker->outcome = OUTCOME_NO_MEMORY;
        return;
    }
    for (uint32_t k = 0; k < chosen; k++)
        solution[k] = option_of(links, links->chosen[first + k]);
    for (uint32_t k = 0; k < count; k++)
        solution[chosen + k] = others[k];
}

static void accept_solution(struct worker *worker) {
    if (worker->search.reporter)
        dlx_report_solution(worker->search.reporter, worker->search.depth);
    if (worker->assignment->question.goal != GOAL_COUNT)
        dlx_worker_add_solution(worker, NULL, 0);
    if (worker->outcome == OUTCOME_PAUSED)
        dlx_worker_add_count(worker, &(struct number){.low = 1});
}

void dlx_worker_begin(struct worker *worker, uint32_t depth) {
    const struct question *question = &worker->assignment->question;
    dlx_search_begin(&worker->search);
    worker->search.depth = question->depth + depth;
    worker->search.reporter = question->reporter;
    worker->search.hooks.wants_branch =
        worker->search.links->colours && !question->reporter ? wants_branch : NULL;
    worker->balance.max_empty = ANY_NUMBER_EMPTY;
    worker->outcome = OUTCOME_PAUSED;
    worker->running = NULL;
    worker->listed_before = 0;
    dlx_probes_reset(worker);
    worker->has_shortcuts = worker->assignment->settings->memo || question->services.subtrees;
}

static void end_of_tree(struct worker *worker) {
    dlx_search_undo(&worker->search, worker->assignment->root, worker->assignment->question.depth);
    if (worker->outcome == OUTCOME_PAUSED)
        worker->outcome = OUTCOME_FINISHED;
}

/* An observer may want to stop at any node, and should see each solution before the next step. */
static bool must_pause(const struct worker *worker) {
    const struct reporter *reporter = worker->search.reporter;
    return reporter ? reporter->wants_to_stop || worker->sink->solutions.count
                    : is_full(worker->sink);
}

enum outcome dlx_worker_run(struct worker *worker, uint64_t work, struct sink *sink) {
    const uint64_t start = worker_work(worker);
    worker->sink = sink;
    worker->work_limit = start + work;
    uint64_t now = start;
    const uint64_t entries = entry_count(worker->search.links->matrix);
    /* One node of a huge matrix can take milliseconds, so the batches start small. */
    for (uint32_t batch = 1;
         worker->outcome == OUTCOME_PAUSED && now < worker->work_limit && !must_pause(worker);) {
        const enum search_result result = dlx_search_run(&worker->search, batch);
        if (result == SEARCH_SOLUTION)
            accept_solution(worker);
        else if (result == SEARCH_EXHAUSTED)
            end_of_tree(worker);
        else if (result == SEARCH_NO_MEMORY)
            worker->outcome = OUTCOME_NO_MEMORY;
        const uint64_t before = now;
        now = worker_work(worker);
        if (worker->probes.engine && result == SEARCH_PAUSED && worker->outcome == OUTCOME_PAUSED &&
            now - worker->probes.work >= worker->probes.next_look) {
            dlx_probes_look(worker);
            now = worker_work(worker);
        }
        if (!worker->assignment->question.reporter && batch < LONGEST_BATCH &&
            batch * entries < ENTRIES_PER_BATCH && now - before < work / 8)
            batch *= 2;
    }
    sink->work += now - start;
    return worker->outcome;
}

void dlx_worker_move_statistics(struct worker *worker, struct statistics *into) {
    worker->nodes_moved = worker_nodes(worker);
    move_statistics(into, &worker->statistics);
    if (worker->probes.statistics)
        move_statistics(into, worker->probes.statistics);
}

bool dlx_worker_init(struct worker *worker, struct assignment *assignment,
                     const dlx_matrix *matrix) {
    const struct settings *settings = assignment->settings;
    const bool weighs = settings->weighings.all.count > 0;
    memset(worker, 0, sizeof *worker);
    worker->assignment = assignment;
    worker->search = (struct search){.rule = settings->branch,
                                     .seed = settings->seed,
                                     .statistics = &worker->statistics,
                                     .hooks = {.is_hopeless = weighs ? is_hopeless : NULL,
                                               .may_stay_empty = weighs ? may_stay_empty : NULL,
                                               .try_shortcut = try_shortcut,
                                               .on_exhausted = on_exhausted,
                                               .context = worker}};
    worker->work_per_option = dlx_work_per_option(matrix);
    return ARRAY_RESERVE(worker->scratch, settings->weighings.weighted.count);
}

void dlx_worker_free(struct worker *worker) {
    dlx_close_delegates(worker);
    dlx_probes_free(&worker->probes);
    for (size_t level = 0; level < worker->frames_ready; level++)
        number_free(&worker->frames.at[level].count);
    free(worker->frames.at);
    free(worker->blocks.at);
    free(worker->search.dead_ends);
    free(worker->search.choices.at);
    free(worker->scratch.at);
    free(worker->classes.at);
    dlx_key_free(&worker->key);
    free_sink(&worker->subtree_sink);
}
