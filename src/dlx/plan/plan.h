/* The plan: which methods work on a question, and from when. It is a pure function of the settings,
 * the purpose and a few facts, and it names no method: all that it knows of one is its row in the
 * table of methods.c. dispatch.c carries the plan out. */
#ifndef DLX_PLAN_PLAN_H
#define DLX_PLAN_PLAN_H

#include "dlx/engines/engine.h"

/* A question's goal, with the details that bear on the choice of methods. */
enum purpose {
    TO_FIND = 1 << 0,
    TO_FIND_BY_SEED = 1 << 1,
    TO_LIST_IN_ORDER = 1 << 2,
    TO_LIST_IN_ANY_ORDER = 1 << 3,
    TO_COUNT = 1 << 4,
    TO_COUNT_A_FEW = 1 << 5, /* up to a small limit, which is much like finding */
    TO_COUNT_FOR_DRAWING = 1 << 6,
    TO_FIND_CHEAPEST = 1 << 7,
    TO_LIST_CHEAPEST = 1 << 8,

    ANY_FINDING = TO_FIND | TO_FIND_BY_SEED,
    ANY_LISTING = TO_LIST_IN_ORDER | TO_LIST_IN_ANY_ORDER,
    ANY_COUNTING = TO_COUNT | TO_COUNT_A_FEW | TO_COUNT_FOR_DRAWING,
    ANY_COSTING = TO_FIND_CHEAPEST | TO_LIST_CHEAPEST,
    ANY_PURPOSE = ANY_FINDING | ANY_LISTING | ANY_COUNTING | ANY_COSTING
};

/* A question moves on a stage when it has taken so much work; see thresholds.c. */
enum stage { STAGE_FIRST, STAGE_NOT_EASY, STAGE_HARD, STAGE_VERY_HARD, STAGE_COUNT };

enum method_kind {
    KIND_BASE,           /* starts every question of its purposes, and never declines one */
    KIND_ENGINE,         /* searches */
    KIND_SIMPLIFICATION, /* asks about simpler problems, each with a plan of its own */
    KIND_PART,           /* the simplification that keeps to one part */
    KIND_PROBE           /* only asks whether there is a solution at all */
};

/* The setting that switches a method off. */
enum permit { ALWAYS, WITH_MEMO, WITH_LEARNING };

enum trait {
    TAKES_THE_LEAD = 1 << 0,     /* if it suits, the others stop; otherwise it joins the race */
    FOLLOWS_SEED = 1 << 1,       /* it can start at random */
    HAS_STEADY_SHARE = 1 << 2,   /* its guess at the work left says nothing of its chances */
    COMES_BEFORE_PARTS = 1 << 3, /* the parts are cut from the problem that it makes */
    IS_SLOW_TO_START = 1 << 4,   /* on a large matrix it waits for the last stage */
    GUESSES_BY_SAMPLE = 1 << 5,  /* so its guess at the work left is as often low as high */
    /* What the links may call on it for, at a node of their tree: */
    SEARCHES_SUBTREES = 1 << 6,
    COUNTS_COMPONENTS = 1 << 7
};

struct method {
    const struct engine *engine; /* NULL after the last row */
    enum method_kind kind;
    unsigned purposes, traits;
    enum stage stage;
    enum permit permit;
    unsigned names;    /* a bit for each dlx_engine that asks for it */
    float share;       /* of the work in a race, before any sign of promise */
    uint8_t memory[2]; /* its share of the memory in a race: to find, and for the rest */
};

struct facts {
    uint32_t entries;
    bool observed;
    bool was_hard;  /* the last question that was not easy needed a method of the hard stage */
    uint32_t ready; /* a bit for each method that is set up already */
};

struct plan_step {
    uint32_t method;
    enum stage stage;
    bool leads;
    bool backs_up; /* it joins even a simplification that has the lead, at the last stage */
};

struct plan {
    struct plan_step steps[MAX_ENGINES]; /* those that lead are tried in this order */
    uint32_t step_count;
    uint32_t base; /* the method that answers if all others drop out; DLX_NONE for a part */
    struct services services;
};

enum purpose dlx_purpose_of(const struct settings *settings, const struct question *question);

struct plan dlx_plan(const struct settings *settings, enum purpose purpose, struct facts facts);

#endif
