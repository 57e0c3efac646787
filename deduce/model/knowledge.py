"""The words for what is known, and on what grounds."""

from collections.abc import Iterable, Sequence
from typing import Literal, get_args

Basis = Literal["given", "forced", "anchored", "unique"]
Assumption = Literal["anchored", "unique"]
Shade = Literal["light", "dark"]
Level = Literal["trivial", "basic", "intermediate", "advanced", "expert", "what-if"]
Status = Literal["solved", "stalled", "contradiction", "conditional"]

BASES: tuple[Basis, ...] = get_args(Basis)
LEVELS: tuple[Level, ...] = get_args(Level)

Options = Sequence[int]
"""For each cell, the set of values that it can still take."""

Candidate = tuple[int, int]
"""A cell and one value for it."""

WHATEVER = -1
"""In a symmetry, each move is (cell, `WHATEVER`, cell): whatever the one holds goes to the other."""

Swap = Sequence[tuple[int, int, int]]
"""Moves (cell, from, to), each applied where a solution has `from` in that cell."""


def strongest(bases: Iterable[Basis]) -> Basis:
    """The strongest assumption among some bases."""
    return max(bases, key=BASES.index, default="given")


def decided(options: int) -> int | None:
    """A cell's value, if it has exactly one option."""
    return options.bit_length() - 1 if options.bit_count() == 1 else None
