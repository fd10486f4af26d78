#!/bin/sh
# Behind `make fuzz`: builds each tests/fuzz/fuzz_NAME.c with libFuzzer, ASan and UBSan, and runs it
# from the inputs in tests/fuzz/seeds/NAME. Everything is written to $BUILD/fuzz.
#   FUZZ_SECONDS  how long each harness runs (60), going on from what earlier runs found
#   FUZZ_RUNS     instead, how many inputs each tries, from the seeds alone and a fixed random seed
#   FUZZ_ONLY     the names of the harnesses to run (all)
#   FUZZ_CC       the compiler (clang)
#   FUZZ_BUILD    a build folder to take the libraries from, made with sanitizers and coverage
set -eu
: "${BUILD:?the build folder}" "${SOURCE:?the source folder}"
mkdir -p "$BUILD/fuzz"
cd "$BUILD/fuzz"

# The libraries come from a build of their own, which later runs only bring up to date.
if [ -z "${FUZZ_BUILD:-}" ]; then
    FUZZ_BUILD=$BUILD/fuzz/build
    mkdir -p build
    [ -f build/Makefile ] || (cd build && "$SOURCE/configure" --quiet --disable-shared \
        --enable-sanitizers CC="${FUZZ_CC:-clang}" CFLAGS='-O1 -g -fsanitize=fuzzer-no-link')
    "${MAKE:-make}" -s -C build tests/libsupport.a libpuzzles.a libengine.la
fi

compile() {
    "${FUZZ_CC:-clang}" -std=c11 -g -O1 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -DHAVE_CONFIG_H \
        -I"$SOURCE/src" -I"$SOURCE/tests" -I"$FUZZ_BUILD" -pthread \
        -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all "$@"
}

rm -f ./*.o harness.a
compile -c "$SOURCE"/tests/fuzz/check_*.c "$SOURCE/tests/fuzz/harness.c"
ar crs harness.a ./*.o

passed=0
failed=0
for file in "$SOURCE"/tests/fuzz/fuzz_*.c; do
    name=$(basename "$file" .c)
    name=${name#fuzz_}
    case " ${FUZZ_ONLY:-$name} " in *" $name "*) ;; *) continue ;; esac
    # shellcheck disable=SC2086 # LIBS is a list of words.
    compile -o "fuzz_$name" "$file" harness.a "$FUZZ_BUILD/tests/libsupport.a" \
        "$FUZZ_BUILD/libpuzzles.a" "$FUZZ_BUILD/.libs/libengine.a" $LIBS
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
