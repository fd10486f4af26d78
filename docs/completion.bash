# shellcheck shell=bash
# Bash completion for fillit, dlx and gyulhap. It needs no other package, and works in bash 3.2.

# A program's options. After '=' come the words that one takes, or FILE, or nothing for a number.
_fillit_options() {
    echo -h -o --help --version --output=FILE --dump --dump=dlx,table,csv,json,svg \
        --trace --trace=text,json
    case $1 in
    fillit)
        echo --dialect=default,42,01 --pieces= --any-shape --rotate --flip --board= \
            --board-file=FILE --unique --explain --verify=FILE --any-order --generate= --seed= \
            --model=shapes,pieces --no-order --format=text,json,html,svg --color=auto,always,never
        ;;
    dlx) echo --input=auto,dlx,matrix --first --part= --format=text,json,html ;;
    gyulhap) echo --verbose --format=text,json,html ;;
    esac
    [[ $1 == gyulhap ]] ||
        echo --count --all --limit= --branch=fewest,first --engine=auto,links,bits --jobs= \
            --without=area,weights,residues,memo,learning,vectors,all --memory= --timeout= --stats
}

# _fillit_offer TYPED PREFIX WORD...: offers the words that start as typed, and no file names.
_fillit_offer() {
    local typed=$1 prefix=$2 word
    shift 2
    for word; do
        [[ $word != "$typed"* ]] || COMPREPLY+=("$prefix$word")
    done
    compopt +o default 2>/dev/null
    [[ ${#COMPREPLY[@]} != 1 || ${COMPREPLY[0]} != *= ]] || compopt -o nospace 2>/dev/null
}

# _fillit_value OPTION=WORDS TYPED PREFIX
_fillit_value() {
    local typed=$2 prefix=$3 words
    [[ $1 != *=FILE ]] || return 0
    if [[ $1 == --without=* && $typed == *,* ]]; then
        prefix+=${typed%,*},
        typed=${typed##*,}
    fi
    IFS=, read -ra words <<<"${1#*=}"
    _fillit_offer "$typed" "$prefix" "${words[@]}"
}

# Bash splits COMP_WORDS at '=', so the words are taken from the line. Where this offers nothing,
# bash offers file names.
_fillit_complete() {
    local IFS=$' \t\n' line=${COMP_LINE:0:COMP_POINT} before option options names=() prefix=
    local word=${line##*[[:space:]]}
    COMPREPLY=()
    [[ $line != *' -- '* ]] || return 0
    read -ra before <<<"${line%"$word"}"
    local previous=${before[${#before[@]} - 1]}
    options=$(_fillit_options "${1##*/}")
    # An option that can stand alone takes its value only after '='.
    [[ " $options " != *[[:space:]]"$previous"[[:space:]]* ]] || previous=
    [[ $COMP_WORDBREAKS == *=* ]] || prefix=${word%%=*}=
    for option in $options; do
        if [[ $option == "$previous"=* ]]; then
            _fillit_value "$option" "$word" ''
            return 0
        elif [[ $word == *=* && $option == "${word%%=*}"=* ]]; then
            _fillit_value "$option" "${word#*=}" "$prefix"
            return 0
        fi
        names+=("${option/=*/=}")
    done
    [[ $word != -* ]] || _fillit_offer "$word" '' "${names[@]}"
    return 0
}

complete -o default -F _fillit_complete fillit dlx gyulhap
