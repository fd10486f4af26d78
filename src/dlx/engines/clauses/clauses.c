/* The loop of the clauses engine: decide, propagate, and learn from each conflict. What it learns
 * holds for the subproblem that it was built for, so it is kept for later questions that only add
 * assumptions. Those are the first level of decisions. */
#include "dlx/engines/clauses/clauses.h"

#include "base/luby.h"
#include "dlx/engines/clauses/state.h"

enum {
    BYTES_PER_ENTRY = 32,
    BYTES_PER_OPTION = 100,
    BYTES_PER_ITEM = 48,
    WORK_SCALE = 2 /* most steps are mispredicted branches */
};

static void take_apart(struct clauses *clauses) {
    dlx_subproblem_free(&clauses->copy);
    dlx_formula_free(&clauses->formula);
    dlx_learned_free(&clauses->learned);
    dlx_trail_free(&clauses->trail);
    dlx_activity_free(&clauses->activity);
    dlx_analysis_free(&clauses->analysis);
    free(clauses->assumed.at);
    *clauses = (struct clauses){.settings = clauses->settings};
}

static void close_clauses(void *state) {
    take_apart(state);
    free(state);
}

static const char *open_clauses(const struct links *links, const struct settings *settings,
                                void **state) {
    (void)links;
    return open_empty_state(sizeof(struct clauses), settings, state);
}

static void lift_from_clauses(void *state, const struct assumption *assumption, size_t remaining) {
    struct clauses *clauses = state;
    (void)assumption;
    if (remaining < clauses->base_assumptions)
        clauses->built = false;
}

static bool build(struct clauses *clauses, const struct question *question) {
    take_apart(clauses);
    const dlx_matrix *original = question->links->matrix, *matrix = &clauses->copy.matrix;
    const size_t bytes = dlx_subproblem_bytes(question->links) +
                         (size_t)entry_count(original) * BYTES_PER_ENTRY +
                         (size_t)dlx_option_count(original) * BYTES_PER_OPTION +
                         (size_t)dlx_item_count(original) * BYTES_PER_ITEM;
    struct formula *formula = &clauses->formula;
    clauses->built =
        bytes < question->memory - question->memory / 8 &&
        dlx_subproblem_init(&clauses->copy, question->links, question->balance.max_empty) &&
        dlx_formula_init(formula, matrix) &&
        dlx_learned_init(&clauses->learned, formula->variable_count) &&
        dlx_trail_init(&clauses->trail, formula, matrix, &clauses->learned) &&
        dlx_activity_init(&clauses->activity, formula,
                          question->seeded ? clauses->settings->seed : 0) &&
        dlx_analysis_init(&clauses->analysis, formula->variable_count);
    clauses->clause_bytes = question->memory - bytes;
    clauses->base_assumptions = question->assumption_count;
    clauses->base_chosen = question->links->now.chosen;
    clauses->next_forgetting = clauses->settings->thresholds.conflicts_before_forgetting;
    return clauses->built;
}

/* The option was open when the copy was made, and the copy kept the options' order. */
static uint32_t variable_for(const struct subproblem *copy, uint32_t option) {
    size_t low = 0, high = copy->origins.count;
    while (copy->origins.at[(low + high) / 2] != option)
        if (copy->origins.at[(low + high) / 2] < option)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    return (uint32_t)((low + high) / 2);
}

static bool list_assumed(struct clauses *clauses, const struct question *question) {
    const struct links *links = question->links;
    bool fine = true;
    clauses->assumed.count = 0;
    for (uint32_t k = clauses->base_chosen; k < links->now.chosen; k++)
        fine &= ARRAY_PUSH(
            clauses->assumed,
            literal_of(variable_for(&clauses->copy, option_of(links, links->chosen[k])), true));
    clauses->assumed_true = clauses->assumed.count;
    for (size_t k = clauses->base_assumptions; k < question->assumption_count; k++)
        if (question->assumptions[k].changed && !question->assumptions[k].forces)
            fine &= ARRAY_PUSH(
                clauses->assumed,
                literal_of(variable_for(&clauses->copy, question->assumptions[k].option), false));
    return fine;
}

static void go_back(struct clauses *clauses, uint32_t level) {
    dlx_remember_choices(&clauses->activity, &clauses->trail, level);
    dlx_trail_undo(&clauses->trail, level);
}

