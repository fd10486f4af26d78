#!/bin/sh
# Builds and installs as a user does, without Check or the tools for WebAssembly: from the tarball,
# without Autotools either, and from a clone of the last commit.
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

# build_and_check FOLDER FIRST_STEP
build_and_check() {
    prefix=$scratch/$1-prefix
    expect "the $1 builds and installs" quietly env PKG_CONFIG_LIBDIR="$scratch/none" \
        PKG_CONFIG_PATH='' sh -c "cd $1 && $2 && ./configure --prefix='$prefix' CFLAGS=-O0 &&
        $make -j2 && $make install"
    expect "the $1 builds without Check" grep -q '^checking for Check\.\.\. no' log
    # The installed files must not need the tree that they came from.
    mv "$1" "$1-moved"
    BUILD=$scratch/$1-moved
    check_installed "$prefix"
    [ "$1" != tarball ] || check_playground "$prefix"
    mv "$1-moved" "$1"
    expect "the $1 uninstalls" quietly "$make" -C "$1" uninstall
    check_uninstalled "$prefix"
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
build_and_check clone 'autoreconf -i'

make_missing_tools
PATH=$scratch/missing:$PATH
build_and_check tarball true
expect_equal 'the Autotools that the tarball ran' '' "$(cat tools-run)"
finish
