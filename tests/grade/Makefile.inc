# Tests of fillit-grade.
grade_tests = %D%/cases.sh %D%/processes.sh %D%/reports.sh %D%/verdicts.sh
TESTS += $(grade_tests)
EXTRA_DIST += $(grade_tests)

check_PROGRAMS += tests/bin/student
tests_bin_student_SOURCES = %D%/student.c
tests_bin_student_LDADD = libpuzzles.a libengine.la
