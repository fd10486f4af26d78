#!/bin/sh
# Runs each "$ " command in the console blocks of the README and docs/*.md, and compares what it
# prints, standard error included, with the page. With --update it rewrites the pages instead:
#
#     BUILD=$PWD/build SOURCE=$PWD sh tests/manual/transcripts.sh --update
#
# A page's commands run in order, in one scratch folder that has samples/ and build/. A command goes
# on after a final backslash. A line "<!-- needs: TOOL... -->" before a block skips the block where
# a tool is missing.
# The functions are called by the script that transcript.awk writes.
# shellcheck disable=SC2317,SC2329
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
unset FILLIT_DIALECT NO_COLOR
export LC_ALL=C PARALLEL_HOME="$scratch"

show() {
    printf '%s\n' "$1"
}

is_usable() {
    case $1 in
    parallel) parallel --version 2>/dev/null | grep -q '^GNU' ;; # moreutils has one too
    *) have "$1" ;;
    esac
}

begin_block() {
    skipping=false
    for tool; do
        is_usable "$tool" && continue
        echo "Skipped a block that needs $tool" >&2
        skipping=true
    done
}

old_output() {
    if $skipping; then show "$1"; fi
}

# The status is handed on, so that a page can show it with "echo $?".
run() {
    $skipping && return
    echo >>"$scratch/commands"
    sh -c "(exit $status); $1" </dev/null 2>&1
    status=$?
}

refresh() (
    mkdir "$scratch/page" && cd "$scratch/page" || exit
    ln -s "$SOURCE/samples" samples
    ln -s "$BUILD" build
    status=0
    eval "$(awk -f "$SOURCE/tests/manual/transcript.awk" "$1")"
    rm -rf "$scratch/page"
)

for page in "$SOURCE/README" "$SOURCE"/docs/*.md; do
    refresh "$page" >fresh
    if [ "${1:-}" = --update ] && ! cmp -s "$page" fresh; then
        cat fresh >"$page" && echo "Updated $page"
    fi
    expect "$page shows what its commands print" diff -u "$page" fresh
done
expect 'the pages have commands' test -s commands

# shellcheck disable=SC2016
printf '```console\n$ echo new\n%s\n```\n' old >stale.md
expect_equal 'stale output is replaced' new "$(refresh "$scratch/stale.md" | sed -n 3p)"
finish
