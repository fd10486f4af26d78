#!/bin/sh
# run-cases.sh FILE: runs the cases in FILE, in order, in one scratch folder. A line's first
# character says what it is:
#
#   < TEXT      a line of the file "in", with printf's %b escapes; the file stays until replaced
#   @ COMMAND   skip the next case unless this succeeds
#   $ COMMAND   a case, which may use inputs.sh and the folder "samples"
#   + COMMAND   a further line of the command
#   > TEXT      a line that it must print on stdout
#   ! TEXT      a line that it must print on stderr
#   ? STATUS    its exit status, if that is not 0
#   # TEXT      a comment
cases=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
# shellcheck source=tests/cli/inputs.sh
. "$SOURCE/tests/cli/inputs.sh"
PATH=$BUILD/tests/bin:$PATH
LC_ALL=C
export LC_ALL
mkdir work && cd work && ln -s "$SOURCE/samples" samples || exit 99

newline='
'
number=0 command='' condition=true previous=''

run_case() {
    [ -n "$command" ] || return 0
    if (eval "$condition") >/dev/null 2>&1; then
        # The limit on processor time ends a search that should have ended by itself.
        # shellcheck disable=SC3045 # Every sh in use has ulimit -t.
        (ulimit -t 300 && eval "$command") >../stdout 2>../stderr
        got=$?
        printf '%s? %s\n' "$stdout$stderr" "$status" >../wanted
        { sed 's/^/> /' ../stdout && sed 's/^/! /' ../stderr && echo "? $got"; } >../got
        if diff -a ../wanted ../got >../difference; then
            pass
        else
            fail "${cases##*/}:$first_line: $command"
            head -n 40 ../difference
        fi
    else
        printf 'Skipped line %s, which needs: %s\n' "$first_line" "$condition"
    fi
    command='' condition=true
} </dev/null

while IFS= read -r line; do
    number=$((number + 1))
    text=${line#?}
    mark=${line%"$text"}
    text=${text# }
    case $mark in '<' | @ | \$) run_case ;; esac
    case $mark in
    '<')
        [ "$previous" = '<' ] || : >in
        printf '%b\n' "$text" >>in
        ;;
    @) condition=$text ;;
    \$) command=$text first_line=$number stdout='' stderr='' status=0 ;;
    +) command=$command$newline$text ;;
    '>') stdout="$stdout> $text$newline" ;;
    !) stderr="$stderr! $text$newline" ;;
    \?) status=$text ;;
    '#' | '') ;;
    *) fail "${cases##*/}:$number: not a line of a case" ;;
    esac
    previous=$mark
done <"$cases"
run_case
finish
