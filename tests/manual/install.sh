#!/bin/sh
# This build installs to a prefix and under a DESTDIR, works there, and uninstalls.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
# shellcheck source=tests/manual/library.sh
. "$SOURCE/tests/manual/library.sh"
# shellcheck source=tests/manual/installed.sh
. "$SOURCE/tests/manual/installed.sh"
unset MAKEFLAGS MFLAGS

# make_in DESTDIR PREFIX TARGET. Every folder is named, since configure may have been given one that
# lies outside the prefix.
# shellcheck disable=SC2317,SC2329 # called through expect
make_in() {
    quietly "${MAKE:-make}" -C "$BUILD" "$3" DESTDIR="$1" prefix="$2" exec_prefix="$2" \
        bindir="$2/bin" libdir="$2/lib" includedir="$2/include" datarootdir="$2/share" \
        datadir="$2/share" mandir="$2/share/man" docdir="$2/share/doc/fillit" \
        pythondir="$2/lib/python"
}

# The tarball has it ready, and otherwise it takes the tools for WebAssembly.
has_playground() {
    [ -f "$SOURCE/docs/playground.html" ] || sh "$SOURCE/src/page/playground/compile.sh" --probe
}

prefix=$scratch/prefix
for destdir in "$scratch/stage" ''; do
    expect "make install DESTDIR=$destdir" make_in "$destdir" "$prefix" install
    [ -z "$destdir" ] || expect 'nothing is written outside DESTDIR' test ! -e "$prefix"
    if [ -z "$destdir" ]; then
        check_installed "$prefix"
        check_python "$prefix"
    else
        check_installed "$destdir$prefix" --define-variable=libdir="$destdir$prefix/lib" \
            --define-variable=includedir="$destdir$prefix/include"
    fi
    ! has_playground || check_playground "$destdir$prefix"
    expect "make uninstall DESTDIR=$destdir" make_in "$destdir" "$prefix" uninstall
    check_uninstalled "${destdir:-$prefix}"
done
finish
