/* Small random problems against brute force. */
#include "unit/suites.h"

#include "support/cross_check.h"

START_TEST(agrees_with_brute_force) {
    struct coverage coverage = {0};
    for (uint64_t seed = 0; seed < 12000; seed++) {
        struct dice dice = {.seed = seed};
        const char *failure = cross_check(&dice, &coverage);
        if (failure)
            ck_abort_msg("seed %d: %s", (int)seed, failure);
    }
    ck_assert_uint_gt(coverage.solutions, 10000);
    ck_assert_uint_gt(coverage.weighings_accepted, 1000);
    ck_assert_uint_gt(coverage.weighings_refused, 1000);
    for (int statistic = 0; statistic < DLX_STAT_CUT_LEARNED; statistic++)
        ck_assert_msg(coverage.totals[statistic] > 0, "statistic %d stayed at 0", statistic);
}
END_TEST

TEST_CASE(brute) {
    tcase_add_test(tests, agrees_with_brute_force);
}
