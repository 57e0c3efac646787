"""How many of some cells have one value."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, groupby

from deduce.model.cnf import Clauses
from deduce.model.constraints.base import Constraint

_DIRECT = 7
"""Up to this many cells, a bound takes a clause for each set of cells that would break it."""
_SEQUENTIAL = 24
"""Up to this many, it takes a sequential counter; beyond, a modulo totalizer."""


@dataclass(frozen=True)
class Sum(Constraint):
    """A number in Minesweeper or Slitherlink, with one total; or a vertex of a loop, with the totals 0 and 2."""

    totals: tuple[int, ...]
    """How many of the cells may have the value."""
    value: int = 1

    def holds(self, values: Sequence[int]) -> bool:
        return [values[cell] for cell in self.cells].count(self.value) in self.totals

    def encode(self, clauses: Clauses) -> None:
        literals = self._literals(clauses)
        least, most = min(self.totals), max(self.totals)
        _between(clauses, literals, least, most)
        for gap in set(range(least, most)).difference(self.totals):
            for chosen in combinations(range(len(literals)), gap):
                clauses.add(-true if place in chosen else true for place, true in enumerate(literals))

    def encode_breach(self, before: Clauses, after: Clauses) -> None:
        """The count lies in one of the ranges between the totals."""
        cases = []
        for least, most in self._gaps():
            cases.append(case := after.fresh())
            _between(after.under(case), self._literals(after), least, most)
        after.add(cases)

    def _literals(self, clauses: Clauses) -> list[int]:
        return [clauses.literal(cell, self.value) for cell in self.cells]

    def _gaps(self) -> Iterator[tuple[int, int]]:
        for allowed, run in groupby(range(len(self.cells) + 1), self.totals.__contains__):
            if not allowed:
                counts = list(run)
                yield counts[0], counts[-1]


def weighed(sums: Iterable[tuple[Sum, int]]) -> tuple[dict[int, int], int]:
    """Adds up multiples of sums that have one total and one value: how often each cell counts, and the total."""
    times: dict[int, int] = {}
    total = 0
    for constraint, weight in sums:
        total += weight * constraint.totals[0]
        for cell in constraint.cells:
            times[cell] = times.get(cell, 0) + weight
    return {cell: count for cell, count in times.items() if count}, total


def _between(clauses: Clauses, literals: Sequence[int], least: int, most: int) -> None:
    _at_most(clauses, literals, most)
    _at_most(clauses, [-literal for literal in literals], len(literals) - least)


def _at_most(clauses: Clauses, literals: Sequence[int], most: int) -> None:
    if most < 0:
        clauses.add(())
    elif most < len(literals):
        template, spare = _template(len(literals), most)
        trues = [*literals, *(clauses.fresh() for _ in range(spare))]
        named = [0, *trues, *(-true for true in reversed(trues))].__getitem__
        for clause in template:
            clauses.add(map(named, clause))


@lru_cache(maxsize=256)
def _template(size: int, most: int) -> tuple[Sequence[Sequence[int]], int]:
    """Clauses that allow at most so many of the variables 1 to `size`, and how many more variables they use."""
    if size <= _DIRECT or most in (0, size - 1):
        return list(combinations(range(-size, 0), most + 1)), 0
    from pysat.card import CardEnc, EncType

    encoding = EncType.seqcounter if size <= _SEQUENTIAL else EncType.kmtotalizer
    formula = CardEnc.atmost(list(range(1, size + 1)), most, encoding=encoding)
    return formula.clauses, formula.nv - size
