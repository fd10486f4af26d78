/* Problems large enough to reach the bits engine, the memo, threads and parts. */
#include "unit/suites.h"

#include "dlx/api/solver.h"
#include "pack/shapes/generate.h"
#include "support/covers.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <stdlib.h>

enum { KNOWN_PROBLEMS = 5 };

/* Classic problems, whose counts are well known. */
static dlx_matrix *known_problem(int number, const char **count) {
    static const char *const counts[KNOWN_PROBLEMS] = {"14200", "35584", "167089", "580986", "8"};
    *count = counts[number];
    switch (number) {
    case 0:
        return queens_matrix(12);
    case 1:
        return langford_matrix(11);
    case 2:
        return dominoes_matrix(6, 8);
    case 3:
        return colourings_matrix(5, 5);
    default:
        return tiling_matrix(pentominoes, 12, 1, 1, 3, 20);
    }
}

static const struct {
    dlx_engine engine;
    uint32_t jobs, memory;
    bool memo, vectors;
} ways[] = {
    {DLX_ENGINE_LINKS, 1, 1 << 26, false, true}, {DLX_ENGINE_LINKS, 3, 1 << 26, true, true},
    {DLX_ENGINE_AUTO, 1, 1 << 26, true, true},   {DLX_ENGINE_AUTO, 4, 1 << 26, false, true},
    {DLX_ENGINE_BITS, 1, 1 << 26, false, false}, {DLX_ENGINE_BITS, 2, 1 << 14, true, true},
    {DLX_ENGINE_AUTO, 1, 0, true, true},
};
enum { WAY_COUNT = sizeof ways / sizeof *ways };

static dlx_solver *solver_for(const dlx_matrix *matrix, int way) {
    dlx_solver *solver = dlx_solver_new(matrix);
    dlx_set(solver, DLX_SET_ENGINE, ways[way].engine);
    dlx_set(solver, DLX_SET_JOBS, ways[way].jobs);
    dlx_set(solver, DLX_SET_MEMORY, ways[way].memory);
    dlx_set(solver, DLX_SET_MEMO, ways[way].memo);
    dlx_set(solver, DLX_SET_VECTORS, ways[way].vectors);
    return solver;
}

