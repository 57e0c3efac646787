"""A few cells whose combinations can all be tried, for rules that go by `cases`."""

from dataclasses import dataclass
from typing import NamedTuple

MAX_CASES = 64


@dataclass(frozen=True, eq=False)
class Cases:
    """What windows of one shape share. Reuse one object a shape."""

    rows: tuple[tuple[int, ...], ...]
    """Each way to fill the cells that respects the definitions of the derived ones; at most `MAX_CASES`."""
    allowed: tuple[bool, ...]
    """Whether each row satisfies the window's own constraint."""
    counted: tuple[int, ...]
    """For each cell, a set of the places after the clues. Once any of those is decided, this cell tells no more."""
    clues: int = 0
    """How many cells, at the start, only hold clues. A rule always reads these, and never narrows them."""


class Window(NamedTuple):
    cells: tuple[int, ...]
    cases: Cases
    constraint: int | None = None
