"""Exact cover: choose options so that each item is in exactly one of them.

    >>> crews = {"ann": {"mon", "tue"}, "bob": {"wed"}, "cy": {"mon"}, "di": {"tue", "wed"}}
    >>> list(solutions(crews))
    [['ann', 'bob'], ['cy', 'di']]

The options are a dict or list of sets, or a 0/1 array: lists, NumPy or pandas. Items are anything
hashable. A solution is a list of labels: the dict's keys, the frame's index, or places from 0.
Every function takes these keywords:

    secondary   items to cover at most once
    bounds      {item: times} or {item: (least, most)}, in place of exactly once
    colours     {label: {item: colour}}; options may share an item if they give it one colour
    costs       {label: cost}, a list, or a frame's column by name; whole numbers, 0 by default
    items       items to cover even if no option has them
    columns     names for the columns of an array
    force       labels that a solution must hold
    forbid      labels that it must not hold
    timeout     seconds of searching, after which TimeoutError is raised
    jobs        threads to search with

Ctrl-C stops a search, and other threads run meanwhile.
"""

from __future__ import annotations

import random
from collections.abc import Hashable, Iterable, Iterator, Mapping
from ctypes import POINTER, byref, c_char_p
from decimal import Decimal
from itertools import islice
from typing import TYPE_CHECKING, Any, TypedDict

from . import _library as c
from ._library import dlx
from ._reason import Reason, read_reason
from ._solver import Solver, whole

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Reason",
    "cheapest",
    "count",
    "explain",
    "first",
    "frequencies",
    "sample",
    "solutions",
    "solve",
]

_MOST = 2**64 - 1


class _Keywords(TypedDict, total=False):
    secondary: Iterable[Hashable]
    bounds: Mapping[Any, int | tuple[int, int]]
    colours: Mapping[Any, Mapping[Any, Hashable]]
    costs: Mapping[Any, int] | Iterable[int] | str
    items: Iterable[Hashable]
    columns: Iterable[Hashable]
    force: Iterable[Hashable]
    forbid: Iterable[Hashable]
    timeout: float | None
    jobs: int


def _number(digits: bytes | None) -> int:
    return int(Decimal((digits or b"0").decode()))  # int() alone refuses over 4,300 digits


def solutions(
    options: Iterable[Any], *, limit: int | None = None, **keywords: Unpack[_Keywords]
) -> Iterator[list[Any]]:
    """Each solution, found when it is asked for. With costs the cheapest come first, and sooner if
    `limit` says how many are wanted."""
    solver = Solver(options, **keywords)
    wanted = _MOST if limit is None else whole("limit", limit, 0, 2**31 - 1)
    if keywords.get("costs") is None:
        dlx.dlx_start(solver.handle)
    else:
        dlx.dlx_start_cheapest(solver.handle, wanted)
    return islice(iter(lambda: solver.find(dlx.dlx_next), None), None if limit is None else wanted)


def solve(options: Iterable[Any], **keywords: Unpack[_Keywords]) -> list[Any] | None:
    """Some solution, by the quickest route, or None."""
    return Solver(options, **keywords).find(dlx.dlx_solve)


def first(options: Iterable[Any], **keywords: Unpack[_Keywords]) -> list[Any] | None:
    """The solution with the earliest options, or None."""
    return Solver(options, **keywords).find(dlx.dlx_first)


def cheapest(options: Iterable[Any], **keywords: Unpack[_Keywords]) -> list[Any] | None:
    """A solution of least total cost, or None."""
    if keywords.get("costs") is None:
        raise TypeError("cheapest() needs costs=")
    return next(solutions(options, limit=1, **keywords), None)


def count(
    options: Iterable[Any], *, limit: int | None = None, **keywords: Unpack[_Keywords]
) -> int:
    """The number of solutions, or `limit` if there are more."""
    solver, digits = Solver(options, **keywords), c_char_p()
    if limit is not None:
        solver.set(c.SET_COUNT_LIMIT, whole("limit", limit, 1, _MOST))
    return _number(digits.value) if solver.ask(dlx.dlx_count, byref(digits)) else 0


def sample(
    options: Iterable[Any], k: int = 1, *, seed: int | None = None, **keywords: Unpack[_Keywords]
) -> list[list[Any]]:
    """`k` solutions drawn independently, each with the same chance; none if there is none."""
    solver = Solver(options, **keywords)
    solver.set(
        c.SET_SEED, random.getrandbits(64) if seed is None else whole("seed", seed, 0, _MOST)
    )
    return list(
        islice(iter(lambda: solver.find(dlx.dlx_sample), None), whole("k", k, 0, 2**31 - 1))
    )


def frequencies(options: Iterable[Any], **keywords: Unpack[_Keywords]) -> dict[Any, int]:
    """For each label, the number of solutions that hold it."""
    solver, digits = Solver(options, **keywords), POINTER(c_char_p)()
    counts = dict.fromkeys(solver.options, 0)
    if solver.ask(dlx.dlx_frequencies, byref(digits)):
        counts.update((label, _number(digits[k])) for k, label in enumerate(solver.labels))
    return counts


def explain(options: Iterable[Any], **keywords: Unpack[_Keywords]) -> Reason | None:
    """Why there is no solution, or None if there is one. Print it for a few sentences."""
    solver, found = Solver(options, **keywords), POINTER(c.Reason)()
    try:
        if solver.search(dlx.dlx_explain, solver.clash, byref(found)):
            return None
        return read_reason(found.contents, solver.items, solver.labels)
    finally:
        dlx.dlx_reason_free(found)