/* A count forbids each solution that it finds, so it starts afresh, and so does what follows it. */
static const char *pose_clauses(void *state, const struct question *question) {
    struct clauses *clauses = state;
    if (question->goal == GOAL_COUNT && !is_short_count(clauses->settings, question))
        return "it counts only up to a small limit";
    const bool reusable = clauses->built && question->goal == GOAL_ONE && !question->seeded;
    if (!(reusable || build(clauses, question)) || !list_assumed(clauses, question))
        return TOO_LITTLE_MEMORY;
    clauses->built = question->goal == GOAL_ONE;
    clauses->question = *question;
    go_back(clauses, 0);
    return NULL;
}

/* The level that holds the assumptions, or 0 if there are none. */
static uint32_t floor_level(const struct clauses *clauses) {
    return clauses->assumed.count > 0;
}

/* False if one of them fails already. */
static bool assume(struct clauses *clauses) {
    struct trail *trail = &clauses->trail;
    dlx_trail_open_level(trail);
    for (size_t k = 0; k < clauses->assumed.count; k++) {
        const uint32_t literal = clauses->assumed.at[k];
        if (trail->holds[negation(literal)])
            return false;
        if (!trail->holds[literal])
            dlx_trail_assign(trail, literal, NO_REASON);
    }
    return true;
}

/* Goes back to where the analysis's clause forces its first literal, and lets it. */
static enum outcome add_clause(struct clauses *clauses) {
    const struct analysis *analysis = &clauses->analysis;
    uint32_t offset = 0;
    go_back(clauses, analysis->back_level);
    if (analysis->size > 1 && !dlx_learned_add(&clauses->learned, analysis->literals,
                                               analysis->size, analysis->levels, &offset))
        return OUTCOME_NO_MEMORY;
    dlx_trail_assign(&clauses->trail, analysis->literals[0],
                     analysis->size > 1 ? reason_of(BY_CLAUSE, offset) : NO_REASON);
    return OUTCOME_PAUSED;
}

static enum outcome learn(struct clauses *clauses, struct sink *sink) {
    const bool by_clause = clauses->trail.conflict.reason % 4 == BY_CLAUSE;
    sink->statistics->totals[by_clause ? DLX_STAT_CUT_LEARNED : DLX_STAT_CUT_STUCK]++;
    clauses->refuted = clauses->trail.level == 0;
    if (clauses->trail.level <= floor_level(clauses))
        return OUTCOME_FINISHED;
    clauses->conflicts++;
    dlx_analyse(&clauses->analysis, &clauses->trail, &clauses->activity);
    clauses->literals_learned += clauses->analysis.size;
    clauses->levels_open += clauses->trail.level - floor_level(clauses);
    clauses->levels_blamed += clauses->analysis.levels - floor_level(clauses);
    dlx_activity_decay(&clauses->activity, &clauses->formula);
    return add_clause(clauses);
}

/* The values at level 0 are never explained, so the clauses may move. */
static enum outcome forget(struct clauses *clauses, bool pressed) {
    const struct thresholds *thresholds = &clauses->settings->thresholds;
    go_back(clauses, 0);
    clauses->next_forgetting = clauses->conflicts + thresholds->conflicts_before_forgetting *
                                                        (10 + ++clauses->forgettings) / 10;
    clauses->trail.work +=
        clauses->learned.words.count + 20 * clauses->learned.count + clauses->learned.literal_count;
    const size_t before = clauses->learned.count;
    if (!dlx_learned_forget(&clauses->learned, pressed))
        return OUTCOME_NO_MEMORY;
    /* With room for only a few clauses beside those that it must keep, it might go round in
     * circles. */
    const size_t forgotten = before - clauses->learned.count;
    return pressed && forgotten < thresholds->conflicts_before_forgetting / 2 ? OUTCOME_GAVE_UP
                                                                              : OUTCOME_PAUSED;
}

static void restart(struct clauses *clauses) {
    go_back(clauses, floor_level(clauses));
    clauses->next_restart =
        clauses->conflicts +
        luby(clauses->runs++ / 2 + 1) * clauses->settings->thresholds.conflicts_per_restart;
}

/* Every item has what it needs, so the options without a value can be left out. */
static enum outcome report_solution(struct clauses *clauses, struct sink *sink) {
    uint8_t *const given = clauses->analysis.marks;
    uint32_t *const options = clauses->analysis.literals, size = 0;
    for (size_t k = 0; k < clauses->assumed_true; k++)
        given[variable_of(clauses->assumed.at[k])] = 1;
    for (uint32_t option = 0; option < clauses->formula.option_count; option++) {
        if (is_true(&clauses->trail, option) && !given[option])
            options[size++] = option;
        given[option] = 0;
    }
    return report_from_copy(&clauses->copy, options, size, sink) ? OUTCOME_FINISHED
                                                                 : OUTCOME_NO_MEMORY;
}

