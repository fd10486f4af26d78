#ifndef TESTS_SUITES_H
#define TESTS_SUITES_H

#include "dlx/dlx.h"

#include <check.h>

/* Each adds its tests to a case. */
void add_api_tests(TCase *tests);
void add_brute_tests(TCase *tests);
void add_count_tests(TCase *tests);
void add_event_tests(TCase *tests);
void add_gyulhap_tests(TCase *tests);
void add_piece_tests(TCase *tests);
void add_packing_tests(TCase *tests);
void add_tiling_tests(TCase *tests);

/* Reads Knuth's format, and fails the test if that fails. */
dlx_matrix *matrix_of(const char *text);

/* Counts, and fails the test if that fails. */
const char *count_of(dlx_solver *solver);

#endif
