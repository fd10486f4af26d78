#!/bin/sh
# Programs that hang, leave children and files behind, or cannot run at all.
# The scripts below are expanded when they run.
# shellcheck disable=SC2016
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
mkdir temporary precious
echo precious >precious/file
export TMPDIR="$scratch/temporary" HOME_OF_TEST="$scratch"

# script NAME LINE...
script() {
    name=$1
    shift
    printf '%s\n' '#!/bin/sh' "$@" >"$name"
    chmod +x "$name"
}

# Every process below inherits a pipe as file 3, so `cat` ends only once all of them have.
survivor='(sleep 120; echo survived >&3) &'

script hang "trap '' TERM INT HUP" "$survivor" 'echo started >&3' ': >"$HOME_OF_TEST/running"' wait
{ fillit-grade --case-time=0.3 --jobs=8 --format=csv ./hang 3>&1 >report; } | grep -v started >heard
expect_equal 'a timeout ends the whole group' '' "$(cat heard)"
expect_equal 'each group gives up on a program that always hangs' \
    './hang,fail,0,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,1,timeout' "$(sed 1d report)"
expect_equal 'no scratch folder is left after a timeout' '' "$(ls -A temporary)"

# A shell starts its background jobs with SIGINT ignored, so that one is sent on a terminal.
rm -f running
echo old >report
{
    fillit-grade --case-time=600 --jobs=3 -o report ./hang 3>&1 2>errors &
    until [ -e running ]; do sleep 0.05; done
    kill -TERM $!
    wait $!
    echo "status $?"
} 2>/dev/null | sort -u | paste -s -d ' ' - >heard
expect_equal 'SIGTERM ends the whole group, and then the grader' 'started status 143' "$(cat heard)"
expect_equal 'the old report stays' old "$(cat report)"
{
    "$BUILD/tests/bin/on-terminal" 'exec fillit-grade --case-time=600 ./hang' 2 cases 3>&1 >shown
} | grep -c survived >heard
expect_equal 'Ctrl-C ends the whole group' 0 "$(cat heard)"
expect 'a terminal shows a bar' grep -Eq '\[[# ]{30}\] [0-9]+ of [0-9]+ cases' shown
expect 'the grader dies by the signal' grep -q 'signal 2$' shown
expect_equal 'no scratch folder is left after a signal' '' "$(ls -A temporary)"

# It is right, and misbehaves only in the few cases without a file, to keep the test quick.
script untidy '[ -f "$1" ] || {' "$survivor" 'mkdir -p a/b && touch a/b/c && chmod 0 a/b a' \
    'ln -s "$HOME_OF_TEST/precious" link' 'pwd >>"$HOME_OF_TEST/folders"' 'cat' '}' \
    'exec "$BUILD/fillit" "$@"'
{ echo typed | fillit-grade --case-time=600 --jobs=8 ./untidy 3>&1 >report 2>errors; } | cat >heard
expect 'a child left running does not hold the verdict up' grep -Eq '^\./untidy +pass' report
expect 'it is ended too' test ! -s heard
expect 'there is no bar without a terminal' test ! -s errors
expect_equal 'each case has a new folder' 3 "$(sort -u folders | grep -c /temporary/fillit-grade-)"
expect_equal 'what a program leaves is removed' '' "$(ls -A temporary)"
expect 'but not through a link' test -f precious/file

# These leave the process group, and the second its session too. Each has done so when `read` ends.
if [ "$(uname)" = Linux ] && have timeout && have setsid; then
    script stray '[ $# = 0 ] && for tool in "timeout 600" setsid; do' \
        '{ $tool sh -c "echo; sleep 120; echo survived >&3" & } | read -r line' 'done' \
        'exec "$BUILD/tests/bin/student" "$@"'
    { fillit-grade --case-time=600 ./stray 3>&1 >report; } | cat >heard
    expect 'a program with strays is graded' grep -Eq '^\./stray +pass' report
    expect 'and they are collected' test ! -s heard
fi

echo text >plain
echo text >no-magic
printf '#!/bin/sh\r\n' >crlf
chmod +x no-magic crlf
fillit-grade --case-time=600 --jobs=8 --format=csv ./absent plain precious no-magic crlf fillit \
    >report 2>errors
expect_equal 'a program that cannot run does not pass' 5 $?
expect_equal 'the others are still graded' 'not-run not-run not-run not-run not-run pass' \
    "$(sed 1d report | cut -d , -f 2 | paste -s -d ' ' -)"
for message in './absent: cannot run it: No such file' 'plain: cannot run it: it is not executable' \
    'precious: cannot run it: it is a folder' 'no-magic: cannot run it: it is neither' \
    'crlf: cannot run it: its interpreter is missing' 'fillit: it is not in this folder'; do
    expect "it says '$message'" grep -qF "fillit-grade: $message" errors
done
finish
