#!/bin/sh
# Files as people save and type them: each gives the right result or, if it could mean two things,
# a message that says so.
# shellcheck disable=SC2317 # the functions are passed by name
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"

# gives WANTED TEXT COMMAND...: with TEXT in `file`, the command prints WANTED, its lines joined by
# '/', and says nothing else. TEXT may have the escapes of printf's %b.
gives() {
    wanted=$1 text=$2
    shift 2
    printf '%b' "$text" >file
    expect_equal "$* on $text" "$wanted" "$("$@" 2>&1 | paste -s -d / -)"
}

# refuses MESSAGE TEXT COMMAND...
refuses() {
    wanted=$1 text=$2
    shift 2
    printf '%b' "$text" >file
    said=$("$@" 2>&1 >/dev/null)
    case $?:$said in
    1:*"$wanted"*) pass ;;
    *) fail "$* on $text: wanted a refusal with '$wanted', got '$said'" ;;
    esac
}

# Each of these rewrites standard input.
with_crlf() { awk '{ printf "%s\r\n", $0 }'; }
with_cr() { tr '\n' '\r'; }
with_mark() { printf '\357\273\277' && cat; }
with_padding() { printf '\n \n' && awk '{ printf "  %s \t\n", $0 }' && printf '\t\n\n'; }
without_last_newline() { printf '%s' "$(cat)"; }
in_utf16() {
    printf '\377\376'
    with_crlf | od -An -v -to1 | tr -s ' ' '\n' | while read -r byte; do
        [ -z "$byte" ] || printf '%b' "\\0$byte\\0000"
    done
}

# however_saved WANTED TEXT COMMAND...
however_saved() {
    wanted=$1 text=$2
    shift 2
    for save in cat with_crlf with_cr with_mark with_padding without_last_newline in_utf16; do
        printf '%b' "$text" | "$save" >file
        expect_equal "$save: $* on $text" "$wanted" "$("$@" 2>&1 | paste -s -d / -)"
    done
}

matrix() { dlx --dump file >dumped && grep -v '^| @' dumped; }
pack() { fillit --any-shape file; }
on_board() { fillit --any-shape --board-file=file domino; }
verdict() {
    fillit --verify=file two >/dev/null
    echo $?
}
printf '##\n' >domino
two='#...\n#...\n#...\n#...\n\n....\n.##.\n.##.\n....\n'
printf '%b' "$two" >two

however_saved 'ABB./ABB./A.../A...' "$two" fillit file
however_saved 'BAA/AA./...' '.##\n##.\n\n#\n' pack
however_saved '. ./AA.' '#.#\n###\n' on_board
however_saved ' AA/...' ' ##\n###\n' on_board
however_saved 0 'ABB.\nABB.\nA...\nA...\n' verdict
however_saved '2|a b | x/a x:r/a b' '| note\n2|a b | x\na x:r\na b\n' matrix
however_saved '2|a b | x/a x:r/a b' 'option/v1,2|a,b,|x\n1,1,0,:r\n2,1,1,0\n' matrix
however_saved 'c1 c2 c3/c1 c3/c2' '1\t0\t1\n0\t1\t0\n' matrix
however_saved 'c1 c2 c3/c1 c3/c2' '1 0 1\n0 1 0\n' matrix
however_saved 'a b/a/b' '   a b\np1 1 0\np2 0 1\n' matrix
however_saved '1 hap:/1 2 3' 'Red Circle Black\nbsqgy\nY,T,W\n' gyulhap file

# A 0/1 matrix: each way to head and label it, with each separator.
named='a b c/a c/b/a b'
bare='c1 c2 c3/c1 c3/c2/c1 c2'
for s in ',' ';' '\t' '   ' ', '; do
    r1="1${s}0${s}1\n" r2="0${s}1${s}0\n" r3="1${s}1${s}0\n" names="a${s}b${s}c\n"
    labelled="p$s${r1}q$s${r2}r$s$r3" from_one="1$s${r1}2$s${r2}3$s$r3"
    gives "$bare" "$r1$r2$r3" matrix
    gives "$bare" "$labelled" matrix
    gives "$bare" "$from_one" matrix
    gives "$bare" "$s$r1$s$r2$s$r3" matrix
    gives "$named" "$names$r1$r2$r3" matrix
    gives '1 2 3/1 3/2/1 2' "1${s}2${s}3\n$r1$r2$r3" matrix
    for corner in '' "$s" "Row$s" "piece$s"; do
        gives "$named" "$corner$names$labelled" matrix
        gives "$named" "$corner$names$from_one" matrix
    done
    gives '0 1 2/0 2/1/0 1' "${s}0${s}1${s}2\n0$s${r1}1$s${r2}2$s$r3" matrix
    gives 'row b c/row c/b/row b' "row${s}b${s}c\n$r1$r2$r3" matrix
    refuses "file:1:" "1${s}0${s}2\n$r2$r3" matrix
    refuses "'O' is neither 0 nor 1" "p${s}1${s}O${s}1\nq$s$r2" matrix
    refuses "'2' is neither 0 nor 1" "${names}2${s}0${s}1\n" matrix
    refuses "'l' is neither 0 nor 1" "set${s}b${s}c\nl${s}0${s}1\n$r2$r3" matrix
    refuses "column 'row' could be an item or row numbers" "row${s}b${s}c\n$r2$r1" matrix
    refuses "file:1:1: 'Homework' is not a header for 3 columns" "Homework\n$r1$r2" matrix
