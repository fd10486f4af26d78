TESTS += tests/browser/explorer.sh
EXTRA_DIST += tests/browser/explorer.sh tests/browser/explorer.js tests/browser/harness.js \
    tests/browser/tsconfig.json package.json package-lock.json tsconfig.json eslint.config.js \
    .prettierrc.json .npmrc
