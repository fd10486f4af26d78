#!/bin/sh
# compile.sh SOURCE_FOLDER 'SHARED_FILE...' 'PROGRAM=FILE...'...: writes wasm/Makefile in the build
#     folder. It compiles each program to WebAssembly, as an element of the page in wasm/PROGRAM.inc.
# compile.sh --probe: succeeds if the tools are installed.
set -eu
# WASM_CC may hold flags too, such as a --sysroot.
cc="${WASM_CC:-clang} --target=wasm32-wasi"

if [ "$1" = --probe ]; then
    probe=$(mktemp -d)
    trap 'rm -rf "$probe"' EXIT
    trap 'exit 1' HUP INT TERM
    printf '#include <stdio.h>\nint main(void) { return puts(""); }\n' >"$probe/probe.c"
    $cc "$probe/probe.c" -o "$probe/probe.wasm" >/dev/null 2>&1
    exit
fi

source=$1
posix=$source/src/cli/playground/posix
flags="-std=c11 -O2 -ffp-contract=off -Werror=implicit-function-declaration -MMD -MP \
-D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_PROCESS_CLOCKS -D_XOPEN_SOURCE=700 \
-Iwasm -I. -I$source/src -I$posix -include $posix/missing.h"
# With the stack first in memory, an overflow stops the program and cannot overwrite its data.
link_flags="-lwasi-emulated-signal -lwasi-emulated-mman \
-Wl,--strip-all,--stack-first,-z,stack-size=$((2 << 20)),--max-memory=$((1 << 30))"

# update FILE: from standard input. A file that would not change keeps its date.
update() {
    cat >"$1.$$"
    if cmp -s "$1.$$" "$1"; then rm "$1.$$"; else mv -f "$1.$$" "$1"; fi
}

# compile_rules NAME FILE...: a rule for each C file, and their objects in the variable NAME.
compile_rules() {
    variable=$1
    shift
    printf '%s\n' "$@" | awk -v variable="$variable" -v source="$source" '/\.c$/ {
        stem = substr($0, 1, length($0) - 2)
        gsub("/", "-", stem)
        printf "%s += wasm/%s.o\n-include wasm/%s.d\n", variable, stem, stem
        printf "wasm/%s.o: %s/%s wasm/config.h\n", stem, source, $0
        printf "\t@$(compile) -c %s/%s -o $@\n", source, $0
    }'
}

# link_rule PROGRAM
link_rule() {
    cat <<END
all: wasm/$1.inc
wasm/$1.inc: \$($1) \$(library) wasm/Makefile
	@$cc \$($1) \$(library) $link_flags -o wasm/$1.wasm
	@{ echo '<script type="text/plain" id="$1.wasm.gz">'; gzip -9 -n <wasm/$1.wasm | base64; \\
	    echo '</script>'; } >\$@.\$\$\$\$ && mv -f \$@.\$\$\$\$ \$@
END
}

mkdir -p wasm
# The rest of config.h describes this machine, and not WebAssembly. The flags are noted there so
# that a change to them compiles everything again.
{
    echo "// $cc $flags"
    grep '^#define PACKAGE' config.h
} | update wasm/config.h
library=$2
shift 2
# shellcheck disable=SC2086 # These are lists of files.
{
    printf 'all:\ncompile = %s\n' "$cc $flags"
    compile_rules library $library
    for program in "$@"; do
        compile_rules "${program%%=*}" ${program#*=}
        link_rule "${program%%=*}"
    done
} | update wasm/Makefile
