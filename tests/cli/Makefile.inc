# run-cases.sh describes the format of the cases.
TEST_EXTENSIONS += .cases
CASES_LOG_COMPILER = $(SHELL) $(srcdir)/tests/cli/run-cases.sh

cli_cases = \
    tests/cli/algorithm-x.cases tests/cli/dlx-input.cases tests/cli/dlx.cases \
    tests/cli/dumps.cases tests/cli/explain.cases tests/cli/fillit-input.cases \
    tests/cli/fillit.cases tests/cli/grids.cases tests/cli/gyulhap.cases \
    tests/cli/names.cases tests/cli/no-effect.cases tests/cli/terminal.cases \
    tests/cli/traces.cases tests/cli/usage.cases tests/cli/verify.cases \
    tests/cli/dlx-verify.cases tests/cli/study.cases
TESTS += $(cli_cases)
SLOW_TESTS += tests/cli/large.cases
EXTRA_DIST += $(cli_cases) tests/cli/large.cases tests/cli/inputs.sh tests/cli/run-cases.sh

check_PROGRAMS += tests/bin/on-terminal
tests_bin_on_terminal_SOURCES = tests/cli/on_terminal.c
tests_bin_on_terminal_LDADD =

check_PROGRAMS += tests/bin/algorithm_x
tests_bin_algorithm_x_SOURCES = samples/algorithm_x.c
tests_bin_algorithm_x_LDADD =

TESTS += tests/cli/fillit-dlx.cases
EXTRA_DIST += tests/cli/fillit-dlx.cases
check_PROGRAMS += tests/bin/fillit_dlx
tests_bin_fillit_dlx_SOURCES = samples/fillit_dlx.c
tests_bin_fillit_dlx_LDADD =
