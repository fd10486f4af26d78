#!/bin/sh
# assemble.sh PROGRAMS SOURCE_FOLDER FILE...: writes the playground as one page. What each file is
# for follows from its name; scripts are joined in the order given.
set -eu
programs=$(cat "$1")
cd "$2"
shift 2

# join_files PATTERN FILE...
join_files() {
    pattern=$1
    shift
    for file in "$@"; do
        # shellcheck disable=SC2254 # It is a pattern.
        case $file in $pattern) cat "$file" ;; esac
    done
}

join_files '*.html' "$@" | sed '/<!-- styles -->/,$d'
echo '<style>'
join_files '*.css' "$@"
echo '</style>'
join_files '*.html' "$@" | sed '1,/<!-- styles -->/d; /<!-- scripts -->/,$d'
for file in "$@"; do
    case $file in
    samples/*.txt | samples/*.dlx | samples/*.csv)
        echo "<script type=\"text/plain\" id=\"$file\">$(base64 <"$file")</script>"
        ;;
    */lessons/*.json)
        echo "<script type=\"text/plain\" data-lesson=\"$(basename "$file" .json)\">"
        base64 <"$file"
        echo '</script>'
        ;;
    esac
done
printf '%s\n' "$programs"
echo '<script type="text/plain" id="worker">'
join_files '*/worker/*.js' "$@"
echo '</script>'
echo '<script type="module">'
for file in "$@"; do
    case $file in */worker/*) ;; *.js) cat "$file" ;; esac
done
echo '</script>'
join_files '*.html' "$@" | sed '1,/<!-- scripts -->/d'
