/* Methods that work on the same question take turns, and the first to finish answers it. No cheap
 * test tells which that will be, so each gets a share of the work, and those that show promise get
 * more. With one job the shares depend on counted work alone. */
#ifndef DLX_PLAN_RACE_H
#define DLX_PLAN_RACE_H

#include "dlx/plan/plan.h"

struct entrant {
    const struct method *method;
    void *state;   /* NULL while it is closed */
    bool unsuited; /* it declined the matrix */
    bool running;  /* on the current question */
    struct sink sink;
    enum outcome outcome;
    uint64_t listed; /* solutions */
    uint64_t work;   /* these three are copies from the sink, which other threads may read */
    double done;
    enum promise promise;
};

struct race {
    const struct thresholds *thresholds;
    struct entrant entrants[MAX_ENGINES];
    uint32_t size;
    uint32_t subtree_index; /* the entrant that is credited with the links' subtrees */
    enum purpose purpose;
    uint32_t leader;      /* gets nearly all the work; DLX_NONE if none does */
    uint32_t last_winner; /* DLX_NONE before the first race */
};

void dlx_race_init(struct race *race, const struct settings *settings);

/* After the entrant's method has taken a question. */
void dlx_race_enter(struct entrant *entrant);

uint32_t dlx_race_running(const struct race *race);

/* The least of the entrants' guesses; huge if none has one. */
double dlx_race_work_left(const struct race *race);

/* Gives one entrant a turn; or, with more jobs than one, several side by side. Sets their
 * `outcome`, and returns the work done. */
uint64_t dlx_race_turn(struct race *race, uint32_t jobs, uint64_t work,
                       struct statistics *statistics);

#endif
