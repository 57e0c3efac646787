"""Hunts for a small position in which a rule is wrong."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from deduce.analysis import rule_examples as examples
from deduce.analysis.checking.samples import Sample, samples, smaller
from deduce.analysis.clock import Clock, OutOfTime
from deduce.analysis.positions import Opening, opening, removed_by
from deduce.engine.firing import Firing
from deduce.engine.knowledge import Knowledge
from deduce.language.rule import Rule
from deduce.model import search
from deduce.model.kind import Kind
from deduce.model.knowledge import Candidate

PUZZLES = 8
"""Of each size, in one round."""
ROUNDS = 12
ENOUGH = 60
"""The hunt ends with the round in which the rule has fired in this many positions."""
VERIFIED = 3
"""How many firings of a random position go to the checker. All are held against its solution."""


class Fault(NamedTuple):
    sample: Sample
    step: Opening
    solution: Sequence[int] | None
    """One that fits the position, and that the step loses. None if the step is only not verified."""
    reason: str = ""
    """Why the checker rejects it, if no solution is lost."""

    @property
    def lost(self) -> list[Candidate]:
        """The candidates of the solution that the step removes."""
        solution = self.solution
        return sorted(
            each for each in removed_by(self.step.firing) if solution and solution[each[0]] == each[1]
        )

    @property
    def rank(self) -> tuple[bool, int]:
        """A lost solution tells more than a rejection, and a small board more than a large one."""
        return self.solution is None, len(self.sample.options)


@dataclass
class Trial:
    """What a hunt came to."""

    positions: int = 0
    fired: int = 0
    """In how many of the positions."""
    fault: Fault | None = None


class Hunter:
    def __init__(self, rule: Rule, kind: Kind, seconds: float, random: Random) -> None:
        self._rule, self._kind, self._seconds, self._random = rule, kind, seconds, random
        self._clock = Clock(seconds)
        self._trial = Trial()

    def hunt(self) -> Trial:
        """The rule's own examples, then random positions from the smallest up. Shrinking has time of its own."""
        trial = self._trial
        with suppress(OutOfTime):
            for sample in self._samples():
                trial.positions += 1
                firings = examples.open_in(self._rule, self._kind, sample.puzzle, sample.options)
                trial.fired += bool(firings)
                fault = self._fault(sample, firings, VERIFIED if sample.solutions else examples.MAX_VERIFIED)
                if fault and (not trial.fault or fault.rank < trial.fault.rank):
                    trial.fault = fault
                if sample.pool and trial.fault and trial.fault.rank <= (False, len(sample.options)):
                    break
                self._clock.tick()
        if trial.fault:
            self._shrink(trial.fault)
        return trial

    def _samples(self) -> Iterator[Sample]:
        for case in examples.cases(self._rule, self._kind):
            yield Sample(case.puzzle, case.options)
        unique = bool(self._rule.assumes)
        for turn in range(ROUNDS if self._kind.small_sizes else 0):
            before = self._trial.fired
            for size in self._kind.small_sizes:
                for _ in range(PUZZLES):
                    yield from samples(self._kind, size, unique, self._random, self._clock)
            if (
                self._trial.fired == before and turn % 2 == 0
            ):  # the pattern may need a board of the usual size
                for _ in range(PUZZLES):
                    yield from samples(self._kind, None, unique, self._random, self._clock)
            if self._trial.fired >= ENOUGH:
                return

    def _fault(self, sample: Sample, firings: Sequence[Firing], verified: int) -> Fault | None:
        for solution in sample.solutions:
            for firing in firings:
                if not firing.removed or any(values >> solution[cell] & 1 for cell, values in firing.removed):
                    return Fault(sample, self._explained(sample, firing), solution)
        rejected = None
        for firing in firings[:: len(firings) // verified + 1] if verified else ():
            step = self._explained(sample, firing)
            if reason := examples.rejection(sample.puzzle, step):
                if lost := self._lost_by(sample, firing):
                    return Fault(sample, step, lost)
                rejected = rejected or Fault(sample, step, None, reason)
        return rejected

    def _explained(self, sample: Sample, firing: Firing) -> Opening:
        return opening(firing, Knowledge(self._kind.vocabulary, sample.puzzle, sample.options))

    def _lost_by(self, sample: Sample, firing: Firing) -> Sequence[int] | None:
        """A rule with an assumption is held only to a puzzle with one solution."""
        puzzle, options = sample.puzzle, sample.options
        if 0 in options or (self._rule.assumes and len(search.solutions(puzzle)) != 1):
            return None
        cases = [
            [*options[:cell], options[cell] & lost, *options[cell + 1 :]] for cell, lost in firing.removed
        ]
        found = (solution for case in cases or [[*options]] for solution in search.solutions(puzzle, 1, case))
        return next(found, None)

    def _shrink(self, fault: Fault) -> None:
        clock = Clock(self._seconds)

        def again(sample: Sample) -> Fault | None:
            clock.tick()
            firings = examples.open_in(self._rule, self._kind, sample.puzzle, sample.options)
            if not fault.solution:
                return self._fault(sample, firings, examples.MAX_VERIFIED)
            if self._rule.assumes and len(search.solutions(sample.puzzle)) != 1:
                return None
            base = [1 << value for value in fault.solution[: sample.puzzle.board.base]]
            fitting = search.solutions(sample.puzzle, 1, [*base, *sample.options[len(base) :]])
            return self._fault(sample._replace(solutions=fitting), firings, 0)

        with suppress(OutOfTime):
            for sample in smaller(fault.sample, lambda sample: again(sample) is not None):
                self._trial.fault = again(sample) or self._trial.fault
