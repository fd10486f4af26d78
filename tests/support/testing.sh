# shellcheck shell=sh
# What the test scripts share. Sourcing it moves to a scratch folder, which goes at exit, and puts
# the programs on the PATH.
set -u
: "${BUILD:?the build folder}" "${SOURCE:?the source folder}"
PATH=$BUILD:$PATH
scratch=$(mktemp -d) || exit 99
trap 'cd / && rm -rf "$scratch"' EXIT
trap 'exit 99' HUP INT TERM
cd "$scratch" || exit 99
passed=0
failed=0

pass() {
    passed=$((passed + 1))
}

# fail MESSAGE
fail() {
    failed=$((failed + 1))
    printf 'FAIL: %s\n' "$1"
}

# expect NAME COMMAND...: the command must succeed.
expect() {
    expect_name=$1
    shift
    if "$@"; then pass; else fail "$expect_name"; fi
}

# expect_equal NAME WANTED GOT
expect_equal() {
    if [ "$2" = "$3" ]; then pass; else fail "$1: wanted '$2', got '$3'"; fi
}

have() {
    command -v "$1" >/dev/null 2>&1
}

# skip_all REASON
skip_all() {
    printf 'Skipped: %s\n' "$1"
    exit 77
}

finish() {
    printf '%d passed, %d failed\n' "$passed" "$failed"
    [ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
    exit
}
