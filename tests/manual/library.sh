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
