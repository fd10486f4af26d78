# shellcheck shell=sh
# Checks of an installed tree, for install.sh and release.sh. Source it after library.sh.

# quietly COMMAND...: keeps its output in the file "log", and shows that only if it fails.
quietly() {
    "$@" >log 2>&1 && return
    cat log
    return 1
}

# check_files ROOT
check_files() {
    for file in "$SOURCE"/samples/* "$SOURCE"/docs/*.md "$SOURCE"/docs/*.png \
        "$SOURCE"/docs/*.svg "$SOURCE"/docs/man/*.[1-9]; do
        [ -f "$file" ] || continue
        case $file in
        "$SOURCE"/samples/*) folder=fillit/samples ;;
        *.[1-9]) folder=man/man${file##*.} ;;
        *) folder=doc/fillit ;;
        esac
        expect "$file is installed" cmp "$file" "$1/share/$folder/${file##*/}"
    done
    for program in fillit dlx gyulhap fillit-grade; do
        expect "the completion of $program is installed" \
            cmp "$SOURCE/docs/completion.bash" "$1/share/bash-completion/completions/$program"
    done
}

# check_program ROOT PROGRAM SAMPLE ANSWER: the answer's lines are joined with '/'.
check_program() {
    sample=$1/share/fillit/samples/$3
    expect_equal "the installed $2" "$4" "$("$1/bin/$2" "$sample" | paste -s -d / -)"
    rm -f page.html
    expect "the installed $2 writes a page" "$1/bin/$2" --format=html -o page.html "$sample"
    expect "the page of $2 holds the search" grep -q '"event":"solution"' page.html
    expect "the page of $2 is whole" grep -q '</html>' page.html
}

# check_linking ROOT COMPILER SUFFIX [PKG_CONFIG_OPTION]...
check_linking() {
    lib=$1/lib compiler=$2 example=example.$3
    cp "$1/share/fillit/samples/example.c" "$example"
    shift 3
    if is_instrumented || ! have pkg-config || ! have "${compiler%% *}"; then
        echo "Skipped $example: it needs pkg-config, $compiler, and no sanitizers or coverage"
        return
    fi
    rm -f shared static
    flags=$(PKG_CONFIG_LIBDIR=$lib/pkgconfig PKG_CONFIG_PATH='' pkg-config "$@" --cflags --libs dlx)
    # shellcheck disable=SC2086 # the compiler and the flags are lists of words
    expect "$example builds" $compiler -Wall -Wextra -Werror "$example" $flags -o shared
    check_example "$example, shared" env LD_LIBRARY_PATH="$lib" DYLD_LIBRARY_PATH="$lib" ./shared

    [ -f "$BUILD/.libs/libdlx.a" ] || return 0 # configured with --disable-static
    # Naming the archive works on systems that have no static C library, too.
    flags=$(PKG_CONFIG_LIBDIR=$lib/pkgconfig PKG_CONFIG_PATH='' \
        pkg-config "$@" --static --cflags --libs dlx | sed "s|-ldlx|$lib/libdlx.a|")
    # shellcheck disable=SC2086
    expect "$example builds statically" $compiler "$example" $flags -o static
    check_example "$example, static" ./static
}

# check_installed ROOT [PKG_CONFIG_OPTION]...
check_installed() {
    root=$1
    shift
    check_files "$root"
    check_program "$root" fillit eight.txt 'ABBBB./ACCCEE/AFFCEE/A.FFGG/HHHDDG/.HDD.G'
    check_program "$root" dlx toy.dlx 'a b/c d e'
    check_program "$root" gyulhap board.txt '5 haps:/1 2 3/1 4 5/1 6 7/3 5 8/3 7 9'
    expect 'the installed fillit-grade passes the installed fillit' \
        quietly "$root/bin/fillit-grade" --case-time=60 "$root/bin/fillit"
    for library in "$BUILD"/.libs/libdlx.so* "$BUILD"/.libs/libdlx*.dylib; do
        [ ! -f "$library" ] || expect "$library is installed" test -f "$root/lib/${library##*/}"
    done
    check_linking "$root" "${CC:-cc}" c "$@"
    check_linking "$root" "${CXX:-c++}" cpp "$@"
}

# check_python PREFIX
check_python() {
    python_can_load || { echo 'Skipped the Python package' && return; }
    package=$(find "$1" -type d -name libdlx)
    expect 'the Python package is marked as typed' test -f "$package/py.typed"
    expect 'it loads the installed library' grep -qF "$1/lib/" "$package/library.txt"
    PYTHONPATH=${package%/*}
    export PYTHONPATH
    check_python_example "$1/share/fillit/samples/example.py"
}

# check_playground ROOT
check_playground() {
    expect 'the playground is installed' grep -q '</html>' "$1/share/doc/fillit/playground.html"
}

# check_uninstalled FOLDER
check_uninstalled() {
    expect_equal "what make uninstall leaves in $1" '' \
        "$(cd "$1" && find . ! -type d -o -name fillit)"
}
