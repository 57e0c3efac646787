"""Sums as a linear program for HiGHS, which copes with long sums far better than a SAT solver does."""

from collections.abc import Iterable, Mapping, Sequence
from math import inf
from typing import Any

from deduce.model.combination import is_linear
from deduce.model.constraints import Sum
from deduce.model.puzzle import Puzzle

Row = tuple[float, float, Mapping[int, float]]
"""A least value, a greatest, and a factor for some columns."""


def sums_of(puzzle: Puzzle) -> dict[int, Sum]:
    """The constraints that can be combined, by number."""
    return {
        number: constraint
        for number, constraint in enumerate(puzzle.constraints)
        if isinstance(constraint, Sum) and is_linear(constraint, puzzle.board)
    }


class LinearProgram:
    """No column is negative. `settings` are options of HiGHS."""

    def __init__(self, columns: int, rows: Iterable[Row], whole: bool = False, **settings: object) -> None:
        from highspy import Highs, HighsVarType

        self._columns = range(columns)
        highs: Any = Highs
        self._highs = highs()
        self._highs.silent()
        for name, value in {"threads": 1, **settings}.items():
            self._highs.setOptionValue(name, value)
        self._highs.addVars(columns, [0.0] * columns, [inf] * columns)
        if whole:
            self._highs.changeColsIntegrality(columns, self._columns, [HighsVarType.kInteger] * columns)
        self.add(rows)

    def add(self, rows: Iterable[Row]) -> None:
        lows, highs, starts, columns, factors = (
            list[float](),
            list[float](),
            list[int](),
            list[int](),
            list[float](),
        )
        for least, most, row in rows:
            lows.append(least)
            highs.append(most)
            starts.append(len(columns))
            columns += row
            factors += row.values()
        self._highs.addRows(len(lows), lows, highs, len(columns), starts, columns, factors)

    def bound(self, lows: Sequence[float], highs: Sequence[float]) -> None:
        self._highs.changeColsBounds(len(lows), self._columns, lows, highs)

    def optimum(self, costs: Sequence[float]) -> list[float] | None:
        """The cheapest amounts that meet every row, if any do."""
        from highspy import HighsModelStatus

        self._highs.changeColsCost(len(costs), self._columns, costs)
        self._highs.run()
        found = self._highs.getModelStatus() == HighsModelStatus.kOptimal
        return self._highs.getSolution().col_value if found else None

    @property
    def is_infeasible(self) -> bool:
        """Whether the last search showed that no amounts fit, rather than breaking down."""
        from highspy import HighsModelStatus

        return bool(self._highs.getModelStatus() == HighsModelStatus.kInfeasible)
