# Each folder of tests adds to these. A script finds the programs in $BUILD and the sources in
# $SOURCE, and exits with 77 to say that it was skipped.
TESTS =
SLOW_TESTS =
check_PROGRAMS =
check_LIBRARIES =
EXTRA_PROGRAMS =
CLEANFILES += $(EXTRA_PROGRAMS)
TEST_EXTENSIONS = .sh
SH_LOG_COMPILER = $(SHELL)
AM_TESTS_ENVIRONMENT = \
    BUILD='$(abs_builddir)' SOURCE='$(abs_srcdir)' SANITIZERS='$(SANITIZERS)' \
    CC='$(CC)' MAKE='$(MAKE)' PYTHON='$(PYTHON)'; export BUILD SOURCE SANITIZERS CC MAKE PYTHON; \
    unset FILLIT_DIALECT NO_COLOR;

EXTRA_DIST += tests/support/testing.sh

AM_CPPFLAGS += -I$(srcdir)/tests
check_LIBRARIES += tests/libsupport.a
tests_libsupport_a_SOURCES = \
    tests/support/brute.c tests/support/brute.h tests/support/brute_larger.c \
    tests/support/covers.c tests/support/covers.h tests/support/cross_check.c \
    tests/support/cross_check.h tests/support/naive.c tests/support/naive.h \
    tests/support/priced.c tests/support/priced.h tests/support/puzzles.c \
    tests/support/puzzles.h tests/support/setup.c tests/support/setup.h
support_libraries = tests/libsupport.a libpuzzles.a libengine.la

include tests/unit/Makefile.inc
include tests/bench/Makefile.inc
include tests/cli/Makefile.inc
include tests/faults/Makefile.inc
include tests/fuzz/Makefile.inc
include tests/browser/Makefile.inc
include tests/manual/Makefile.inc
include tests/formats/Makefile.inc
include tests/puzzles/Makefile.inc
include tests/python/Makefile.inc
include tests/grade/Makefile.inc
include tests/playground/Makefile.inc
include tests/release/Makefile.inc

# `make check` leaves out the SLOW_TESTS and each SLOW_TEST_CASE, and builds no EXTRA_PROGRAMS.
check-all: $(EXTRA_PROGRAMS)
	CHECK_ALL=1 $(MAKE) $(AM_MAKEFLAGS) check TESTS='$(SLOW_TESTS) $(TESTS)'

clean-local: clean-logs
clean-logs:
	test ! -d tests || find tests \( -name '*.log' -o -name '*.trs' \) -exec rm -f {} +

# Builds and tests a second copy, in coverage/, and reports the lines of src/ that never ran.
COVERAGE_GOAL = 95
coverage:
	@command -v gcovr >/dev/null || { echo 'make coverage needs gcovr.'; exit 1; }
	rm -rf coverage && mkdir coverage
	root=$$(cd '$(srcdir)' && pwd -P) && cd coverage && "$$root/configure" --quiet CC=gcc \
	    CFLAGS='-O1 -g --coverage -fprofile-update=atomic' && $(MAKE) $(AM_MAKEFLAGS) check-all
	rm -f coverage/*conftest*
	root=$$(cd '$(srcdir)' && pwd -P) && \
	gcovr --root "$$root" --filter "$$root/src/" \
	    --fail-under-line $(COVERAGE_GOAL) --txt - --html-details coverage/index.html coverage

distclean-local:
	rm -rf coverage mutate

.PHONY: check-all clean-logs coverage
