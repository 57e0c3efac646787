"""A study's results, counted."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from deduce.analysis.study.results import Result

MAX_FAULTS = 20


@dataclass
class Summary:
    """Its size does not grow with the number of puzzles."""

    statuses: Counter[str] = field(default_factory=Counter)
    levels: Counter[str] = field(default_factory=Counter)
    """Of the solved puzzles, as are `bases`."""
    bases: Counter[str] = field(default_factory=Counter)
    firings: Counter[str] = field(default_factory=Counter)
    users: Counter[str] = field(default_factory=Counter)
    """For each rule, the number of puzzles on which it fired."""
    proofs: Counter[str] = field(default_factory=Counter)
    """How many were `valid` and `invalid`."""
    faults: list[Result] = field(default_factory=list)
    """The first few results that have an error."""

    @staticmethod
    def of(results: Iterable[Result]) -> "Summary":
        summary = Summary()
        for result in results:
            summary._count(result)
        return summary

    def _count(self, result: Result) -> None:
        self.statuses[result.status] += 1
        if result.level and result.basis:
            self.levels[result.level] += 1
            self.bases[result.basis] += 1
        for rule, firings in result.rules.items():
            self.firings[rule] += firings
            self.users[rule] += 1
        if result.valid is not None:
            self.proofs["valid" if result.valid else "invalid"] += 1
        if result.error and len(self.faults) < MAX_FAULTS:
            self.faults.append(result)

    def add(self, later: "Summary") -> None:
        for name, counts in vars(self).items():
            counts += getattr(later, name)
        del self.faults[MAX_FAULTS:]

    @property
    def puzzles(self) -> int:
        return self.statuses.total()
