/* Random problems against brute force, with proof that every engine and hand-over had its turn. */
#include "unit/suites.h"

#include "support/cross_check.h"

#include <string.h>

static void check_seeds(uint64_t count, enum problem_size size, uint32_t jobs,
                        struct coverage *coverage) {
    for (uint64_t seed = 0; seed < count; seed++) {
        struct dice dice = {.seed = seed};
        const char *failure = cross_check(&dice, size, jobs, coverage);
        if (failure)
            ck_abort_msg("seed %d: %s", (int)seed, failure);
    }
}

START_TEST(agrees_on_small_problems) {
    struct coverage coverage = {0};
    check_seeds(5000, SMALL_PROBLEM, 1, &coverage);
    ck_assert_uint_gt(coverage.solutions, 10000);
    ck_assert_uint_gt(coverage.weighings_accepted, 1000);
    ck_assert_uint_gt(coverage.weighings_refused, 1000);
    for (int cut = DLX_STAT_CUT_STUCK; cut <= DLX_STAT_CUT_LEARNED; cut++)
        ck_assert_msg(coverage.statistics.totals[cut] > 0, "statistic %d stayed at 0", cut);
}
END_TEST

START_TEST(agrees_on_larger_problems) {
    struct coverage coverage = {0};
    check_seeds(6000, LARGER_PROBLEM, 1, &coverage);
    ck_assert_uint_gt(coverage.refutations, 1000);
    for (size_t k = 0; coverage.engine_names[k]; k++) {
        const char *name = coverage.engine_names[k];
        /* The links give the answers of the bits. Annealing can only say yes, and a reason no. */
        const uint64_t yes = strcmp(name, "reasons") == 0 ? UINT64_MAX : coverage.yes[k];
        const uint64_t no = strcmp(name, "annealing") == 0 ? UINT64_MAX : coverage.no[k];
        ck_assert_msg(strcmp(name, "bits") == 0 ? coverage.statistics.engine_nodes[k] > 0
                                                : yes >= 3 && no > 0,
                      "%s said yes %d times, and no %d times", name, (int)coverage.yes[k],
                      (int)coverage.no[k]);
    }
    for (int occasion = 0; occasion < OCCASION_COUNT; occasion++)
        ck_assert_msg(
            coverage.statistics.occasions[occasion] >= 10 || occasion == OCCASION_BRANCHES_SHARED,
            "occasion %d came up %d times", occasion, (int)coverage.statistics.occasions[occasion]);
}
END_TEST

START_TEST(agrees_with_threads) {
    struct coverage coverage = {0};
    check_seeds(300, LARGER_PROBLEM, (uint32_t)_i, &coverage);
    ck_assert_uint_gt(coverage.statistics.occasions[OCCASION_BRANCHES_SHARED], 100);
}
END_TEST

TEST_CASE(brute_small) {
    tcase_add_test(tests, agrees_on_small_problems);
}

TEST_CASE(brute) {
    tcase_add_test(tests, agrees_on_larger_problems);
}

SLOW_TEST_CASE(threads) {
    tcase_add_loop_test(tests, agrees_with_threads, 2, 4);
}
