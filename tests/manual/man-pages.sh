#!/bin/sh
# The man pages are well formed.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
have mandoc || echo 'Skipped mandoc, which is not installed'

for page in "$SOURCE"/docs/man/*.[1-9]; do
    expect "$page has a date" grep -Eq '^\.Dd [A-Z][a-z]+ [0-9]+, [0-9]{4}$' "$page"
    ! have mandoc || expect "$page passes mandoc" mandoc -Tlint -Wwarning "$page"
done
finish
