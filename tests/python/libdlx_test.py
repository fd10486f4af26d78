import doctest
import gc
import importlib.util
import itertools
import os
import random
import signal
import threading
import unittest
import warnings
from collections import Counter

import libdlx

CREWS = {"ann": {"mon", "tue"}, "bob": {"wed"}, "cy": {"mon"}, "di": {"tue", "wed"}}
TOY = [[1, 1, 0], [0, 0, 1], [1, 0, 0], [0, 1, 1]]
HAS_PANDAS = importlib.util.find_spec("pandas") or os.environ.get("REQUIRE_SOLVERS") == "1"


def load_tests(loader, tests, pattern):
    tests.addTests(doctest.DocTestSuite(libdlx))
    return tests


def dominoes(side, without=()):
    cells = set(itertools.product(range(side), repeat=2)) - set(without)
    pairs = [{(r, c), other} for r, c in sorted(cells) for other in [(r + 1, c), (r, c + 1)]]
    return [pair for pair in pairs if pair <= cells]


def queens(n):
    options = {
        (r, c): [("row", r), ("column", c), ("up", r + c), ("down", r - c)]
        for r, c in itertools.product(range(n), repeat=2)
    }
    return options, [item for row in options.values() for item in row[2:]]


def random_problem(draw):
    options = {
        f"o{k}": {draw.randrange(4)} | {x for x in [0, 1, 2, 3, "x"] if draw.random() < 0.2}
        for k in range(9)
    }
    labels = list(options)
    return options, {
        "items": range(4),
        "secondary": ["x"],
        "bounds": {0: draw.choice([1, 2, (0, 2)])},
        "colours": {o: {draw.choice("xy"): draw.choice([0, None])} for o in draw.sample(labels, 4)},
        "force": draw.sample(labels, draw.choice([0, 0, 1, 2])),
        "forbid": draw.sample(labels, draw.randrange(2)),
    }


def brute_force(options, items, secondary, bounds, colours, force, forbid):
    def is_solution(chosen):
        for item in items:
            bound = bounds.get(item, 1)
            least, most = bound if isinstance(bound, tuple) else (bound, bound)
            if not least <= sum(item in options[label] for label in chosen) <= most:
                return False
        for item in "xy":
            users = [o for o in chosen if item in options[o] or item in colours.get(o, {})]
            if len({colours.get(o, {}).get(item, o) for o in users}) > 1:
                return False
        return set(force) <= set(chosen) and not set(forbid) & set(chosen)

    subsets = (s for size in range(7) for s in itertools.combinations(options, size))
    return sorted(list(subset) for subset in subsets if is_solution(subset))


