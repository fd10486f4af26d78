# shellcheck shell=sh
# Inputs that are too long to write out in a case. Each function prints one.

# pieces LETTERS: a tetromino for each letter, a to s, in the order of this table.
pieces() {
    awk -v letters="$1" 'BEGIN {
        split("#### #/#/#/# ##/## ###/.#. .#./### #./##/#. .#/##/.# .##/##. #./##/.# ##./.## " \
              ".#/##/#. #./#./## ###/#.. ##/.#/.# ..#/### .#/.#/## #../### ##/#./#. ###/..#",
              shapes, " ")
        for (k = 1; k <= length(letters); k++) {
            split(shapes[index("abcdefghijklmnopqrs", substr(letters, k, 1))], rows, "/")
            if (k > 1) print ""
            for (row = 1; row <= 4; row++) print substr(rows[row] "....", 1, 4)
        }
    }'
}

# repeat N TEXT: with no newline at the end. TEXT may hold \n.
repeat() {
    awk -v n="$1" -v text="$2" 'BEGIN { while (n-- > 0) printf "%s", text }'
}

# bytes N CHARACTER: quicker than repeat.
bytes() {
    head -c "$1" /dev/zero | tr '\0' "$2"
}

# names N: x1 to xN, on one line.
names() {
    awk -v n="$1" 'BEGIN { for (k = 1; k <= n; k++) printf "x%d%s", k, (k < n ? " " : "\n") }'
}

queens() {
    awk -v n="$1" 'BEGIN {
        for (k = 0; k < n; k++) printf "r%d c%d ", k, k
        printf "|"
        for (k = 0; k < 2 * n - 1; k++) printf " a%d b%d", k, k
        print ""
        for (r = 0; r < n; r++)
            for (c = 0; c < n; c++) print "r" r, "c" c, "a" (r + c), "b" (r - c + n - 1)
    }'
}

# dominoes N: the tilings of an N by N board.
dominoes() {
    names $(($1 * $1))
    awk -v n="$1" 'BEGIN {
        for (k = 1; k <= n * n; k++) {
            if (k % n) print "x" k, "x" (k + 1)
            if (k + n <= n * n) print "x" k, "x" (k + n)
        }
    }'
}

# pigeons N: N pigeons and a hole too few, which only a very long search can refute.
pigeons() {
    awk -v n="$1" 'BEGIN {
        for (k = 1; k <= n; k++) printf "p%d ", k
        printf "|"
        for (k = 1; k < n; k++) printf " h%d", k
        print ""
        for (p = 1; p <= n; p++) for (h = 1; h < n; h++) print "p" p, "h" h
    }'
}

# chain N: N forced moves, each of which forces the next. The chain starts at the last item, so a
# solver that scans the items for the shortest list takes quadratic time. Each wrong option, which
# clashes with the move before it, is listed ahead of the right one.
chain() {
    awk -v n="$1" 'BEGIN {
        for (k = 1; k <= n; k++) printf "x%d ", k
        printf "|"
        for (k = 1; k <= n; k++) printf " s%d", k
        print ""
        for (k = 1; k <= n; k++) {
            if (k < n) print "x" k, "s" (k + 1)
            print "x" k, "s" k
        }
    }'
}

# pictures COLOURS SHAPES BACKGROUNDS: every combination of the words in three lists.
pictures() {
    for colour in $1; do
        for shape in $2; do
            for background in $3; do echo "$colour $shape $background"; done
        done
    done
}

# shellcheck disable=SC2034 # The cases use it.
ways_to_save='clean crlf cr mixed bom utf16le utf16be unended spaces blanks'

# saved_as WAY: ASCII text from stdin, as some editor might save it.
saved_as() {
    case $1 in
    clean) cat ;;
    crlf) awk '{ printf "%s\r\n", $0 }' ;;
    cr) tr '\n' '\r' ;;
    mixed) awk '{ printf "%s%s", $0, (NR % 3 == 0 ? "\n" : NR % 3 == 1 ? "\r" : "\r\n") }' ;;
    bom) printf '\357\273\277' && cat ;;
    utf16le) printf '\377\376' && awk '{ gsub(/./, "&~"); printf "%s\r~\n~", $0 }' | tr '~' '\0' ;;
    utf16be) printf '\376\377' && awk '{ gsub(/./, "~&"); printf "%s~\r~\n", $0 }' | tr '~' '\0' ;;
    unended) printf '%s' "$(cat)" ;;
    spaces) awk '{ print " \t" $0 "\t " }' ;;
    blanks) awk 'NR == 1 || $0 == "" { print "" } { print } END { print "" }' ;;
    esac
}
