"""Mends a traced drawing until some rules solve it, with as few changed or given cells as a bounded search finds."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Literal, NamedTuple

from deduce.analysis.clock import Clock, OutOfTime
from deduce.analysis.irredundant import shrunk
from deduce.analysis.needs.reach import Reach, undecided, within
from deduce.analysis.rivals import Rivals
from deduce.language.selection import select
from deduce.model.kind import Kind
from deduce.model.knowledge import LEVELS, Level, Options
from deduce.model.puzzle import Puzzle
from deduce.model.tracing import Report, Tracing

Means = Literal["any", "change", "give"]

EFFORT = 400_000
"""Cells that the rules may be run on before the best so far is accepted."""
BREADTH = 16
"""How many edits of each sort are compared for one choice."""
RETRIES = 12
"""Attempts in a row that may fail to do with fewer edits."""


class Edit(NamedTuple):
    cell: int
    is_given: bool


class Mended(NamedTuple):
    tracing: Tracing
    edits: Sequence[Edit]

    @property
    def changed(self) -> list[int]:
        return [edit.cell for edit in self.edits if not edit.is_given]

    @property
    def given(self) -> list[int]:
        return [edit.cell for edit in self.edits if edit.is_given]

    @property
    def puzzle(self) -> Puzzle:
        return self.tracing.puzzle(self.changed, self.given)

    def having(self, edits: Sequence[Edit]) -> "Mended":
        return Mended(self.tracing, edits)


class _Stall(NamedTuple):
    options: Options
    open: Sequence[int]
    """The cells that are in doubt."""


class Repair:
    """The outcome depends on `random` alone. The clock can only cut it short."""

    def __init__(self, kind: Kind, level: Level, means: Means, random: Random, clock: Clock) -> None:
        self._level, self._means, self._random, self._clock = level, means, random, clock
        shipped = select(kind, "expert")
        self._rules = within(shipped, level, None)
        self._reach = Reach(kind, [rule for rule in shipped if rule in self._rules])
        self._effort = 0
        self._report: Report = lambda share: None

    def run(self, tracings: Sequence[Tracing], report: Report) -> Mended | None:
        """None if no changes turn up that will do, and givens are not allowed."""
        self._report = report
        starts = []
        for tracing in tracings:
            starts.append((len(self._stall(start := Mended(tracing, ())).open), start))
            if not starts[-1][0]:
                return start
        starts.sort(key=lambda pair: pair[0])
        best: Mended | None = None
        failures = 0
        try:
            while failures < RETRIES and self._effort < EFFORT * (1 if best else 3):
                start = (
                    starts[failures % len(starts)][1]
                    if not best or failures % 3 == 0
                    else self._loosened(best)
                )
                found = self._completed(start)
                failures += 1
                if found and (best is None or _rank(found) <= _rank(best)):
                    failures *= best is not None and len(found.edits) == len(best.edits)
                    best = found
                if best and len(best.edits) == 1 and (best.changed or self._means == "give" or failures > 2):
                    break
        except OutOfTime:
            if best is None:
                raise
        return best

    def level_of(self, puzzle: Puzzle) -> Level:
        """The lowest that solves a mended puzzle."""
        for level in LEVELS[: LEVELS.index(self._level)]:
            if not self._reach.closure(puzzle, within(self._rules, level, None)).left:
                return level
        return self._level

    def _stall(self, mended: Mended, start: Options | None = None) -> _Stall:
        """Where the rules end. What-if needs only that there is no second solution."""
        puzzle = mended.puzzle
        self._spend(puzzle, 1)
        known = start and [left & clue for left, clue in zip(start, puzzle.clues, strict=True)]
        options = self._reach.closure(puzzle, self._rules, known).options
        cells = undecided(puzzle, options)
        if cells and self._level == "what-if":
            self._spend(puzzle, 10)
            solution = mended.tracing.solution(mended.changed)
            rivals = Rivals(puzzle, solution, self._clock)
            cells = cells if rivals.find(puzzle, literals=rivals.within(options)) else []
        return _Stall(options, cells)

    def _spend(self, puzzle: Puzzle, runs: int) -> None:
        self._clock.tick()
        self._effort += runs * len(puzzle.board.cells)
        self._report(self._effort / (self._effort + EFFORT / 3))

    def _completed(self, mended: Mended) -> Mended | None:
        """Adds the edit that leaves least in doubt, again and again, and then drops those that it can."""
        stall = self._stall(mended)
        while stall.open:
            before = mended
            best = None
            for edit in self._edits(before, stall):
                after = before.having([*before.edits, edit])
                outcome = self._stall(after, stall.options if edit.is_given else None)
                if len(outcome.open) < len((best or stall).open):
                    mended, best = after, outcome
                if not outcome.open:
                    break
            if best is None:
                return None
            stall = best
        return mended.having(shrunk(mended.edits, lambda edits: self._will_do(mended.having(edits))))

    def _will_do(self, mended: Mended) -> bool:
        return mended.tracing.harm(mended.changed) is not None and not self._stall(mended).open

    def _edits(self, mended: Mended, stall: _Stall) -> Iterator[Edit]:
        """Some to compare: changes, the least harmful first, and then givens. They thin out as effort runs low."""
        breadth = max(2, round(BREADTH * (1 - self._effort / EFFORT)))
        cells = self._random.sample(stall.open, len(stall.open))
        if self._means != "give":
            if self._means == "change":
                breadth = 4 * BREADTH
                cells += self._in_reach(mended.puzzle, cells)
            changed, edited = mended.changed, {edit.cell for edit in mended.edits}
            harms = ((mended.tracing.harm([*changed, cell]), cell) for cell in cells if cell not in edited)
            allowed = list(islice(((harm, cell) for harm, cell in harms if harm is not None), 2 * breadth))
            yield from (Edit(cell, False) for _, cell in sorted(allowed)[:breadth])
        if self._means != "change":
            yield from (Edit(cell, True) for cell in cells[:breadth])

    def _in_reach(self, puzzle: Puzzle, cells: Sequence[int]) -> list[int]:
        """The other cells that share a constraint with some, shuffled."""
        some = set(cells)
        found = {
            cell for each in puzzle.constraints if not some.isdisjoint(each.cells) for cell in each.cells
        }
        return self._random.sample(sorted(found - some), len(found - some))

    def _loosened(self, mended: Mended) -> Mended:
        """Without two of its edits, in the hope that one can stand in for them."""
        dropped = self._random.sample(mended.edits, min(2, len(mended.edits)))
        fewer = mended.having([edit for edit in mended.edits if edit not in dropped])
        return mended.having(()) if mended.tracing.harm(fewer.changed) is None else fewer


def _rank(mended: Mended) -> tuple[int, int, float]:
    return len(mended.edits), len(mended.given), mended.tracing.harm(mended.changed) or 0
