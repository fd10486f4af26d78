/* What dlx.h promises, case by case. */
#include "unit/suites.h"

#include "support/puzzles.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

static void assert_solution(const dlx_solver *solver, const char *expected) {
    uint32_t size;
    const uint32_t *options = dlx_solution(solver, &size);
    char text[64] = "";
    for (uint32_t k = 0; k < size; k++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%u", k ? " " : "", options[k]);
    ck_assert_str_eq(text, expected);
}

static void assert_refused(const dlx_matrix *matrix, dlx_status status, const char *words) {
    ck_assert_int_eq(status, DLX_BAD_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(dlx_matrix_error(matrix), words));
}

START_TEST(refuses_bad_items_and_options) {
    dlx_matrix *matrix = dlx_matrix_new();
    ck_assert_int_eq(dlx_add_primary(matrix, "a", 1, 2), DLX_OK);
    ck_assert_str_eq(dlx_matrix_error(matrix), "");
    const char *const bad_names[] = {"", "b c", "b:c", "b|c", NULL};
    for (size_t k = 0; k < 5; k++)
        assert_refused(matrix, dlx_add_primary(matrix, bad_names[k], 1, 1), "a name must");
    assert_refused(matrix, dlx_add_primary(matrix, "a", 1, 1), "another item");
    assert_refused(matrix, dlx_add_primary(matrix, "b", 0, 0), "at least 1");
    ck_assert_int_eq(dlx_add_primary(matrix, "b", 1, DLX_MAX_BOUND + 1), DLX_TOO_LARGE);
    ck_assert_str_eq(dlx_matrix_error(matrix), "max is greater than DLX_MAX_BOUND");
    assert_refused(matrix, dlx_add_primary(matrix, "b", 2, 1), "at least min");
    ck_assert_int_eq(dlx_add_secondary(matrix, "x"), DLX_OK);
    assert_refused(matrix, dlx_add_primary(matrix, "late", 1, 1), "cannot follow");
    const uint32_t both[] = {0, 1}, twice[] = {0, 0}, unknown[] = {0, 2};
    const char *const on_primary[] = {"red", NULL}, *const spaced[] = {NULL, "a b"};
    const char *const good[] = {NULL, "red"};
    assert_refused(matrix, dlx_add_option(matrix, twice, NULL, 2), "twice");
    assert_refused(matrix, dlx_add_option(matrix, both + 1, NULL, 1), "no primary");
    assert_refused(matrix, dlx_add_option(matrix, unknown, NULL, 2), "no item has");
    assert_refused(matrix, dlx_add_option(matrix, NULL, NULL, 0), "no primary");
    assert_refused(matrix, dlx_add_option(matrix, both, on_primary, 2), "cannot have a colour");
    assert_refused(matrix, dlx_add_option(matrix, both, spaced, 2), "a colour must");
    assert_refused(matrix, dlx_set_label(matrix, 0, "first"), "no option has");
    ck_assert_int_eq(dlx_add_option(matrix, both, good, 2), DLX_OK);
    ck_assert_uint_eq(dlx_item_count(matrix), 2);
    ck_assert_uint_eq(dlx_option_count(matrix), 1);
    ck_assert_uint_eq(dlx_option_size(matrix, 0), 2);
    ck_assert_ptr_null(dlx_option_colour(matrix, 0, 0));
    ck_assert_str_eq(dlx_option_colour(matrix, 0, 1), "red");
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(refuses_misuse_of_a_solver) {
    dlx_matrix *matrix = matrix_of("a b | x y\na x:r\nb y\n");
    dlx_solver *solver = dlx_solver_new(matrix);
    ck_assert_int_eq(dlx_next(solver), DLX_BAD_ARGUMENT);
    ck_assert_int_eq(dlx_retract(solver), DLX_BAD_ARGUMENT);
    ck_assert_int_eq(dlx_force(solver, 2), DLX_BAD_ARGUMENT);
    ck_assert(!dlx_is_open(solver, 2));
    ck_assert_int_eq(dlx_set(solver, DLX_SET_JOBS, 0), DLX_BAD_ARGUMENT);
    ck_assert_int_eq(dlx_set(solver, DLX_SET_ENGINE, DLX_ENGINE_FILL + 1), DLX_BAD_ARGUMENT);
    ck_assert_int_eq(dlx_set(solver, (dlx_setting)(DLX_SET_COUNT_LIMIT + 1), 0), DLX_BAD_ARGUMENT);
    ck_assert_int_eq(dlx_set_part(solver, 2, 2), DLX_BAD_ARGUMENT);
    for (uint32_t item = 1; item <= 4; item++)
        ck_assert_int_eq(dlx_branch_on(solver, &item, 1), item == 3 ? DLX_OK : DLX_BAD_ARGUMENT);
    dlx_start(solver);
    ck_assert_int_eq(dlx_next(solver), DLX_OK);
    ck_assert_int_eq(dlx_force(solver, 0), DLX_OK);
    ck_assert_int_eq(dlx_next(solver), DLX_BAD_ARGUMENT);
    ck_assert_int_eq(dlx_branch_on(solver, NULL, 0), DLX_BAD_ARGUMENT);
    ck_assert_int_eq(dlx_add_weighing(solver, NULL, NULL, 0, NULL, 0, 0), DLX_BAD_ARGUMENT);
    ck_assert_int_eq(dlx_set_part(solver, 0, 2), DLX_OK);
    ck_assert_int_eq(dlx_first(solver), DLX_BAD_ARGUMENT);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
    ck_assert_int_eq(dlx_read("a", 1, (dlx_format)(DLX_FORMAT_ORLIB + 1), NULL, NULL, &matrix),
                     DLX_BAD_ARGUMENT);
    ck_assert_ptr_null(matrix);
}
END_TEST

START_TEST(gives_none_or_all_of_the_cheapest) {
    dlx_matrix *matrix = matrix_of("a\na |3\na |1\n");
    dlx_solver *solver = dlx_solver_new(matrix);
    dlx_start_cheapest(solver, 0);
    ck_assert_int_eq(dlx_next(solver), DLX_NO_SOLUTION);
    dlx_start_cheapest(solver, UINT64_MAX);
    ck_assert_int_eq(dlx_next(solver), DLX_OK);
    assert_solution(solver, "1");
    ck_assert_int_eq(dlx_next(solver), DLX_OK);
    ck_assert_int_eq(dlx_next(solver), DLX_NO_SOLUTION);
    assert_solution(solver, "0");
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(names_each_status) {
    for (int status = DLX_OK; status <= DLX_INTERNAL_ERROR; status++)
        for (int other = status + 1; other <= DLX_INTERNAL_ERROR + 1; other++)
            ck_assert_str_ne(dlx_status_text((dlx_status)status),
                             dlx_status_text((dlx_status)other));
}
END_TEST

/* Each weighs items 2 and 3, and has the first `payers` items pay. */
static const struct {
    const char *text;
    int32_t weights[2];
    uint32_t payers, modulus;
    dlx_status status;
    uint32_t price; /* of item 0 */
} weighings[] = {
    {"a b | x y\na x\na x y\nb y\n", {3, 4}, 2, 0, DLX_OK, 3},
    {"a b | x y\na x\na y\nb\n", {3, 7}, 2, 4, DLX_OK, 3},
    {"a b | x y\na x\nb y\n", {-1, 1}, 2, 0, DLX_UNSOUND, 0},
    {"a b | x y\na b x\n", {1, 1}, 2, 0, DLX_UNSOUND, 0},
    {"a b | x y\na x:r\nb x:r\n", {1, 1}, 2, 0, DLX_UNSOUND, 0},
    {"1:2|a b | x y\na x\nb y\n", {1, 1}, 2, 2, DLX_UNSOUND, 0},
    {"a b | x y\na x\na y\nb\n", {1, 2}, 2, 4, DLX_UNSOUND, 0},
    {"a b | x y\na x\nb y\n", {1, 1}, 1, 2, DLX_UNSOUND, 0},
    {"a b c | y\na y\n", {1, 1}, 1, 0, DLX_BAD_ARGUMENT, 0},
    {"a | b x y\na y\n", {1, 1}, 2, 0, DLX_BAD_ARGUMENT, 0},
};

START_TEST(checks_a_weighing) {
    const uint32_t items[] = {2, 3}, payers[] = {0, 1};
    dlx_matrix *matrix = matrix_of(weighings[_i].text);
    dlx_solver *solver = dlx_solver_new(matrix);
    ck_assert_int_eq(dlx_add_weighing(solver, items, weighings[_i].weights, 2, payers,
                                      weighings[_i].payers, weighings[_i].modulus),
                     weighings[_i].status);
    ck_assert_uint_eq(dlx_price(solver, 0, 0), weighings[_i].price);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

static const char *const firsts[][2] = {
    /* The search meets option 0 last, because it branches on a. */
    {"a b c\nb\na b\na c\nc\n", "0 2"}, {"0:2|a\na\na\n", ""}, {"1:2|a\na\na\n", "0"},
    {"0:1|a b\na\nb\n", "0 1"},         {"a\na\na\n", "0"},
};

START_TEST(finds_the_first_solution) {
    dlx_matrix *matrix = matrix_of(firsts[_i][0]);
    dlx_solver *solver = dlx_solver_new(matrix);
    ck_assert_int_eq(dlx_first(solver), DLX_OK);
    assert_solution(solver, firsts[_i][1]);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(keeps_duplicate_options_apart) {
    dlx_matrix *matrix = matrix_of("a 2|b\na\na\nb\nb\nb\n");
    dlx_solver *solver = dlx_solver_new(matrix);
    ck_assert_str_eq(count_of(solver), "6");
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(goes_on_after_a_stop) {
    dlx_matrix *matrix = queens_matrix(10);
    dlx_solver *solver = dlx_solver_new(matrix);
    dlx_set(solver, DLX_SET_NODE_LIMIT, 1);
    const char *decimal;
    ck_assert_int_eq(dlx_count(solver, &decimal), DLX_STOPPED);
    ck_assert_ptr_nonnull(decimal);
    int solutions = 0, stops = 0;
    dlx_start(solver);
    for (dlx_status status; (status = dlx_next(solver)) != DLX_NO_SOLUTION;)
        ++*(status == DLX_OK ? &solutions : &stops);
    ck_assert_int_eq(solutions, 724);
    ck_assert_int_gt(stops, 0);
    ck_assert_int_eq(dlx_next(solver), DLX_NO_SOLUTION);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(a_part_gets_on_under_a_node_limit) {
    dlx_matrix *matrix = queens_matrix(10);
    dlx_solver *solver = dlx_solver_new(matrix);
    dlx_set(solver, DLX_SET_NODE_LIMIT, 20);
    int solutions = 0, stops = 0;
    for (uint32_t part = 0; part < 2; part++) {
        dlx_set_part(solver, part, 2);
        dlx_start(solver);
        for (dlx_status status; stops < 2000 && (status = dlx_next(solver)) != DLX_NO_SOLUTION;)
            ++*(status == DLX_OK ? &solutions : &stops);
    }
    ck_assert_int_eq(solutions, 724);
    ck_assert_int_gt(stops, 0);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

static bool read_solution(void *user, double done) {
    uint32_t size;
    const uint32_t *options = dlx_solution(user, &size);
    return done >= 0 && (size == 0 || options[0] < options[size - 1]);
}

/* ThreadSanitizer would report a thread that writes the solution meanwhile. */
START_TEST(a_callback_may_read_the_solution) {
    dlx_matrix *matrix = queens_matrix(30 + (uint32_t)_i);
    dlx_solver *solver = dlx_solver_new(matrix);
    dlx_set(solver, DLX_SET_JOBS, 4);
    dlx_set(solver, DLX_SET_ANY_ORDER, true);
    dlx_on_progress(solver, read_solution, solver);
    ck_assert_int_eq(dlx_solve(solver), DLX_OK);
    dlx_start(solver);
    int found = 0;
    while (found < 3000 && dlx_next(solver) == DLX_OK)
        found++;
    ck_assert_int_eq(found, 3000);
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(knows_its_version) {
    ck_assert_uint_eq(dlx_version(), DLX_VERSION);
}
END_TEST

struct gauge {
    pthread_t caller;
    double done;
};

static bool stop_half_way(void *user, double done) {
    struct gauge *gauge = user;
    ck_assert(pthread_equal(pthread_self(), gauge->caller));
    gauge->done = done;
    return done < 0.5;
}

START_TEST(reports_progress_on_the_callers_thread) {
    dlx_matrix *matrix = queens_matrix(13);
    dlx_solver *solver = dlx_solver_new(matrix);
    struct gauge gauge = {.caller = pthread_self()};
    dlx_set(solver, DLX_SET_JOBS, (uint64_t)_i);
    dlx_set(solver, DLX_SET_LEARNING, 0); /* with symmetry, the last turn is most of the count */
    dlx_on_progress(solver, stop_half_way, &gauge);
    const char *decimal;
    const dlx_status status = dlx_count(solver, &decimal);
    /* With threads, the others may finish before the caller looks again. */
    ck_assert(status == DLX_STOPPED || (_i > 1 && status == DLX_OK));
    ck_assert(status == DLX_OK || (gauge.done >= 0.5 && gauge.done <= 1));
    dlx_on_progress(solver, NULL, NULL);
    ck_assert_str_eq(count_of(solver), "73712");
    dlx_solver_free(solver);
    dlx_matrix_free(matrix);
}
END_TEST

static void *count_queens(void *matrix) {
    dlx_solver *solver = dlx_solver_new(matrix);
    const char *decimal;
    const bool right = dlx_count(solver, &decimal) == DLX_OK && strcmp(decimal, "2680") == 0;
    dlx_solver_free(solver);
    return right ? matrix : NULL;
}

START_TEST(solvers_share_a_matrix_across_threads) {
    dlx_matrix *matrix = queens_matrix(11);
    pthread_t threads[4];
    for (size_t k = 0; k < 4; k++)
        ck_assert_int_eq(pthread_create(&threads[k], NULL, count_queens, matrix), 0);
    for (size_t k = 0; k < 4; k++) {
        void *result;
        pthread_join(threads[k], &result);
        ck_assert_ptr_nonnull(result);
    }
    dlx_matrix_free(matrix);
}
END_TEST

TEST_CASE(api) {
    tcase_add_test(tests, refuses_bad_items_and_options);
    tcase_add_test(tests, refuses_misuse_of_a_solver);
    tcase_add_test(tests, gives_none_or_all_of_the_cheapest);
    tcase_add_test(tests, names_each_status);
    tcase_add_loop_test(tests, checks_a_weighing, 0, sizeof weighings / sizeof *weighings);
    tcase_add_loop_test(tests, finds_the_first_solution, 0, sizeof firsts / sizeof *firsts);
    tcase_add_test(tests, keeps_duplicate_options_apart);
    tcase_add_test(tests, goes_on_after_a_stop);
    tcase_add_test(tests, a_part_gets_on_under_a_node_limit);
    tcase_add_loop_test(tests, a_callback_may_read_the_solution, 0, 2);
    tcase_add_test(tests, knows_its_version);
    tcase_add_loop_test(tests, reports_progress_on_the_callers_thread, 1, 3);
    tcase_add_test(tests, solvers_share_a_matrix_across_threads);
}
