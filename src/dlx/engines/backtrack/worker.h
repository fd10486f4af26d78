/* One thread's search on the links, and what its hooks keep track of. */
#ifndef DLX_ENGINES_BACKTRACK_WORKER_H
#define DLX_ENGINES_BACKTRACK_WORKER_H

#include "dlx/core/search.h"
#include "dlx/engines/backtrack/memo.h"
#include "dlx/engines/engine.h"

/* What goes with each choice of the search. */
struct frame {
    uint32_t first_branch; /* those before it went to another worker */
    bool complete;         /* this worker searches every branch, so its count is the whole one */
    bool remember;         /* the count belongs in the memo */
    struct number count;
    uint64_t nodes_before, work_before;
    double nodes_saved; /* by the memo, below here */
};

/* Subproblems whose chosen options have the same total size tend to be alike. These are running
 * means over such subproblems. */
struct size_class {
    float nodes;
    float handed_nodes, handed_work; /* of those that were handed to the subtree engine */
    uint32_t samples;
    uint32_t kept; /* how many in a row were not */
};

/* Some branches of a choice, for all of which options have been dropped; see blocks.c. */
struct block {
    size_t level; /* the number of choices, its own included */
    uint32_t first, end;
    struct mark before;
};

/* Another engine, to which a subtree can be handed. */
struct delegate {
    const struct engine *engine;
    void *state;
    bool declined; /* the whole matrix */
};

/* See probes.c. */
struct probes {
    const struct engine *engine; /* NULL if there are to be none */
    void *state;
    bool is_under_way;
    size_t level;  /* its choice, */
    uint64_t node; /* and that frame's `nodes_before` */
    struct sink sink;
    struct statistics *statistics; /* apart, since the worker goes by its own nodes */
    size_t known_levels;           /* the choices above this one have a solution, or seem to */
    size_t stride;
    bool has_met_solution; /* since the last look */
    bool pay_off;          /* the last subtree that was skipped was a large one */
    uint64_t work, last_look, next_look;
    double credit; /* the work that they may still do */
};

/* What all the workers on a question have in common. */
struct assignment {
    const struct settings *settings;
    struct question question;
    struct mark root;
    struct memo *memo; /* NULL until it is needed */
    size_t memo_bytes, worker_bytes;
    uint32_t worker_count;
};

struct worker {
    struct assignment *assignment;
    struct search search;
    ARRAY(struct frame) frames;
    size_t frames_ready; /* how many of them have a valid `count` */
    ARRAY(struct block) blocks;
    struct balance balance;
    ARRAY(uint32_t) scratch;

    struct sink *sink;
    enum outcome outcome; /* OUTCOME_PAUSED for as long as the search can go on */
    uint64_t work_limit;
    struct statistics statistics;       /* since they were last moved to a sink */
    uint64_t nodes_moved, first_node;   /* before that; and before this question */
    uint64_t other_work;                /* of the hooks */
    uint64_t handed_nodes, handed_work; /* of the delegates */
    uint32_t work_per_option;
    double solutions; /* to this question so far, roughly */
    bool has_shortcuts;

    /* shortcuts.c */
    ARRAY(struct size_class) classes;
    struct key key;
    uint64_t trial_start; /* the node since which the memo has saved these: */
    double nodes_saved;
    struct delegate subtrees, components;
    struct delegate *running; /* on the current node, or NULL */
    struct sink subtree_sink;
    uint64_t subtree_nodes, subtree_patience;
    uint64_t component_searches, component_work;
    uint64_t subtree_listed, listed_before; /* solutions: of the subtree, and to be passed over */
    struct probes probes;
};

/* worker.c. The links are given later. False when memory runs out; free the worker either way. */
bool dlx_worker_init(struct worker *worker, struct assignment *assignment,
                     const dlx_matrix *matrix);
void dlx_worker_free(struct worker *worker);

/* Starts on the subproblem that its links hold, `depth` moves below the root. */
void dlx_worker_begin(struct worker *worker, uint32_t depth);

/* OUTCOME_FINISHED if its own share of the tree is done, or if the question has its answer. */
enum outcome dlx_worker_run(struct worker *worker, uint64_t work, struct sink *sink);
void dlx_worker_move_statistics(struct worker *worker, struct statistics *into);

/* Readies the frame for a choice that is about to be opened. NULL when memory runs out. */
struct frame *dlx_worker_prepare_frame(struct worker *worker);

/* Credits the current node with solutions. */
void dlx_worker_add_count(struct worker *worker, const struct number *count);

/* Reports the options chosen on the links together with `count` others. */
void dlx_worker_add_solution(struct worker *worker, const uint32_t *others, uint32_t count);

enum { WORK_PER_NODE = 40 };

static inline uint64_t worker_nodes(const struct worker *worker) {
    return worker->nodes_moved + worker->statistics.totals[DLX_STAT_NODES];
}

static inline uint64_t work_on_links(const struct worker *worker) {
    return (worker_nodes(worker) - worker->handed_nodes) * WORK_PER_NODE +
           worker->search.links->options_hidden * worker->work_per_option +
           worker->search.items_compared * 2 + worker->other_work;
}

static inline uint64_t worker_work(const struct worker *worker) {
    return work_on_links(worker) + worker->handed_work;
}

/* shortcuts.c: settling a node without branching on the links. */
enum shortcut dlx_try_shortcuts(struct worker *worker, bool *remember);
void dlx_note_subtree(struct worker *worker, const struct frame *frame);
bool dlx_memo_pays_well(const struct worker *worker); /* or is still on trial */
bool dlx_memo_has_paid_well(const struct worker *worker);
void dlx_close_delegates(struct worker *worker);

/* blocks.c: readies the links for the branch that the latest choice is about to take. */
void dlx_enter_blocks(struct worker *worker);

/* probes.c. A look gives the probes their share of the work since the last. */
void dlx_probes_reset(struct worker *worker);
void dlx_probes_look(struct worker *worker);
void dlx_probes_free(struct probes *probes);

/* progress.c: a guess at the nodes that lie behind and ahead, from the choice at `top` down, as if
 * there were no memo. */
struct progress {
    double behind, ahead;
};
struct progress dlx_worker_progress(const struct worker *worker, size_t top);

#endif
