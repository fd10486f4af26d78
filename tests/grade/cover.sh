#!/bin/sh
# --task=cover on samples/algorithm_x.c, as it is and with each classic mistake planted.
# The scripts below are expanded when they run.
# shellcheck disable=SC2016
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
export LC_ALL=C

# plant NAME SED-SCRIPT: builds NAME from the sample. Past a number of steps it gives up as
# timeout(1) does, so that being too slow does not depend on the machine.
plant() {
    sed "$2" "$SOURCE/samples/algorithm_x.c" >"$1.planted"
    [ -z "$2" ] || expect "$1 is planted" test "$(cksum <"$1.planted")" != "$(cksum <sample.planted)"
    {
        echo 'static long steps;'
        echo '#define for(...) for (__VA_ARGS__) if (++steps > 3000000) exit(124); else'
        sed '/^#include/d' "$1.planted"
    } >"$1.c"
    ${CC:-cc} -w -include stdio.h -include stdlib.h -o "$1" "$1.c"
}

# The sample reads a matrix and lists the solutions. This makes it count those of a DLX file. A row
# with a single 1 lets a secondary item stay uncovered.
cat >counter <<'SCRIPT'
#!/bin/sh
found=$(awk -v forget="${1##*/}" '
    NR == 1 {
        for (k = 1; k <= NF; k++) if ($k == "|") primary = items; else item[++items] = $k
        for (k = primary + 1; primary && k <= items && forget != "primary"; k++) row(item[k])
        next
    }
    { row($0) }
    function row(names, k) {
        for (k = 1; k <= items; k++) printf "%d", (index(" " names " ", " " item[k] " ") > 0)
        print ""
    }' "$2" | "$1") || exit
printf %s "$found" | grep -c ''
SCRIPT
chmod +x counter

# grade NAME [OPTION]...: leaves the report in NAME.out, and the inputs in NAME.kept.
grade() {
    name=$1
    shift
    fillit-grade --task=cover --case-time=600 --keep="$name.kept" "$@" "$name" >"$name.out"
}

count() {
    grade "$@" --command='./counter {program} {input}'
}

says() {
    expect "$1 says '$2'" grep -q -- "$2" "$1.out"
}

# shrunk NAME VERDICT LINES: the shrunk input, with '/' for each newline.
shrunk() {
    expect_equal "$1: input" "$3" "$(tr '\n' / <"$1.kept/$2-1.txt")"
}

plant sample ''
expect 'the sample passes as it is' grade sample --input=matrix --answer=solution
says sample '^sample  *pass  *63  *yes '
expect 'and as a counter' count sample --features=secondary

plant order 's/x = row->left; x != row; x = x->left)$/x = row->right; x != row; x = x->right)/'
count order
says order '^order  *fail '
for file in order.kept/*.txt; do
    expect "$file has a few rows" test "$(grep -c '' "$file")" -le 8
done

plant lengths '/x->head->size++;/d'
count lengths
says lengths 'timeout: .* does not restore the lengths'

plant trusting '/x->head->size++;/d; s/^    cover(column);/    if (column->size <= 0) return; &/'
count trusting
says trusting 'too-few: it counts'

plant empty 's/if (root.right == &root) {/int left = 0; for (struct node *h = root.right; h != \&root; h = h->right) left += h->size; if (!left) {/
    s/other->size < column->size/!column->size || (other->size \&\& &)/'
count empty
expect_equal 'one option shows it' 2 "$(grep -c '' empty.kept/too-many-1.txt)"
says empty '^     1  [01] [01]  '
says empty '^    no solution'

plant duplicates 's/chosen\[depth\] = row->row;/& if (row->up != column \&\& row->right == row \&\& row->up->right == row->up) continue;/'
count duplicates
shrunk duplicates too-few 'a/a/a/'
says duplicates 'it counts 1, but the number of solutions is 2'

cp sample primary
count primary --features=secondary
shrunk primary too-few 'a | b/a/'
expect 'secondary items are tried only on request' count primary

plant last 's/row = column->down; row != column; row = row->down) {/row = column->down; row->down != column; row = row->down) {/'
count last
shrunk last too-few 'a/a/'
grade last --input=matrix --answer=solution
says last 'it finds no solution, but there is one'

plant first 's/other->size < column->size/0/'
expect 'another way to branch is no fault' count first
says first '^first  *pass  *[0-9]*  *no '
count first --require=63
says first 'first: timeout'

plant zero 's/chosen\[depth\] = row->row;/chosen[depth] = row->row - 1;/'
grade zero --input=matrix --answer=solution
says zero 'not-a-solution: it numbers the rows from 0'

# dlx knows every feature; these lose one on the way in.
printf '%s\n' '#!/bin/sh' 'sed "$EDIT" | dlx --jobs=1 --input=dlx --count' >edited
chmod +x edited
all=--features=colours,multiplicities
export EDIT=
expect 'dlx passes with every feature' grade edited $all
EDIT='s/:B/:R/g'
grade edited $all
says edited 'too-many: .*'
expect 'two colours are needed' grep -q ':B' edited.kept/too-many-1.txt
EDIT='1s/[0-9]:\([0-9]\)/\1/g'
grade edited $all
expect_equal 'one option shows a lost minimum' 2 "$(grep -c '' edited.kept/too-few-1.txt)"
expect 'dlx prints a solution that passes' fillit-grade --task=cover --case-time=600 $all \
    --answer=solution --command='{program} --show=numbers {input}' -o out "$BUILD/dlx"

fillit-grade --task=cover --case-time=600 --format=json --command='./counter {program} {input}' \
    last >json
if have python3; then
    expect 'the JSON says what was graded' python3 - <<'PYTHON'
import json
report = json.load(open("json"))
assert (report["format"], report["version"], report["answer"]) == ("cover-grade", 1, "count")
[program] = report["programs"]
assert program["result"] == "fail" and program["fewest"] is None
assert (program["failures"][0]["input"], program["failures"][0]["expected"]) == ("a\na\n", "1\n")
PYTHON
fi
finish
