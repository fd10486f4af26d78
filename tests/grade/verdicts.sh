#!/bin/sh
# Programs with one planted fault each (student.c): the verdict, and the input that it is cut down to.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"

if [ -n "${SANITIZERS:-}" ]; then
    echo 'Skipped: it starts thousands of processes, which sanitizers make take minutes'
    exit 77
fi

# grade FAULT [OPTION]...: leaves the report in FAULT.out, the inputs in FAULT.kept, and the status.
grade() {
    name=$1
    shift
    [ -e "$name" ] || ln -s "$BUILD/tests/bin/student" "$name"
    fillit-grade --case-time=600 --keep="$name.kept" "$@" "./$name" >"$name.out"
    echo $? >"$name.status"
}

# check FAULT VERDICTS: it fails in just these ways.
check() {
    expect_equal "$1: status" 5 "$(cat "$1.status")"
    expect_equal "$1: verdicts" "$2" \
        "$(sed -n "s|^\./$1: \([a-z-]*\):.*|\1|p" "$1.out" | paste -s -d ' ' -)"
}

# kept FAULT VERDICT LINES: the shrunk input, with '/' for each newline.
kept() {
    expect_equal "$1: input" "$3" "$(tr '\n' / <"$1.kept/$2-1.txt")"
}

# planted FAULT VERDICT LINES
planted() {
    grade "$1"
    check "$1" "$2"
    kept "$@"
}

says() {
    expect "$1 says '$2'" grep -qF -- "$2" "$1.out"
}

pieces_in() {
    echo $(($(tr -cd '#' <"$1" | wc -c) / 4))
}

square='##../##../..../..../'
flat='####/..../..../..../'
upright='#.../#.../#.../#.../'

grade right
expect_equal 'a right program passes, whatever its exit status' 0 "$(cat right.status)"
expect 'it solves 26 pieces' grep -Eq '^\./right +pass +26 ' right.out
expect 'nothing is kept for it' rmdir right.kept

planted abort crash "$upright/$flat"
says abort 'signal 6 (SIGABRT'
grade crash
check crash crash
says crash 'signal 11 (SIGSEGV'
expect_equal 'a crash that needs 7 pieces' 7 "$(pieces_in crash.kept/crash-1.txt)"
planted flood endless-output "$square/$square/$square"

planted corner-shy good-file-refused '..../..../..##/..##/'
grade short-array
check short-array good-file-refused
expect_equal 'one piece too many' 21 "$(pieces_in short-array.kept/good-file-refused-1.txt)"
planted lenient bad-file-accepted "$square/"
says lenient 'a blank line after the last piece'
planted shouting wrong-error ''
says shouting '--dialect=01'
grade no-usage
check no-usage no-usage

planted stars malformed "$flat"
planted forgetful missing "$square/$square/$square"
planted smudge bent "$flat"
grade upside-down
check upside-down 'rotated not-first'
kept upside-down rotated '###./.#../..../..../'
grade backwards
check backwards 'rotated mirrored not-first'
kept backwards mirrored '.##./##../..../..../'
planted roomy too-large "$square"
planted twins not-first "$square/$square"
expect_equal 'the right answer is kept' AABB "$(head -n 1 twins.kept/not-first-1.expected)"
expect_equal 'and the wrong one' BBAA "$(head -n 1 twins.kept/not-first-1.got)"
planted no-newline wrong-spacing "$square"
says no-newline 'the last newline is missing'
planted terminator wrong-spacing "$square"
says terminator 'there is a NUL byte'
says terminator '\x00'

# 01-edu takes any smallest square, and has a word of its own.
rm -r twins.kept
grade twins --dialect=01
check twins wrong-error
grade shouting --dialect=01
expect_equal 'ERROR is right for 01' 0 "$(cat shouting.status)"

expect 'and it would meet the audit' grep -Eq '^\./shouting +pass +26 +yes ' shouting.out
grade slow-01 --dialect=01
check slow-01 timeout
says slow-01 'within the time that the audit allows'
expect 'too slow for the audit' grep -Eq '^\./slow-01 +fail +9 +no ' slow-01.out
grade slow-01 --dialect=01 --require=8
expect '--require replaces the audit' grep -Eq '^\./slow-01 +pass +9 +no ' slow-01.out

grade rare
check rare not-first
expect 'only large cases show it' grep -q 'Seen in la' rare.out
expect_equal 'but a small input is found' 5 "$(pieces_in rare.kept/not-first-1.txt)"

grade slow
expect_equal 'slow beyond --require passes' 0 "$(cat slow.status)"
expect 'its speed is reported' grep -Eq '^\./slow +pass +9 ' slow.out
grade slow --require=10
check slow timeout
expect_equal 'the fewest pieces that time out' 10 "$(pieces_in slow.kept/timeout-1.txt)"
finish
