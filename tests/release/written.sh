#!/bin/sh
# This build still writes what each release wrote, as far as docs/contributing.md promises that, and
# each release's client still prints what it printed.
# The comparisons are called through expect.
# shellcheck disable=SC2317,SC2329
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"

# same_problem COMMENT_MARK RELEASED TODAY: the comments of a dump are wording.
same_problem() {
    grep -v "^ *$1" "$2" >released
    grep -v "^ *$1" "$3" | diff released -
}

# same_grades RELEASED TODAY: a group may gain cases.
same_grades() {
    sed 's/,[1-9][0-9]*/,N/g' "$1" >released
    sed 's/,[1-9][0-9]*/,N/g' "$2" | diff released -
}

same_json() {
    have python3 || { echo "Skipped $1, which needs python3" && return; }
    python3 "$SOURCE/tests/release/same_json.py" "$@"
}

check_written() {
    while read -r file command; do
        [ "$file" != '#' ] || continue
        $command >today </dev/null
        expect_equal "the status of $command" 0 $?
        case $file in
        *.dlx) set -- same_problem '|' ;;
        *.cnf) set -- same_problem c ;;
        *.lp) set -- same_problem '[\]' ;;
        grade.csv) set -- same_grades ;;
        *.csv) set -- diff ;;
        *) set -- same_json ;;
        esac
        expect "$command" "$@" "$release/written/$file" today
    done <"$release/commands.txt"
}

check_client() {
    for client in released-client recompiled-client; do
        "$BUILD/tests/bin/$client-$version" >today
        expect_equal "the status of $client-$version" 0 $?
        expect "$client-$version" diff "$release/written/client.txt" today
    done

    sed -En '/^typedef/d; s/^[a-z][^(]*[ *](dlx_[a-z_]+)\(.*/\1/p' "$release/dlx.h" >functions
    expect 'the released header has functions' test -s functions
    cat "$release/client.c" >>../clients
    while read -r function; do
        expect "a client calls $function" grep -q "$function(" ../clients
    done <functions
}

for release in "$SOURCE"/tests/release/*/; do
    version=$(basename "$release")
    mkdir "$scratch/$version" && cd "$scratch/$version" || exit 99
    cp "$release"/inputs/* .
    ln -s "$BUILD/fillit" fillit # for fillit-grade, which prints the path
    check_written
    check_client
done

# A program that is already linked asks for the library by this name.
[ ! -f "$BUILD/.libs/libdlx.so" ] ||
    expect 'the shared library keeps its name' test -f "$BUILD/.libs/libdlx.so.1"
finish
