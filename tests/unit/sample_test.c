/* dlx_sample and DLX_SET_SEED. brute_test.c checks that draws are solutions, whatever the engine.
 */
#include "unit/suites.h"

#include "support/puzzles.h"

static uint64_t hash_of_solution(const dlx_solver *solver) {
    uint32_t size;
    const uint32_t *options = dlx_solution(solver, &size);
    uint64_t hash = 0;
    for (uint32_t k = 0; k < size; k++)
        hash = hash * 1000003 + options[k] + 1;
    return hash;
}

/* Counts a solution among those seen, and returns how many different ones there are. */
static size_t note(uint64_t hash, uint64_t *hashes, uint32_t *counts, size_t known) {
    size_t place = 0;
    while (place < known && hashes[place] != hash)
        place++;
    hashes[place] = hash;
    counts[place]++;
    return known + (place == known);
}

/* The 36 domino tilings of 4x4 lie in a lopsided tree, so random branches would not do. Chi-square
 * with 35 degrees of freedom is outside 12 to 75 less than once in 5,000 times. */
START_TEST(draws_every_solution_equally_often) {
    enum { TILINGS = 36, EACH = 200 };
    dlx_matrix *matrix = dominoes_matrix(4, 4);
    dlx_solver *solver = dlx_solver_new(matrix);
    dlx_set(solver, DLX_SET_ENGINE, _i ? DLX_ENGINE_SWEEP : DLX_ENGINE_LINKS);
    uint64_t hashes[TILINGS + 1];
    uint32_t counts[TILINGS + 1] = {0};
    size_t known = 0;
    for (uint32_t draw = 0;
         draw < TILINGS * EACH && known <= TILINGS && dlx_sample(solver) == DLX_OK; draw++)
        known = note(hash_of_solution(solver), hashes, counts, known);
    ck_assert_uint_eq(known, TILINGS);
    uint32_t squares = 0;
    for (size_t k = 0; k < TILINGS; k++)
        squares += (counts[k] - EACH) * (counts[k] - EACH);
    ck_assert(squares > 12 * EACH && squares < 75 * EACH);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(a_hundred_draws_cost_one_count) {
    dlx_matrix *matrix = dominoes_matrix(14, 14);
    dlx_solver *counter = dlx_solver_new(matrix), *solver = dlx_solver_new(matrix);
    count_of(counter);
    uint64_t hashes[100];
    uint32_t counts[100] = {0};
    size_t known = 0;
    for (uint32_t draw = 0; draw < 100 && dlx_sample(solver) == DLX_OK; draw++)
        known = note(hash_of_solution(solver), hashes, counts, known);
    ck_assert_uint_eq(known, 100);
    ck_assert_uint_lt(dlx_stat(solver, DLX_STAT_NODES), 2 * dlx_stat(counter, DLX_STAT_NODES));
    dlx_solver_free(counter);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(draws_among_many_options_of_one_item) {
    dlx_matrix *matrix = matrix_of("a\na\n");
    for (uint32_t option = 1; option < 20000; option++)
        dlx_add_option(matrix, (uint32_t[]){0}, NULL, 1);
    dlx_solver *solver = dlx_solver_new(matrix);
    ck_assert_int_eq(dlx_sample(solver), DLX_OK);
    const uint64_t nodes = dlx_stat(solver, DLX_STAT_NODES);
    for (uint32_t draw = 0; draw < 20; draw++)
        ck_assert_int_eq(dlx_sample(solver), DLX_OK);
    ck_assert_uint_eq(dlx_stat(solver, DLX_STAT_NODES), nodes);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

/* By a list, by the sweep and by counting. */
START_TEST(every_way_to_draw_gives_the_same) {
    const dlx_engine engines[] = {DLX_ENGINE_AUTO, DLX_ENGINE_SWEEP, DLX_ENGINE_LINKS};
    dlx_matrix *matrix = _i ? tiling_matrix(free_tetrominoes, 5, 0, 2, 4, 5) : queens_matrix(9);
    uint64_t hashes[3] = {0}, later_nodes[3];
    for (size_t k = 0; k < 3; k++) {
        dlx_solver *solver = dlx_solver_new(matrix);
        dlx_set(solver, DLX_SET_ENGINE, engines[k]);
        ck_assert_int_eq(dlx_sample(solver), DLX_OK);
        const uint64_t nodes = dlx_stat(solver, DLX_STAT_NODES);
        for (uint32_t draw = 0; draw < 50; draw++) {
            ck_assert_int_eq(dlx_sample(solver), DLX_OK);
            hashes[k] = hashes[k] * 31 + hash_of_solution(solver);
        }
        later_nodes[k] = dlx_stat(solver, DLX_STAT_NODES) - nodes;
        dlx_solver_free(solver);
    }
    ck_assert(hashes[0] == hashes[1] && hashes[1] == hashes[2]);
    ck_assert(later_nodes[0] == 0 && later_nodes[2] > 0);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(a_stopped_draw_is_made_again) {
    dlx_matrix *matrix = queens_matrix(9);
    dlx_solver *steady = dlx_solver_new(matrix), *stopped = dlx_solver_new(matrix);
    dlx_set(stopped, DLX_SET_NODE_LIMIT, 10);
    ck_assert_int_eq(dlx_sample(stopped), DLX_STOPPED);
    dlx_set(stopped, DLX_SET_NODE_LIMIT, 0);
    ck_assert(dlx_sample(stopped) == DLX_OK && dlx_sample(steady) == DLX_OK);
    ck_assert_uint_eq(hash_of_solution(stopped), hash_of_solution(steady));
    dlx_solver_free(steady);
    dlx_solver_free(stopped);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(a_seed_picks_a_solution) {
    enum { SEEDS = 20 };
    dlx_matrix *matrix = queens_matrix(12);
    dlx_solver *solver = dlx_solver_new(matrix);
    uint64_t hashes[2 * SEEDS];
    uint32_t counts[2 * SEEDS] = {0};
    size_t known = 0;
    for (uint32_t round = 0; round < 2 * SEEDS; round++) {
        dlx_set(solver, DLX_SET_SEED, round % SEEDS);
        ck_assert_int_eq(dlx_solve(solver), DLX_OK);
        known = note(hash_of_solution(solver), hashes, counts, known);
    }
    ck_assert(known > SEEDS - 3 && known <= SEEDS);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

TEST_CASE(samples) {
    tcase_add_loop_test(tests, draws_every_solution_equally_often, 0, 2);
    tcase_add_test(tests, a_hundred_draws_cost_one_count);
    tcase_add_test(tests, draws_among_many_options_of_one_item);
    tcase_add_loop_test(tests, every_way_to_draw_gives_the_same, 0, 2);
    tcase_add_test(tests, a_stopped_draw_is_made_again);
    tcase_add_test(tests, a_seed_picks_a_solution);
}
