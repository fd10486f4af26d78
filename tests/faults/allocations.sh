#!/bin/sh
# Fails each allocation of a run in turn, and then keeps threads from starting. A run must give its
# whole answer, or say that memory ran out and leave the old output file; shim.c finds the leaks.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
# shellcheck source=tests/cli/inputs.sh
. "$SOURCE/tests/cli/inputs.sh"
PATH=$BUILD/tests/bin:$PATH
have faulty-dlx || skip_all 'the linker has no --wrap'
ln -s "$SOURCE/samples" samples
mkdir folder
ln -s folder/out link
export FAIL_REPORT=report

# faulty PROGRAM ARGUMENT...
faulty() {
    program=$1
    shift
    "faulty-$program" "$@"
}

# has_only FILE LINE
has_only() {
    { IFS= read -r first && ! read -r _; } <"$1" && [ "$first" = "$2" ]
}

# ended_well PROGRAM STATUS
ended_well() {
    for stray in folder/.fillit-*; do [ ! -e "$stray" ] || return; done
    [ ! -s stdout ] || return
    if [ "$2" -eq 1 ]; then
        refusals=$((refusals + 1))
        has_only stderr "$1: out of memory" && has_only folder/out old
    else
        [ "$2" -eq "$right_status" ] && cmp -s folder/out right
    fi
}

# each_failure STATUS PROGRAM ARGUMENT...
each_failure() {
    right_status=$1
    shift
    echo old >folder/out
    faulty "$@" -o link 2>stderr
    expect_equal "$*" "$right_status" $?
    cp folder/out right
    read -r calls _ <report
    for variable in FAIL_AT FAIL_FROM; do
        call=1 refusals=0
        while [ "$call" -le "$calls" ]; do
            echo old >folder/out
            export "$variable=$call"
            faulty "$@" -o link >stdout 2>stderr
            status=$?
            unset "$variable"
            ended_well "$1" "$status" || break
            call=$((call + 1))
        done
        if [ "$call" -gt "$calls" ] && [ "$refusals" -gt 0 ]; then
            pass
        else
            fail "$variable=$call $*: status $status; $(head -n 20 stderr)"
        fi
    done
}

# without_threads PROGRAM ARGUMENT...
without_threads() {
    "$@" --jobs=1 >right
    for threads in 0 1; do
        (export FAIL_THREADS="$threads" && faulty "$@" --jobs=4 >stdout 2>&1)
        expect_equal "$* with $threads threads" 0 $?
        expect "$* with $threads threads gives the same answer" cmp stdout right
        read -r _ refused <report
        expect "$* asks for more than $threads threads" [ "$refused" -gt 0 ]
    done
}

queens 6 >few-queens
queens 12 >many-queens
dominoes 6 >tilings
printf '1:2|a b | x\na x:r\nb x:r\na b x:g\n' | saved_as utf16le >mixed
printf 'a,b,|x\n1,0,:r\n0,1,:r\n' >table
printf 'a b\na\n' >unsolvable
printf 'a b\na |3\nb |-1\na b |4\n' >priced
printf 'one: a b\ntwo: c\n' >sets
printf '{"p": [1, 0],\n"q": [0, 1]}\n' >lists
printf '2 3\n5 1 1\n4 1 2\n7 2 1 2\n' >orlib
printf 'L:\n#|#\n#|.\n\nD: any\n##\n\no: 0-1\n#\n' >solids
printf 'DD|##\nDD|##\n' >hinted
printf 'DD|DD\nDD|DD\n' >tiled
printf '##\n' >domino
pieces cc >squares
pieces "$(repeat 11 b)" >bars
pieces c >square
printf '##\n##\n' | saved_as utf16be >board
printf 'AA\nAA\n' | saved_as utf16le >answer
printf 'RCB\nBCB\nYCB\n' >tiles

each_failure 0 fillit squares
each_failure 0 fillit --engine=bits --jobs=2 --without=weights bars
each_failure 0 fillit --model=pieces --all --format=svg --board=2x5 squares
each_failure 0 fillit --any-shape --rotate --count --unique domino
each_failure 0 fillit --any-shape --rotate --all --unique --format=json domino
each_failure 0 fillit --format=html square
each_failure 0 fillit --dump=svg square
each_failure 3 fillit --explain --board=3 squares
each_failure 0 fillit --verify=answer --board-file=board square
each_failure 0 fillit --any-shape --rotate --board-file=hinted --count --unique solids
each_failure 0 fillit --any-shape --rotate --board-file=hinted --sample=2 solids
each_failure 0 fillit --any-shape --rotate --leftovers --board=2x2x2 --any-order --verify=tiled solids
each_failure 3 fillit --any-shape --explain --board=2x1 domino
each_failure 0 fillit --generate=2
each_failure 0 dlx --all samples/toy.dlx
each_failure 0 dlx --first --engine=bits few-queens
each_failure 0 dlx --count --engine=bits --jobs=2 --without=memo many-queens
each_failure 0 dlx --count --jobs=1 tilings
each_failure 0 dlx --count --part=2/3 few-queens
each_failure 0 dlx --first --format=html samples/toy.dlx
each_failure 0 dlx --all --trace=json samples/toy.dlx
each_failure 0 dlx --dump=csv table
each_failure 0 dlx --dump=table table
each_failure 0 dlx --count mixed
each_failure 3 dlx unsolvable
printf 'a b c | x y\na x\na y\nb x\nb y\nc x\nc y\n' >crowded
printf 'a b c\na b\nb c\na c\n' >odd
printf 'a b | x y\na x:0 y:1\na x:1 y:0\nb x:0 y:0\nb x:1 y:1\n' >coloured
each_failure 3 dlx --explain crowded
each_failure 3 dlx --explain odd
each_failure 0 dlx --core --dump --forbid=1 coloured
each_failure 0 dlx --cheapest --limit=2 priced
each_failure 0 dlx --all --any-order --force=1 --forbid=2 samples/toy.dlx
each_failure 0 dlx --input=sets --show=labels sets
each_failure 0 dlx --dump=cnf mixed
each_failure 0 dlx --dump=lp priced
each_failure 0 dlx --force=p --dump=cnf lists
each_failure 0 dlx --input=orlib --cheapest --all --format=json orlib
each_failure 0 dlx --costs=pay --forbid=Bob --dump=lp samples/crews.csv
echo 1 5 >rows
each_failure 0 dlx --verify=rows samples/toy.dlx
each_failure 0 dlx --remaining --dump --force=1 samples/crossword.dlx
each_failure 0 dlx --frequencies priced
each_failure 0 dlx --count --trace=svg priced
each_failure 0 gyulhap --trace tiles
each_failure 3 dlx --explain --force=3 samples/toy.dlx
each_failure 0 fillit --any-shape --rotate --board=3 --most domino
each_failure 0 fillit --any-shape --rotate --board=2x2 --any-order --format=outline domino
each_failure 0 fillit --grid=triangle --rotate --board=1x2 --frequencies --format=svg domino

without_threads dlx --count --without=memo --engine=links many-queens
without_threads dlx --count --without=memo --engine=bits many-queens
pieces "$(repeat 21 b)" >bars
without_threads fillit --engine=bits --without=weights,learning bars
finish
