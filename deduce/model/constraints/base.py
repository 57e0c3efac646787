"""What every constraint can do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Constraint(ABC):
    """A named condition on some cells."""

    name: str
    cells: tuple[int, ...]

    @abstractmethod
    def holds(self, values: Sequence[int]) -> bool:
        """Whether an assignment of a value to every cell of the board satisfies it."""
