TESTS += tests/browser/explorer.sh tests/browser/firefox.sh
EXTRA_DIST += tests/browser/explorer.sh tests/browser/explorer.js tests/browser/harness.js \
    tests/browser/access.js tests/browser/controls.js tests/browser/links.js \
    tests/browser/results.js tests/browser/story.js tests/browser/firefox.sh tests/browser/firefox.js \
    tests/browser/tsconfig.json tests/browser/packages.js tests/browser/package.json \
    tests/playground/package.json
