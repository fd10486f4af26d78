#!/bin/sh
# samples/example.c lists its solutions, and each sample problem has as many as its comment says.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
# shellcheck source=tests/manual/library.sh
. "$SOURCE/tests/manual/library.sh"

check_example example.c "$BUILD/tests/bin/example"

for sample in "$SOURCE"/samples/*.dlx; do
    stated=$(sed -En 's/^\|.* (has|are) ([a-z0-9]+) solutions?[.,].*/\2/p' "$sample" |
        sed 's/one/1/; s/two/2/; s/four/4/')
    expect_equal "the solutions of $sample" "$stated" "$(dlx --count "$sample" 2>&1)"
done
expect_equal 'toy.csv is the matrix of toy.dlx' "$(dlx --dump "$SOURCE/samples/toy.dlx")" \
    "$(dlx --dump "$SOURCE/samples/toy.csv" 2>&1)"
finish
