#!/bin/sh
# The manual's three commands for a class, with real compilers. In each class ada is right, bob
# never moves the first piece once it is placed, and what cy hands in does not compile.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
export GOCACHE="$scratch/go-cache" GOPATH="$scratch/go" GOFLAGS=-buildvcs=false
unset MAKEFLAGS MFLAGS

# hand_in SOURCE PATH: the three versions, where % in PATH stands for the student.
hand_in() {
    for student in ada bob cy; do
        path=$(echo "$2" | sed "s/%/$student/")
        mkdir -p "${path%/*}"
        case $student in
        ada) cat ;;
        bob) sed 's/STUBBORN = 0/STUBBORN = 1/' ;;
        cy) cat && echo ')' ;;
        esac <"$SOURCE/tests/grade/class/$1" >"$path"
    done
}

# class TOOL RESULTS: runs the manual's command that names TOOL.
class() {
    command=$(grep "^fillit-grade .*'$1 " "$SOURCE/docs/grading.md")
    eval "$command --case-time=600 --format=csv" >marks
    expect_equal "$1" "$2" "$(sed 1d marks | cut -d , -f 2 | paste -s -d ' ' -)"
    expect "$1: bob's mistake is named" grep -q 'bob.*too-large' marks
    rm -r class
}

wanted() {
    have "$1" && return
    echo "Skipped a class: there is no $1"
    [ -z "${REQUIRE_SOLVERS:-}" ] || fail "$1 is required"
    return 1
}

if wanted make && wanted cc; then
    hand_in main.c class/%/main.c
    for folder in class/*; do
        printf 'fillit: main.c\n\tcc -o fillit main.c\n' >"$folder/Makefile"
    done
    class make 'pass fail build-failed'
fi
if wanted go; then
    hand_in main.go class/%/main.go
    for folder in class/*; do
        printf 'module tetris\n\ngo 1.16\n' >"$folder/go.mod"
    done
    class go 'pass fail build-failed'
fi
if wanted python3; then
    # The interpreter itself, since a version manager's script would take longer than the cases.
    mkdir bin
    ln -s "$(python3 -c 'import sys; print(sys.executable)')" bin/python3
    PATH=$scratch/bin:$PATH
    hand_in main.py class/%.py
    class python3 'pass fail fail'
fi
finish
