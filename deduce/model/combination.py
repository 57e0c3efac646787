"""Whole multiples of sums, added up into one equation: the certificate of a linear-combination step."""

from collections.abc import Iterator, Mapping

from deduce.model.constraints.sum import Sum, weighed
from deduce.model.knowledge import Candidate, Options
from deduce.model.puzzle import Board, Puzzle


def is_linear(constraint: Sum, board: Board) -> bool:
    """Whether a sum is an equation over cells that hold 0 or 1."""
    binary = all(board.domains[cell] == 0b11 for cell in constraint.cells)
    return binary and constraint.value == len(constraint.totals) == 1


class Combination:
    """The cells, each taken `times` times, make `total`."""

    def __init__(self, puzzle: Puzzle, weights: Mapping[int, int]) -> None:
        """`weights` is by constraint number. A `ValueError` names a constraint that is no equation."""
        sums = []
        for number, weight in weights.items():
            constraint = puzzle.constraints[number]
            if not isinstance(constraint, Sum) or not is_linear(constraint, puzzle.board):
                raise ValueError(constraint.name)
            sums.append((constraint, weight))
        self.times, self.total = weighed(sums)

    def best(self, cell: int) -> int:
        """The value with which a cell adds most."""
        return int(self.times[cell] > 0)

    def slack(self, options: Options) -> int:
        """By how much the cells could exceed the total. Below 0, they cannot reach it."""
        most = (
            max(times, 0) if options[cell] >> self.best(cell) & 1 else min(times, 0)
            for cell, times in self.times.items()
        )
        return sum(most) - self.total

    def ruled_out(self, options: Options) -> Iterator[Candidate]:
        """The candidates that would each cost more than the slack."""
        slack = self.slack(options)
        for cell, times in sorted(self.times.items()):
            if options[cell] >> self.best(cell) & 1 and abs(times) > slack:
                yield cell, 1 - self.best(cell)
