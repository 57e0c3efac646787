"""Searches generated small puzzles for one on which the order matters, and shrinks it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle
from random import Random
from typing import NamedTuple

from deduce.analysis.clock import Clock, OutOfTime
from deduce.analysis.generating.pool import Pool
from deduce.analysis.irredundant import shrunk
from deduce.analysis.monotone.exploring import Effort, sampled_rival
from deduce.analysis.monotone.space import Lineup, Path, Space

BATCH = 15
"""Puzzles of one size that are tried in a row."""
SMALLER_TRIES = 60
"""Puzzles of each smaller size that are tried once a witness is known."""
RANDOM_ORDERS = 2


class Catch(NamedTuple):
    space: Space
    usual: Path
    other: Path
    pool: Pool
    clues: Sequence[int]

    @property
    def size(self) -> tuple[int, ...]:
        """Cells, then steps to read, then clues."""
        steps = sum(
            not firing.rule.entry.routine for path in (self.usual, self.other) for firing in path.firings
        )
        return len(self.space.puzzle.board.cells), steps, len(self.clues)


class Hunt:
    def __init__(self, lineup: Lineup, clock: Clock, effort: Effort, random: Random) -> None:
        self._lineup, self._clock, self._effort, self._random = lineup, clock, effort, random
        self._needs_one_solution = all(rule.assumes for rule in lineup.unproved)

    def catches(self) -> Iterator[Catch]:
        """Each is as small as it could be made in the time. They come until the clock runs out."""
        sizes = self._lineup.kind.small_sizes
        for place, size in cycle(enumerate(sizes)):
            if best := self._among(size, BATCH):
                with suppress(OutOfTime):
                    for smaller in reversed(sizes[:place]):
                        if not (found := self._among(smaller, SMALLER_TRIES)):
                            break
                        best = found
                    while better := next(self._neighbours(best), None):
                        best = better
                yield best

    def _among(self, size: str, tries: int) -> Catch | None:
        """Puzzles with no spare clue leave rules the most to do. Plain rules also meet some with too few."""
        for attempt in range(tries):
            self._clock.tick()
            pool = Pool(self._lineup.kind.draft(size, self._random), self._clock)
            clues = shrunk(self._random.sample(pool.clues, len(pool.clues)), pool.is_unique)
            if attempt % 2 and not self._needs_one_solution:
                clues = clues[self._random.randint(1, 1 + len(clues) // 3) :]
            if found := self._tried(pool, clues):
                return found
        return None

    def _neighbours(self, catch: Catch) -> Iterator[Catch]:
        """Smaller witnesses with one clue more, or one fewer."""
        for clue in catch.pool.clues:
            found = self._tried(catch.pool, sorted({*catch.clues} ^ {clue}))
            if found and found.size < catch.size and len(found.space.solutions) <= len(catch.space.solutions):
                yield found

    def _tried(self, pool: Pool, clues: Sequence[int]) -> Catch | None:
        space = Space(self._lineup, pool.puzzle(clues), self._clock)
        if not space.unproved:
            return None
        self._effort.puzzles += 1
        usual = space.finish(space.start)
        other = sampled_rival(space, usual, self._effort, self._random, RANDOM_ORDERS)
        return Catch(space, usual, other, pool, clues) if other else None
