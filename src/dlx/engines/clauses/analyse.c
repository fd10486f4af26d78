/* From a conflict to a clause. The values that clash are replaced by their reasons, latest first,
 * until just one is left from the current level. Those values cannot all hold together, and the
 * clause says so. Every step is sound because a value follows from its reason. */
#include "dlx/engines/clauses/state.h"

#include <assert.h>

enum mark_kind { UNMARKED, IN_CLAUSE, IMPLIED, NOT_IMPLIED };

enum { DEEPEST_PROOF = 40 };

bool dlx_analysis_init(struct analysis *analysis, uint32_t variable_count) {
    const size_t count = variable_count;
    *analysis = (struct analysis){.marks = dlx_allocate_zeroed(count, sizeof(uint8_t)),
                                  .marked = dlx_allocate(count, sizeof(uint32_t)),
                                  .shares = dlx_allocate_zeroed(count, sizeof(uint32_t)),
                                  .level_stamps = dlx_allocate_zeroed(count + 3, sizeof(uint32_t)),
                                  .literals = dlx_allocate(count + 1, sizeof(uint32_t))};
    return analysis->marks && analysis->marked && analysis->shares && analysis->level_stamps &&
           analysis->literals && ARRAY_RESERVE(analysis->causes, count + 1);
}

void dlx_analysis_free(struct analysis *analysis) {
    free(analysis->marks);
    free(analysis->marked);
    free(analysis->shares);
    free(analysis->level_stamps);
    free(analysis->literals);
    free(analysis->causes.at);
    *analysis = (struct analysis){0};
}

static void mark(struct analysis *analysis, uint32_t variable, enum mark_kind kind) {
    if (analysis->marks[variable] == UNMARKED)
        analysis->marked[analysis->marked_count++] = variable;
    analysis->marks[variable] = (uint8_t)kind;
}

/* The literal that would undo a variable's value. */
static uint32_t failed_literal(const struct trail *trail, uint32_t variable) {
    return literal_of(variable, !is_true(trail, variable));
}

/* Returns 1 if the variable is new and of the current level. What holds at level 0 always does. */
static uint32_t add_cause(struct analysis *analysis, const struct trail *trail,
                          struct activity *activity, uint32_t variable) {
    const uint32_t level = trail->origins[variable].level;
    if (analysis->marks[variable] != UNMARKED || level == 0)
        return 0;
    mark(analysis, variable, IN_CLAUSE);
    activity->variables[variable] += activity->bump;
    if (is_true(trail, variable))
        EACH_IN(constraint, trail->formula->needy, variable)
            activity->constraints[*constraint] += activity->bump;
    if (level < trail->level)
        analysis->literals[analysis->size++] = failed_literal(trail, variable);
    return level == trail->level;
}

static uint32_t add_reason(struct analysis *analysis, struct trail *trail,
                           struct activity *activity, uint32_t reason, uint32_t variable) {
    if (reason % 4 == BY_CLAUSE)
        note_use(clause_at(trail->learned, reason / 4));
    if (reason % 4 == BY_NEEDY_CONSTRAINT ||
        (reason % 4 == BY_FULL_CONSTRAINT && reason / 4 < trail->formula->primary_count))
        activity->constraints[reason / 4] += activity->bump;
    const uint32_t count = dlx_trail_explain(trail, reason, variable, analysis->causes.at);
    uint32_t added = 0;
    for (uint32_t k = 0; k < count; k++)
        added += add_cause(analysis, trail, activity, analysis->causes.at[k]);
    trail->work += 4 * (uint64_t)count + 10;
    return added;
}

static void resolve(struct analysis *analysis, struct trail *trail, struct activity *activity) {
    const struct conflict conflict = trail->conflict;
    analysis->size = 1;
    uint32_t open = add_reason(analysis, trail, activity, conflict.reason, DLX_NONE);
    if (conflict.variable != DLX_NONE)
        open += add_cause(analysis, trail, activity, conflict.variable);
    assert(open > 0);
    for (uint32_t place = trail->size;;) {
        const uint32_t variable = variable_of(trail->literals[--place]);
        if (analysis->marks[variable] == UNMARKED)
            continue;
        if (--open == 0) {
            analysis->literals[0] = failed_literal(trail, variable);
            trail->work += trail->size - place;
            return;
        }
        open += add_reason(analysis, trail, activity, trail->origins[variable].reason, variable);
    }
}

/* Counts the levels in the clause, and stamps them. */
static void stamp_levels(struct analysis *analysis, const struct trail *trail) {
    analysis->stamp++;
    analysis->levels = 0;
    for (uint32_t k = 0; k < analysis->size; k++) {
        uint32_t *stamp =
            &analysis->level_stamps[trail->origins[variable_of(analysis->literals[k])].level];
        analysis->levels += *stamp != analysis->stamp;
        *stamp = analysis->stamp;
    }
}

