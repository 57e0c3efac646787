"""No two of some cells share a value."""

from collections.abc import Sequence
from dataclasses import dataclass

from deduce.model.cnf import Clauses
from deduce.model.constraints.base import Constraint


@dataclass(frozen=True)
class AllDifferent(Constraint):
    """A Sudoku group, or two regions with a common border."""

    def holds(self, values: Sequence[int]) -> bool:
        return len({values[cell] for cell in self.cells}) == len(self.cells)

    def encode(self, clauses: Clauses) -> None:
        places: dict[int, list[int]] = {}
        for cell in self.cells:
            for value, literal in clauses.cells[cell].items():
                places.setdefault(value, []).append(literal)
        if len(places) < len(self.cells):
            clauses.add(())
        limit = clauses.exactly_one if len(places) == len(self.cells) else clauses.at_most_one
        for literals in places.values():
            limit(literals)

    def encode_breach(self, before: Clauses, after: Clauses) -> None:
        """Some cell takes a value that the swap can bring it, and another cell has that value too."""
        repeats = []
        for cell in self.cells:
            for value, literal in after.cells[cell].items():
                if literal != before.literal(cell, value):
                    repeats.append(repeat := after.fresh())
                    after.add([-repeat, literal])
                    after.add([-repeat, *(after.literal(peer, value) for peer in self.cells if peer != cell)])
        after.add(repeats)
