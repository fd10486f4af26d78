#!/bin/sh
# The Python example runs against the shared library, and the manual shows it as it is.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
# shellcheck source=tests/manual/library.sh
. "$SOURCE/tests/manual/library.sh"

library=$BUILD/.libs/libdlx.so
[ -f "$library" ] || library=$BUILD/.libs/libdlx.dylib
[ -f "$library" ] || skip_all 'there is no shared library'
if is_instrumented; then skip_all 'Python cannot load an instrumented library'; fi
python3 -c 'import ctypes' 2>/dev/null || skip_all 'there is no python3 with ctypes'
# A 64-bit Python cannot load a 32-bit build, nor one for another C library.
python3 -c 'import ctypes, sys; ctypes.CDLL(sys.argv[1])' "$library" 2>loading ||
    ! grep -Eq 'ELF|architecture|libc' loading || skip_all 'the library is for another platform'

expect_equal example.py "$(printf 'ann bob\ncy di\nstatus 0')" \
    "$(python3 "$SOURCE/samples/example.py" "$library"; echo "status $?")"
awk '/^```$/ { shown = 0 } shown { print } /^```python$/ { shown = 1 }' \
    "$SOURCE/docs/library.md" >shown
expect 'library.md shows example.py' diff "$SOURCE/samples/example.py" shown
finish
