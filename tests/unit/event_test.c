/* An observer that replays the events on lists of its own must stay in step with the engine. */
#include "unit/suites.h"

#include "support/brute.h"

#include <stdlib.h>

enum { HEAD = BRUTE_OPTIONS };

struct replay {
    const struct brute *problem;
    const dlx_solver *solver;
    uint32_t hidden, covered, selected; /* sets */
    uint32_t up[BRUTE_ITEMS][HEAD + 1], down[BRUTE_ITEMS][HEAD + 1];
    uint64_t solutions, unlinked, relinked;
};

static void link_up(struct replay *replay) {
    for (uint32_t item = 0; item < replay->problem->items; item++) {
        uint32_t last = HEAD;
        for (uint32_t option = 0; option <= HEAD; option++)
            if (option == HEAD ||
                (option < replay->problem->options && replay->problem->cells[option][item])) {
                replay->down[item][last] = option;
                replay->up[item][option] = last;
                last = option;
            }
    }
}

/* Check's own assertions write to a file even when they hold, which is too slow for every event. */
static void require(bool condition, const char *what) {
    if (!condition)
        ck_abort_msg("%s", what);
}

static void toggle(uint32_t *set, uint32_t member, bool joining) {
    require((*set >> member & 1) != joining,
            "a change was made twice, or undone before it was made");
    *set ^= 1U << member;
}

static void relink(struct replay *replay, const dlx_event *event) {
    const uint32_t above = event->above == DLX_NONE ? HEAD : event->above;
    const uint32_t below = event->below == DLX_NONE ? HEAD : event->below;
    uint32_t *up = replay->up[event->item], *down = replay->down[event->item];
    const bool leaving = event->kind == DLX_EVENT_UNLINK;
    require(up[event->option] == above && down[event->option] == below,
            "a node's pointers are wrong");
    require(down[above] == (leaving ? event->option : below), "its neighbour's pointer is wrong");
    down[above] = leaving ? below : event->option;
    up[below] = leaving ? above : event->option;
    ++*(leaving ? &replay->unlinked : &replay->relinked);
}

static uint32_t solution_set(const dlx_solver *solver) {
    uint32_t size, set = 0;
    const uint32_t *options = dlx_solution(solver, &size);
    for (uint32_t k = 0; k < size; k++)
        set |= 1U << options[k];
    return set;
}

static bool replay_event(void *user, const dlx_event *event) {
    struct replay *replay = user;
    const dlx_event_kind kind = event->kind;
    if (kind == DLX_EVENT_SELECT || kind == DLX_EVENT_UNSELECT)
        toggle(&replay->selected, event->option, kind == DLX_EVENT_SELECT);
    if (kind == DLX_EVENT_COVER || kind == DLX_EVENT_UNCOVER)
        toggle(&replay->covered, event->item, kind == DLX_EVENT_COVER);
    if (kind == DLX_EVENT_HIDE || kind == DLX_EVENT_UNHIDE)
        toggle(&replay->hidden, event->option, kind == DLX_EVENT_HIDE);
    if (kind == DLX_EVENT_UNLINK || kind == DLX_EVENT_RELINK)
        relink(replay, event);
    if (kind == DLX_EVENT_TAKE)
        require(replay->selected >> event->option & 1, "a step came before its changes");
    if (kind == DLX_EVENT_SOLUTION)
        require(brute_is_solution(replay->problem, replay->selected),
                "the selected options are no solution");
    if (kind == DLX_EVENT_SOLUTION)
        require(solution_set(replay->solver) == replay->selected, "dlx_solution is stale");
    replay->solutions += kind == DLX_EVENT_SOLUTION;
    return true;
}

START_TEST(events_replay_the_search) {
    uint64_t unlinked = 0;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        struct dice dice = {.seed = seed};
        struct brute problem;
        brute_invent(&problem, &dice, false);
        struct replay replay = {.problem = &problem};
        link_up(&replay);
        dlx_matrix *matrix = brute_matrix(&problem);
        dlx_solver *solver = dlx_solver_new(matrix);
        replay.solver = solver;
        dlx_set(solver, DLX_SET_MEMO, false);
        dlx_set(solver, DLX_SET_BRANCH, seed % 2);
        dlx_observe(solver, replay_event, &replay);
        const uint64_t count = strtoull(count_of(solver), NULL, 10);
        require(replay.solutions == count, "a solution had no event");
        dlx_first(solver);
        dlx_set_part(solver, 1, 3);
        count_of(solver);
        for (dlx_start(solver); dlx_next(solver) == DLX_OK;)
            continue;
        require(!replay.hidden && !replay.covered && !replay.selected &&
                    replay.unlinked == replay.relinked,
                "a change was never undone");
        unlinked += replay.unlinked;
        dlx_solver_free(solver);
        dlx_matrix_free(matrix);
    }
    ck_assert_uint_gt(unlinked, 10000);
}
END_TEST

static bool stop_at_a_take(void *user, const dlx_event *event) {
    *(int *)user += event->kind == DLX_EVENT_TAKE;
    return event->kind != DLX_EVENT_TAKE;
}

START_TEST(an_observer_stops_the_search) {
    dlx_matrix *matrix = matrix_of("a b\na\na\nb\nb\n");
    dlx_solver *solver = dlx_solver_new(matrix);
    int takes = 0;
    dlx_observe(solver, stop_at_a_take, &takes);
    ck_assert_int_eq(dlx_solve(solver), DLX_STOPPED);
    ck_assert_int_eq(takes, 1);
    dlx_observe(solver, NULL, NULL);
    ck_assert_str_eq(count_of(solver), "4");
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

static bool stop_at_a_force(void *user, const dlx_event *event) {
    (void)user;
    return event->kind != DLX_EVENT_FORCE;
}

/* The first solution found is the first there is, so no search follows the event. */
START_TEST(an_observer_stops_dlx_first_at_an_assumption) {
    dlx_matrix *matrix = matrix_of("a b\na\na\nb\nb\n");
    dlx_solver *solver = dlx_solver_new(matrix);
    dlx_observe(solver, stop_at_a_force, NULL);
    ck_assert_int_eq(dlx_first(solver), DLX_STOPPED);
    ck_assert_str_eq(count_of(solver), "4");
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

TEST_CASE(events) {
    tcase_add_test(tests, an_observer_stops_dlx_first_at_an_assumption);
    tcase_add_test(tests, events_replay_the_search);
    tcase_add_test(tests, an_observer_stops_the_search);
}
