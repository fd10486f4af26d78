"""check_reason.py MATRIX REASON: prints the kind of reason that `dlx --explain --format=json` gave, and whether
it proves that the matrix of `dlx --dump=json` has no solution."""
import json
import sys


def holds(matrix, reason):
    items, w, m, taken = matrix["items"], dict(reason["weights"]), reason["modulus"], []
    rows = [dict(zip(o["items"], o.get("colours", [None] * len(o["items"])))) for o in matrix["options"]]
    def fits(o): return o not in reason["forbidden"] and all(sum(t != o and i in rows[t] and (not c or rows[t][i] != c) for t in taken) < items[i]["max"] for i, c in rows[o].items())
    def weights(options): return [sum(w.get(i, 0) for i, c in rows[o].items() if not c) for o in options]
    for i, o in [(None, o) for o in reason["forced"]] + reason["moves"]:
        if o in taken or i is not None and not (fits(o) and i in rows[o] and sum(i in r and fits(k) for k, r in enumerate(rows)) <= items[i]["min"]): return False
        if not fits(o): return True
        taken.append(o)
    need, left = sum(x * items[i]["min" if x > 0 else "max"] for i, x in w.items()) - sum(weights(taken)), weights(o for o in range(len(rows)) if o not in taken and fits(o))
    return need % m != 0 and not any(x % m for x in left) and all(items[i]["min"] == items[i]["max"] for i in w) if m else need > sum(x for x in left if x > 0)


def load(path):
    with open(path, encoding="utf-8") as file:
        return json.load(file)


matrix, reason = map(load, sys.argv[1:])
print(reason["reason"], holds(matrix, reason))
