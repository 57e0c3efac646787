"""Linear combination: finds multiples of some sums that together decide a cell."""

from collections.abc import Iterator, Mapping

from deduce.engine.firing import Firing
from deduce.engine.machine import Machine
from deduce.engine.relaxation import TOLERANCE, Relaxation
from deduce.language.rule import Rule
from deduce.model.combination import Combination
from deduce.model.knowledge import Candidate, Options

COMPARED = 3
"""How many combinations are found for each step, of which the shortest is taken."""


class Combiner:
    """Works on one puzzle, from the machine's present state on."""

    def __init__(self, machine: Machine, rule: Rule) -> None:
        self.machine = machine
        self.rule = rule
        self.relaxation = Relaxation(machine.puzzle, machine.options())

    def steps(self) -> Iterator[Firing]:
        """One step after another, until no combination shows anything. The caller takes each as it comes."""
        while True:
            if clash := self.clash():
                yield clash
                return
            targets, stuck = self._refutable(), True
            while targets and self.machine.stalled:
                options = self.machine.options()
                targets = [target for target in targets if options[target[0]] == 0b11]
                found = [self._against(target, options) for target in targets[:COMPARED]]
                if firings := [firing for firing in found if firing]:
                    stuck = False
                    yield min(firings, key=lambda firing: len(firing.notes))
                else:
                    del targets[:COMPARED]
            if stuck or not self.machine.stalled:
                return

    def every(self) -> list[Firing]:
        """A step against each candidate that has one."""
        if clash := self.clash():
            return [clash]
        options = self.machine.options()
        found: list[Firing] = []
        gone: set[tuple[int, int]] = set()
        for cell, value in self._refutable():
            if (cell, 1 << value) not in gone and (firing := self._against((cell, value), options)):
                found.append(firing)
                gone.update(firing.removed)
        return found

    def clash(self) -> Firing | None:
        options = self.machine.options()
        if self.relaxation.point(options, ()) is not None:
            return None
        weights = self.relaxation.refutation(options)
        return self._firing(weights, options) if weights else None

    def _refutable(self) -> list[Candidate]:
        """The open candidates that no fractional solution holds in full."""
        relaxation, options = self.relaxation, self.machine.options()
        cells = [cell for cell in relaxation.cells if options[cell] == 0b11]
        unseen = {(cell, value) for cell in cells for value in (0, 1)}

        def look_for(wanted: list[Candidate]) -> bool:
            before = len(unseen)
            for cell, amount in (relaxation.point(options, wanted) or {}).items():
                if abs(amount - round(amount)) < TOLERANCE and (cell, round(amount)) in unseen:
                    unseen.difference_update((twin, round(amount)) for twin in relaxation.twins(cell))
            return len(unseen) < before

        while unseen and look_for(sorted(unseen)):
            pass
        if self._is_rigid(unseen, options):
            return sorted(unseen)
        for target in sorted(unseen):
            if target in unseen:
                look_for([target])
        return sorted(unseen)

    def _is_rigid(self, unseen: set[Candidate], options: Options) -> bool:
        """Whether even a part of any of these candidates is impossible, which spares a search for each."""
        amounts = self.relaxation.point(options, unseen) or {}
        return all(abs(amounts.get(cell, value) - value) > 1 - TOLERANCE for cell, value in unseen)

    def _against(self, target: Candidate, options: Options) -> Firing | None:
        cell, value = target
        weights = self.relaxation.refutation([*options[:cell], 1 << value, *options[cell + 1 :]])
        return self._firing(weights, options) if weights else None

    def _firing(self, weights: Mapping[int, int], options: Options) -> Firing:
        """Its notes are each constraint's number and weight in turn."""
        combination = Combination(self.machine.puzzle, weights)
        lost = combination.ruled_out(options) if combination.slack(options) >= 0 else ()
        removed = [(cell, 1 << value) for cell, value in lost if options[cell] >> value & 1]
        return Firing(self.rule, [part for pair in weights.items() for part in pair], removed)
