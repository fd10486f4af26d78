#!/bin/sh
# The library exports the functions in symbols.txt, which dlx.h declares and libdlx.3 describes, and
# has no state of its own.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
# shellcheck source=tests/manual/library.sh
. "$SOURCE/tests/manual/library.sh"
export LC_ALL=C
shared=$BUILD/.libs/libdlx.so
static=$BUILD/.libs/libdlx.a

# expect_pinned NAME: the file "found" holds the pinned names.
expect_pinned() {
    sort -u found >sorted
    expect "$1" diff "$SOURCE/tests/manual/symbols.txt" sorted
}

sed -En '/^typedef/d; s/^[a-z][^(]*[ *](dlx_[a-z_]+)\(.*/\1/p' "$SOURCE/src/dlx/dlx.h" >found
expect_pinned 'the functions of dlx.h'
sed -En '/^\.Sh SYNOPSIS/,/^\.Sh DESCRIPTION/s/^\.F[no] ([a-z_]+).*/\1/p' \
    "$SOURCE/docs/man/libdlx.3" >found
expect_pinned 'the synopsis of libdlx.3'
sed -En '/^\.Sh DESCRIPTION/,$p' "$SOURCE/docs/man/libdlx.3" | grep -Eo 'Fn dlx_[a-z_]+' |
    cut -c 4- >found
expect_pinned 'the description in libdlx.3'

if is_instrumented || [ "$(uname)" != Linux ]; then
    echo 'Skipped the built libraries: that needs Linux, and no sanitizers or coverage'
    finish
fi

if [ -f "$shared" ]; then
    # Some linkers add names of their own.
    nm -D --defined-only "$shared" |
        awk '$3 !~ /^(_init|_fini|_edata|_end|__bss_start)$/ { print $3 }' >found
    expect_pinned 'the exports of the shared library'
fi
if [ -f "$static" ]; then
    nm -g --defined-only "$static" | awk 'NF == 3 { print $3 }' >globals
    expect 'the static library has symbols' grep -qx dlx_solve globals
    expect_equal 'global symbols without dlx_' '' "$(grep -v '^dlx_' globals)"
    # Constant tables of pointers lie in .data.rel.ro, which only the loader writes.
    expect_equal 'writable data' '' "$(nm -f sysv --defined-only "$static" |
        awk -F '|' '$3 ~ /[BbCDdGgSs]/ && $7 !~ /\.rel\.ro/ { print $1 }')"
fi
finish
