"""The raw material of a generated puzzle."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deduce.model.puzzle import Puzzle


class Draft(NamedTuple):
    """A solution, and a numbered pool of clues that are true of it. A generator chooses which to keep."""

    clues: int
    """How many there are; 0 for a kind whose clues cannot be left out."""
    puzzle: Callable[[Sequence[int]], Puzzle]
    """The puzzle that has just these clues. Even all of them together may allow a second solution."""
