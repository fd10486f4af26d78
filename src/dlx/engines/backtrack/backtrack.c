/* Setting the links engine up, and calling in more threads when a search lasts. */
#include "dlx/engines/backtrack/backtrack.h"

#include "dlx/engines/backtrack/share.h"

struct backtrack {
    struct assignment assignment;
    struct worker leader; /* on the solver's own links */
    struct sharing *sharing;
    bool sharing_tried;
    size_t assumptions_seen;
    bool forbidden_changed; /* since the last question */
    uint64_t next_guess;    /* the work at which progress is next guessed */
};

static void close_links(void *state) {
    struct backtrack *backtrack = state;
    dlx_sharing_free(backtrack->sharing);
    dlx_worker_free(&backtrack->leader);
    dlx_memo_free(backtrack->assignment.memo);
    free(backtrack);
}

static const char *open_links(const struct links *links, const struct settings *settings,
                              void **state) {
    struct backtrack *backtrack = malloc(sizeof *backtrack);
    if (!backtrack)
        return TOO_LITTLE_MEMORY;
    backtrack->assignment = (struct assignment){.settings = settings};
    backtrack->sharing = NULL;
    backtrack->assumptions_seen = 0;
    backtrack->forbidden_changed = false;
    if (!dlx_worker_init(&backtrack->leader, &backtrack->assignment, links->matrix)) {
        close_links(backtrack);
        return TOO_LITTLE_MEMORY;
    }
    *state = backtrack;
    return NULL;
}

static bool is_new_forbid(const struct assumption *assumption) {
    return assumption->changed && !assumption->forces;
}

static void lift_from_links(void *state, const struct assumption *assumption, size_t remaining) {
    struct backtrack *backtrack = state;
    if (remaining < backtrack->assumptions_seen) {
        backtrack->assumptions_seen = remaining;
        backtrack->forbidden_changed |= is_new_forbid(assumption);
    }
}

/* Short keys do not tell which options are forbidden; see key.h. */
static void drop_stale_memo(struct backtrack *backtrack, const struct question *question) {
    for (; backtrack->assumptions_seen < question->assumption_count; backtrack->assumptions_seen++)
        backtrack->forbidden_changed |=
            is_new_forbid(&question->assumptions[backtrack->assumptions_seen]);
    struct assignment *assignment = &backtrack->assignment;
    if (assignment->memo &&
        (assignment->question.memory != question->memory ||
         (backtrack->forbidden_changed && dlx_has_short_keys(question->links->matrix)))) {
        dlx_memo_free(assignment->memo);
        assignment->memo = NULL;
    }
    backtrack->forbidden_changed = false;
}

/* The workers' own needs: their links, and the engines that they hand subtrees to. */
static size_t bytes_for_workers(const struct question *question) {
    return question->memory / 2;
}

static const char *pose_links(void *state, const struct question *question) {
    struct backtrack *backtrack = state;
    struct assignment *assignment = &backtrack->assignment;
    struct worker *leader = &backtrack->leader;
    dlx_sharing_free(backtrack->sharing);
    backtrack->sharing = NULL;
    backtrack->sharing_tried = false;
    backtrack->next_guess = 0;
    drop_stale_memo(backtrack, question);
    /* What the memo did for the last questions is the best guide to the next. */
    if (question->goal != assignment->question.goal) {
        leader->trial_start = worker_nodes(leader);
        leader->nodes_saved = 0;
    }
    assignment->question = *question;
    assignment->root = question->links->now;
    assignment->worker_count = 1;
    assignment->worker_bytes = bytes_for_workers(question);
    assignment->memo_bytes = question->memory - assignment->worker_bytes;
    leader->search.links = question->links;
    leader->first_node = worker_nodes(leader);
    leader->component_searches = 0;
    leader->solutions = 0;
    dlx_worker_begin(leader, 0);
    return NULL;
}

static void consider_sharing(struct backtrack *backtrack, uint64_t work_done) {
    struct assignment *assignment = &backtrack->assignment;
    struct worker *leader = &backtrack->leader;
    const struct question *question = &assignment->question;
    /* While components are being counted, the threads are theirs. */
    if (backtrack->sharing_tried || question->jobs < 2 || question->reporter ||
        question->in_order || leader->running == &leader->components ||
        work_done < assignment->settings->thresholds.work_before_threads +
                        assignment->settings->thresholds.work_per_entry_before_threads *
                            entry_count(question->links->matrix))
        return;
    backtrack->sharing_tried = true;
    if (!assignment->memo && assignment->settings->memo)
        assignment->memo = dlx_memo_new(assignment->memo_bytes, assignment->settings->jobs);
    backtrack->sharing = dlx_sharing_new(leader, bytes_for_workers(question));
}

/* A guess walks the whole stack of choices, so it is made only now and then. */
static void guess_progress(struct backtrack *backtrack, struct sink *sink) {
    if (sink->work < backtrack->next_guess + 50000)
        return;
    /* Before the first choice there is nothing to go by, unless another engine has the node. */
    if (!backtrack->sharing && !backtrack->leader.search.choices.count) {
        sink->done = backtrack->leader.running ? backtrack->leader.subtree_sink.done : 0;
        return;
    }
    const uint64_t cost = 20000 + 20 * backtrack->leader.search.choices.count;
    backtrack->next_guess =
        sink->work + (sink->work / 4 < cost * 200 ? sink->work / 4 : cost * 200);
    const struct progress progress = backtrack->sharing
                                         ? dlx_sharing_progress(backtrack->sharing)
                                         : dlx_worker_progress(&backtrack->leader, 0);
    sink->done = progress.behind / (progress.behind + progress.ahead);
}

static enum outcome run_links(void *state, uint64_t work, struct sink *sink) {
    struct backtrack *backtrack = state;
    consider_sharing(backtrack, sink->work);
    /* Threads take a while to start and to stop, so their turns are longer. */
    const uint64_t longest = backtrack->assignment.settings->thresholds.greatest_turn;
    if (backtrack->sharing && work < longest)
        work = work < longest / 16 ? work * 16 : longest;
    const enum outcome outcome = backtrack->sharing
                                     ? dlx_sharing_run(backtrack->sharing, work, sink)
                                     : dlx_worker_run(&backtrack->leader, work, sink);
    dlx_worker_move_statistics(&backtrack->leader, sink->statistics);
    if (outcome == OUTCOME_PAUSED)
        guess_progress(backtrack, sink);
    sink->promise = dlx_memo_has_paid_well(&backtrack->leader) ? PROMISE_GOOD : PROMISE_UNKNOWN;
    return outcome;
}

const struct engine dlx_links_engine = {.name = "links",
                                        .goals = GOAL_ONE | GOAL_EACH | GOAL_COUNT,
                                        .open = open_links,
                                        .pose = pose_links,
                                        .run = run_links,
                                        .lifted = lift_from_links,
                                        .close = close_links};
