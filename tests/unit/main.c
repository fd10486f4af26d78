/* Runs the Check tests. CK_RUN_CASE=NAME picks one case. */
#include "unit/suites.h"

#include "base/array.h"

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

int main(void) {
    static const struct {
        const char *name;
        void (*add_tests)(TCase *tests);
    } cases[] = {{"api", add_api_tests},         {"brute", add_brute_tests},
                 {"counts", add_count_tests},    {"events", add_event_tests},
                 {"gyulhap", add_gyulhap_tests}, {"pieces", add_piece_tests},
                 {"packing", add_packing_tests}, {"tiling", add_tiling_tests}};
    Suite *suite = suite_create("fillit");
    for (size_t k = 0; k < LENGTH_OF(cases); k++) {
        TCase *tests = tcase_create(cases[k].name);
        tcase_set_timeout(tests, 600); /* against a hang only, even under sanitizers or emulation */
        cases[k].add_tests(tests);
        suite_add_tcase(suite, tests);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return !passed;
}
