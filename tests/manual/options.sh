#!/bin/sh
# --help, the man pages and the bash completion have the same options, with the same values.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
export LC_ALL=C

# One option a line, as in "-o,--output=FILE" and "--trace[=text|json]".
options_in_help() {
    "$1" --help | sed -En 's/^  (-., )?(--[^ ]*).*/\1\2/p' | tr -d ' ' | sort
}

options_in_man_page() {
    sed -En '/^\.It Fl /{
        s/^\.It//
        s/ Fl / -/g
        s/ Op (.*)/ [\1]/
        s/ (Ns|Cm|Ar)//g
        s/ //g
        p
    }' "$SOURCE/docs/man/$1.1" | sort
}

offered() {
    bash "$SOURCE/tests/manual/complete.bash" "$1" | paste -s -d '|' -
}

options_in_completion() {
    for name in $(offered "$1 -" | tr '|' ' '); do
        case $name in
        *=) printf '%s\n' "$name$(offered "$1 $name")" ;;
        *) printf '%s\n' "$name" ;;
        esac
    done | sort
}

# Each form on a line of its own, with files for a file and nothing for a number.
as_completed() {
    sed -E 's/^(.*)\[(=.*)\]$/\1,\1\2/; s/=(FILE|ANSWER)$/=<files>/; s/=DIR$/=<folders>/' |
        sed 's/=[A-Z].*/=/' | tr , '\n' | sort
}

have bash || echo 'Skipped the completion: there is no bash'
for program in fillit dlx gyulhap fillit-grade; do
    options_in_help "$program" >help
    expect "$program --help lists options" grep -qx -- '-h,--help' help
    options_in_man_page "$program" >described
    expect "$program.1 agrees with --help" diff help described
    have bash || continue
    as_completed <help >wanted
    options_in_completion "$program" >completed
    expect "the completion of $program agrees with --help" diff wanted completed
done

while have bash && IFS=';' read -r line wanted; do
    expect_equal "completing '$line'" "$wanted" "$(offered "$line")"
done <<'CASES'
fillit ;<files>
build/fillit --ro;--rotate
fillit --dia;--dialect=|<nospace>
fillit --color=a;auto|always
fillit --color a;auto|always
fillit --without=memo,a;memo,area|memo,all
fillit --verify ;<files>
fillit --jobs ;
fillit -- --;<files>
dlx -o ;<files>
dlx --dump ;<files>
dlx --dump --cou;--count
gyulhap --count;
fillit-grade ;<files>
fillit-grade --keep ;<folders>
fillit-grade --dump;
CASES
finish
