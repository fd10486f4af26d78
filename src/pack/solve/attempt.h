/* What is asked about a puzzle, and one board on which it is tried. */
#ifndef PACK_SOLVE_ATTEMPT_H
#define PACK_SOLVE_ATTEMPT_H

#include "pack/model/patterns.h"

struct attempt;

enum milestone {
    MILESTONE_OPENED, /* the solver is new: the time to set it up and observe it */
    MILESTONE_FITS,
    MILESTONE_FAILS,
    MILESTONE_QUESTION, /* can the packing be completed with `piece` at `option`? */
    MILESTONE_YES,
    MILESTONE_NO,
    MILESTONE_WITNESSED, /* it can, as the last completion shows */
    MILESTONE_REMAINDER, /* is there a packing with `piece` after `option`? */
    MILESTONE_CLOSING
};

typedef void listener(void *user, const struct attempt *attempt, enum milestone milestone,
                      uint32_t piece, uint32_t option);

struct option_assumption {
    uint32_t option;
    bool is_forced; /* or else forbidden */
};

struct request {
    const struct puzzle *puzzle;
    const struct board *board; /* NULL for the smallest square; not for solids or ranges */
    enum model_kind model;
    dlx_branch branch;
    bool rules_off[RULE_COUNT];
    bool is_observed;     /* every search must be on the attempt's own solver */
    bool is_dumped;       /* a dump's header lists the weighings, and does not know the parity */
    bool wants_one;       /* no packing but the first, or any one, will be asked for */
    bool names_engine;    /* so no search but the solver's is to run */
    bool any_order;       /* for attempt_list and attempt_first */
    bool mirror;          /* count_classes takes mirror images for the same */
    uint64_t count_limit; /* a count stops there, unless it is 0 */
    const struct option_assumption *assumptions; /* in this model, on this board */
    size_t assumption_count;
    /* Any of these may be NULL. A count can need extra solvers; open_extra returns false to stop.
     */
    listener *listen;
    bool (*open_extra)(void *user, dlx_solver *solver, const dlx_matrix *matrix);
    void (*close_extra)(void *user, const dlx_solver *solver, const dlx_matrix *matrix);
    void *user;
};

/* One board, with its matrix and solver. Start from all zeros. */
struct attempt {
    const struct request *request;
    struct model model;
    dlx_solver *solver;
    struct patterns patterns;
    bool is_ruled_out; /* by an obstacle that the solver would not see, so it is not to be asked */
    uint32_t clashing; /* the assumed option that the solver refused, or DLX_NONE */
    uint64_t questions;
};

static inline void report_milestone(const struct attempt *attempt, enum milestone milestone,
                                    uint32_t piece, uint32_t option) {
    if (attempt->request->listen)
        attempt->request->listen(attempt->request->user, attempt, milestone, piece, option);
}

/* Tells the request of a second solver, which is NULL if memory ran out. */
dlx_status open_extra_solver(const struct request *request, dlx_solver *solver,
                             const dlx_matrix *matrix);

/* Frees both, either of which may be NULL. */
void close_extra_solver(const struct request *request, dlx_solver *solver, dlx_matrix *matrix);

/* Whether the search may use the board's symmetry, or other matrices than the model's. */
static inline bool may_take_short_cuts(const struct attempt *attempt) {
    const struct request *request = attempt->request;
    return attempt->model.kind == MODEL_SHAPES && !request->is_observed &&
           request->branch == DLX_BRANCH_FEWEST && !request->assumption_count;
}

/* Branching on piece after piece meets the packings in the right order by itself. */
static inline bool searches_in_order(const struct request *request) {
    return request->model != MODEL_SHAPES && !request->puzzle->has_copies &&
           request->branch == DLX_BRANCH_FIRST;
}

#endif
