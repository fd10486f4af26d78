# Tests of fillit-grade. Each grading starts hundreds of processes.
grade_tests = %D%/cases.sh %D%/processes.sh
slow_grade_tests = %D%/classes.sh %D%/commands.sh %D%/cover.sh %D%/reports.sh %D%/verdicts.sh
TESTS += $(grade_tests)
SLOW_TESTS += $(slow_grade_tests)
EXTRA_DIST += $(grade_tests) $(slow_grade_tests) %D%/class/main.c %D%/class/main.go %D%/class/main.py

check_PROGRAMS += tests/bin/student
tests_bin_student_SOURCES = %D%/student.c
tests_bin_student_LDADD = libpuzzles.a libengine.la
