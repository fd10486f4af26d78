TESTS += tests/browser/explorer.sh tests/browser/firefox.sh
EXTRA_DIST += tests/browser/explorer.sh tests/browser/explorer.js tests/browser/harness.js \
    tests/browser/access.js tests/browser/controls.js tests/browser/links.js \
    tests/browser/results.js tests/browser/story.js tests/browser/firefox.sh tests/browser/firefox.js \
    tests/browser/tsconfig.json package.json package-lock.json tsconfig.json eslint.config.js \
    .prettierrc.json .npmrc

# The other things to learn from: grids, and the textbook's Algorithm X.
TESTS += tests/cli/grids.cases tests/cli/algorithm-x.cases
EXTRA_DIST += tests/cli/grids.cases tests/cli/algorithm-x.cases
dist_samples_DATA += samples/algorithm_x.c
check_PROGRAMS += tests/bin/algorithm_x
tests_bin_algorithm_x_SOURCES = samples/algorithm_x.c
tests_bin_algorithm_x_LDADD =
