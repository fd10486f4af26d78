#!/bin/sh
# The man pages are well formed.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
have mandoc || skip_all 'mandoc is not installed'

for page in "$SOURCE"/docs/man/*.[1-9]; do
    expect "$page passes mandoc" mandoc -Tlint -Wwarning "$page"
done
finish
