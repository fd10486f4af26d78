#!/bin/sh
# compile.sh SOURCE_FOLDER 'SHARED_FILE...' 'PROGRAM=FILE...'...: compiles each program to
#     WebAssembly, and writes it as an element of the page. Run it in the build folder.
# compile.sh --probe: succeeds if the tools are installed.
set -eu
objects=$(mktemp -d)
trap 'rm -rf "$objects"' EXIT
trap 'exit 1' HUP INT TERM

# WASM_CC may hold flags too, such as a --sysroot.
wasm_cc() {
    ${WASM_CC:-clang} --target=wasm32-wasi "$@"
}

if [ "$1" = --probe ]; then
    printf '#include <stdio.h>\nint main(void) { return puts(""); }\n' >"$objects/probe.c"
    wasm_cc "$objects/probe.c" -o "$objects/probe.wasm" >/dev/null 2>&1
    exit
fi

source=$1
posix=$source/src/cli/playground/posix
# The rest of config.h describes this machine, and not WebAssembly.
grep '^#define PACKAGE' config.h >"$objects/config.h"

# compile FOLDER FILE...
compile() {
    folder=$objects/$1
    shift
    mkdir "$folder"
    for file in "$@"; do
        case $file in *.c) ;; *) continue ;; esac
        wasm_cc -std=c11 -O2 -ffp-contract=off -Werror=implicit-function-declaration \
            -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_PROCESS_CLOCKS \
            -D_XOPEN_SOURCE=700 -I"$objects" -I. -I"$source/src" -I"$posix" \
            -include "$posix/missing.h" -c "$source/$file" -o "$folder/$(echo "$file" | tr / -).o"
    done
}

# shellcheck disable=SC2086 # It is a list of files.
compile library $2
shift 2
for program in "$@"; do
    name=${program%%=*}
    # shellcheck disable=SC2086 # Likewise.
    compile "$name" ${program#*=}
    # With the stack first in memory, an overflow stops the program and cannot overwrite its data.
    wasm_cc "$objects/$name"/*.o "$objects"/library/*.o -o "$objects/$name.wasm" \
        -lwasi-emulated-signal -lwasi-emulated-mman \
        -Wl,--strip-all,--stack-first,-z,stack-size=$((2 << 20)),--max-memory=$((1 << 30))
    gzip -9 -n "$objects/$name.wasm"
    echo "<script type=\"text/plain\" id=\"$name.wasm.gz\">"
    base64 <"$objects/$name.wasm.gz"
    echo '</script>'
done
