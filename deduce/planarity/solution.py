"""A sequence of swaps: finding one, saving it, and replaying it."""

from __future__ import annotations

from itertools import accumulate
from typing import Literal

from pydantic import BaseModel, ValidationError

from deduce.model.errors import InputError
from deduce.planarity.drawing import Drawing
from deduce.planarity.reading import read
from deduce.planarity.search import shortest


class Solution(BaseModel):
    """The contents of a solution file."""

    format: Literal[1] = 1
    kind: Literal["planarity"] = "planarity"
    puzzle: str
    status: Literal["solved", "contradiction"] = "solved"
    """`contradiction` says that no sequence of swaps removes every crossing."""
    swaps: list[tuple[str, str]]
    shortest: bool = False
    """Whether it claims that fewer swaps cannot do."""

    def edges(self) -> list[int]:
        start = read(self.puzzle)
        return [start.edge(*ends) for ends in self.swaps]

    def drawings(self) -> list[Drawing]:
        """The puzzle, and the drawing after each swap."""
        return list(accumulate(self.edges(), Drawing.swap, initial=read(self.puzzle)))

    def __str__(self) -> str:
        start, *later = (counted(len(drawing.crossings), "crossing") for drawing in self.drawings())
        steps = enumerate(zip(self.swaps, later, strict=True), 1)
        lines = [f"{number}. Swap {a} and {b}. That leaves {left}." for number, ((a, b), left) in steps]
        if self.status == "solved":
            end = f"Solved in {counted(len(self.swaps), 'swap')}.{' Fewer cannot do.' * (self.shortest and bool(later))}"
        else:
            end = "No solution: every drawing that swaps can reach has a crossing."
        return "\n\n".join(filter(None, [f"The drawing has {start}.", "\n".join(lines), end]))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number > 1)}" if number else f"no {noun}"


def solve(drawing: Drawing) -> Solution:
    """A shortest sequence of swaps. Its first swap is a hint for any position."""
    edges = shortest(drawing)
    if edges is None:
        return Solution(puzzle=drawing.text, status="contradiction", swaps=[])
    return Solution(puzzle=drawing.text, swaps=list(map(drawing.ends, edges)), shortest=True)


def load(text: str) -> Solution:
    try:
        return Solution.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        where = "".join(f"{part}: " for part in first["loc"])
        raise InputError(f"This is not a file from `deduce solve -o FILE.json`. {where}{first['msg']}.") from None


def verify(solution: Solution) -> list[str]:
    """What is wrong with a solution. The swaps are replayed; a claim that none or no fewer can do is searched."""
    drawing = start = read(solution.puzzle)
    for number, ends in enumerate(solution.swaps, 1):
        try:
            drawing = drawing.swap(drawing.edge(*ends))
        except InputError as error:
            return [f"Swap {number}: {error}"]
    if solution.status == "contradiction":
        return [] if shortest(start) is None else ["It says that there is no solution, but there is one."]
    if not drawing.solved:
        one, other = ("-".join(drawing.ends(edge)) for edge in drawing.crossings[0])
        return [f"After the last swap, {one} still crosses {other}."]
    if solution.shortest and (fewest := len(shortest(start) or ())) < len(solution.swaps):
        return [f"It says that it is shortest, but {counted(fewest, 'swap')} would do."]
    return []
