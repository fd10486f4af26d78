# Tests of the file formats that dlx reads and writes, and of its questions.
formats_tests = %D%/files.cases %D%/questions.cases %D%/reasons.cases %D%/rows.cases %D%/saved.cases
TESTS += $(formats_tests)
SLOW_TESTS += %D%/exports.sh
EXTRA_DIST += $(formats_tests) %D%/exports.sh %D%/check_reason.py %D%/random_problem.awk
if HAVE_CHECK
tests_bin_unit_SOURCES += %D%/details_test.c
endif
