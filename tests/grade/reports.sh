#!/bin/sh
# The three formats, and what they make of a program's name and output.
# shellcheck source=tests/support/testing.sh
. "$SOURCE/tests/support/testing.sh"
export LC_ALL=C

grade() {
    fillit-grade --case-time=600 --jobs=8 "$@"
}

# plain NAME FILE: it holds nothing but printable ASCII and newlines.
plain() {
    expect_equal "$1" 0 $(($(tr -d '\n -~' <"$2" | wc -c)))
}

odd=$(printf '=1+1,"\033[31m')
cat >"$odd" <<'SCRIPT'
#!/bin/sh
printf '=cmd\033[2J\r\000\377"\\\n'
printf '\033]0;title\007\n' >&2
SCRIPT
cat >panic <<'SCRIPT'
#!/bin/sh
printf 'panic: index out of range\n\ngoroutine 1 [running]:\n' >&2
exit 2
SCRIPT
chmod +x "$odd" panic
ln -s "$BUILD/tests/bin/student" twins

grade -o text --keep=kept "$odd" panic
expect_equal 'a report of failures is still written' 5 $?
plain 'no control character reaches a terminal' text
expect 'the output is spelt out' grep -qF '=cmd\x1B[2J\r\x00\xFF"\\$' text
expect 'so is standard error' grep -qF '\x1B]0;title\x07$' text
expect 'a crash without a signal is one' grep -qF 'panic: crash: it ends with a Go panic' text
expect_equal 'there is one table' 1 "$(grep -c '^program  *result' text)"
expect 'each program has its folder' test -f kept/2-panic/crash-1.txt

grade --format=csv "$odd" >csv
plain 'the CSV is plain' csv
expect 'a name is no formula' grep -qF "\"'=1+1,\"\"\\x1B[31m\",fail,0," csv
expect 'the verdicts are listed' grep -q ',malformed wrong-error no-usage$' csv

grade --format=json "$odd" twins ./absent >json 2>/dev/null
grade --format=json --jobs=1 "$odd" twins ./absent >alone 2>/dev/null
expect 'the number of jobs changes nothing' cmp json alone
plain 'the JSON is plain' json
if have python3; then
    expect 'the JSON holds the exact bytes' python3 - <<'PYTHON'
import json
report = json.load(open("json"))
odd, twins, absent = report["programs"]
assert (report["format"], report["version"], report["dialect"]) == ("fillit-grade", 1, "42")
assert odd["program"] == '=1+1,"\x1b[31m'
assert odd["failures"][0]["stdout"].encode("latin-1") == b'=cmd\x1b[2J\r\x00\xff"\\\n'
[failure] = twins["failures"]
assert (failure["verdict"], failure["signal"], failure["exit_status"]) == ("not-first", None, 1)
assert failure["input"] == "\n".join(["##..\n##..\n....\n....\n"] * 2)
assert failure["expected"] == "AABB\nAABB\n....\n....\n"
assert failure["cases"] == sum(group["failed"] for group in twins["groups"].values())
assert twins["groups"]["shapes"] == {"passed": 113, "failed": 0, "skipped": 0}
assert absent["result"] == "not-run" and absent["error"]
PYTHON
else
    echo 'Skipped parsing the JSON: there is no python3'
fi
finish
