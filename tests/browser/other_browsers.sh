#!/bin/sh
# The main paths of both pages in Firefox and WebKit. With REQUIRE_BROWSER=1 a missing tool is a
# failure, not a skip. ONLY=Firefox or ONLY=WebKit runs one of them.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
unset MAKEFLAGS MFLAGS

missing() {
    [ "${REQUIRE_BROWSER:-}" = 1 ] || skip_all "$1"
    fail "$1"
    finish
}

[ -z "${SANITIZERS:-}" ] || skip_all 'the sanitizers do not reach into a browser'
for name in firefox-esr firefox; do
    [ -n "${FIREFOX:-}" ] || FIREFOX=$(command -v "$name")
done
for tool in "${FIREFOX:-firefox}" WebKitWebDriver xvfb-run node; do
    have "$tool" || missing "no $tool"
done
sh "$SOURCE/src/page/playground/compile.sh" --probe || missing 'no compiler for WebAssembly'
"${MAKE:-make}" -s -C "$BUILD" playground || exit 1
cp "$BUILD/playground.html" .
fillit --format=html "$SOURCE/samples/eight.txt" -o eight.html || exit 1
HOME=$PWD FIREFOX=$FIREFOX xvfb-run -a -s '-screen 0 1440x1000x24' \
    node "$SOURCE/tests/browser/main_paths.js"
