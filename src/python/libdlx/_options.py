"""Turns the forms in which a caller may give the options into one: a list of items for each."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

Options = dict[Hashable, list[Hashable]]


def listed(what: str, things: Iterable[Hashable]) -> list[Hashable]:
    """A set is sorted, because its own order differs from run to run, and so would the answers."""
    if isinstance(things, (str, bytes, Mapping)) or not isinstance(things, Iterable):
        raise TypeError(f"{what} should be a set or a list, not {things!r}")
    if not isinstance(things, (set, frozenset)):
        return list(things)
    return sorted(things, key=lambda item: (0, item) if isinstance(item, int) else (1, repr(item)))


def keyed(what: str, things: Any) -> dict[Any, Any]:
    """A dict, from one or from a pandas Series."""
    if things is not None and not hasattr(things, "items"):
        raise TypeError(f"{what} should be a dict, not {things!r}")
    return {} if things is None else dict(things.items())


def _check_items(label: Hashable, row: Sequence[Any]) -> None:
    for item in row:
        if not isinstance(item, Hashable):
            raise TypeError(f"option {label!r}: the item {item!r} is not hashable; use a tuple")
        if isinstance(item, float) and math.isnan(item):
            raise ValueError(f"option {label!r} holds nan, which is a missing value and no item")


def _refuse_repeats(what: str, things: Sequence[Hashable]) -> None:
    if len(set(things)) < len(things):
        raise ValueError(f"{what} {Counter(things).most_common(1)[0][0]!r} more than once")


def _are_zeros_and_ones(rows: Sequence[Sequence[Any]]) -> bool:
    """Whether these lists are the rows of an array. Items never repeat, and are not True."""
    if len({len(row) for row in rows}) != 1 or any(x not in (0, 1) for row in rows for x in row):
        return False
    if any(len(set(row)) < len(row) or any(isinstance(x, bool) for x in row) for row in rows):
        return True
    if any(0 in row for row in rows):
        raise ValueError(
            "these lists could be 0/1 rows, or hold the items 0 and 1: "
            "name the columns with columns=, or write sets"
        )
    return False


def _ones(label: Hashable, row: Sequence[Any], columns: Sequence[Hashable]) -> list[Hashable]:
    if len(row) != len(columns):
        raise ValueError(f"row {label!r} has {len(row)} entries, for {len(columns)} columns")
    for column, entry in zip(columns, row):
        if entry not in {0, 1}:
            raise ValueError(f"row {label!r}, column {column!r}: {entry!r} is neither 0 nor 1")
    return [column for column, entry in zip(columns, row) if entry]


def take_out_costs(frame: Any, column: str) -> tuple[Any, Any]:
    """A pandas frame without its column of costs, and that column."""
    if column not in getattr(frame, "columns", ()):
        raise ValueError(f"costs: there is no column {column!r}")
    return frame.drop(columns=column), frame[column]


def read_options(given: Any, columns: Iterable[Hashable] | None) -> tuple[Options, list[Hashable]]:
    """The options by their labels, and the names of the columns if they came as an array."""
    if hasattr(given, "columns") and hasattr(given, "to_numpy"):  # pandas
        _refuse_repeats("the index has", list(given.index))
        columns = given.columns if columns is None else columns
        given = dict(zip(given.index, given.to_numpy().tolist()))
    elif getattr(given, "ndim", None) == 2:  # NumPy
        columns = range(given.shape[1]) if columns is None else columns
        given = given.tolist()
    elif getattr(given, "ndim", 0) > 2:
        raise ValueError(
            f"the array has {given.ndim} dimensions, where a row for each option makes 2"
        )
    if not hasattr(given, "items"):
        given = dict(enumerate(listed("the options", given)))
    options = {label: listed(f"option {label!r}", row) for label, row in given.items()}

    if columns is None:
        for label, row in options.items():
            _check_items(label, row)
    rows = list(options.values())
    has_sets = any(isinstance(row, (set, frozenset)) for _, row in given.items())
    if columns is None and not has_sets and _are_zeros_and_ones(rows):
        columns = range(len(rows[0]))
    if columns is None:
        for label, row in options.items():
            _refuse_repeats(f"option {label!r} is no row of 0s and 1s, and has the item", row)
        return options, []
    names = listed("columns", columns)
    _refuse_repeats("the columns have the name", names)
    return {label: _ones(label, row, names) for label, row in options.items()}, names
