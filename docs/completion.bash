# shellcheck shell=bash
# Bash completion for fillit, dlx, gyulhap and fillit-grade. It needs no other package, and works in
# bash 3.2.

# A program's options. After '=' come the words that one takes, or FILE or DIR, or nothing for
# anything else.
_fillit_options() {
    echo -h -o --help --version --output=FILE --seed=
    case $1 in
    fillit)
        echo --dialect=default,42,01 --pieces= --any-shape --rotate --flip --board= \
            --board-file=FILE --leave= --leftovers --unique --unique=moves,mirror --explain \
            --grid=square,hex,triangle,balls --most --frequencies --force= --forbid= --remaining \
            --remaining=only,why --textbook --verify=FILE --generate= --model=shapes,pieces \
            --core --no-order --format=text,json,html,svg,outline --color=auto,always,never
        ;;
    dlx)
        echo --input=auto,dlx,matrix,sets,orlib --costs= --first --cheapest --estimate \
            --explain --core --force= \
            --forbid= --part= --format=text,json,html,grid --show=items,labels,numbers \
            --frequencies --verify=FILE --remaining --remaining=only,why --textbook
        ;;
    gyulhap) echo --generate --generate= --verbose --format=text,json,html ;;
    fillit-grade)
        echo --dialect=42,01 --case-time= --require= --keep=DIR --write=DIR --jobs= \
            --task=fillit,cover --input=dlx,matrix --answer=count,solution --command= --build= \
            --features=secondary,colours,multiplicities --build-time= --audit-time= \
            --format=text,json,csv
        return
        ;;
    esac
    echo --dump --dump=dlx,table,csv,json,svg,cnf,lp --unmarked --trace --trace=text,json,svg \
        --trace-depth=
    [[ $1 == gyulhap ]] ||
        echo --count --all --limit= --any-order --sample= --branch=fewest,first,most,random \
            --engine=auto,links,bits,restarts,clauses,sweep,tiling,fill --jobs= --memory= \
            --timeout= --stats --without=area,weights,residues,memo,learning,vectors,all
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
    if [[ $1 == *=DIR ]]; then
        compopt +o default -o dirnames 2>/dev/null
        return 0
    fi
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

complete -o default -F _fillit_complete fillit dlx gyulhap fillit-grade
