#!/bin/sh
# Runs methods.c, for which Automake has no rule as one of the SLOW_TESTS.
[ -x "$BUILD/tests/bin/faulty-methods" ] || exit 77 # the linker has no --wrap
exec "$BUILD/tests/bin/faulty-methods"