static bool follows_from_clause(struct analysis *analysis, struct trail *trail, uint32_t variable,
                                uint32_t depth);

static bool reason_follows(struct analysis *analysis, struct trail *trail, uint32_t variable,
                           uint32_t depth) {
    const uint32_t reason = trail->origins[variable].reason;
    if (reason == NO_REASON)
        return false;
    if (reason % 4 == BY_VARIABLE)
        return follows_from_clause(analysis, trail, reason / 4, depth);
    if (!ARRAY_RESERVE(analysis->causes, (size_t)trail->formula->variable_count + 1))
        return false;
    const size_t first = analysis->causes.count;
    const size_t end =
        first + dlx_trail_explain(trail, reason, variable, analysis->causes.at + first);
    analysis->causes.count = end;
    size_t next = first;
    while (next < end && follows_from_clause(analysis, trail, analysis->causes.at[next], depth))
        next++;
    analysis->causes.count = first;
    return next == end;
}

/* Whether a variable's value follows from those in the clause. One from a level that the clause
 * lacks leads back to that level's decision, and so does not. */
static bool follows_from_clause(struct analysis *analysis, struct trail *trail, uint32_t variable,
                                uint32_t depth) {
    const uint32_t level = trail->origins[variable].level;
    trail->work += 4;
    if (level == 0 || analysis->marks[variable] != UNMARKED)
        return level == 0 || analysis->marks[variable] != NOT_IMPLIED;
    const bool follows = analysis->level_stamps[level] == analysis->stamp &&
                         depth < DEEPEST_PROOF &&
                         reason_follows(analysis, trail, variable, depth + 1);
    mark(analysis, variable, follows ? IMPLIED : NOT_IMPLIED);
    return follows;
}

static void drop_implied_literals(struct analysis *analysis, struct trail *trail) {
    uint32_t kept = 1;
    for (uint32_t k = 1; k < analysis->size; k++)
        if (!reason_follows(analysis, trail, variable_of(analysis->literals[k]), 0))
            analysis->literals[kept++] = analysis->literals[k];
    analysis->size = kept;
}

/* The one variable that is the reason for a literal's failure, or DLX_NONE. */
static uint32_t sole_cause(const struct trail *trail, uint32_t literal) {
    const uint32_t reason = trail->origins[variable_of(literal)].reason;
    return reason % 4 == BY_VARIABLE ? reason / 4 : DLX_NONE;
}

/* Where one choice hid several of the clause's options, the clause names that choice in their
 * place. It is then less general, but much shorter. That choice is not in the clause already, or
 * they would have been dropped as implied. */
static void name_common_causes(struct analysis *analysis, const struct trail *trail) {
    const uint32_t named = UINT32_MAX;
    uint32_t *causes = analysis->causes.at, kept = 1;
    for (uint32_t k = 1; k < analysis->size; k++)
        if ((causes[k] = sole_cause(trail, analysis->literals[k])) != DLX_NONE)
            analysis->shares[causes[k]]++;
    for (uint32_t k = 1; k < analysis->size; k++) {
        if (causes[k] == DLX_NONE || analysis->shares[causes[k]] < 2) {
            analysis->literals[kept++] = analysis->literals[k];
        } else if (analysis->shares[causes[k]] != named) {
            analysis->shares[causes[k]] = named;
            analysis->literals[kept++] = failed_literal(trail, causes[k]);
        }
    }
    for (uint32_t k = 1; k < analysis->size; k++)
        if (causes[k] != DLX_NONE)
            analysis->shares[causes[k]] = 0;
    analysis->size = kept;
}

static void find_back_level(struct analysis *analysis, const struct trail *trail) {
    analysis->back_level = 0;
    for (uint32_t k = 1; k < analysis->size; k++) {
        const uint32_t literal = analysis->literals[k];
        if (trail->origins[variable_of(literal)].level > analysis->back_level) {
            analysis->back_level = trail->origins[variable_of(literal)].level;
            analysis->literals[k] = analysis->literals[1];
            analysis->literals[1] = literal;
        }
    }
}

void dlx_analyse(struct analysis *analysis, struct trail *trail, struct activity *activity) {
    resolve(analysis, trail, activity);
    stamp_levels(analysis, trail);
    drop_implied_literals(analysis, trail);
    name_common_causes(analysis, trail);
    stamp_levels(analysis, trail);
    find_back_level(analysis, trail);
    trail->work += 100 + 8 * (uint64_t)analysis->size + 2 * (uint64_t)analysis->marked_count;
    while (analysis->marked_count)
        analysis->marks[analysis->marked[--analysis->marked_count]] = UNMARKED;
}