class Questions(unittest.TestCase):
    def test_every_question_agrees_with_brute_force(self):
        warnings.filterwarnings("ignore", "no option has the secondary item")
        draw, solvable = random.Random(1), 0
        for _ in range(150):
            options, given = random_problem(draw)
            right = brute_force(options, **given)
            solvable += bool(right)
            self.assertEqual(sorted(libdlx.solutions(options, **given)), right)
            self.assertEqual(libdlx.count(options, **given), len(right))
            self.assertEqual(libdlx.count(options, limit=2, **given), min(2, len(right)))
            self.assertEqual(libdlx.first(options, **given), right[0] if right else None)
            self.assertIn(libdlx.solve(options, **given), right or [None])
            self.assertEqual(libdlx.explain(options, **given) is None, bool(right))
            held = Counter(label for solution in right for label in solution)
            self.assertEqual(libdlx.frequencies(options, **given), {o: held[o] for o in options})
            drawn = libdlx.sample(options, 3, **given)
            self.assertEqual([s in right for s in drawn], [True] * 3 if right else [])

            costs = {label: (-2) ** k for k, label in enumerate(options)}
            right.sort(key=lambda solution: sum(map(costs.get, solution)))
            self.assertEqual(list(libdlx.solutions(options, costs=costs, **given)), right)
            best = libdlx.cheapest(options, costs=list(costs.values()), **given)
            self.assertEqual(best, right[0] if right else None)
        self.assertTrue(30 < solvable < 120)

    def test_solutions_come_lazily_and_outlive_their_maker(self):
        found = libdlx.solutions(dominoes(12))
        gc.collect()
        self.assertEqual([len(next(found)) for _ in range(3)], [72] * 3)
        self.assertEqual(len(list(libdlx.solutions(dominoes(12), limit=5))), 5)

    def test_counts_are_exact(self):
        self.assertEqual(libdlx.count(dominoes(12), jobs=2), 53060477521960000)
        self.assertEqual(libdlx.count([{k // 10} for k in range(44000)]), 10**4400)
        self.assertEqual(list(libdlx.solutions([])), [[]])

    def test_a_seed_fixes_the_samples(self):
        samples = [libdlx.sample(dominoes(6), 4, seed=seed) for seed in (1, 1, 2)]
        self.assertEqual(samples[0], samples[1])
        self.assertNotEqual(samples[0], samples[2])

    def test_a_reason_can_be_checked(self):
        options = dominoes(8, without=[(0, 0), (7, 7)])
        reason = libdlx.explain(options)
        self.assertEqual((reason.kind, reason.moves), ("weighing", []))
        self.assertGreater(sum(reason.weights.values()), 0)
        for option in options:
            self.assertLessEqual(sum(reason.weights.get(cell, 0) for cell in option), 0)

    def test_a_reason_uses_the_callers_names(self):
        self.assertEqual(
            str(libdlx.explain(CREWS, items=["thu"])), "Too few options are left for 'thu'."
        )
        reason = libdlx.explain(CREWS, force=["ann", "cy"])
        self.assertEqual(reason.forced[0], "ann")
        self.assertIn("Force 'ann', 'cy'.", str(reason))


class Forms(unittest.TestCase):
    def test_lists(self):
        for options in (TOY, iter(TOY), [(5, 6), (7,), (5,), (6, 7)], [[0, 1], [2], [0], [1, 2]]):
            self.assertEqual(list(libdlx.solutions(options)), [[0, 1], [2, 3]])
        self.assertEqual(libdlx.first(dict(zip("pqrs", TOY))), ["p", "q"])
        self.assertEqual(libdlx.count([{0, 1}, {0, 1}]), 2)
        self.assertEqual(libdlx.first([[1, 0], [0, 1]], columns=["a b", "c:d"]), [0, 1])
        self.assertEqual(libdlx.count([[1, 1, 0]]), 0)
        self.assertEqual(libdlx.first([[True, False], [False, True]]), [0, 1])
        self.assertEqual(libdlx.cheapest(TOY, costs=iter([3, 3, 1, 1])), [2, 3])

    def test_a_secondary_item_that_no_option_has_may_be_a_slip(self):
        with self.assertWarnsRegex(
            UserWarning, r"secondary item 'mno' \(and so for 1 more"
        ) as heard:
            libdlx.count(CREWS, secondary=["mno", "teu"])
        self.assertEqual(heard.filename, __file__)

    def test_an_option_without_a_primary_item_is_never_chosen(self):
        with self.assertWarnsRegex(UserWarning, "option 0 has no primary item"):
            counts = libdlx.frequencies([[0, 0, 0], *TOY], costs=[9, 1, 1, 1, 1], forbid=[0])
        self.assertEqual(counts, {0: 0, 1: 1, 2: 1, 3: 1, 4: 1})

    @unittest.skipUnless(HAS_PANDAS, "needs NumPy and pandas")
    def test_arrays_and_frames(self):
        import numpy
        import pandas

        for kind in (int, bool, float):
            self.assertEqual(libdlx.first(numpy.eye(2, dtype=kind)), [0, 1])
        self.assertEqual(libdlx.cheapest(numpy.array(TOY), costs=numpy.array([3, 3, 1, 1])), [2, 3])
        frame = pandas.DataFrame(TOY, index=list(CREWS), columns=["mon", "tue", "wed"])
        self.assertEqual(libdlx.count(frame, secondary=frame.columns[1:2]), 3)
        costs = pandas.Series([1.0, 1.0, 3.0, 3.0], index=["di", "cy", "bob", "ann"])
        self.assertEqual(libdlx.cheapest(frame, costs=costs), ["cy", "di"])
        self.assertEqual(libdlx.cheapest(frame.assign(pay=costs), costs="pay"), ["cy", "di"])
        self.assertEqual(libdlx.count(frame, bounds=pandas.Series({"mon": 2})), 1)
        with self.assertRaisesRegex(ValueError, "has 3 dimensions"):
            libdlx.count(numpy.zeros((2, 2, 2)))
        self.assertEqual(libdlx.first(pandas.Series(CREWS)), ["ann", "bob"])
        with self.assertRaisesRegex(ValueError, "row 'ann', column 'wed': nan is neither"):
            libdlx.count(frame.where(frame == 1))
        with self.assertRaisesRegex(ValueError, "the index has 'ann' more than once"):
            libdlx.count(frame.rename({"bob": "ann"}))

    def test_errors_name_the_cause(self):
        for cause, options, given in [
            ("option 'ann' should be a set or a list, not 'mon'", {"ann": "mon"}, {}),
            ("force should be a set or a list", CREWS, {"force": "ann"}),
            ("could be 0/1 rows", [[1, 0], [0, 1]], {}),
            ("option 1 is no row of 0s and 1s, and has the item 0", [[1, 2], [0, 0, 1]], {}),
            ("row 0 has 3 entries, for 2 columns", TOY, {"columns": [1, 2]}),
            ("the name 1 more than once", TOY, {"columns": [1, 1, 2]}),
            ("item 'mon': max must be at least", CREWS, {"bounds": {"mon": (2, 1)}}),
            ("a bound of 'mon' should be a whole number", CREWS, {"bounds": {"mon": 2**32 + 1}}),
            ("'mon' is secondary", CREWS, {"bounds": {"mon": 2}, "secondary": ["mon"]}),
            ("the cost of 'ann' should be a whole number", CREWS, {"costs": {"ann": 1.5}}),
            ("option 'bob': ", CREWS, {"costs": {"ann": 2**62, "bob": 2**62}}),
            ("the cost of 'ann' should be a whole number", CREWS, {"costs": {"ann": None}}),
            ("costs should be a dict or a list", CREWS, {"costs": {5, 3, 2, 4}}),
            ("there is no column 'pay'", CREWS, {"costs": "pay"}),
            ("the bounds of 'mon' should be", CREWS, {"bounds": {"mon": (1, 2, 3)}}),
            ("the colours of 'ann' should be a dict", CREWS, {"colours": {"ann": "red"}}),
            ("option 0: the item .* is not hashable", [[[0, 1], [0, 2]]], {}),
            ("option 0 holds nan", [[1, 0, float("nan")]], {}),
            ("there are 1 costs for 4 options", CREWS, {"costs": [1]}),
            ("there is no option 'ed'", CREWS, {"costs": {"ed": 1}}),
            ("there is no option 'ed'", CREWS, {"colours": {"ed": {"x": 1}}}),
            ("there is no option 'ed'", CREWS, {"forbid": ["ed"]}),
            ("unexpected keyword argument 'colors'", CREWS, {"colors": {}}),
        ]:
            with self.subTest(cause), self.assertRaisesRegex((TypeError, ValueError), cause):
                libdlx.solutions(options, **given)


class Stopping(unittest.TestCase):
    options, diagonals = queens(30)

    def test_timeout(self):
        with self.assertRaises(TimeoutError):
            libdlx.count(self.options, secondary=self.diagonals, timeout=0.05)
        with self.assertRaises(TimeoutError):
            for _ in libdlx.solutions(dominoes(12), timeout=0.02):
                pass

    def test_another_thread_runs_and_can_send_ctrl_c(self):
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
        for jobs in (1, 2):
            with self.assertRaises(KeyboardInterrupt):
                threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
                libdlx.count(self.options, secondary=self.diagonals, jobs=jobs, timeout=300)


unittest.main()
