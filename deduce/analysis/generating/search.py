"""Tries drafts, and changes their clues, until a puzzle meets a goal."""

from __future__ import annotations

from collections.abc import Callable, Container
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from deduce.analysis.clock import Clock
from deduce.analysis.generating.pool import Clues, Pool
from deduce.analysis.irredundant import shrunk
from deduce.model.draft import Draft
from deduce.model.puzzle import Puzzle
from deduce.model.words import listing

if TYPE_CHECKING:
    from deduce.analysis.generating.goal import Goal
    from deduce.analysis.needs.reach import RuleSet

EFFORT = 600_000
"""Cells that the rules may be run on before a puzzle whose spare clues keep it easy is accepted."""
ROUNDS = 12
"""Changes in a row that may fail to improve a draft before it is given up."""


class Made(NamedTuple):
    puzzle: Puzzle
    spare: int
    """How many clues one solution does not need. The rules that must solve the puzzle do need them."""


class Search:
    """The outcome depends on `random` alone. The clock can only cut it short."""

    def __init__(
        self,
        draft: Callable[[], Draft],
        goal: Goal | None,
        random: Random,
        clock: Clock,
        seen: Container[str],
    ) -> None:
        self._seen = seen
        self._draft, self._goal, self._random, self._clock = draft, goal, random, clock
        self._effort = 0
        self._best: Made | None = None
        self.drafts = self.ambiguous = self.too_easy = self.too_hard = self.repeats = 0

    def run(self) -> Made:
        while self._best is None or not self._is_done():
            self._clock.tick()
            self._try(self._draft())
        return self._best

    def account(self) -> str:
        """Why nothing was found, and what might help."""
        faults = {
            "had several solutions": self.ambiguous,
            "were too easy": self.too_easy,
            "were too hard": self.too_hard,
            "were repeats": self.repeats,
        }
        if self.drafts < 2:
            return "That was too little for even one board. Try a smaller --size, or more --patience."
        found = listing([f"{count:,} {fault}" for fault, count in faults.items() if count])
        return f"Of the boards tried, {found}. Ask for less, or try another --size or more --patience."

    def _is_done(self) -> bool:
        return self._best is not None and (not self._best.spare or self._effort > EFFORT)

    def _try(self, draft: Draft) -> None:
        self.drafts += 1
        pool = Pool(draft, self._clock)
        order = list(pool.clues) if draft.ordered else self._random.sample(pool.clues, draft.clues)
        if not pool.is_unique(order):
            self.ambiguous += 1
            return
        clues = shrunk(order, pool.is_unique)
        puzzle = pool.puzzle(clues)
        if not self._is_hard(puzzle):
            self.too_easy += 1
        elif self._is_easy(puzzle):
            self._keep(Made(puzzle, 0))
        else:
            self.too_hard += 1
            self._ease(pool, order, clues)

    def _ease(self, pool: Pool, order: Clues, clues: Clues) -> None:
        """Adds clues until the rules solve the puzzle, then trades those that are spare for others."""
        assert self._goal
        assumes = self._goal.assumes

        def enough(some: Clues) -> bool:
            return (not assumes or pool.is_unique(some)) and self._is_easy(pool.puzzle(some))

        if not enough(order):
            return
        clues = shrunk([*_without(order, clues), *clues], enough)
        spare, failures = pool.spare(clues), 0
        self._offer(pool.puzzle(clues), len(spare))
        while spare and failures < ROUNDS and not self._is_done():
            unused = _without(order, clues)
            extra = self._random.sample(unused, min(len(unused), 2 + len(clues) // 8))
            needed = _without(clues, spare)
            self._random.shuffle(needed)
            other = shrunk([*spare, *needed, *extra], enough)
            its_spare = pool.spare(other)
            failures = 0 if len(its_spare) < len(spare) else failures + 1
            if len(its_spare) <= len(spare):
                clues, spare = other, its_spare
                self._offer(pool.puzzle(clues), len(spare))

    def _offer(self, puzzle: Puzzle, spare: int) -> None:
        if (self._best is None or spare < self._best.spare) and self._is_hard(puzzle):
            self._keep(Made(puzzle, spare))

    def _keep(self, made: Made) -> None:
        if made.puzzle.text in self._seen:
            self.repeats += 1
        else:
            self._best = made

    def _is_hard(self, puzzle: Puzzle) -> bool:
        return not self._goal or not any(self._solves(rules, puzzle) for rules in self._goal.stumped)

    def _is_easy(self, puzzle: Puzzle) -> bool:
        return not self._goal or self._goal.solvers is None or self._solves(self._goal.solvers, puzzle)

    def _solves(self, rules: RuleSet, puzzle: Puzzle) -> bool:
        assert self._goal
        self._clock.tick()
        self._effort += len(puzzle.board.cells)
        return not self._goal.reach.closure(puzzle, rules).left


def _without(clues: Clues, others: Clues) -> list[int]:
    dropped = set(others)
    return [clue for clue in clues if clue not in dropped]
