#!/bin/sh
# `make mutate`: spoils the lines in mutations.txt one at a time, in a copy of the sources, and
# fails if the unit tests do not notice. A hang counts as noticed.
set -eu
list=tests/unit/mutations.txt
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
(cd "$SOURCE" && cp -R bootstrap configure.ac Makefile.am README README.md docs samples src tests "$copy")
cd "$copy"
autoreconf -i >/dev/null 2>&1
./configure --quiet --disable-shared --enable-assertions CFLAGS=-O1
$MAKE -s tests/bin/unit >/dev/null
grep -E '^[a-z_/]+\.[ch] [a-z]+$' "$list" | cut -d ' ' -f 2 | sort -u | while read -r name; do
    CK_RUN_CASE=$name tests/bin/unit >/dev/null || { echo "$name fails as it is"; exit 1; }
done

missed=0
while read -r file name; do
    case $file in '' | '#') continue ;; esac
    IFS= read -r old && IFS= read -r new
    file=src/dlx/$file
    cp "$file" unspoiled
    OLD=$old NEW=$new awk '!done && (at = index($0, ENVIRON["OLD"])) {
            $0 = substr($0, 1, at - 1) ENVIRON["NEW"] substr($0, at + length(ENVIRON["OLD"]))
            done = 1
        } { print }' unspoiled >"$file"
    if cmp -s unspoiled "$file" || ! $MAKE -s tests/bin/unit >/dev/null 2>&1; then
        verdict='DOES NOT APPLY'
    elif CK_RUN_CASE=$name CK_FORK=no timeout 120 tests/bin/unit >/dev/null 2>&1; then
        verdict=MISSED
    else
        verdict=noticed
    fi
    echo "$verdict: $file: $old"
    [ "$verdict" = noticed ] || missed=$((missed + 1))
    cp unspoiled "$file"
done <"$list"
[ "$missed" -eq 0 ]
