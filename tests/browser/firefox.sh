#!/bin/sh
# The explorer page in Firefox. With REQUIRE_BROWSER=1 a missing tool is a failure, not a skip.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"

for name in firefox-esr firefox; do
    [ -n "${FIREFOX:-}" ] || FIREFOX=$(command -v "$name")
done
if ! have "$FIREFOX" || ! have node; then
    [ "${REQUIRE_BROWSER:-}" = 1 ] || skip_all "no Firefox, or no node"
    fail "no Firefox, or no node"
    finish
fi
FIREFOX=$FIREFOX node "$SOURCE/tests/browser/firefox.js"
