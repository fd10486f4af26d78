/* The fill engine on boards too large for brute force, against the links and published counts. */
#include "unit/suites.h"

#include "pack/solve/count.h"
#include "support/setup.h"

#include <stdlib.h>
#include <string.h>

struct fill_case {
    struct box box;
    const char *pictures[8];
    uint32_t copies;
};

/* Between them: windows of one word and of two, sets of one word and of four, and spare cells. */
static const struct fill_case fill_cases[] = {
    {{.layers = 1, .rows = 4, .columns = 5}, {"###/#..", "##/##", "###/.#.", "##/#.", "#####"}, 1},
    {{.layers = 1, .rows = 5, .columns = 5}, {"###/#..", "##./.##", "###/.#."}, 2},
    {{.layers = 2, .rows = 3, .columns = 4},
     {"###/##.", "###/#..", "##./.##", "###/.#.", "##/#.", "##/##"},
     1},
    {{.layers = 3, .rows = 3, .columns = 3}, {"##/#."}, 9},
    {{.layers = 6, .rows = 6, .columns = 6}, {"###/###/###"}, 24},
    {{.layers = 1, .rows = 24, .columns = 24}, {"####/####/####/####"}, 36},
    {{.layers = 4, .rows = 8, .columns = 4}, {"####/####"}, 16},
};

static uint64_t fill_nodes(const dlx_solver *solver) {
    uint32_t index = 0;
    while (strcmp(dlx_engine_at(solver, index)->name, "fill") != 0)
        index++;
    return dlx_engine_at(solver, index)->nodes;
}

START_TEST(counts_as_the_links_do) {
    const struct fill_case *test = &fill_cases[_i];
    struct naive pieces = {.rotate = true, .flip = true};
    for (const char *const *picture = test->pictures; *picture; picture++)
        for (uint32_t copy = 0; copy < test->copies; copy++)
            pieces.pictures[pieces.piece_count++] = *picture;
    struct puzzle puzzle;
    puzzle_of_naive(&pieces, &puzzle);
    ck_assert(test->box.layers == 1 || puzzle_make_solid(&puzzle));
    const struct board board = board_of_box(test->box);
    uint64_t expected = 0;
    for (uint32_t way = 0; way < 4; way++) {
        struct setup setup = {.engine = way ? DLX_ENGINE_FILL : DLX_ENGINE_LINKS,
                              .no_vectors = way == 2,
                              .extra_jobs = way == 3 ? 2 : 0};
        struct attempt attempt = {0};
        ck_assert_int_eq(attempt_open(&attempt, request_for(&setup, &puzzle, &board), &board),
                         DLX_OK);
        const uint64_t count = strtoull(count_of(attempt.solver), NULL, 10);
        expected = way ? expected : count;
        ck_assert_uint_gt(count, 0);
        ck_assert_uint_eq(count, expected);
        ck_assert(!way || fill_nodes(attempt.solver) > 0);
        /* And by the cases that the board's symmetry makes. */
        struct number by_cases = {0};
        ck_assert(count_packings(&attempt, &by_cases) == DLX_OK && by_cases.low == expected);
        attempt_close(&attempt);
    }
    puzzle_free(&puzzle);
}
END_TEST

/* Long enough for threads, which must share out the last tasks' branches too. */
START_TEST(threads_count_the_pentominoes) {
    struct naive pieces = {.rotate = true, .flip = true, .piece_count = 12};
    memcpy(pieces.pictures, pentominoes, 12 * sizeof *pieces.pictures);
    struct puzzle puzzle;
    puzzle_of_naive(&pieces, &puzzle);
    const struct board board = board_rectangle(15, 4);
    struct setup setup = {.engine = DLX_ENGINE_FILL, .extra_jobs = 3};
    struct attempt attempt = {0};
    ck_assert_int_eq(attempt_open(&attempt, request_for(&setup, &puzzle, &board), &board), DLX_OK);
    ck_assert_str_eq(count_of(attempt.solver), "1472");
    ck_assert_uint_gt(fill_nodes(attempt.solver), 100000);
    attempt_close(&attempt);
    puzzle_free(&puzzle);
}
END_TEST

TEST_CASE(fill) {
    tcase_add_loop_test(tests, counts_as_the_links_do, 0, LENGTH_OF(fill_cases));
    tcase_add_test(tests, threads_count_the_pentominoes);
}
