#!/bin/sh
# In src/, includes point one way: between files, where a .c and its .h are one, and between folders.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
export LC_ALL=C

# These take and give lines of the form "INCLUDER INCLUDED".
between_files() {
    sed 's/\.[ch] / /; s/\.h$//'
}

# Each path is cut where the two part. A folder's own files count as one more folder within it.
between_folders() {
    awk '{
        last_from = split($1, from, "/")
        last_to = split($2, to, "/")
        shared = ""
        for (k = 1; k < last_from && k < last_to && from[k] == to[k]; k++)
            shared = shared from[k] "/"
        print shared (k < last_from ? from[k] : "*"), shared (k < last_to ? to[k] : "*")
    }'
}

# Some versions of tsort report a circle, and yet exit with 0.
circles() {
    { tsort >/dev/null; } 2>&1
}

(cd "$SOURCE/src" && find . -name node_modules -prune -o -name '*.[ch]' \
    -exec grep '^#include ".*/' /dev/null {} +) |
    sed 's|^\./\([^:]*\):#include "\([^"]*\)".*|\1 \2|' >includes

expect 'the includes are found' grep -qx 'dlx/core/links.c dlx/core/links.h' includes
expect_equal 'circles of files' '' "$(between_files <includes | circles)"
expect_equal 'circles of folders' '' "$(between_folders <includes | circles)"
printf 'a/x.c b/y.h\nb/y.c a/x.h\n' >circle
expect 'a circle of files is noticed' [ -n "$(between_files <circle | circles)" ]
expect 'a circle of folders is noticed' [ -n "$(between_folders <circle | circles)" ]
expect_equal 'what the core includes of the rest' '' \
    "$(grep '^dlx/core/' includes | grep -Ev ' (base/|dlx/core/|dlx/dlx\.h)')"
finish
