/* What every engine looks like from outside. An engine is one way to answer a question about the
 * subproblem that the links hold. Dispatch opens it, poses the question, and lets it run for a turn
 * at a time. Only an observer is called during a turn: between turns, dispatch sees to time limits
 * and progress.
 *
 * Work is counted, not timed, so that one job does the same on every run. An engine scales its
 * count so that a unit of work is about a nanosecond on a current processor. */
#ifndef DLX_ENGINES_ENGINE_H
#define DLX_ENGINES_ENGINE_H

#include "base/number.h"
#include "dlx/engines/settings.h"
#include "dlx/simplify/subproblem.h"

enum goal { GOAL_ONE = 1, GOAL_EACH = 2, GOAL_COUNT = 4, GOAL_CHEAPEST = 8 };

struct assumption {
    struct mark before;
    uint32_t option;
    bool forces;
    bool changed; /* false if it already held */
};

/* Makes an assumption on the links, where the option must be open if it is to change them. */
static inline struct assumption assume_on(struct links *links, uint32_t option, bool forces) {
    const struct assumption assumption = {links->now, option, forces, dlx_links_has(links, option)};
    if (assumption.changed)
        dlx_links_drop(links, first_node_of(links, option));
    if (assumption.changed && forces)
        dlx_links_take(links, first_node_of(links, option));
    return assumption;
}

/* What the links engine may call on at a node of its tree. Each may be NULL. */
struct services {
    const struct engine *subtrees;   /* searches a small one */
    const struct engine *components; /* counts one that falls apart */
    const struct engine *probes;     /* tells whether one has a solution at all */
};

struct question {
    enum goal goal;
    struct links *links; /* only the links engine may change them, or look at them after `pose` */
    struct balance balance; /* what the weighings say of the subproblem; they do not refute it */
    const struct assumption *assumptions; /* those that led to it, valid during `pose` */
    size_t assumption_count;
    struct reporter *reporter; /* NULL unless the search is observed */
    bool in_order;             /* for GOAL_EACH: in the order of a plain search on the links */
    bool seeded;         /* for GOAL_ONE: the choice of solution should follow the settings' seed */
    uint32_t depth;      /* of the subproblem in the whole search, for the statistics */
    uint32_t jobs;       /* threads that a turn may use; all have ended when it returns */
    size_t memory;       /* bytes that the engine may hold */
    uint64_t wanted;     /* solutions, for GOAL_CHEAPEST; a count may stop there, unless it is 0 */
    bool for_drawing;    /* for GOAL_COUNT: solutions will be drawn at random afterwards */
    bool is_nested;      /* a method asks it, at a node that has been counted */
    bool is_one_of_many; /* like those before and after it, on the same links */
    struct services services;
};

static inline bool is_short_count(const struct settings *settings,
                                  const struct question *question) {
    return question->goal == GOAL_COUNT && question->wanted &&
           question->wanted <= settings->thresholds.longest_short_count;
}

/* How well an engine's method seems to suit the question, by what it has seen so far. */
enum promise { PROMISE_UNKNOWN, PROMISE_POOR, PROMISE_GOOD };

/* Where an engine reports. Its solutions and costs leave out the options that the links had chosen
 * when the question was posed. */
struct sink {
    ARRAY(uint32_t) solutions; /* each: its size, then its options in any order */
    struct number count;       /* for GOAL_COUNT: the solutions counted so far */
    uint64_t work;             /* done so far; with threads, one thread's share */
    uint64_t nodes_saved;      /* by the cache of the bits engine */
    double done;               /* its guess at the share of the work that lies behind; 0 for none */
    enum promise promise;
    struct statistics *statistics;
    const struct dispatch *inner; /* that of the simpler problem under way, or NULL */
    /* For GOAL_CHEAPEST, about the solutions that have not been reported yet: */
    int64_t cost_bound;       /* none costs less */
    ARRAY(uint32_t) cheapest; /* the cheapest one found, like one of `solutions`; or empty */
};

