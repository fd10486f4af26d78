#!/bin/sh
# Builds and installs as a user does, from the tarball: without Check, Autotools or the tools for
# WebAssembly. A clone of the last commit has no other files, and configures without Check too.
#
#     BUILD=$PWD/build SOURCE=$PWD sh tests/manual/release.sh
#
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
# shellcheck source=tests/manual/library.sh
. "$SOURCE/tests/manual/library.sh"
# shellcheck source=tests/manual/installed.sh
. "$SOURCE/tests/manual/installed.sh"
unset MAKEFLAGS MFLAGS SANITIZERS
make=${MAKE:-make}

# Makes a folder of commands that stand in front of Autotools, note that they were run, and fail.
make_missing_tools() {
    mkdir missing
    automake_version=$(sed -n "s/^am__api_version='\(.*\)'/\1/p" tarball/configure)
    for tool in autoconf autoheader autom4te autoreconf libtoolize aclocal automake \
        "aclocal-$automake_version" "automake-$automake_version"; do
        printf '#!/bin/sh\necho %s >>"%s"\nexit 127\n' "$tool" "$scratch/tools-run" >"missing/$tool"
        chmod +x "missing/$tool"
    done
    : >tools-run
}

# run_without_check FOLDER COMMANDS
run_without_check() {
    expect "in the $1: $2" quietly env PKG_CONFIG_LIBDIR="$scratch/none" PKG_CONFIG_PATH='' \
        sh -c "cd $1 && $2"
    expect "the $1 does without Check" grep -q '^checking for Check\.\.\. no' log
}

release=$(fillit --version | tr ' ' -)
expect 'make dist' quietly "$make" -C "$BUILD" dist
expect 'the tarball unpacks' tar -xzf "$BUILD/$release.tar.gz"
mv "$release" tarball || finish
export WASM_CC=false

expect 'git clone' git clone -q "file://$SOURCE" clone
# README.md is a link to README, and the hidden files set up git, CI and the linters.
git -C clone ls-files | grep -v -e '^README.md$' -e '^\.' | while read -r file; do
    [ -f "tarball/$file" ] || echo "$file"
done >left-out
expect_equal 'the files that the tarball lacks' '' "$(cat left-out)"
run_without_check clone 'autoreconf -i && ./configure'

make_missing_tools
PATH=$scratch/missing:$PATH
prefix=$scratch/prefix
run_without_check tarball "./configure --prefix='$prefix' CFLAGS=-O0 && $make -j2 && $make install"
# The installed files must not need the tree that they came from.
mv tarball moved
BUILD=$scratch/moved
check_installed "$prefix"
check_playground "$prefix"
check_python "$prefix"
mv moved tarball
expect 'the tarball uninstalls' quietly "$make" -C tarball uninstall
check_uninstalled "$prefix"
expect_equal 'the Autotools that the tarball ran' '' "$(cat tools-run)"
finish
