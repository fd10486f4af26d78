SLOW_TESTS += tests/playground/playground.sh
EXTRA_DIST += \
    tests/playground/playground.sh tests/playground/harness.js tests/playground/all.js \
    tests/playground/answers.js tests/playground/editors.js tests/playground/hand.js \
    tests/playground/links.js tests/playground/access.js tests/playground/watch.js \
    tests/playground/store.js tests/playground/course.js tests/playground/package.json
