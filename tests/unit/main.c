/* Runs the Check tests. CK_RUN_CASE=NAME picks one case. */
#include "unit/suites.h"

#include <string.h>

dlx_matrix *matrix_of(const char *text) {
    dlx_matrix *matrix;
    ck_assert_int_eq(dlx_read(text, strlen(text), DLX_FORMAT_DLX, NULL, NULL, &matrix), DLX_OK);
    return matrix;
}

const char *count_of(dlx_solver *solver) {
    const char *decimal;
    ck_assert_int_eq(dlx_count(solver, &decimal), DLX_OK);
    return decimal;
}

static Suite *suite;

TCase *new_case(const char *name) {
    if (!suite)
        suite = suite_create("fillit");
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, 600); /* against a hang only, even under sanitizers or emulation */
    suite_add_tcase(suite, tests);
    return tests;
}

int main(void) {
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return !passed;
}
