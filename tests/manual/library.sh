# shellcheck shell=sh
# What the tests of the built library share. Source it after testing.sh.

# Sanitizers and coverage add symbols and data to the library, and need flags to link with it.
is_instrumented() {
    [ -n "${SANITIZERS:-}" ] ||
        nm "$BUILD/.libs/libdlx.a" 2>/dev/null | grep -Eq '__gcov|llvm_gcda|__prof[cd]_'
}

# check_example NAME COMMAND...: the command runs a build of samples/example.c.
check_example() {
    example_name=$1
    shift
    expect_equal "$example_name" "$(printf 'options 0 4\noptions 1 3 5\nstatus 0')" \
        "$("$@"; echo "status $?")"
}

# Python cannot load an instrumented library, nor one for another word size or C library.
python_can_load() {
    : "${PYTHON:=python3}"
    [ -f "$BUILD/libdlx/library.txt" ] && ! is_instrumented || return 1
    "$PYTHON" -c 'import ctypes, sys; ctypes.CDLL(sys.argv[1])' \
        "$BUILD/.libs/$(basename "$(cat "$BUILD/libdlx/library.txt")")" 2>loading ||
        ! grep -Eq 'ELF|architecture|libc|_ctypes' loading
}

# check_python_example FILE: it is samples/example.py.
check_python_example() {
    expect_equal "$1" "ann bob/cy di/cheapest: ['cy', 'di']/with two on Monday: 1/Forbid 'bob'." \
        "$("$PYTHON" "$1" | sed -n 1,5p | paste -s -d / -)"
}
