# Each folder of tests adds to these. A script finds the programs in $BUILD and the sources in
# $SOURCE, and exits with 77 to say that it was skipped.
TESTS =
check_PROGRAMS =
check_LIBRARIES =
EXTRA_PROGRAMS =
TEST_EXTENSIONS = .sh
SH_LOG_COMPILER = $(SHELL)
AM_TESTS_ENVIRONMENT = \
    BUILD='$(abs_builddir)' SOURCE='$(abs_srcdir)' SANITIZERS='$(SANITIZERS)' \
    CC='$(CC)' MAKE='$(MAKE)'; export BUILD SOURCE SANITIZERS CC MAKE; \
    unset FILLIT_DIALECT NO_COLOR;

EXTRA_DIST += tests/support/testing.sh

include tests/cli/Makefile.inc
include tests/faults/Makefile.inc
include tests/fuzz/Makefile.inc
include tests/browser/Makefile.inc
include tests/manual/Makefile.inc
