# Tests of puzzles with names, copies, hints and solids.

if HAVE_CHECK
tests_bin_unit_SOURCES += %D%/reference.c %D%/reference.h %D%/reference_test.c
endif

puzzle_cases = \
    tests/puzzles/boards.cases tests/puzzles/counts.cases tests/puzzles/drawings.cases \
    tests/puzzles/grids.cases tests/puzzles/questions.cases tests/puzzles/reasons.cases tests/puzzles/sample.cases
TESTS += $(puzzle_cases)
SLOW_TESTS += tests/puzzles/pyramid.cases
EXTRA_DIST += $(puzzle_cases) tests/puzzles/grids_reference.py tests/puzzles/pyramid.cases
