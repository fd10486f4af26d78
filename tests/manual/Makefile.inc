# The manual tells the truth, the library exports what it should, and an install works.
# release.sh builds everything once more, so it is run by hand and in CI.
manual_tests = \
    tests/manual/example.sh tests/manual/includes.sh tests/manual/man-pages.sh \
    tests/manual/options.sh tests/manual/symbols.sh tests/manual/transcripts.sh
TESTS += $(manual_tests)
SLOW_TESTS += tests/manual/install.sh
EXTRA_DIST += $(manual_tests) tests/manual/install.sh \
    tests/manual/complete.bash tests/manual/installed.sh tests/manual/library.sh \
    tests/manual/release.sh tests/manual/symbols.txt tests/manual/transcript.awk

check_PROGRAMS += tests/bin/example
tests_bin_example_SOURCES = samples/example.c
tests_bin_example_CPPFLAGS = -I$(srcdir)/src/dlx
tests_bin_example_LDADD = libengine.la
