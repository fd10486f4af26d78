/* Runs the Check tests, a case on each core. Arguments or CK_RUN_CASE name the cases to run.
 * Otherwise all run, but the slow ones only if CHECK_ALL is set. */
#include "unit/suites.h"

#include "cli/common/machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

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

enum { MAX_CASES = 256 };

static Suite *suite;
static struct test_case {
    const char *name;
    bool slow;
} cases[MAX_CASES];
static size_t case_count;

TCase *new_case(const char *name, bool slow) {
    if (case_count == MAX_CASES)
        abort();
    cases[case_count++] = (struct test_case){name, slow};
    if (!suite)
        suite = suite_create("fillit");
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, 600); /* against a hang only, even under sanitizers or emulation */
    suite_add_tcase(suite, tests);
    return tests;
}

/* Fails if no case has this name. */
static bool run_case(SRunner *runner, const char *name) {
    srunner_run(runner, NULL, name, CK_SILENT);
    const int run = srunner_ntests_run(runner), failed = srunner_ntests_failed(runner);
    if (failed)
        srunner_print(runner, CK_NORMAL);
    struct rusage usage = {0};
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("%d passed, %d failed: %s, in %ld s of processor time\n", run - failed, failed, name,
           (long)usage.ru_utime.tv_sec);
    srunner_free(runner);
    return run > 0 && failed == 0;
}

static bool next_child_passed(void) {
    int status;
    return wait(&status) > 0 && status == 0;
}

static bool run_side_by_side(SRunner *runner, const char *const *names, size_t count) {
    const uint32_t cores = available_cores();
    uint32_t running = 0;
    bool passed = true;
    for (size_t k = 0; k < count; k++, running++) {
        for (; running >= cores; running--)
            passed &= next_child_passed();
        const pid_t child = fork();
        if (child == 0)
            exit(!run_case(runner, names[k]));
        passed &= child > 0;
    }
    for (; running > 0; running--)
        passed &= next_child_passed();
    srunner_free(runner);
    return passed;
}

int main(int argc, char **argv) {
    SRunner *runner = srunner_create(suite);
    if (argc > 1)
        return !run_side_by_side(runner, (const char *const *)argv + 1, (size_t)argc - 1);
    const char *chosen = getenv("CK_RUN_CASE");
    if (chosen)
        return !run_case(runner, chosen);

    /* The slow ones start first, so that the cores finish together. */
    const char *names[MAX_CASES];
    size_t count = 0;
    for (int slow = getenv("CHECK_ALL") != NULL; slow >= 0; slow--)
        for (size_t k = 0; k < case_count; k++)
            if (cases[k].slow == slow)
                names[count++] = cases[k].name;
    return !run_side_by_side(runner, names, count);
}