done
gives "$bare" '1E+00,0.0,1.\n0e+00,1.000000e+00,0\n1,1,0\n' matrix
gives "$bare" 'sep=;\n# note\n"1";"0";"1";\n;;;\n0;1;0;\n1;1;0;\n' matrix
gives "$bare" '1,,1\n,1,\n1,1,\n' matrix
gives "$named" 'a,b,c\nrow 1,1,,1\nrow 2,,1,\nrow 3,1,1,\n' matrix
gives "$named" ',,,\n,,a,b,c\n,p,1,0,1\n,q,0,1,0\n,r,1,1,0\n' matrix
gives '0 1/0/1' ',0,1\n0,1,0\n1,0,1\n' matrix
gives '1,1 1,2/1,1/1,2' '1,1;1,2\n1;0\n0;1\n' matrix
gives 'r,c s,d/r,c/s,d' 'r,c s,d\n1   0\n0   1\n' matrix
gives '5" 8"/5"/8"' '5",8"\n1,0\n0,1\n' matrix
gives 'a/a' 'OPTION/V1,a\n1,1\n' matrix
gives 'a/a/a' 'piece,a\np,1\nq,1\n' matrix
refuses "'ok' is neither 0 nor 1: there is text in 'note'" 'row,a,b,c,note\np,1,0,1,ok\nq,0,1,0,ok\n' matrix
refuses "'1e1' is neither 0 nor 1" '0,1\n1e1,0\n' matrix
refuses 'file:1:3: an empty cell, where other cells say 0' '1\t\t1\n0\t\t1\n' matrix
refuses 'the first or last column is empty' '1,,\n,1,\n' matrix
refuses 'the first or last column is empty' ',1,\n,,1\n' matrix

# Valid DLX is DLX, with a warning only if it is a valid matrix too.
gives '0 1/0/1' '0 1\n0\n1\n' matrix
printf '0 1\n1 0\n' >file
expect_equal 'a file in both formats' 1 "$(dlx file 2>&1 | grep -c 'warning.*--input=matrix')"

# Marks inside names are spelled out, so that a dump reads back and cannot reorder a terminal.
gives 'a \ufeffb \u202ec/\ufeffb' 'a \0357\0273\0277b \0342\0200\0256c\n \0357\0273\0277b\n' matrix

# Spaces that may or may not be empty cells.
however_saved '.AA/AA./...' ' ##\n##\n' pack
refuses 'file:1:1: piece 1 (A): the rows are not lined up' '\t##\n##\n' pack
gives 'AA/A.' ' ##\n#.\n' pack
refuses 'file:1:5: piece 1 (A): white space' '####\0302\0240\n' fillit file
however_saved '  AA/.. .' '  ##\n##.#\n' on_board
refuses 'the rows are not lined up' '#\t#\n###\n' on_board
refuses 'the rows are not lined up' '\t###\n ###\n' on_board
refuses 'file:2:1: a blank line inside the board' '###\r\r\n###\r\r\n' on_board
refuses 'spaces between the cells' '# # #\n# # #\n' on_board
gives 'AA./. .' ' ###\n#.#\n' on_board
gives 'AA./  ./.. ' '###\n..#\n##\n' on_board

gives '1 hap:/1 2 3' 'sep=;\n# round 1\nColor;Shape;Background\nR;C;B\n;;\nB;Sq;G\nY;T;W\n' gyulhap file
gives '1 hap:/1 2 3' 'Red\0302\0240Circle\0302\0240Black\n\0302\0240\nBSqG\nYTW\n' gyulhap file
refuses "file:2:1: unknown colour 'Colour'" 'RCB\nColour Shape Background\nBSqG\nYTW\n' gyulhap file

finish
