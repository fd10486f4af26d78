/* Engines that work on the same question take turns, and the first to finish answers it. No cheap
 * test tells which that will be, so each gets a share of the work, and those that show promise get
 * more. With one job the shares depend on counted work alone. */
#ifndef DLX_PLAN_RACE_H
#define DLX_PLAN_RACE_H

#include "dlx/engines/engine.h"

struct entrant {
    const struct engine *engine;
    void *state;   /* NULL while it is closed */
    bool unsuited; /* it declined the matrix */
    bool running;  /* on the current question */
    double share;  /* of the work, before any sign of promise */
    struct sink sink;
    enum outcome outcome;
    bool busy;
    uint64_t work; /* these three are copies from the sink, which other threads may read */
    double done;
    enum promise promise;
};

struct race {
    struct entrant entrants[MAX_ENGINES];
    uint32_t size;
    uint32_t subtree_index; /* the entrant that is credited with the links' subtrees */
    uint32_t last_winner;   /* DLX_NONE before the first race */
};

uint32_t dlx_race_running(const struct race *race);

/* Gives one entrant a turn; or, with more jobs than one, several side by side. Sets their
 * `outcome`, and returns the work done. */
uint64_t dlx_race_turn(struct race *race, enum goal goal, uint32_t jobs, uint64_t work,
                       struct statistics *statistics);

#endif
