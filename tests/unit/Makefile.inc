EXTRA_DIST += %D%/mutate.sh %D%/mutations.txt %D%/no_check.sh

mutate:
	SOURCE='$(abs_srcdir)' MAKE='$(MAKE)' CC='$(CC)' ONLY='$(ONLY)' \
	    $(SHELL) '$(srcdir)/%D%/mutate.sh'
.PHONY: mutate

if HAVE_CHECK
TESTS += tests/bin/unit
check_PROGRAMS += tests/bin/unit
tests_bin_unit_SOURCES = \
    %D%/api_test.c %D%/brute_test.c %D%/cheapest_test.c %D%/count_test.c %D%/dispatch_test.c \
    %D%/estimate_test.c %D%/event_test.c %D%/finding_test.c %D%/frequencies_test.c \
    %D%/fill_test.c %D%/goals_test.c %D%/gyulhap_test.c %D%/learned_test.c %D%/main.c \
    %D%/number_test.c %D%/packing_test.c %D%/piece_test.c %D%/plan_test.c %D%/quota_test.c %D%/rewrite_test.c \
    %D%/reason_test.c %D%/sample_test.c %D%/suites.h %D%/symmetry_test.c %D%/tiling_test.c src/cli/common/machine.c
# Check's macros use a GNU extension.
tests_bin_unit_CFLAGS = $(AM_CFLAGS) $(CHECK_CFLAGS) -Wno-pedantic
tests_bin_unit_LDADD = $(support_libraries) $(CHECK_LIBS)
else
TESTS += %D%/no_check.sh
endif

if HAVE_WRAP
TESTS += tests/bin/leaks
check_PROGRAMS += tests/bin/leaks
tests_bin_leaks_SOURCES = %D%/leak_test.c
tests_bin_leaks_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free
endif
