#!/bin/sh
# `make mutate`: spoils the lines in mutations.txt one at a time, and fails if the unit tests do not
# notice. A hang counts as noticed. ONLY=PATTERN keeps the entries whose "FILE CASE" line matches.
# It works on a copy of the sources in mutate/, which stays, so that the next run compiles little.
set -eu
list=tests/unit/mutations.txt
mkdir -p mutate
cd mutate

# This also undoes what an interrupted run left spoiled.
(cd "$SOURCE" && find configure.ac Makefile.am README docs samples src tests -name node_modules \
    -prune -o -type f ! -name '*.[oa]' ! -name '*.l[oa]' ! -path '*/.*/*' -print) |
    while read -r file; do
        cmp -s "$SOURCE/$file" "$file" || { mkdir -p "$(dirname "$file")" && cp "$SOURCE/$file" "$file"; }
    done
if [ ! -f Makefile ]; then
    autoreconf -i >/dev/null 2>&1
    ./configure --quiet --disable-shared --enable-assertions CC="$CC" CFLAGS=-O1
fi

build() {
    $MAKE -s tests/bin/unit >build.log 2>&1
}

awk -v only="$ONLY" 'left { left--; if (wanted) print; next }
    /^(#|$)/ { next }
    { left = 2; wanted = $0 ~ only; if (wanted) print }' "$list" >chosen
[ -s chosen ] || { echo "No entry of $list matches '$ONLY'." && exit 1; }
build || { cat build.log && exit 1; }
# shellcheck disable=SC2046 # These are names without spaces.
tests/bin/unit $(awk 'NR % 3 == 1 { print $2 }' chosen | sort -u) >unspoiled.log ||
    { echo 'The tests fail as they are:' && cat unspoiled.log && exit 1; }

missed=0
while read -r file name && IFS= read -r old && IFS= read -r new; do
    file=src/dlx/$file
    [ -f "$SOURCE/$file" ] || { echo "There is no $file." && exit 1; }
    OLD=$old NEW=$new awk '!done && (at = index($0, ENVIRON["OLD"])) {
            $0 = substr($0, 1, at - 1) ENVIRON["NEW"] substr($0, at + length(ENVIRON["OLD"]))
            done = 1
        } { print }' "$SOURCE/$file" >"$file"
    if cmp -s "$SOURCE/$file" "$file" || ! build; then
        verdict='DOES NOT APPLY'
    elif CK_RUN_CASE=$name CK_FORK=no timeout 120 tests/bin/unit >/dev/null 2>&1; then
        verdict=MISSED
    else
        verdict=noticed
    fi
    echo "$verdict: $file: $old"
    [ "$verdict" = noticed ] || missed=$((missed + 1))
    cp "$SOURCE/$file" "$file"
done <chosen
[ "$missed" -eq 0 ]
