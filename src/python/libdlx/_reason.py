"""Why there is no solution, in the caller's names."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from . import _library as c

# In the order of dlx_reason_kind.
_CONCLUSIONS = {
    "clash": "The last of those forced is forbidden, or the others leave it no room.",
    "too few": "Too few options are left for {items}.",
    "weighing": "Weigh the items: {weights}. They need more weight than the options can bring.",
    "remainder": "Weigh the items: {weights}. Each option's weight is a multiple of {modulus}, "
    "but the weight that the items need is not.",
    "search": "These items already clash, though only a search shows it: {core}.",
}


def _some(names: Iterable[str], most: int = 12) -> str:
    every = list(names)
    return ", ".join(every[:most]) + (f" and {len(every) - most} more" if every[most:] else "")


@dataclass(frozen=True)
class Reason:
    """Make the assumptions, then the moves, and `kind` says what is wrong with the rest."""

    kind: str  # "clash", "too few", "weighing", "remainder" or "search"
    forbidden: list[Any]  # the assumptions that are to blame
    forced: list[Any]
    moves: list[tuple[Any, Any]]  # an item with no option to spare, and the option that it takes
    weights: dict[Any, int]  # an option weighs as much as its items, apart from coloured ones
    modulus: int
    core: list[Any]  # every item that the reason uses
    stopped: bool  # it is true, but the timeout may have hidden a simpler one

    def __str__(self) -> str:
        assumed = (("Forbid", self.forbidden), ("Force", self.forced))
        lines = [f"{verb} {_some(map(repr, labels))}." for verb, labels in assumed if labels]
        lines += [f"Item {item!r} has to take option {label!r}." for item, label in self.moves]
        conclusion = _CONCLUSIONS[self.kind].format(
            items=_some(map(repr, self.weights)),
            weights=_some(f"{item!r}: {weight}" for item, weight in self.weights.items()),
            modulus=self.modulus,
            core=_some(map(repr, self.core)),
        )
        return "\n".join([*lines, conclusion])


def read_reason(reason: c.Reason, items: Sequence[Hashable], labels: Sequence[Hashable]) -> Reason:
    def named(numbers: c.List, names: Sequence[Hashable]) -> list[Hashable]:
        return [names[numbers.at[k]] for k in range(numbers.count)]

    moves = named(reason.moves, labels)
    return Reason(
        kind=list(_CONCLUSIONS)[reason.kind],
        forbidden=named(reason.forbidden, labels),
        forced=named(reason.forced, labels),
        moves=[(items[reason.move_items[k]], label) for k, label in enumerate(moves)],
        weights={item: reason.weights[k] for k, item in enumerate(named(reason.items, items))},
        modulus=reason.modulus,
        core=named(reason.core, items),
        stopped=reason.stopped,
    )