START_TEST(counts_a_known_problem) {
    const char *count;
    dlx_matrix *matrix = known_problem(_i / WAY_COUNT, &count);
    dlx_solver *solver = solver_for(matrix, _i % WAY_COUNT);
    ck_assert_str_eq(count_of(solver), count);
    uint64_t by_level = 0;
    for (uint32_t level = 0; level < dlx_stat(solver, DLX_STAT_LEVELS); level++)
        by_level += dlx_level_nodes(solver, level);
    ck_assert_uint_eq(by_level, dlx_stat(solver, DLX_STAT_NODES));
    ck_assert_int_eq(dlx_stat(solver, DLX_STAT_BITS_NODES) > 0,
                     ways[_i % WAY_COUNT].engine != DLX_ENGINE_LINKS);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

static uint64_t number_of(dlx_solver *solver) {
    return strtoull(count_of(solver), NULL, 10);
}

START_TEST(parts_are_even_and_the_same_for_every_engine) {
    enum { PARTS = 5 };
    dlx_matrix *matrix = queens_matrix(12);
    dlx_solver *plain = solver_for(matrix, 0), *other = solver_for(matrix, _i);
    uint64_t total = 0;
    for (uint32_t part = 0; part < PARTS; part++) {
        dlx_set_part(plain, part, PARTS);
        dlx_set_part(other, part, PARTS);
        const uint64_t count = number_of(plain);
        ck_assert_uint_eq(number_of(other), count);
        ck_assert(count > 14200 / PARTS * 3 / 4 && count < 14200 / PARTS * 5 / 4);
        total += count;
    }
    ck_assert_uint_eq(total, 14200);
    dlx_solver_free(plain);
    dlx_solver_free(other);
    dlx_matrix_free(matrix);
}
END_TEST

/* Wide enough for several words of options and, now and then, of columns. */
static dlx_matrix *random_matrix(uint64_t *seed) {
    static const char *const colours[] = {NULL, "r", "r", "g"};
    const uint32_t busy = 12 + random_below(seed, 8), primaries = busy + random_below(seed, 2) * 60;
    const bool bounded = random_below(seed, 2);
    dlx_matrix *matrix = dlx_matrix_new();
    for (uint32_t item = 0; item < primaries + 8; item++) {
        char name[16];
        snprintf(name, sizeof name, "i%u", item);
        const uint32_t max = bounded && item < 3 ? 1 + random_below(seed, 3) : 1;
        if (item < primaries)
            dlx_add_primary(matrix, name,
                            item >= busy ? 0 : max - (bounded && item < 5 && random_below(seed, 2)),
                            max);
        else
            dlx_add_secondary(matrix, name);
    }
    for (uint32_t tries = 100 + random_below(seed, 300); tries > 0; tries--) {
        uint32_t items[5] = {primaries + random_below(seed, 8)};
        const char *const painted[5] = {colours[random_below(seed, 4)]};
        for (size_t k = 1; k < 5; k++)
            items[k] = random_below(seed, k < 4 ? busy : primaries);
        dlx_add_option(matrix, items, painted, 4 + random_below(seed, 2));
    }
    return matrix;
}

/* The reference is Algorithm X with no shortcut at all, which the brute force vouches for. */
START_TEST(engines_agree_on_random_problems) {
    uint64_t seed = (uint64_t)_i, solutions = 0;
    for (int round = 0; round < 6; round++) {
        dlx_matrix *matrix = random_matrix(&seed);
        dlx_solver *plain = solver_for(matrix, 0);
        const uint64_t count = number_of(plain);
        const dlx_status found = dlx_first(plain);
        uint32_t size, other_size;
        const uint32_t *first = dlx_solution(plain, &size);
        for (int way = 1; way < WAY_COUNT; way++) {
            dlx_solver *solver = solver_for(matrix, way);
            ck_assert_uint_eq(number_of(solver), count);
            ck_assert_int_eq(dlx_first(solver), found);
            const uint32_t *other = dlx_solution(solver, &other_size);
            ck_assert_uint_eq(other_size, size);
            ck_assert_mem_eq(other, first, size * sizeof *first);
            dlx_solver_free(solver);
        }
        solutions += count;
        dlx_solver_free(plain);
        dlx_matrix_free(matrix);
    }
    ck_assert_uint_gt(solutions, 0);
}
END_TEST

/* Domino tilings of 2 x n are Fibonacci numbers; these cross 10^18, 2^64 and 10^36. */
START_TEST(counts_past_64_bits) {
    static const struct {
        uint32_t rows, columns;
        const char *count;
    } cases[] = {{2, 87, "1100087778366101931"},
                 {2, 93, "19740274219868223167"},
                 {2, 199, "280571172992510140037611932413038677189525"},
                 {14, 14, "112202208776036178000000"}};
    dlx_matrix *matrix = dominoes_matrix(cases[_i].rows, cases[_i].columns);
    dlx_solver *solver = dlx_solver_new(matrix);
    dlx_set(solver, DLX_SET_JOBS, 2);
    ck_assert_str_eq(count_of(solver), cases[_i].count);
    ck_assert_uint_lt(dlx_stat(solver, DLX_STAT_NODES), 5000000);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

/* A path of dominoes whose only free end is the last item: each move forces the one before. */
START_TEST(follows_a_long_forced_chain_without_searching) {
    enum { LENGTH = 200000 };
    dlx_matrix *matrix = dominoes_matrix(1, LENGTH);
    dlx_add_option(matrix, (uint32_t[]){0, 2}, NULL, 2);
    dlx_solver *solver = dlx_solver_new(matrix);
    ck_assert_str_eq(count_of(solver), "1");
    ck_assert_int_eq(dlx_first(solver), DLX_OK);
    ck_assert_uint_le(dlx_stat(solver, DLX_STAT_NODES), LENGTH + 2);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

/* A solution here has more options than the bits engine has room for on its path. */
START_TEST(takes_most_of_many_options) {
    dlx_matrix *matrix = dlx_matrix_new();
    dlx_add_primary(matrix, "a", 699, 699);
    for (uint32_t option = 0; option < 700; option++)
        dlx_add_option(matrix, (uint32_t[]){0}, NULL, 1);
    dlx_solver *solver = dlx_solver_new(matrix);
    dlx_set(solver, DLX_SET_ENGINE, DLX_ENGINE_BITS);
    ck_assert_str_eq(count_of(solver), "700");
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

/* The last cells of a sudoku fall into small groups, which do not bear on each other. */
START_TEST(counts_the_same_last_cells_once) {
    uint64_t visited = 0, all = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        dlx_matrix *matrix = latin_matrix(16, 4, 140, seed);
        dlx_solver *plain = solver_for(matrix, 0), *solver = solver_for(matrix, 2);
        /* Short turns, so that many nodes are left half counted. */
        solver->settings.thresholds.least_subtree_turn = 1;
        solver->settings.thresholds.greatest_turn = 5000;
        ck_assert_uint_eq(number_of(solver), number_of(plain));
        visited += dlx_stat(solver, DLX_STAT_NODES);
        all += dlx_stat(plain, DLX_STAT_NODES);
        dlx_solver_free(solver);
        dlx_solver_free(plain);
        dlx_matrix_free(matrix);
    }
    ck_assert_uint_lt(visited, all / 4);
}
END_TEST

/* The memo's short keys do not show which options are forbidden. */
START_TEST(a_forbidden_option_outdates_the_memo) {
    dlx_matrix *matrix = dominoes_matrix(6, 6);
    dlx_solver *plain = solver_for(matrix, 0), *solver = solver_for(matrix, 1);
    for (uint32_t option = 0; option < dlx_option_count(matrix); option += 7) {
        ck_assert_str_eq(count_of(solver), "6728");
        dlx_forbid(plain, option);
        dlx_forbid(solver, option);
        ck_assert_uint_eq(number_of(solver), number_of(plain));
        dlx_retract(plain);
        dlx_retract(solver);
    }
    dlx_solver_free(solver);
    dlx_solver_free(plain);
    dlx_matrix_free(matrix);
}
END_TEST

TEST_CASE(counts) {
    tcase_add_test(tests, a_forbidden_option_outdates_the_memo);
    tcase_add_test(tests, counts_the_same_last_cells_once);
    tcase_add_test(tests, takes_most_of_many_options);
    tcase_add_loop_test(tests, counts_a_known_problem, 0, KNOWN_PROBLEMS * WAY_COUNT);
    tcase_add_loop_test(tests, parts_are_even_and_the_same_for_every_engine, 1, 5);
    tcase_add_loop_test(tests, engines_agree_on_random_problems, 0, 4);
    tcase_add_loop_test(tests, counts_past_64_bits, 0, 4);
    tcase_add_test(tests, follows_a_long_forced_chain_without_searching);
}
