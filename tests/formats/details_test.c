/* Labels, costs and row numbers, through the library. */
#include "unit/suites.h"

#include <string.h>

START_TEST(labels_are_copied_and_may_be_missing) {
    dlx_matrix *matrix = matrix_of("a\na\na\na\n");
    char label[] = "night shift";
    ck_assert_int_eq(dlx_set_label(matrix, 1, label), DLX_OK);
    label[0] = 'l';
    ck_assert_ptr_null(dlx_option_label(matrix, 0));
    ck_assert_str_eq(dlx_option_label(matrix, 1), "night shift");
    ck_assert_ptr_null(dlx_option_label(matrix, 2));
    /* The source is the matrix's own, and moves as the copies pile up. */
    for (int copies = 0; copies < 100; copies++)
        ck_assert_int_eq(dlx_set_label(matrix, 0, dlx_option_label(matrix, 1)), DLX_OK);
    ck_assert_str_eq(dlx_option_label(matrix, 0), "night shift");
    ck_assert_int_eq(dlx_set_label(matrix, 3, "x"), DLX_BAD_ARGUMENT);
    ck_assert_int_eq(dlx_set_label(matrix, 0, ""), DLX_BAD_ARGUMENT);
    ck_assert_int_eq(dlx_set_label(matrix, 0, NULL), DLX_BAD_ARGUMENT);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(no_total_of_costs_can_wrap) {
    dlx_matrix *matrix = matrix_of("a\na\na |0\na\n");
    ck_assert(!dlx_has_cost(matrix, 0) && dlx_has_cost(matrix, 1) && !dlx_has_cost(matrix, 2));
    ck_assert_int_eq(dlx_set_cost(matrix, 0, INT64_MIN), DLX_TOO_LARGE);
    ck_assert_int_eq(dlx_set_cost(matrix, 0, -(INT64_MAX - 1)), DLX_OK);
    ck_assert_int_eq(dlx_set_cost(matrix, 2, 2), DLX_TOO_LARGE);
    ck_assert(!dlx_has_cost(matrix, 2));
    ck_assert_int_eq(dlx_set_cost(matrix, 2, 1), DLX_OK);
    /* A cost that is replaced no longer counts. */
    ck_assert_int_eq(dlx_set_cost(matrix, 0, 5), DLX_OK);
    ck_assert_int_eq(dlx_set_cost(matrix, 1, INT64_MAX - 6), DLX_OK);
    ck_assert(dlx_option_cost(matrix, 0) == 5 && dlx_option_cost(matrix, 1) == INT64_MAX - 6);
    ck_assert_int_eq(dlx_set_cost(matrix, 3, 0), DLX_BAD_ARGUMENT);
    dlx_matrix_free(matrix);
}
END_TEST

START_TEST(dropped_rows_keep_their_places) {
    dlx_matrix *matrix = matrix_of("a | x\nx\na\n| a comment\n\nx\nx\na\na\nx\n");
    ck_assert_int_eq(dlx_add_option(matrix, (const uint32_t[]){0}, NULL, 1), DLX_OK);
    const uint32_t rows[] = {2, 5, 6, 8};
    for (uint32_t option = 0; option < 4; option++)
        ck_assert_uint_eq(dlx_option_row(matrix, option), rows[option]);
    dlx_matrix_free(matrix);
}
END_TEST

static void keep_diagnostic(void *user, const dlx_diagnostic *diagnostic) {
    *(dlx_diagnostic *)user = *diagnostic;
}

static dlx_diagnostic last_diagnostic(const char *text, dlx_status wanted) {
    dlx_diagnostic said = {0};
    dlx_matrix *matrix;
    ck_assert_int_eq(dlx_read(text, strlen(text), DLX_FORMAT_AUTO, keep_diagnostic, &said, &matrix),
                     wanted);
    dlx_matrix_free(matrix);
    return said;
}

START_TEST(diagnostics_name_formats) {
    dlx_diagnostic said = last_diagnostic("2 2\n1 0\n0 1\n", DLX_OK);
    ck_assert(said.note && !said.fatal && said.taken_for == DLX_FORMAT_MATRIX && said.line == 1);
    said = last_diagnostic("a b\nc\n", DLX_BAD_INPUT);
    ck_assert(said.fatal && said.taken_for == DLX_FORMAT_DLX && said.suggested == DLX_FORMAT_SETS);
    said = last_diagnostic("p xc 1 0\n1 0\n2 0\n", DLX_BAD_INPUT);
    ck_assert(said.taken_for == DLX_FORMAT_AUTO && said.suggested == DLX_FORMAT_AUTO);
}
END_TEST

START_TEST(a_column_of_costs_is_no_item) {
    const char text[] = "a,pay,b\n1,-4,0\n0,7,1\n";
    dlx_matrix *matrix;
    ck_assert_int_eq(dlx_read_with_costs(text, strlen(text), "", NULL, NULL, &matrix),
                     DLX_BAD_ARGUMENT);
    ck_assert_int_eq(dlx_read_with_costs(text, strlen(text), "fee", NULL, NULL, &matrix),
                     DLX_BAD_INPUT);
    ck_assert_ptr_null(matrix);
    ck_assert_int_eq(dlx_read_with_costs(text, strlen(text), "pay", NULL, NULL, &matrix), DLX_OK);
    ck_assert_uint_eq(dlx_item_count(matrix), 2);
    ck_assert(dlx_option_cost(matrix, 0) == -4 && dlx_option_cost(matrix, 1) == 7);
    dlx_matrix_free(matrix);
}
END_TEST

TEST_CASE(details) {
    tcase_add_test(tests, labels_are_copied_and_may_be_missing);
    tcase_add_test(tests, no_total_of_costs_can_wrap);
    tcase_add_test(tests, dropped_rows_keep_their_places);
    tcase_add_test(tests, diagnostics_name_formats);
    tcase_add_test(tests, a_column_of_costs_is_no_item);
}
