#!/bin/sh
# Behind `make fuzz`: builds each tests/fuzz/fuzz_NAME.c with libFuzzer, ASan and UBSan, and runs it
# from the inputs in tests/fuzz/seeds/NAME. Everything is written to $BUILD/fuzz.
#   FUZZ_SECONDS  how long each harness runs (60), going on from what earlier runs found
#   FUZZ_RUNS     instead, how many inputs each tries, from the seeds alone and a fixed random seed
#   FUZZ_ONLY     the names of the harnesses to run (all)
#   FUZZ_CC       the compiler (clang)
set -eu
: "${BUILD:?the build folder}" "${SOURCE:?the source folder}"
mkdir -p "$BUILD/fuzz"
cd "$BUILD/fuzz"

compile() {
    "${FUZZ_CC:-clang}" -std=c11 -g -O1 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -DHAVE_CONFIG_H \
        -I"$SOURCE/src" -I"$SOURCE/tests" -I"$BUILD" -pthread -DFOR_FUZZING \
        -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all "$@"
}

# is_stale PRODUCT SOURCE_FILE: whether the source, or any header, is newer than the product.
is_stale() {
    [ ! -f "$1" ] || [ -n "$(find "$2" "$BUILD/explorer.inc" -newer "$1")" ] ||
        [ -n "$(find "$SOURCE/src" "$SOURCE/tests" -name '*.h' -newer "$1")" ]
}

# Leaves the objects in "$@", so that those of deleted sources are not linked.
set --
for file in "$SOURCE"/src/*/*.c "$SOURCE"/src/*/*/*.c "$SOURCE"/src/*/*/*/*.c \
    "$SOURCE"/src/*/*/*/*/*.c "$SOURCE"/tests/support/*.c "$SOURCE"/tests/fuzz/*.c; do
    [ -f "$file" ] || continue
    case $file in "$SOURCE"/src/cli/* | "$SOURCE"/tests/fuzz/fuzz_*) continue ;; esac
    object=$(echo "${file#"$SOURCE"/}" | tr / -).o
    if is_stale "$object" "$file"; then compile -c -o "$object" "$file"; fi
    set -- "$@" "$object"
done
rm -f project.a
ar crs project.a "$@"

passed=0
failed=0
for file in "$SOURCE"/tests/fuzz/fuzz_*.c; do
    name=$(basename "$file" .c)
    name=${name#fuzz_}
    case " ${FUZZ_ONLY:-$name} " in *" $name "*) ;; *) continue ;; esac
    compile -o "fuzz_$name" "$file" project.a
    if [ -n "${FUZZ_RUNS:-}" ]; then
        corpus=short-corpus/$name
        rm -rf "$corpus"
        set -- -runs="$FUZZ_RUNS" -seed=1 "$corpus"
    else
        corpus=corpus/$name
        set -- -max_total_time="${FUZZ_SECONDS:-60}" "$corpus"
    fi
    mkdir -p "$corpus"
    seeds=$SOURCE/tests/fuzz/seeds/$name
    if [ -d "$seeds" ]; then set -- "$@" "$seeds"; fi
    if "./fuzz_$name" -max_len=2048 -timeout=60 -artifact_prefix="$BUILD/fuzz/$name-" "$@" \
        >"$name.log" 2>&1; then
        passed=$((passed + 1))
        printf '%s: %s\n' "$name" "$(grep '^Done' "$name.log")"
    else
        failed=$((failed + 1))
        printf 'FAIL: %s\n' "$name"
        grep -v '^#[0-9]' "$name.log" | tail -n 60
    fi
done
printf '%d passed, %d failed\n' "$passed" "$failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
