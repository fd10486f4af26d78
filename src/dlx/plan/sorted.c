/* Listing in order by way of a faster list in any order. The order is that of the links' tree, so
 * once all the solutions are known, it walks just those branches of the tree that lead to one. */
#include "dlx/core/search.h"
#include "dlx/plan/inner.h"
#include "dlx/plan/simplified.h"

#include <string.h>

/* Some of the solutions, as a stretch of `places`. */
struct stretch {
    size_t first, end;
};

struct sorted {
    const struct settings *settings;
    void *lister; /* the state of the rewrite engine, until its list is complete */
    struct sink list;
    size_t memory;
    struct links links;
    struct search search;
    ARRAY(size_t) places;            /* of the solutions in the list */
    ARRAY(struct stretch) undivided; /* for each choice, those in its later branches */
    struct stretch current;          /* those below the current node */
    struct sink *sink;
    bool out_of_memory;
};

static void drop_question(struct sorted *sorted) {
    if (sorted->lister)
        dlx_rewrite_engine.close(sorted->lister);
    free_sink(&sorted->list);
    dlx_links_free(&sorted->links);
    free(sorted->search.choices.at);
    free(sorted->places.at);
    free(sorted->undivided.at);
    *sorted = (struct sorted){.settings = sorted->settings};
}

static void close_sorted(void *state) {
    drop_question(state);
    free(state);
}

static const char *open_sorted(const struct links *links, const struct settings *settings,
                               void **state) {
    (void)links;
    return open_empty_state(sizeof(struct sorted), settings, state);
}

static const char *pose_sorted(void *state, const struct question *question) {
    struct sorted *sorted = state;
    drop_question(sorted);
    struct question own = dlx_inner_question(question, question->memory / 2);
    own.in_order = false;
    sorted->memory = question->memory / 8; /* the list's array may be twice its size */
    const char *reason =
        dlx_rewrite_engine.open(question->links, sorted->settings, &sorted->lister);
    if (!reason)
        reason = dlx_rewrite_engine.pose(sorted->lister, &own);
    sorted->search.depth = question->depth;
    return reason || dlx_links_copy(&sorted->links, question->links) ? reason : TOO_LITTLE_MEMORY;
}

static enum shortcut note_choice(void *context) {
    struct sorted *sorted = context;
    sorted->undivided.count = sorted->search.choices.count;
    sorted->out_of_memory |= !ARRAY_PUSH(sorted->undivided, sorted->current);
    return sorted->out_of_memory ? SHORTCUT_UNFINISHED : SHORTCUT_NONE;
}

static void report(struct sorted *sorted, size_t place) {
    const uint32_t *solution = sorted->list.solutions.at + sorted->places.at[place];
    uint32_t *options = new_solution(sorted->sink, solution[0]);
    if (options)
        memcpy(options, solution + 1, solution[0] * sizeof *options);
    sorted->out_of_memory |= !options;
}

/* A branch has the solutions that hold its option and none of the earlier branches'. */
static bool wants_branch(void *context) {
    struct sorted *sorted = context;
    const size_t level = sorted->search.choices.count - 1;
    const struct choice *choice = &sorted->search.choices.at[level];
    struct stretch *rest = &sorted->undivided.at[level];
    const bool takes_none = choice->node == choice->pick.item;
    const uint32_t option = takes_none ? DLX_NONE : option_of(&sorted->links, choice->node);
    sorted->current.first = rest->first;
    for (size_t k = rest->first; k < rest->end; k++) {
        const size_t place = sorted->places.at[k];
        const uint32_t *solution = sorted->list.solutions.at + place;
        bool holds = takes_none;
        for (uint32_t at = 1; at <= solution[0]; at++)
            holds |= solution[at] == option;
        sorted->sink->work += 5 + solution[0];
        if (holds) {
            sorted->places.at[k] = sorted->places.at[rest->first];
            sorted->places.at[rest->first++] = place;
        }
    }
    sorted->current.end = rest->first;
    if (sorted->current.end - sorted->current.first == 1)
        report(sorted, sorted->current.first);
    return sorted->current.end - sorted->current.first > 1;
}

static bool begin_walk(struct sorted *sorted) {
    const uint32_t *words = sorted->list.solutions.at;
    dlx_rewrite_engine.close(sorted->lister);
    sorted->lister = NULL;
    for (size_t at = 0; at < sorted->list.solutions.count; at += words[at] + 1)
        if (!ARRAY_PUSH(sorted->places, at))
            return false;
    sorted->current = (struct stretch){0, sorted->places.count};
    sorted->search.links = &sorted->links;
    sorted->search.hooks = (struct hooks){
        .try_shortcut = note_choice, .wants_branch = wants_branch, .context = sorted};
    return true;
}

static enum outcome run_lister(struct sorted *sorted, uint64_t work, struct sink *sink) {
    struct sink *list = &sorted->list;
    list->statistics = sink->statistics;
    const enum outcome outcome = dlx_rewrite_engine.run(sorted->lister, work, list);
    sink->work = list->work;
    sink->done = list->done;
    if (outcome == OUTCOME_NO_MEMORY || list->solutions.count * sizeof(uint32_t) > sorted->memory)
        return OUTCOME_GAVE_UP;
    return outcome == OUTCOME_PAUSED || begin_walk(sorted) ? OUTCOME_PAUSED : OUTCOME_NO_MEMORY;
}

static enum outcome run_sorted(void *state, uint64_t work, struct sink *sink) {
    enum { WORK_PER_NODE = 1000 };
    struct sorted *sorted = state;
    if (sorted->lister)
        return run_lister(sorted, work, sink);
    sorted->sink = sink;
    sorted->search.statistics = sink->statistics;
    for (const uint64_t limit = sink->work + work; sink->work < limit;
         sink->work += WORK_PER_NODE) {
        const enum search_result result =
            sorted->places.count ? dlx_search_run(&sorted->search, 1) : SEARCH_EXHAUSTED;
        if (result == SEARCH_SOLUTION) /* the root's forced moves have led to the only one */
            report(sorted, sorted->current.first);
        if (result == SEARCH_NO_MEMORY || sorted->out_of_memory) {
            sink->solutions.count = 0; /* one may be missing */
            return OUTCOME_NO_MEMORY;
        }
        if (result == SEARCH_EXHAUSTED)
            return OUTCOME_FINISHED;
    }
    return OUTCOME_PAUSED;
}

const struct engine dlx_sorted_engine = {.name = "sorted",
                                         .goals = GOAL_EACH,
                                         .open = open_sorted,
                                         .pose = pose_sorted,
                                         .run = run_sorted,
                                         .close = close_sorted};
