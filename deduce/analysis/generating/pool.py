"""Chooses among the clues of one draft."""

from collections.abc import Callable, Sequence

from deduce.analysis.generating.clock import Clock
from deduce.analysis.generating.rivals import Rivals
from deduce.model.draft import Draft
from deduce.model.puzzle import Puzzle

Clues = Sequence[int]


class Pool:
    def __init__(self, draft: Draft, clock: Clock) -> None:
        self._draft, self._clock = draft, clock
        self.clues = range(draft.clues)
        full = self.puzzle(self.clues)
        self._rivals = Rivals(full, None, clock)
        self.solution = self._rivals.find(full)
        if self.solution is not None:
            self._rivals.exclude(self.solution)

    def puzzle(self, clues: Clues) -> Puzzle:
        return self._draft.puzzle(sorted(clues))

    def is_unique(self, clues: Clues) -> bool:
        puzzle = self.puzzle(clues)
        if not self._rivals.fits(puzzle):
            self._rivals = Rivals(puzzle, self.solution, self._clock)
        return self.solution is not None and self._rivals.find(puzzle) is None

    def spare(self, clues: Clues) -> list[int]:
        """The clues without any one of which there is still one solution."""
        return [clue for clue in clues if self.is_unique([other for other in clues if other != clue])]


def shrunk(items: Sequence[int], enough: Callable[[Sequence[int]], bool]) -> list[int]:
    """What is left after each item in turn is dropped, if the rest are `enough`.

    While drops succeed, ever longer runs are tried at once, so a large pool costs little more than a small one.
    """
    kept: list[int] = []
    at, successes = 0, 0
    while at < len(items):
        run = 1 << max(0, successes - 1)
        if enough([*kept, *items[at + run :]]):
            at, successes = at + run, successes + 1
        elif run > 1:
            successes = min(successes, (len(items) - at).bit_length()) // 2
        else:
            kept.append(items[at])
            at, successes = at + 1, 0
    return kept
