"""What the log keeps of a step. Premises and sentences are rebuilt from it on demand."""

from collections.abc import Sequence
from typing import NamedTuple

from deduce.language.rule import Rule

Removals = Sequence[tuple[int, int]]
"""Pairs of a cell and the set of values that it loses."""


class Firing(NamedTuple):
    rule: Rule
    notes: Sequence[int]
    """The bindings of its variables; for a chain, its links and theirs."""
    removed: Removals
    inner: Sequence["Firing"] = ()
    """For a what-if: the steps from supposing the removed candidate to a contradiction."""


def merged(removals: Removals) -> dict[int, int]:
    """All that each cell loses."""
    lost: dict[int, int] = {}
    for cell, values in removals:
        lost[cell] = lost.get(cell, 0) | values
    return lost
