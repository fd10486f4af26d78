#!/bin/sh
# This build still writes what the release wrote, as far as docs/contributing.md promises that, and
# the release's client still prints what it printed.
# The comparisons are called through expect.
# shellcheck disable=SC2317,SC2329
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
release=$SOURCE/tests/release/1.0.0
cp "$release"/inputs/* .

# The comments of a dump are wording.
same_problem() {
    grep -v '^|' "$1" >released
    grep -v '^|' "$2" | diff released -
}

same_json() {
    python3 "$SOURCE/tests/release/same_json.py" "$@"
}

while read -r file command; do
    [ "$file" != '#' ] || continue
    $command >today </dev/null
    expect_equal "the status of $command" 0 $?
    case $file in
    *.dlx) expect "$command" same_problem "$release/written/$file" today ;;
    *.csv) expect "$command" diff "$release/written/$file" today ;;
    *) if have python3; then
        expect "$command" same_json "$release/written/$file" today
    else
        echo "Skipped $file, which needs python3"
    fi ;;
    esac
done <"$release/commands.txt"

for client in released-client recompiled-client; do
    "$BUILD/tests/bin/$client" >today
    expect_equal "the status of $client" 0 $?
    expect "$client" diff "$release/written/client.txt" today
done

sed -En '/^typedef/d; s/^[a-z][^(]*[ *](dlx_[a-z_]+)\(.*/\1/p' "$release/dlx.h" >functions
expect 'the released header has functions' test -s functions
while read -r function; do
    expect "the client calls $function" grep -q "$function(" "$release/client.c"
done <functions

# A program that is already linked asks for the library by this name.
[ ! -f "$BUILD/.libs/libdlx.so" ] ||
    expect 'the shared library keeps its name' test -f "$BUILD/.libs/libdlx.so.1"
finish
