"""Shortens the proof that a puzzle has no solution, by leaving clues out."""

from copy import copy

from deduce.analysis.proving import steps_of
from deduce.engine.solver import Run, Solver
from deduce.model.puzzle import Puzzle
from deduce.proof.record import GIVEN, Step

MAX_TRIES = 60


def from_few_clues(steps: list[Step], run: Run, solver: Solver, puzzle: Puzzle) -> list[Step]:
    """Drops each cited clue in turn, and keeps it out if rules of no higher level still reach a contradiction."""
    if any(step.subproof for step in steps):
        return steps
    level = max((solver.rules[slot].difficulty[0] for slot in run.fired), default=0)
    rules = [rule for rule in solver.plain.rules if rule.difficulty[0] <= level]
    easier, board = Solver(solver.kind, rules), puzzle.board
    cited = _cited(steps, puzzle)
    for cell in sorted(cited)[:MAX_TRIES]:
        if cell in cited:
            fewer = copy(puzzle)
            fewer.clues = [
                puzzle.clues[other] if other in cited and other != cell else domain
                for other, domain in enumerate(board.domains)
            ]
            shorter = easier.run(fewer, lambda: 0)
            if shorter.status == "contradiction":
                steps = steps_of(shorter, fewer, solver.kind.vocabulary)
                cited = _cited(steps, puzzle)
    return steps


def _cited(steps: list[Step], puzzle: Puzzle) -> set[int]:
    return {puzzle.board.find("cell", step.removes[0][0]) for step in steps if step.rule == GIVEN}
