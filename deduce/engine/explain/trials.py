"""Tries one line on part of what is known, to find which squares a conclusion needs."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from deduce.engine.builtins import runs
from deduce.engine.builtins.runs_lines import UNTRIED
from deduce.model.constraints.runs import Runs
from deduce.model.knowledge import Options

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
