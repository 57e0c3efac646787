"""Puzzles whose solution is a user's drawing. A kind traces it; a generator mends the result until rules solve it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path as File
from random import Random
from typing import NamedTuple

from deduce.model.puzzle import Puzzle
from deduce.model.scene import Path

Report = Callable[[float], None]
"""Takes the share of some work that is done, from 0 to 1."""


class Fit(NamedTuple):
    """How near a solution's outline is to the drawing's, in the units of the puzzle's size."""

    from_drawing: float
    """The Hausdorff distance from the drawing's outline to the solution's."""
    to_drawing: float
    frechet: float | None
    """None if the two differ in their parts and holes."""
    remarks: Sequence[str] = ()
    """Further sentences about it."""


class Tracing(ABC):
    """A drawing on one board. `changed` lists cells that differ from it, in the order in which they were changed."""

    @abstractmethod
    def solution(self, changed: Sequence[int]) -> Sequence[int]:
        """A value for each cell."""

    @abstractmethod
    def puzzle(self, changed: Sequence[int], given: Collection[int]) -> Puzzle:
        """The puzzle that has that solution, and perhaps others."""

    def harm(self, changed: Sequence[int]) -> float | None:
        """How much some changes spoil the likeness, at 1 for a cell made wholly wrong. None if not allowed."""
        return None if changed else 0.0

    @abstractmethod
    def fit(self, changed: Sequence[int]) -> Fit: ...

    @abstractmethod
    def outline(self, changed: Sequence[int]) -> Sequence[Path]:
        """The drawing's rings, where they lie in the puzzle's scene."""


Trace = Callable[[str, str | None, Random, Report], Sequence[Tracing]]
"""For a style and a size: some tracings of one drawing that are about as good, the best first."""


class Tracer(NamedTuple):
    """What a kind that can make puzzles from drawings supplies."""

    styles: Sequence[str]
    """The first is the usual one."""
    examples: Mapping[str, File]
    """The drawings that `example:NAME` gives."""
    read: Callable[[bytes], Trace]
    """Takes the contents of a drawing's file."""
