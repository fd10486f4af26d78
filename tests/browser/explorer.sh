#!/bin/sh
# The explorer page in Chromium. With REQUIRE_BROWSER=1 a missing tool is a failure, not a skip.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"

missing() {
    [ "${REQUIRE_BROWSER:-}" = 1 ] || skip_all "$1"
    fail "$1"
    finish
}

for name in chromium chromium-browser google-chrome; do
    [ -n "${CHROMIUM:-}" ] || CHROMIUM=$(command -v "$name")
done
have "$CHROMIUM" || missing "no Chromium on the PATH or in \$CHROMIUM"
have node || missing "no node"
[ -d "$SOURCE/src/page/node_modules/playwright-core" ] || missing "no node_modules; run npm ci --prefix src/page"
CHROMIUM=$(command -v "$CHROMIUM") node "$SOURCE/tests/browser/explorer.js"
