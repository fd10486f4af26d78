/* The restarts and annealing engines, each alone, against a plain backtracker. */
#include "unit/suites.h"

#include "dlx/engines/annealing/annealing.h"
#include "dlx/engines/restarts/position.h"
#include "dlx/engines/restarts/restarts.h"
#include "support/priced.h"

#include <stdlib.h>

/* Asks for as long as `work` lasts. An engine that declines gives up. */
static enum outcome ask(const struct engine *engine, const dlx_matrix *matrix, enum goal goal,
                        uint64_t work, struct sink *sink) {
    struct settings settings = {.thresholds = dlx_default_thresholds()};
    settings.thresholds.failures_per_restart = 1;
    struct links links;
    void *state = NULL;
    const struct question question = {.goal = goal,
                                      .links = &links,
                                      .balance.max_empty = ANY_NUMBER_EMPTY,
                                      .memory = 1 << 24,
                                      .wanted = goal == GOAL_COUNT ? 50 : 0};
    enum outcome outcome = OUTCOME_GAVE_UP;
    clear_sink(sink);
    if (dlx_links_init(&links, matrix) && !engine->open(&links, &settings, &state) &&
        !engine->pose(state, &question))
        outcome = engine->run(state, work, sink);
    if (state)
        engine->close(state);
    dlx_links_free(&links);
    return outcome;
}

/* How many solutions the sink has; -1 if one is wrong or repeated. */
static long count_solutions(const struct priced *problem, const priced_solutions *all,
                            const struct sink *sink) {
    bool *given = calloc(all->count + 1, sizeof *given);
    long count = 0;
    for (size_t at = 0; count >= 0 && at < sink->solutions.count;
         at += 1 + sink->solutions.at[at]) {
        uint64_t options = 0;
        for (uint32_t k = 1; k <= sink->solutions.at[at]; k++)
            options ^= UINT64_C(1) << sink->solutions.at[at + k];
        const size_t place = priced_find(problem, all, options);
        count = place == all->count || given[place] ? -1 : count + 1;
        given[place] = true;
    }
    free(given);
    return count;
}

/* A plain search on a position. */
static size_t count_from(struct position *position, size_t depth) {
    for (uint32_t option;
         position->stuck == DLX_NONE && (option = dlx_position_forced(position)) != DLX_NONE;)
        dlx_position_take(position, option);
    if (position->stuck != DLX_NONE || !position->now.left)
        return position->stuck == DLX_NONE;
    const struct moment before = position->now;
    const uint32_t option = (uint32_t)__builtin_ctzll(position->options[0]);
    if (!dlx_position_save(position, depth))
        abort();
    dlx_position_take(position, option);
    const size_t with = count_from(position, depth + 1);
    dlx_position_return(position, before, depth);
    dlx_position_drop(position, option);
    return with + count_from(position, depth);
}

START_TEST(agree_with_backtracking) {
    struct statistics statistics = {0};
    struct sink sink = {.statistics = &statistics};
    priced_solutions all = {0};
    uint32_t annealed = 0;
    for (uint32_t seed = 0; seed < 500; seed++) {
        struct priced problem;
        priced_invent(&problem, seed);
        priced_solve(&problem, &all);
        if (all.count > 1000)
            continue;
        dlx_matrix *matrix = priced_matrix(&problem);
        struct position position;
        if (!dlx_position_init(&position, matrix, seed % 2) ||
            count_from(&position, 0) != all.count)
            ck_abort_msg("seed %u: the position is wrong", (unsigned)seed);
        dlx_position_free(&position);
        if (ask(&dlx_restarts_engine, matrix, GOAL_EACH, UINT32_MAX, &sink) != OUTCOME_FINISHED ||
            count_solutions(&problem, &all, &sink) != (long)all.count ||
            ask(&dlx_restarts_engine, matrix, GOAL_COUNT, UINT32_MAX, &sink) != OUTCOME_FINISHED ||
            sink.count.low != (all.count < 50 ? all.count : 50))
            ck_abort_msg("seed %u: restarts is wrong", (unsigned)seed);
        const bool finished =
            ask(&dlx_annealing_engine, matrix, GOAL_ONE, 1000000, &sink) == OUTCOME_FINISHED;
        if (count_solutions(&problem, &all, &sink) != finished)
            ck_abort_msg("seed %u: annealing is wrong", (unsigned)seed);
        annealed += finished;
        dlx_matrix_free(matrix);
    }
    ck_assert_uint_gt(statistics.occasions[OCCASION_RESTART], 1000);
    ck_assert_uint_gt(annealed, 50);
    free_sink(&sink);
    free(all.at);
}
END_TEST

TEST_CASE(finding) {
    tcase_add_test(tests, agree_with_backtracking);
}
