#!/bin/sh
# Programs behind scripts, --command and --build, and what must not pass for a usage line.
# The scripts below are expanded when they run.
# shellcheck disable=SC2016
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
export LC_ALL=C
export STUDENT="$BUILD/tests/bin/student"

# script NAME LINE...
script() {
    name=$1
    shift
    printf '%s\n' '#!/bin/sh' "$@" >"$name"
    chmod +x "$name"
}

grade() {
    fillit-grade --case-time=600 "$@" >out 2>errors
}

says() {
    expect "it says '$1'" grep -q -- "$1" out errors
}

verdicts() {
    fillit-grade --case-time=600 --format=csv "$@" | sed 1d | cut -d , -f 20
}

# Each of these is right with one file, and does what it is given without one.
usage() {
    script fillit '[ $# = 1 ] && exec "$STUDENT" "$1"' "$2"
    expect_equal "$2" "$1" "$(verdicts ./fillit)"
}
usage '' 'echo "./fillit source_file"'
usage '' 'echo "$0: missing file operand" >&2'
usage no-usage 'echo "$0: oops"'
usage no-usage 'echo "fillit: cannot open $1: Invalid argument"'
usage no-usage 'echo "$0: line 3: [: too many arguments" >&2'
usage crash 'echo usage; sh -c "kill -SEGV \$\$" 2>/dev/null'
usage crash 'echo usage; sh -c "kill -SEGV \$\$"; exit 0'

script wanderer 'cd / && exec "$STUDENT" "$@"'
expect 'a script may change folder' grade ./wanderer

script noisy '[ $# = 0 ] || exec "$STUDENT" "$@"' \
    'awk "BEGIN { for (k = 0; k < 9000; k++) print k }" >&2' 'echo "the cause in $PWD/x" >&2'
grade ./noisy
says '^    0\$$'
says '^    the cause in .*x\$$'

name='a b; touch hacked $(touch hacked) {input}'
mkdir -p "class/$name" class/broken class/hollow
echo 'cp "$STUDENT" fillit' >"class/$name/build"
echo 'awk "BEGIN { for (k = 0; k < 9000; k++) print k }"; echo last words >&2; exit 3' \
    >class/broken/build
echo : >class/hollow/build
echo 'exit 9' >build
grade --build='sh build' class/*/
expect_equal 'a failed build does not pass' 5 $?
says 'class/broken/: build-failed: the build ends with status 3'
says '^    8999\$$'
says '^    last words\$$'
says '^class/broken/  *build-failed$'
says 'class/hollow/: cannot run .*/class/hollow/fillit: No such file'
says '{input}/  *pass '
expect_equal "a folder's name stays text" '' "$(find . -name hacked)"

grade --build='sleep 600' --build-time=0.1 --format=json class/broken
says '"result":"build-failed","error":"the build does not end within --build-time"'

echo 'cd "$1" && shift && [ "$1" = "two words" ] && shift && exec ./fillit "$@"' >runner.sh
expect "a command may quote, and name the teacher's files" \
    grade --command='sh runner.sh {program} "two words" {input}' "class/$name"

# refused MESSAGE ARGUMENT...
refused() {
    message=$1
    shift
    grade "$@"
    expect_equal "$*: status" 2 $?
    says "$message"
}
refused "use --command='sh {program} {input}'" sh runner.sh
refused "use --command='awk {program} {input}'" awk runner.sh
mkdir venv && cp fillit venv/python
refused "use --command='venv/python {program} {input}'" venv/python runner.sh
refused 'must say where' --command='sh {program}' runner.sh
refused 'without a shell' --command='{program} <{input}' fillit
refused 'quote that is not closed' --command='{program} {input} "' fillit
refused "cannot run 'no-such-tool'" --command='no-such-tool {program} {input}' fillit
refused '--build is empty' --build=' ' class
refused 'task=cover' --features=colours fillit
refused 'cannot go with --input' --task=cover --input=matrix --features=colours fillit
finish
