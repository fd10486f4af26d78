#!/bin/sh
# The playground in Chromium. With REQUIRE_BROWSER=1 a missing tool is a failure.
# ONLY=PATTERN runs only the tests whose names match it.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
unset MAKEFLAGS MFLAGS

missing() {
    [ "${REQUIRE_BROWSER:-}" = 1 ] || skip_all "$1"
    fail "$1"
    finish
}

[ -z "${SANITIZERS:-}" ] || skip_all 'the sanitizers do not reach into WebAssembly'
for name in chromium chromium-browser google-chrome; do
    [ -n "${CHROMIUM:-}" ] || CHROMIUM=$(command -v "$name")
done
have "$CHROMIUM" || missing "no Chromium on the PATH or in \$CHROMIUM"
have node || missing 'no node'
for package in playwright-core axe-core; do
    [ -d "$SOURCE/src/page/node_modules/$package" ] || missing "no $package; run npm ci --prefix src/page"
done
sh "$SOURCE/src/page/playground/compile.sh" --probe || missing 'no compiler for WebAssembly'
"${MAKE:-make}" -s -C "$BUILD" playground || exit 1
# Alone in its folder, so that it can lean on no other file.
cp "$BUILD/playground.html" .
CHROMIUM=$(command -v "$CHROMIUM") node "$SOURCE/tests/playground/all.js"
