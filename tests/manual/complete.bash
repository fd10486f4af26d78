# shellcheck shell=bash
# complete.bash LINE: prints what the completion offers at the end of the line, a word a line.
# "<files>" and "<folders>" stand for bash's own lists of those, and "<nospace>" for a word left open.
# shellcheck source=docs/completion.bash
. "$SOURCE/docs/completion.bash"
program=${1%% *}
registration=$(complete -p "${program##*/}") || exit
files=false folders=false nospace=false
[[ $registration != *'-o default'* ]] || files=true

# The real one works only while a user is typing.
# shellcheck disable=SC2317,SC2329
compopt() {
    case $* in
    '+o default') files=false ;;
    '+o default -o dirnames') files=false folders=true ;;
    '-o nospace') nospace=true ;;
    esac
}

function=${registration#*-F }
COMP_LINE=$1 COMP_POINT=${#1} COMP_WORDBREAKS=$' \t\n"\'><=;|&(:'
"${function%% *}" "$program"
if ((${#COMPREPLY[@]})); then
    printf '%s\n' "${COMPREPLY[@]}"
elif $files; then
    echo '<files>'
elif $folders; then
    echo '<folders>'
fi
if $nospace; then echo '<nospace>'; fi
