SLOW_TESTS += tests/browser/explorer.sh tests/browser/other_browsers.sh
EXTRA_DIST += \
    tests/browser/explorer.sh tests/browser/explorer.js tests/browser/harness.js \
    tests/browser/access.js tests/browser/controls.js tests/browser/links.js \
    tests/browser/results.js tests/browser/story.js tests/browser/touch.js \
    tests/browser/pictures.js tests/browser/other_browsers.sh tests/browser/drivers.js \
    tests/browser/main_paths.js tests/browser/packages.js tests/browser/package.json \
    tests/browser/tsconfig.json
