/* The random-probe estimates against counts that are known. */
#include "unit/suites.h"

#include "dlx/engines/estimate/estimate.h"
#include "dlx/engines/estimate/mean.h"
#include "support/priced.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Also sees that the probes leave the links as they were. */
static dlx_estimates estimate(const dlx_matrix *matrix, uint64_t seed, uint32_t probes) {
    struct links links, before;
    ck_assert(dlx_links_init(&links, matrix) && dlx_links_copy(&before, &links));
    struct estimator *estimator = dlx_estimator_new(&links, seed);
    uint64_t work = 0;
    for (uint32_t probe = 0; probe < probes; probe++)
        work += dlx_estimator_probe(estimator);
    dlx_estimates result;
    dlx_estimator_result(estimator, &result);
    ck_assert(result.probes == probes && work >= result.nodes_visited);
    bool same = !memcmp(&links.now, &before.now, sizeof links.now) &&
                !memcmp(links.nodes, before.nodes,
                        (links.item_count + entry_count(matrix)) * sizeof *links.nodes);
    for (uint32_t item = 0; item < links.item_count; item++) {
        const struct column *now = &links.columns[item], *old = &before.columns[item];
        same &= now->length == old->length && now->need == old->need && now->bound == old->bound &&
                now->next == old->next && !now->settled;
    }
    ck_assert(same);
    dlx_estimator_free(estimator);
    dlx_links_free(&links);
    dlx_links_free(&before);
    return result;
}

static bool is_near(double value, double expected, double tolerance) {
    return value - expected <= tolerance && expected - value <= tolerance;
}

static double nodes_of_plain_search(const dlx_matrix *matrix) {
    dlx_solver *solver = dlx_solver_new(matrix);
    dlx_set(solver, DLX_SET_ENGINE, DLX_ENGINE_LINKS);
    dlx_set(solver, DLX_SET_MEMO, 0);
    count_of(solver);
    const uint64_t nodes = dlx_stat(solver, DLX_STAT_NODES);
    dlx_solver_free(solver);
    return (double)nodes;
}

/* How the estimates compare with the truth, over many problems. */
struct tally {
    double problems, ratios;
    double with_error, within_one_error, within_three_errors;
};

static void add_to_tally(struct tally *tally, dlx_mean mean, double truth) {
    tally->problems++;
    tally->ratios += mean.value / truth;
    if (mean.error > 0) {
        tally->with_error++;
        tally->within_one_error += is_near(mean.value, truth, mean.error);
        tally->within_three_errors += is_near(mean.value, truth, 3 * mean.error);
    }
}

/* Of normally distributed estimates, 68% are within one error, and 99.7% within three. These have
 * longer tails. */
static void check_tally(const struct tally *tally) {
    ck_assert(tally->with_error > 300);
    ck_assert_double_eq_tol(tally->ratios / tally->problems, 1, 0.01);
    ck_assert_double_eq_tol(tally->within_one_error / tally->with_error, 0.68, 0.06);
    ck_assert_double_gt(tally->within_three_errors / tally->with_error, 0.95);
}

START_TEST(is_unbiased_and_knows_its_error) {
    struct tally solutions = {0}, nodes = {0};
    priced_solutions all = {0};
    for (uint64_t seed = 0; seed < 1000; seed++) {
        struct priced problem;
        priced_invent(&problem, seed);
        priced_solve(&problem, &all);
        dlx_matrix *matrix = priced_matrix(&problem);
        const dlx_estimates result = estimate(matrix, seed, 500);
        if (all.count == 0)
            ck_assert(result.probes_solved == 0 && result.solutions.value == 0);
        else
            add_to_tally(&solutions, result.solutions, (double)all.count);
        add_to_tally(&nodes, result.nodes, nodes_of_plain_search(matrix));
        dlx_matrix_free(matrix);
    }
    free(all.at);
    check_tally(&solutions);
    check_tally(&nodes);
}
END_TEST

/* 450 items with 10 options each: 10^450 solutions, and 1.111... * 10^450 nodes. */
START_TEST(goes_beyond_the_range_of_a_double) {
    dlx_matrix *matrix = dlx_matrix_new();
    for (uint32_t item = 0; item < 450; item++) {
        char name[16];
        (void)snprintf(name, sizeof name, "i%u", (unsigned)item);
        dlx_add_primary(matrix, name, 1, 1);
    }
    for (uint32_t option = 0; option < 4500; option++)
        dlx_add_option(matrix, &(uint32_t){option / 10}, NULL, 1);
    const dlx_estimates result = estimate(matrix, 1, 3);
    ck_assert(result.probes_solved == 3 && result.nodes_visited == 3 * 451);
    ck_assert(result.solutions.exponent == 400 && result.nodes.exponent == 400);
    ck_assert_double_eq_tol(result.solutions.value / 1e50, 1, 1e-9);
    ck_assert_double_eq_tol(result.nodes.value / 1e50, 10.0 / 9, 1e-9);
    ck_assert_double_lt(result.solutions.error / 1e50, 1e-9);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(follows_its_seed) {
    dlx_matrix *matrix = matrix_of("a b c\na\nb\nc\na b\nb c\na b c\n");
    const double first = estimate(matrix, 1, 1000).nodes.value;
    ck_assert(first == estimate(matrix, 1, 1000).nodes.value);
    ck_assert(first != estimate(matrix, 2, 1000).nodes.value);
    const dlx_estimates none = estimate(matrix, 1, 0), one = estimate(matrix, 1, 1);
    ck_assert(none.nodes.value == 0 && none.nodes.error == 0);
    ck_assert(one.nodes.value > 0 && one.nodes.error == one.nodes.value);
    dlx_matrix_free(matrix);
}
END_TEST

/* 1, 2 and 6 times 10^99: the mean is 3, and the variance of the mean is 7 / 3. */
START_TEST(a_mean_mixes_exponents) {
    struct running_mean series = {0};
    dlx_mean_add(&series, 1e99, 0);
    dlx_mean_add(&series, 0.2, 100);
    dlx_mean_add(&series, 6e99, 0);
    const dlx_mean mean = dlx_mean_of(&series);
    ck_assert_int_eq(mean.exponent, 100);
    ck_assert_double_eq_tol(mean.value, 0.3, 1e-12);
    ck_assert_double_eq_tol(mean.error * mean.error, 0.07 / 3, 1e-12);
}
END_TEST

TEST_CASE(estimate) {
    tcase_add_test(tests, is_unbiased_and_knows_its_error);
    tcase_add_test(tests, goes_beyond_the_range_of_a_double);
    tcase_add_test(tests, follows_its_seed);
    tcase_add_test(tests, a_mean_mixes_exponents);
}
