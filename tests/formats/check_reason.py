"""check_reason.py MATRIX REASON: prints the kind of reason that `dlx --explain --format=json` gave, and whether
it proves that the matrix of `dlx --dump=json` has no solution."""
import json
import sys


def holds(matrix, reason):
    items, w, m, tight, taken = matrix["items"], dict(reason["weights"]), reason["modulus"], dict(reason["tight"]), []
    rows = [dict(zip(o["items"], o.get("colours", [None] * len(o["items"])))) for o in matrix["options"]]
    def fits(o): return o not in reason["forbidden"] and all(sum(t != o and i in rows[t] and (not c or rows[t][i] != c) for t in taken) < items[i]["max"] for i, c in rows[o].items())
    for i, o in [(None, o) for o in reason["forced"]] + reason["moves"]:
        if o in taken or not fits(o) or i is not None and not (i in rows[o] and sum(i in r and fits(k) for k, r in enumerate(rows)) <= items[i]["min"]): return i is None and not fits(o)
        taken.append(o)
    def weigh(w, chosen): return [sum(w.get(i, 0) for i, c in r.items() if not c) for o, r in enumerate(rows) if (o in taken) == chosen and fits(o)]
    def gap(w): return sum(x * items[i]["min" if x > 0 else "max"] for i, x in w.items()) - sum(weigh(w, True)) - sum(x for x in weigh(w, False) if x > 0)
    return gap(w) > 0 if not m else gap(tight) == 0 and all(items[i]["min"] == items[i]["max"] or tight.get(i, 0) < 0 for i in w) and not any(x % m for x in weigh(w, False)) and (sum(x * items[i]["max"] for i, x in w.items()) - sum(weigh(w, True))) % m != 0


def load(path):
    with open(path, encoding="utf-8") as file:
        return json.load(file)


matrix, reason = map(load, sys.argv[1:])
print(reason["reason"], holds(matrix, reason))
