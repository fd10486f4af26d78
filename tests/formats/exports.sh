#!/bin/sh
# Solvers that we did not write, CaDiCaL, GLPK and cbc, agree with what --dump=cnf and --dump=lp say.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
export LC_ALL=C

if ! have cadical || ! have glpsol; then
    [ "${REQUIRE_SOLVERS:-}" = 1 ] || skip_all 'this needs cadical and glpsol'
    fail 'REQUIRE_SOLVERS is set, but cadical or glpsol is missing'
    finish
fi

MOST_MODELS=12

# count_models: of the formula on stdin, over all its variables, up to MOST_MODELS. The options of
# the last model are left in `chosen`, if they are numbered up to $options.
count_models() {
    cat >formula
    : >excluded
    models=0
    while [ "$models" -lt "$MOST_MODELS" ]; do
        { awk -v more="$models" '$1 == "p" { $4 += more } { print }' formula && cat excluded; } |
            cadical -q >model
        case $? in 10) ;; 20) break ;; *) echo 'not a formula' && return ;; esac
        models=$((models + 1))
        awk '$1 == "v" { for (k = 2; k <= NF; k++) printf "%d ", -$k } END { print "" }' model >>excluded
        awk -v last="$options" '$1 == "v" { for (k = 2; k <= NF; k++) if ($k > 0 && $k <= last) print $k }' \
            model >chosen
    done
    echo "$models"
}

# least_cost: of the integer program on stdin, or "none".
least_cost() {
    cat >program
    glpsol --lp program -w result >said || { echo 'not a program' && return; }
    awk '$1 == "s" { print $5 == "o" ? $6 + 0 : $5 == "n" ? "none" : "unknown" }' result
}

our_least_cost() {
    dlx --cheapest "$@" 2>/dev/null | awk '$1 == "|" { cost = $3 } END { print NR ? cost : "none" }'
}

our_count() {
    dlx --count "$@" 2>/dev/null | awk -v most="$MOST_MODELS" '{ print $1 < most ? $1 : most }'
}

solvable=0 seed=0
while [ $((seed += 1)) -le 80 ]; do
    awk -v seed="$seed" -f "$SOURCE/tests/formats/random_problem.awk" >problem
    options=$(($(wc -l <problem) - 1))
    set -- problem
    [ $((seed % 4)) -ne 0 ] || [ "$options" -lt 3 ] || set -- problem --force=2 --forbid=3
    count=$(our_count "$@")
    expect_equal "the models of problem $seed" "$count" "$(dlx --dump=cnf "$@" | count_models)"
    expect_equal "the least cost of problem $seed" "$(our_least_cost "$@")" \
        "$(dlx --dump=lp "$@" | least_cost)"
    [ "$count" != 0 ] || continue
    solvable=$((solvable + 1))
    expect "a model of problem $seed is a solution" \
        grep -qx "$(xargs <chosen)" <<LIST
$(dlx --all --show=numbers problem | awk 'NF { line = line gap $1; gap = " "; next } { print line; line = gap = "" } END { print line }')
LIST
done
expect "some problems have a solution, and some none ($solvable of 80)" \
    test $((solvable >= 20 && solvable <= 60)) = 1

# The other two programs, and a "no" from fillit.
options=0
expect_equal 'haps' 5 "$(gyulhap --dump=cnf "$SOURCE/samples/board.txt" | count_models)"
expect_equal 'a hap' 0 "$(gyulhap --dump=lp "$SOURCE/samples/board.txt" | least_cost)"
for case in '3 0 none' '4x3 6 0'; do
    # shellcheck disable=SC2086 # three words
    set -- $case
    for model in pieces shapes; do
        dump="fillit --board=$1 --model=$model $SOURCE/samples/two.txt"
        expect_equal "$dump --dump=cnf" "$2" "$($dump --dump=cnf | count_models)"
        expect_equal "$dump --dump=lp" "$3" "$($dump --dump=lp | least_cost)"
    done
done

# Names are only in comments, where they can do no harm.
printf '\\ End p 0\033 caf\351 | x\n\\ End p 0\033 caf\351 x:\\\n\\ x:\\\n' >odd
expect_equal 'odd names in a formula' 1 "$(dlx --dump=cnf odd | count_models)"
expect_equal 'odd names in a program' 0 "$(dlx --dump=lp odd | least_cost)"

# Long labels, names, colours and options make no long line, which cbc would misread.
for length in 1000 1010 1020 3000; do
    awk -v n="$length" 'BEGIN {
        while (length(long) < n) long = long "w"
        print "a" long " b | x"
        print "a" long " x:" long " |3"; print "b x:" long " |4"; print "a" long " b |9"
    }' | dlx --dump=lp >long.lp
    expect_equal "long lines for names of $length" 0 "$(awk 'length > 255' long.lp | grep -c .)"
    if have cbc || [ "${REQUIRE_SOLVERS:-}" = 1 ]; then
        expect_equal "cbc's optimum for names of $length" 7 \
            "$(cbc long.lp solve | awk '/^Objective value/ { print $3 + 0 }')"
    fi
done

# Ten times the options take about ten times the lines, with a wide bound and with many colours.
for format in cnf lp; do
    for options in 200 2000; do
        awk -v n="$options" 'BEGIN { print "a 2:5|b | x"; while (n-- > 0) print "a b x:" n % 97 }' |
            dlx --dump="$format" | wc -l
    done | xargs >lines
    read -r few many <lines
    expect "--dump=$format grows linearly: $few, $many" test $((many > 5 * few && many < 11 * few)) = 1
done
finish
