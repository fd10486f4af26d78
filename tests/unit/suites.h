#ifndef TESTS_SUITES_H
#define TESTS_SUITES_H

#include "dlx/dlx.h"

#include <check.h>

/* Starts a function that adds tests to `tests`, a new case of this name. It runs before main, so a
 * new file of tests needs only its line in a Makefile.inc. */
#define TEST_CASE(name) REGISTER_CASE(name, false)

/* The same for a case of more than a few seconds, which `make check` leaves to `make check-all`. */
#define SLOW_TEST_CASE(name) REGISTER_CASE(name, true)

#define REGISTER_CASE(name, slow)                                                                  \
    static void add_tests_of_##name(TCase *tests);                                                 \
    __attribute__((constructor)) static void register_##name(void) {                               \
        add_tests_of_##name(new_case(#name, slow));                                                \
    }                                                                                              \
    static void add_tests_of_##name(TCase *tests)

TCase *new_case(const char *name, bool slow);

/* Reads Knuth's format, and fails the test if that fails. */
dlx_matrix *matrix_of(const char *text);

/* Counts, and fails the test if that fails. */
const char *count_of(dlx_solver *solver);

#endif
