"""Tries one line on part of what is known, to find which squares a conclusion needs."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from deduce.engine.builtins import runs
from deduce.engine.builtins.runs_lines import UNTRIED
from deduce.engine.explain.deduction import Gone
from deduce.model.bits import members
from deduce.model.constraints.runs import Runs
from deduce.model.knowledge import Candidate, Options
from deduce.model.puzzle import Puzzle

Loss = tuple[int, int]
"""Some positions, and a value that they cannot have."""

Part = TypeVar("Part")
Name = TypeVar("Name")


class Trial:
    """A memory that holds one line, as line 0."""

    def __init__(self, clue: Runs, domains: Options) -> None:
        m = self._memory = runs.Scratch()
        m.line_count, m.block_count = 1, len(clue.blocks)
        m.value_count = max(domains[cell] for cell in clue.cells).bit_length()
        m.size, m.clue_size = [len(clue.cells)], [len(clue.blocks)]
        m.length, m.colour = [length for length, _ in clue.blocks], [colour for _, colour in clue.blocks]
        for field, length in runs.lengths(1, m.block_count, m.value_count).items():
            setattr(m, field, [0] * length)
        self._blank = [(2 << len(clue.cells)) - 2] * (2 * m.value_count)

    def knowing(self, losses: Iterable[Loss]) -> runs.Scratch:
        m = self._memory
        m.line_open, m.line_state[0] = list(self._blank), UNTRIED
        for positions, value in losses:
            m.line_open[value] &= ~positions
        return m


def fewest(parts: Sequence[tuple[Part, Name]], enough: Callable[[list[Part]], bool]) -> list[Name]:
    """The names of some parts that are enough, with none to spare. All together must be; early ones are preferred."""
    rest = [part for part, _ in parts]
    chosen: list[Part] = []
    names: list[Name] = []
    while rest and not enough(chosen):
        reach = 1
        while reach < len(rest) and not enough(chosen + rest[:reach]):
            reach *= 2
        sizes = range(len(rest))
        size = bisect_left(
            sizes, True, reach // 2 + 1, min(reach, len(rest)), key=lambda size: enough(chosen + rest[:size])
        )
        chosen.append(rest[size - 1])
        names.append(parts[size - 1][1])
        del rest[size - 1 :]
    return names


def pared(
    puzzle: Puzzle, cited: set[int], rules_out: Callable[[int], Iterable[Candidate]], removed: Gone
) -> set[int]:
    """A step's citations, less the premises that it can do without, if its one constraint is a line.

    A constraint is the complement of its number, and `rules_out` gives what any other premise removes. Several
    functions of a line each cite what they need, and one's reasons can make another's needless.
    """
    constraints = [puzzle.constraints[~number] for number in cited if number < 0]
    if len(constraints) != 1 or len(cited) == 1 or not isinstance(clue := constraints[0], Runs):
        return cited
    spots: dict[int, int] = {}
    for position, cell in enumerate(clue.cells, 1):
        spots[cell] = spots.get(cell, 0) | 1 << position
    if not removed.keys() <= spots.keys():
        return cited
    goals: dict[int, int] = {}
    for cell, values in removed.items():
        for value in members(values):
            goals[value] = goals.get(value, 0) | spots[cell]
    premises = sorted((name for name in cited if name >= 0), reverse=True)
    losses = {name: [(spots[c], v) for c, v in rules_out(name) if c in spots] for name in premises}
    trial = Trial(clue, puzzle.board.domains)

    def enough(names: set[int]) -> bool:
        m = trial.knowing(loss for name in names for loss in losses.get(name, ()))
        if not goals:
            return not runs.fits(m, 0)
        return not any(runs.possible(m, 0, 1 << value) & positions for value, positions in goals.items())

    for name in premises:
        if enough(cited - {name}):
            cited = cited - {name}
    return cited
