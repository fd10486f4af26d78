#include "dlx/plan/plan.h"

enum purpose dlx_purpose_of(const struct settings *settings, const struct question *question) {
    switch (question->goal) {
    case GOAL_ONE:
        return question->seeded ? TO_FIND_BY_SEED : TO_FIND;
    case GOAL_EACH:
        return question->in_order ? TO_LIST_IN_ORDER : TO_LIST_IN_ANY_ORDER;
    case GOAL_COUNT:
        return question->for_drawing                ? TO_COUNT_FOR_DRAWING
               : is_short_count(settings, question) ? TO_COUNT_A_FEW
                                                    : TO_COUNT;
    default:
        return question->wanted == 1 ? TO_FIND_CHEAPEST : TO_LIST_CHEAPEST;
    }
}

struct planning {
    const struct settings *settings;
    enum purpose purpose;
    struct facts facts;
};

static bool is_named(const struct settings *settings, const struct method *method) {
    return method->names >> settings->engine & 1;
}

/* A trace, another branching rule, and naming the links all ask for the links and nothing else. */
static bool wants_plain_search(const struct planning *planning) {
    return planning->facts.observed || planning->settings->branch != DLX_BRANCH_FEWEST ||
           planning->settings->engine == DLX_ENGINE_LINKS;
}

static bool is_permitted(const struct planning *planning, const struct method *method) {
    const struct settings *settings = planning->settings;
    return !wants_plain_search(planning) && settings->engine == DLX_ENGINE_AUTO &&
           method->purposes & planning->purpose &&
           (method->permit == ALWAYS ||
            (method->permit == WITH_MEMO ? settings->memo : settings->learning));
}

/* The parts must not depend on the engine or on any switch, so neither does this. */
static bool makes_parts(const struct planning *planning, const struct method *method) {
    return method->kind == KIND_PART ||
           (method->traits & COMES_BEFORE_PARTS && !planning->facts.observed &&
            planning->settings->branch == DLX_BRANCH_FEWEST);
}

/* The method that has the question to itself from the start, or DLX_NONE. Only a search that starts
 * at random can follow a seed, so a seed counts for more than a name. */
static uint32_t chosen_method(const struct planning *planning) {
    const struct method *methods = planning->settings->methods;
    const bool seeded = planning->purpose == TO_FIND_BY_SEED;
    uint32_t chosen = DLX_NONE;
    for (uint32_t k = 0; methods[k].engine && !wants_plain_search(planning); k++)
        if (methods[k].purposes & planning->purpose &&
            (!seeded || methods[k].traits & FOLLOWS_SEED) &&
            (is_named(planning->settings, &methods[k]) || (seeded && chosen == DLX_NONE)))
            chosen = k;
    return chosen;
}

static enum stage stage_for(const struct planning *planning, uint32_t index, bool leads) {
    const struct method *method = &planning->settings->methods[index];
    /* Once it is set up, such an engine is the faster even for an easy question. */
    if (leads && method->stage == STAGE_NOT_EASY && planning->facts.ready >> index & 1)
        return STAGE_FIRST;
    if (method->traits & IS_SLOW_TO_START &&
        planning->facts.entries >= planning->settings->thresholds.entries_of_a_large_matrix)
        return STAGE_VERY_HARD;
    /* After a hard question the next is likely to be hard too. */
    const bool early = planning->facts.was_hard && !leads && !(planning->purpose & ANY_LISTING) &&

                       (method->kind == KIND_ENGINE ||
                        (method->kind == KIND_PROBE && planning->purpose & ANY_FINDING));
    return early && method->stage == STAGE_HARD ? STAGE_NOT_EASY : method->stage;
}

static void add_step(struct plan *plan, struct plan_step step) {
    plan->steps[plan->step_count++] = step;
}

/* A part is a list of subproblems, which get plans of their own. What refutes the whole refutes
 * every part. */
static void plan_part(const struct planning *planning, struct plan *plan) {
    const struct method *methods = planning->settings->methods;
    for (uint32_t k = 0; methods[k].engine; k++)
        if (makes_parts(planning, &methods[k]))
            add_step(plan, (struct plan_step){k, STAGE_FIRST, .leads = true});
        else if (methods[k].kind == KIND_PROBE && is_permitted(planning, &methods[k]))
            add_step(plan, (struct plan_step){k, STAGE_HARD, .backs_up = true});
}

static void plan_whole(const struct planning *planning, struct plan *plan) {
    const struct method *methods = planning->settings->methods;
    const uint32_t chosen = chosen_method(planning);
    /* The others join a seeded search that proves hard, and leave a named engine alone. */
    const bool joined = planning->settings->engine == DLX_ENGINE_AUTO;
    for (uint32_t k = 0; methods[k].engine; k++) {
        const struct method *method = &methods[k];
        /* Draws need the sweep to see the whole problem, so nothing may stop it. */
        const bool leads =
            method->traits & TAKES_THE_LEAD && planning->purpose != TO_COUNT_FOR_DRAWING;
        if (k == chosen) {
            add_step(plan, (struct plan_step){k, STAGE_FIRST, .leads = !joined});
        } else if (method->kind == KIND_BASE && method->purposes & planning->purpose) {
            plan->base = k;
            if (chosen == DLX_NONE || joined)
                add_step(plan, (struct plan_step){k, chosen == DLX_NONE ? STAGE_FIRST : STAGE_HARD,
                                                  .backs_up = true});
        } else if (method->kind != KIND_PART && is_permitted(planning, method)) {
            add_step(plan, (struct plan_step){k, stage_for(planning, k, leads), .leads = leads});
        }
    }
}

static struct services services_for(const struct planning *planning) {
    struct services services = {0};
    for (const struct method *method = planning->settings->methods; method->engine; method++) {
        if (method->traits & SEARCHES_SUBTREES && !wants_plain_search(planning))
            services.subtrees = method->engine;
        if (!is_permitted(planning, method))
            continue;
        if (method->traits & COUNTS_COMPONENTS && planning->purpose & ANY_COUNTING)
            services.components = method->engine;
        if (method->kind == KIND_PROBE)
            services.probes = method->engine;
    }
    return services;
}

struct plan dlx_plan(const struct settings *settings, enum purpose purpose, struct facts facts) {
    const struct planning planning = {settings, purpose, facts};
    struct plan plan = {.base = DLX_NONE, .services = services_for(&planning)};
    if (settings->parts > 1)
        plan_part(&planning, &plan);
    else
        plan_whole(&planning, &plan);
    return plan;
}
