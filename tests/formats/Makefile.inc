# Tests of the file formats that dlx reads and writes, and of its questions.
formats_tests = %D%/exports.sh %D%/files.cases %D%/questions.cases %D%/reasons.cases %D%/rows.cases
TESTS += $(formats_tests)
EXTRA_DIST += $(formats_tests) %D%/check_reason.py %D%/random_problem.awk
if HAVE_CHECK
tests_bin_unit_SOURCES += %D%/details_test.c
endif
