/* Arithmetic on numbers of any size. */
#include "unit/suites.h"

#include "base/number.h"

static void assert_number(const struct number *number, const char *expected) {
    char *text = dlx_number_text(number);
    ck_assert_str_eq(text, expected);
    free(text);
}

START_TEST(multiplies_up_to_a_factorial_and_divides_back) {
    struct number product = {.low = 1};
    for (uint32_t factor = 2; factor <= 50; factor++)
        ck_assert(dlx_number_multiply(&product, &(struct number){.low = factor}));
    assert_number(&product, "30414093201713378043612608166064768844377641568960512000000000000");
    for (uint32_t divisor = 2; divisor <= 50; divisor++)
        ck_assert_uint_eq(dlx_number_divide(&product, divisor), 0);
    assert_number(&product, "1");
    number_free(&product);
}
END_TEST

START_TEST(carries_and_borrows_across_digits) {
    struct number nines = {0}, square = {0}, one = {.low = 1};
    ck_assert(dlx_number_parse(&nines, "000999999999999999999999999999999999999"));
    ck_assert(number_copy(&square, &nines) && dlx_number_multiply(&square, &nines));
    assert_number(&square,
                  "999999999999999999999999999999999998000000000000000000000000000000000001");
    ck_assert(number_merge(&nines, &one));
    assert_number(&nines, "1000000000000000000000000000000000000");
    ck_assert(dlx_number_compare(&nines, &square) < 0 && dlx_number_compare(&nines, &one) > 0);
    dlx_number_subtract(&nines, &one);
    assert_number(&nines, "999999999999999999999999999999999999");
    ck_assert_uint_eq(dlx_number_divide(&nines, UINT32_MAX), 802504179);
    ck_assert(number_set(&nines, UINT64_MAX - 1));
    assert_number(&nines, "18446744073709551614");
    ck_assert(dlx_number_reaches(&nines, UINT64_MAX - 1) &&
              !dlx_number_reaches(&nines, UINT64_MAX));
    number_free(&nines);
    number_free(&square);
}
END_TEST

/* The bound's top digit is 1, and a third of the numbers below it have that digit too. */
START_TEST(draws_evenly_below_a_bound) {
    struct number bound = {0}, drawn = {0};
    ck_assert(dlx_number_parse(&bound, "1500000000000000000"));
    uint64_t seed = 1;
    uint32_t large = 0, too_large = 0;
    for (uint32_t draw = 0; draw < 9000 && dlx_number_random(&drawn, &bound, &seed); draw++) {
        large += drawn.high.count > 0;
        too_large += dlx_number_compare(&drawn, &bound) >= 0;
    }
    ck_assert(large > 2800 && large < 3200 && too_large == 0);
    number_free(&bound);
    number_free(&drawn);
}
END_TEST

TEST_CASE(numbers) {
    tcase_add_test(tests, multiplies_up_to_a_factorial_and_divides_back);
    tcase_add_test(tests, carries_and_borrows_across_digits);
    tcase_add_test(tests, draws_evenly_below_a_bound);
}