/* Every option has a value, and all follow from the decisions. So a clause against those decisions
 * forbids this solution and no other. */
static enum outcome count_solution(struct clauses *clauses, struct sink *sink) {
    const struct trail *trail = &clauses->trail;
    struct analysis *analysis = &clauses->analysis;
    if (++sink->count.low == clauses->question.wanted || trail->level == 0)
        return OUTCOME_FINISHED;
    analysis->size = analysis->levels = 0;
    for (uint32_t level = trail->level; level > 0; level--)
        analysis->literals[analysis->size++] =
            negation(trail->literals[trail->level_starts[level]]);
    analysis->back_level = trail->level - 1;
    return add_clause(clauses);
}

static uint32_t option_without_value(struct trail *trail) {
    for (uint32_t option = 0; option < trail->formula->option_count; option++, trail->work++)
        if (!has_value(trail, option))
            return option;
    return DLX_NONE;
}

static enum outcome decide(struct clauses *clauses, struct sink *sink) {
    struct trail *trail = &clauses->trail;
    const bool counting = clauses->question.goal == GOAL_COUNT;
    /* Repeating helps on some problems and traps on others, so every other run does. */
    uint32_t option = dlx_decide(&clauses->activity, trail, clauses->runs % 2);
    if (option == DLX_NONE && counting)
        option = option_without_value(trail);
    if (option == DLX_NONE)
        return counting ? count_solution(clauses, sink) : report_solution(clauses, sink);
    dlx_trail_open_level(trail);
    dlx_trail_assign(trail, literal_of(option, true), NO_REASON);
    return OUTCOME_PAUSED;
}

static enum outcome take_step(struct clauses *clauses, struct sink *sink) {
    struct trail *trail = &clauses->trail;
    count_visit(sink->statistics, clauses->question.depth + trail->level);
    const enum propagation result = dlx_trail_propagate(trail);
    if (result != PROPAGATED)
        return result == CONFLICT ? learn(clauses, sink) : OUTCOME_NO_MEMORY;
    const bool pressed = dlx_learned_bytes(&clauses->learned) > clauses->clause_bytes;
    if (pressed || clauses->conflicts >= clauses->next_forgetting) {
        sink->statistics->occasions[OCCASION_CLAUSES_FORGOTTEN]++;
        return forget(clauses, pressed);
    }
    if (trail->level < floor_level(clauses))
        return assume(clauses) ? OUTCOME_PAUSED : OUTCOME_FINISHED;
    if (clauses->conflicts >= clauses->next_restart)
        restart(clauses);
    return decide(clauses, sink);
}

/* A clause that blames every decision above its conflict only says what backtracking knows anyway.
 * One that is many times as long as the list of those decisions, or blames dozens of
 * them, will hardly apply again. */
static enum promise promise_of(const struct clauses *clauses) {
    const uint64_t percent = 100 * clauses->levels_blamed / (clauses->levels_open + 1);
    const bool too_long = clauses->literals_learned > 3 * clauses->levels_open ||
                          clauses->levels_blamed > 32 * clauses->conflicts;
    return clauses->conflicts < 30 ? PROMISE_UNKNOWN
           : too_long              ? PROMISE_POOR
           : percent < 90          ? PROMISE_GOOD
           : percent < 94          ? PROMISE_UNKNOWN
                                   : PROMISE_POOR;
}

static enum outcome run_clauses(void *state, uint64_t work, struct sink *sink) {
    struct clauses *clauses = state;
    enum outcome outcome = clauses->refuted ? OUTCOME_FINISHED : OUTCOME_PAUSED;
    clauses->trail.work = 0;
    while (outcome == OUTCOME_PAUSED && clauses->trail.work * WORK_SCALE < work) {
        clauses->trail.work += 30;
        outcome = take_step(clauses, sink);
    }
    sink->promise = promise_of(clauses);
    sink->work += clauses->trail.work * WORK_SCALE;
    return outcome;
}

const struct engine dlx_clauses_engine = {.name = "clauses",
                                          .goals = GOAL_ONE | GOAL_COUNT,
                                          .open = open_clauses,
                                          .pose = pose_clauses,
                                          .run = run_clauses,
                                          .lifted = lift_from_clauses,
                                          .close = close_clauses};
