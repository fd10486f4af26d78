"""A matrix and its solver, with the caller's names for the items and options."""

from __future__ import annotations

import math
import time
import warnings
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from ctypes import byref, c_char_p, c_uint32
from typing import Any

from . import _library as c
from ._library import dlx
from ._options import keyed, listed, read_options, take_out_costs

# The library calls next(generator, done). A plain function would not do: Ctrl-C is raised as it
# starts, before any `try`, and ctypes drops the exception. A generator goes on inside its `try`.
_RESUME = c.Progress(next)


class _Watch:
    """Tells the library when to stop."""

    def __init__(self) -> None:
        self.deadline = math.inf
        self.interruption: BaseException | None = None

    def may_go_on(self) -> Iterator[bool]:
        while True:
            try:
                yield self.interruption is None and time.monotonic() < self.deadline
            except GeneratorExit:
                return
            except BaseException as error:
                self.interruption = error


def whole(what: str, number: Any, least: int, most: int) -> int:
    """ctypes would silently wrap a number that does not fit."""
    try:
        fits = least <= number <= most and number == int(number)
    except TypeError:
        fits = False
    if not fits:
        raise ValueError(f"{what} should be a whole number from {least} to {most}, not {number!r}")
    return int(number)


def _warn(things: list[Hashable], message: str) -> None:
    """One warning for them all, at the line of the package's caller."""
    if things:
        more = f" (and so for {len(things) - 1} more)" if things[1:] else ""
        warnings.warn(message.format(things[0]) + more, stacklevel=4)


def _error(status: int, message: str) -> Exception:
    if status == c.NO_MEMORY:
        return MemoryError(message)
    return (ValueError if status in (c.BAD_ARGUMENT, c.TOO_LARGE) else RuntimeError)(message)


