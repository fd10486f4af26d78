#!/bin/sh
# The cases that fillit-grade makes, as --write shows them, and its command line.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
export LC_ALL=C

count() {
    echo $#
}

expect 'it makes the folders that lead to DIR' fillit-grade --write=deep/42
fillit-grade --dialect=01 --write=01
for dialect in deep/42 01; do
    wrong=
    for file in "$dialect"/*.txt; do
        fillit --dialect="${dialect#deep/}" "$file" 2>/dev/null |
            cmp -s - "${file%.txt}.expected" || wrong="$wrong $file"
    done
    expect_equal "fillit agrees with every answer in $dialect" '' "$wrong"
done
mv deep/42 42

expect_equal 'the 19 shapes have 113 places' 113 \
    "$(cksum 42/shapes-*.txt | cut -d ' ' -f 1 | sort -u | grep -c .)"
expect_equal 'every bad file is bad' error "$(sort -u 42/bad-files-*.expected)"
expect_equal 'and in 01 too' ERROR "$(sort -u 01/bad-files-*.expected)"
for flaw in blank-last-line no-last-newline double-gap-first crlf too-many trailing-space; do
    expect "42 has $flaw" test -f "42/bad-files-$flaw.txt"
    expect "01 leaves $flaw open" test ! -e "01/bad-files-$flaw.txt"
done
expect_equal 'the ladder has 3 cases a size' 78 "$(count 42/ladder-*.txt)"
expect_equal 'it ends with 26 pieces' 129 "$(grep -c '' 42/ladder-26c.txt)"

# Four pieces have exactly the cells of a 4x4 square.
for file in 42/tight-*.txt; do
    [ "$(grep -c '' "$file")" -ne 19 ] || grep -c '' "${file%.txt}.expected"
done | sort | paste -s -d ' ' - >sides
expect_equal 'tight squares just fit, and just fail' '4 4 4 4 5 5 5 5' "$(cat sides)"

fillit-grade --seed=0 --write=again
expect 'a seed gives the same cases' diff -r 42 again
fillit-grade --seed=1 --write=other
expect 'another seed gives others' test "$(cat 42/*.txt | cksum)" != "$(cat other/*.txt | cksum)"
FILLIT_DIALECT=01 fillit-grade --write=environment
expect 'FILLIT_DIALECT is heeded' diff -r 01 environment

# refused STATUS MESSAGE ARGUMENT...
refused() {
    status=$1 message=$2
    shift 2
    fillit-grade "$@" >out 2>errors
    expect_equal "$*: status" "$status" $?
    expect "$*: message" grep -qF -- "$message" errors
    expect "$*: no report" test ! -s out
}

refused 2 'no program given'
refused 2 '--write takes no program' --write=x "$BUILD/fillit"
refused 2 '--require takes' --require=27 "$BUILD/fillit"
refused 1 'sides: cannot write it: Not a directory' --write=sides
refused 1 'sides/x: cannot write it' --keep=sides/x "$BUILD/fillit"
cp "$BUILD/fillit" mine
refused 2 mine -o mine ./mine
expect 'the program is not overwritten' cmp mine "$BUILD/fillit"
echo old >report
export TMPDIR="$scratch/absent"
refused 1 'cannot run a case in' -o report ./mine
expect_equal 'a failed run leaves the old report' old "$(cat report)"
finish
