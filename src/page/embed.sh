#!/bin/sh
# embed.sh NAME FILE...: writes the files, joined, as a C array that ends in a NUL.
set -eu
name=$1
shift
bytes=$(od -An -v -tu1 "$@")
echo "static const unsigned char ${name}[] = {"
echo "$bytes" | sed 's/[0-9][0-9]*/&,/g'
echo "0};"
