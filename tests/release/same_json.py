"""same_json.py RELEASED TODAY: whether a program written for the first file can read the second.

Today's JSON may have more members, and other words where the words are for people. A trace (.jsonl)
may also take other steps, but each step keeps its members, and the results stay the same.
"""
import json
import sys

WORDING = {"text", "notes"}
RESULTS = {"start", "matrix", "fits", "fails", "answer", "count"}
# A step has these only when there is something to put in them.
OPTIONAL = {"selected", "unselected", "covered", "uncovered", "hidden", "unhidden"}


def differences(old, new, place):
    if type(old) is not type(new):
        yield f"{place}: {old!r} became {new!r}"
    elif isinstance(old, dict):
        for name, value in old.items():
            if name not in new:
                yield f"{place}: {name} is gone"
            elif name == "passed" and type(value) is int and type(new[name]) is int:
                if new[name] < value:  # a group of fillit-grade may gain cases
                    yield f"{place}: {value} passed, and now {new[name]}"
            elif name not in WORDING or type(value) is not type(new[name]):
                yield from differences(value, new[name], f"{place}.{name}")
    elif isinstance(old, list):
        if len(old) != len(new):
            yield f"{place}: {len(old)} entries became {len(new)}"
        for index, pair in enumerate(zip(old, new)):
            yield from differences(*pair, f"{place}[{index}]")
    elif old != new:
        yield f"{place}: {old!r} became {new!r}"


def members(step):
    return {(name, type(value).__name__) for name, value in step.items()}


def required(step):
    return {name: value for name, value in step.items() if name not in OPTIONAL}


def trace_differences(old, new):
    def results(trace):
        return [required(step) for step in trace if step["event"] in RESULTS]

    yield from differences(results(old), results(new), "results")
    for event in {step["event"] for step in old}:
        always = set.intersection(*(members(required(s)) for s in old if s["event"] == event))
        steps = [step for step in new if step["event"] == event]
        if not steps and event in {"choose", "take", "solution", "back"}:
            yield f"no step is a {event}"
        for step in steps:
            for name, kind in always - members(step):
                yield f"a {event} step has no {kind} named {name}"
    for name in OPTIONAL:
        if any(name in step for step in old) and not any(name in step for step in new):
            yield f"no step has {name}"


def blanked(value):
    """The value's members and types alone, for figures that differ from run to run."""
    if isinstance(value, dict):
        return {name: blanked(member) for name, member in value.items()}
    return "" if isinstance(value, str) else 0


def load(file):
    value = json.load(file)
    if value["format"] == "dlx-estimate":
        return {**blanked(value), "format": value["format"], "version": value["version"]}
    return value


def main(released, today):
    with open(released, encoding="utf-8") as old, open(today, encoding="utf-8") as new:
        if released.endswith(".jsonl"):
            found = list(trace_differences(*([json.loads(line) for line in f] for f in (old, new))))
        else:
            found = list(differences(load(old), load(new), "top"))
    sys.exit("\n".join(found[:20]) or None)


main(*sys.argv[1:])