/* Adds a solution of `size` options, for the engine to fill in. NULL when memory runs out. */
static inline uint32_t *new_solution(struct sink *sink, uint32_t size) {
    if (!ARRAY_RESERVE(sink->solutions, (size_t)size + 1))
        return NULL;
    uint32_t *solution = sink->solutions.at + sink->solutions.count;
    sink->solutions.count += (size_t)size + 1;
    solution[0] = size;
    return solution + 1;
}

/* Reports a solution of a copy, in the original's numbers. False when memory runs out. */
static inline bool report_from_copy(const struct subproblem *copy, const uint32_t *options,
                                    size_t count, struct sink *sink) {
    uint32_t size = 0;
    for (size_t k = 0; k < count; k++)
        size += copy->origins.at[options[k]] != DLX_NONE;
    uint32_t *solution = new_solution(sink, size);
    for (size_t k = 0; solution && k < count; k++)
        if (copy->origins.at[options[k]] != DLX_NONE)
            *solution++ = copy->origins.at[options[k]];
    return solution != NULL;
}

/* An engine that lists should end its turn once this holds. */
static inline bool is_full(const struct sink *sink) {
    return sink->solutions.count >= 1 << 15;
}

/* Whether there is no need to search further. */
static inline bool has_answer(const struct question *question, const struct sink *sink) {
    if (question->goal == GOAL_COUNT)
        return question->wanted && dlx_number_reaches(&sink->count, question->wanted);
    return question->goal == GOAL_ONE && sink->solutions.count;
}

/* Passes on the cheapest solution found, and the bound if it is better. False when memory runs out.
 */
static inline bool pass_on_costs(struct sink *sink, const struct sink *from) {
    sink->cost_bound = from->cost_bound > sink->cost_bound ? from->cost_bound : sink->cost_bound;
    sink->cheapest.count = 0;
    if (!ARRAY_RESERVE(sink->cheapest, from->cheapest.count))
        return false;
    for (; sink->cheapest.count < from->cheapest.count; sink->cheapest.count++)
        sink->cheapest.at[sink->cheapest.count] = from->cheapest.at[sink->cheapest.count];
    return true;
}

/* For a new question. */
static inline void clear_sink(struct sink *sink) {
    sink->solutions.count = sink->cheapest.count = 0;
    number_clear(&sink->count);
    sink->work = sink->nodes_saved = 0;
    sink->done = 0;
    sink->inner = NULL;
    sink->promise = PROMISE_UNKNOWN;
    sink->cost_bound = INT64_MIN;
}

static inline void free_sink(struct sink *sink) {
    free(sink->solutions.at);
    free(sink->cheapest.at);
    number_free(&sink->count);
}

enum outcome {
    OUTCOME_PAUSED,   /* the turn is over, and another can follow */
    OUTCOME_FINISHED, /* the sink has the whole answer: for GOAL_ONE, one solution or none */
    OUTCOME_GAVE_UP,  /* another engine will have to answer */
    OUTCOME_NO_MEMORY
};

/* What `open` and `pose` return when memory is short. Dispatch does without such an engine. */
#define TOO_LITTLE_MEMORY "too little memory"

/* For an engine that does all its setting up in `pose`. Its state starts with the settings. */
static inline const char *open_empty_state(size_t size, const struct settings *settings,
                                           void **state) {
    const struct settings **first_member = *state = calloc(1, size);
    if (!first_member)
        return TOO_LITTLE_MEMORY;
    *first_member = settings;
    return NULL;
}

struct engine {
    const char *name;
    unsigned goals;

    /* Sets *state, and returns NULL; or returns why the engine does not suit the matrix. The
     * settings outlive the state, which is closed whenever they change. */
    const char *(*open)(const struct links *links, const struct settings *settings, void **state);

    /* Takes a new question, and drops any earlier one. Returns NULL, or why it will not answer. */
    const char *(*pose)(void *state, const struct question *question);

    /* Does about `work` more, and much more only if one step of its own takes that long. */
    enum outcome (*run)(void *state, uint64_t work, struct sink *sink);

    /* An assumption was taken back, which leaves `remaining` of them. What the engine has learned
     * under it may hold no longer. NULL if it keeps nothing from question to question. */
    void (*lifted)(void *state, const struct assumption *assumption, size_t remaining);

    /* Frees the state. */
    void (*close)(void *state);
};

#endif
