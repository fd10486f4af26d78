/* The inside of the clauses engine. */
#ifndef DLX_ENGINES_CLAUSES_STATE_H
#define DLX_ENGINES_CLAUSES_STATE_H

#include "dlx/engines/clauses/trail.h"
#include "dlx/engines/engine.h"

/* How much each variable and each primary item has had to do with recent conflicts. */
struct activity {
    float *variables, *constraints;
    float bump;        /* grows, which makes the older conflicts count for less */
    uint32_t *choices; /* for each primary item, the option that it had last, or DLX_NONE */
};

struct analysis {
    uint8_t *marks;   /* by variable */
    uint32_t *marked; /* the variables whose mark is not 0 */
    uint32_t marked_count;
    uint32_t *shares; /* by variable: how many of the clause's literals it is the reason for */
    uint32_t *level_stamps, stamp;
    ARRAY(uint32_t) causes;
    /* The result. The first literal is the one that it forces, and the second failed last. */
    uint32_t *literals;
    uint32_t size, levels, back_level;
};

struct clauses {
    const struct settings *settings;
    /* These stay from question to question, while the assumptions of the first one do. */
    bool built, refuted;
    size_t base_assumptions;
    uint32_t base_chosen;
    struct subproblem copy;
    struct formula formula;
    struct learned learned;
    struct trail trail;
    struct activity activity;
    struct analysis analysis;
    size_t clause_bytes;
    uint64_t levels_open, levels_blamed, literals_learned; /* summed over the conflicts */
    uint64_t conflicts, runs, next_restart, next_forgetting, forgettings;

    struct question question;
    ARRAY(uint32_t) assumed; /* literals; they make up level 1 */
    size_t assumed_true;     /* the first ones, which the links have chosen */
};

/* analyse.c: from the trail's conflict to a clause. */
bool dlx_analysis_init(struct analysis *analysis, uint32_t variable_count);
void dlx_analysis_free(struct analysis *analysis);
void dlx_analyse(struct analysis *analysis, struct trail *trail, struct activity *activity);

/* decide.c */
bool dlx_activity_init(struct activity *activity, const struct formula *formula, uint64_t seed);
void dlx_activity_free(struct activity *activity);
void dlx_activity_decay(struct activity *activity, const struct formula *formula);
void dlx_remember_choices(struct activity *activity, struct trail *trail, uint32_t level);

/* An option to choose for an item that needs one, or DLX_NONE if none does. If `repeating`, it is
 * the one that the item had last, where that is possible. */
uint32_t dlx_decide(struct activity *activity, struct trail *trail, bool repeating);

#endif
