/* The race between the searchers. They take turns on the threads there are, a slice at a time,
 * until one answers the question, or the two halves of a halving do. Those that won lately, or seem
 * near their end, get more slices. */
#ifndef DLX_ENGINES_TILING_RACE_H
#define DLX_ENGINES_TILING_RACE_H

#include "dlx/engines/engine.h"
#include "dlx/engines/scheduler.h"
#include "dlx/engines/tiling/searcher.h"

/* A searcher, and what the race knows of it. */
struct contender {
    struct searcher *searcher; /* NULL until its first slice */
    const uint16_t *order;     /* NULL to branch on the cell with the fewest options */
    struct halving *halving;   /* NULL unless it searches under the caps of one half */
    uint32_t side;
    double won; /* the work of the questions it won, the older ones discounted */

    bool begun;
    uint64_t work; /* on this question */
    double done, share;
    double clock; /* its work, each slice divided by the share that it had then */
};

struct searcher_race {
    const struct tileset *tiles;
    const struct settings *settings;
    bool vectors;
    struct contender *contenders; /* those without a halving come first */
    struct runner *runners;       /* one for each of them */
    uint32_t contender_count, whole_count;
    struct halving *halvings;
    uint32_t halving_count;

    struct tiling_question question;
    const struct learned_weights *learned; /* the question's surplus is by these */
    size_t table_bytes;                    /* for each searcher's failures */
    bool halved;                           /* the halvings have joined in */

    /* The scheduler's lock guards the contenders, the halvings' caps and all that follows. */
    uint64_t work, end; /* in nodes, since the question was posed */
    enum outcome outcome;
    const struct contender *winner;
    bool found;
};

/* For a race of all zeros. False when memory runs out, and the race then needs no freeing. */
bool dlx_searchers_init(struct searcher_race *race, const struct tileset *tiles,
                        const struct settings *settings);
void dlx_searchers_free(struct searcher_race *race);

void dlx_searchers_forget(struct searcher_race *race);

/* Has all start again, on the race's question as it is now, and without the halvings. */
void dlx_searchers_restart(struct searcher_race *race);

/* Cuts the question in halves, or does so afresh. */
void dlx_searchers_halve(struct searcher_race *race);

/* Runs until there is an outcome, or the race's work has reached `end`. Threads may stop sooner. */
void dlx_searchers_run(struct searcher_race *race, uint64_t end, uint32_t threads);

/* A guess at the work that the most promising has left, in nodes. */
double dlx_searchers_work_left(const struct searcher_race *race);

/* Once the question is answered: has its winner favoured in the next, and the costs corrected. */
void dlx_searchers_conclude(struct searcher_race *race);

#endif
