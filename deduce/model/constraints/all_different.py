"""No two of some cells share a value."""

from collections.abc import Sequence
from dataclasses import dataclass

from deduce.model.constraints.base import Constraint


@dataclass(frozen=True)
class AllDifferent(Constraint):
    """A Sudoku group, or two regions with a common border."""

    def holds(self, values: Sequence[int]) -> bool:
        return len({values[cell] for cell in self.cells}) == len(self.cells)