class Solver:
    handle = _matrix = None

    def __init__(
        self,
        options: Any,
        *,
        columns: Iterable[Hashable] | None = None,
        items: Iterable[Hashable] = (),
        secondary: Iterable[Hashable] = (),
        colours: Mapping[Any, Mapping[Any, Hashable]] | None = None,
        bounds: Mapping[Any, int | tuple[int, int]] | None = None,
        costs: Any = None,
        force: Iterable[Hashable] = (),
        forbid: Iterable[Hashable] = (),
        timeout: float | None = None,
        jobs: int = 1,
    ) -> None:
        if isinstance(costs, str):
            options, costs = take_out_costs(options, costs)
        self.options, names = read_options(options, columns)
        self.labels: list[Hashable] = []  # by the library's numbers
        self.items: list[Hashable] = []
        self._matrix = dlx.dlx_matrix_new()
        if not self._matrix:
            raise MemoryError
        optional = listed("secondary", secondary)
        painted = {
            label: keyed(f"the colours of {label!r}", some)
            for label, some in keyed("colours", colours).items()
        }
        self._build(names + listed("items", items), optional, painted, keyed("bounds", bounds))
        self._numbers = {label: number for number, label in enumerate(self.labels)}
        used = set(names).union(*self.options.values(), *painted.values())
        _warn([x for x in optional if x not in used], "no option has the secondary item {!r}")
        _warn(
            [label for label in self.options if label not in self._numbers],
            "option {!r} has no primary item, so is never chosen",
        )
        if costs is not None:
            self._set_costs(costs)

        self.handle = dlx.dlx_solver_new(self._matrix)
        if not self.handle:
            raise MemoryError
        self.set(c.SET_JOBS, whole("jobs", jobs, 1, 1024))
        self._timeout = timeout
        self._seconds_left = math.inf if timeout is None else float(timeout)
        self._watch = _Watch()
        self._generator = self._watch.may_go_on()
        next(self._generator)
        dlx.dlx_on_progress(self.handle, _RESUME, self._generator)
        self.clash = self._assume(listed("force", force), listed("forbid", forbid))

    def __del__(self, library: Any = dlx) -> None:  # at exit, the globals may be gone
        library.dlx_solver_free(self.handle)
        library.dlx_matrix_free(self._matrix)

    def _added(self, status: int, what: str, name: Hashable) -> None:
        if status != c.OK:
            raise _error(status, f"{what} {name!r}: {dlx.dlx_matrix_error(self._matrix).decode()}")

    def _build(
        self,
        required: list[Hashable],
        secondary: list[Hashable],
        colours: Mapping[Any, Mapping[Any, Hashable]],
        bounds: Mapping[Any, Any],
    ) -> None:
        for label in colours.keys() - self.options.keys():
            raise ValueError(f"colours: there is no option {label!r}")
        optional = dict.fromkeys(secondary + [item for some in colours.values() for item in some])
        for item in bounds.keys() & optional.keys():
            raise ValueError(f"item {item!r} is secondary or coloured, so it can have no bounds")
        held = (item for row in self.options.values() for item in row)
        primary = [x for x in dict.fromkeys([*required, *held, *bounds]) if x not in optional]
        self.items = primary + list(optional)
        numbers = {item: number for number, item in enumerate(self.items)}
        for item in primary:
            self._add_primary(item, numbers[item], bounds.get(item, 1))
        for item in optional:
            self._added(dlx.dlx_add_secondary(self._matrix, b"%d" % numbers[item]), "item", item)

        palette: dict[Hashable, bytes] = {}
        for label, row in self.options.items():
            if all(item in optional for item in row):
                continue
            entries: dict[int, bytes | None] = {numbers[item]: None for item in row}
            for item, colour in colours.get(label, {}).items():
                entries[numbers[item]] = palette.setdefault(colour, b"%d" % len(palette))
            size = len(entries)
            status = dlx.dlx_add_option(
                self._matrix,
                (c_uint32 * size)(*entries),
                (c_char_p * size)(*entries.values()),
                size,
            )
            self._added(status, "option", label)
            self.labels.append(label)

    def _add_primary(self, item: Hashable, number: int, bound: Any) -> None:
        pair = bound if isinstance(bound, (tuple, list)) else (bound, bound)
        if len(pair) != 2:
            raise ValueError(f"the bounds of {item!r} should be (least, most), not {bound!r}")
        least, most = (whole(f"a bound of {item!r}", times, 0, c.NONE) for times in pair)
        self._added(dlx.dlx_add_primary(self._matrix, b"%d" % number, least, most), "item", item)

    def _set_costs(self, costs: Any) -> None:
        if isinstance(costs, (set, frozenset)) or not isinstance(costs, Iterable):
            raise TypeError(f"costs should be a dict or a list, not {costs!r}")
        if not hasattr(costs, "items"):
            costs = list(costs)
            if len(costs) != len(self.options):
                raise ValueError(f"there are {len(costs)} costs for {len(self.options)} options")
            costs = dict(zip(self.options, costs))
        for label, given in costs.items():
            cost = whole(f"the cost of {label!r}", given, 1 - 2**63, 2**63 - 1)
            if label not in self.options:
                raise ValueError(f"costs: there is no option {label!r}")
            if label in self._numbers:
                status = dlx.dlx_set_cost(self._matrix, self._numbers[label], cost)
                self._added(status, "option", label)

    def _assume(self, force: list[Hashable], forbid: list[Hashable]) -> int:
        """Gives the first forced option that the other assumptions rule out, or NONE."""
        for label in force + forbid:
            if label not in self.options:
                raise ValueError(f"there is no option {label!r} to force or forbid")
        for label in dict.fromkeys(forbid):
            if label in self._numbers:
                self.succeeded(dlx.dlx_forbid(self.handle, self._numbers[label]))
        for label in dict.fromkeys(force):
            if label not in self._numbers:
                raise ValueError(f"option {label!r} has no primary item, so cannot be forced")
            if not self.succeeded(dlx.dlx_force(self.handle, self._numbers[label])):
                return self._numbers[label]
        return c.NONE

    def set(self, setting: int, value: int) -> None:
        self.succeeded(dlx.dlx_set(self.handle, setting, value))

    def succeeded(self, status: int) -> bool:
        """False if there is no solution. Anything worse is raised."""
        if status == c.STOPPED:
            raise TimeoutError(f"the search did not end within {self._timeout} seconds")
        if status not in (c.OK, c.NO_SOLUTION):
            raise _error(status, dlx.dlx_status_text(status).decode())
        return status == c.OK

    def search(self, function: Callable[..., int], *arguments: object) -> bool:
        """Makes a call that may take long. Only the time within such calls counts."""
        self._watch.deadline = time.monotonic() + self._seconds_left
        status = function(self.handle, *arguments) if self._seconds_left > 0 else c.STOPPED
        self._seconds_left = self._watch.deadline - time.monotonic()
        if self._watch.interruption is not None:
            raise self._watch.interruption
        return self.succeeded(status)

    def ask(self, function: Callable[..., int], *arguments: object) -> bool:
        return self.clash == c.NONE and self.search(function, *arguments)

    def find(self, function: Callable[..., int]) -> list[Any] | None:
        if not self.ask(function):
            return None
        size = c_uint32()
        options = dlx.dlx_solution(self.handle, byref(size))
        return [self.labels[option] for option in options[: size.value]]
