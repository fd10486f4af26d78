#!/bin/sh
# The Python package, from the build folder. install.sh tries the installed one.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
# shellcheck source=tests/manual/library.sh
. "$SOURCE/tests/manual/library.sh"

python_can_load || skip_all 'there is no Python, or no shared library that it can load'
export PYTHONPATH="$BUILD" PYTHONDONTWRITEBYTECODE=1
check_python_example "$SOURCE/samples/example.py"

# The system's packages serve only the system's Python, which may not be the first on the PATH.
"$PYTHON" -c 'import pandas' 2>/dev/null || ! /usr/bin/python3 -c 'import pandas' 2>/dev/null ||
    PYTHON=/usr/bin/python3
expect libdlx_test.py "$PYTHON" "$SOURCE/tests/python/libdlx_test.py"
expect "library.md shows what Python prints" "$PYTHON" -m doctest "$SOURCE/docs/library.md"
finish
