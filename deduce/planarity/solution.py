"""A sequence of swaps: finding one, saving it, and replaying it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate, islice
from os import PathLike
from typing import Literal

from pydantic import BaseModel, ValidationError

from deduce.api import files
from deduce.model.errors import InputError
from deduce.planarity.drawing import Drawing
from deduce.planarity.reading import read
from deduce.planarity.search import shortest
from deduce.proof.verdict import Problem, Verdict
from deduce.render.story import counted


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

    @property
    def outcome(self) -> str:
        if self.status != "solved":
            return "No solution: every drawing that swaps can reach has a crossing."
        least = " Fewer cannot do." if self.shortest and self.swaps else ""
        return f"Solved in {counted(len(self.swaps), 'swap')}.{least}"

    def __str__(self) -> str:
        start, *later = map(crossings, self.drawings())
        steps = enumerate(zip(self.swaps, later, strict=True), 1)
        lines = [f"{number}. Swap {a} and {b}. That leaves {left}." for number, ((a, b), left) in steps]
        return "\n\n".join(filter(None, [f"The drawing has {start}.", "\n".join(lines), self.outcome]))


def crossings(drawing: Drawing) -> str:
    return "no crossing" if drawing.solved else counted(len(drawing.crossings), "crossing")


def solve(drawing: Drawing) -> Solution:
    """A shortest sequence of swaps. Its first swap is a hint for any position."""
    edges = shortest(drawing)
    if edges is None:
        return Solution(puzzle=drawing.text, status="contradiction", swaps=[])
    return Solution(puzzle=drawing.text, swaps=list(map(drawing.ends, edges)), shortest=True)


def load(text: str | PathLike[str]) -> Solution:
    """A saved solution, from its text or a `Path`. Only its shape is checked."""
    if not isinstance(text, str):
        return files.parse(text, load)
    try:
        return Solution.model_validate_json(text.removeprefix("\ufeff"))
    except ValidationError as error:
        first = error.errors()[0]
        where = "".join(f"{part}: " for part in first["loc"])
        raise InputError(
            f"This is not a solution file. {where}{first['msg']}. `deduce solve PUZZLE -o FILE.json` writes one."
        ) from None


def verify(solution: Solution) -> Verdict:
    """The swaps are replayed. A claim that none or no fewer can do is searched again."""
    return Verdict(tuple(islice(_problems(solution), 1)))


def _problems(solution: Solution) -> Iterator[Problem]:
    drawing = start = read(solution.puzzle)
    for number, ends in enumerate(solution.swaps, 1):
        try:
            drawing = drawing.swap(drawing.edge(*ends))
        except InputError as error:
            yield Problem(str(error).rstrip(".?"), number, "swap")
    if solution.status == "contradiction":
        if shortest(start) is not None:
            yield Problem("it says that there is no solution, but there is one")
    elif not drawing.solved:
        one, other = ("-".join(drawing.ends(edge)) for edge in drawing.crossings[0])
        yield Problem(f"after the last swap, {one} still crosses {other}")
    elif solution.shortest and (fewest := len(shortest(start) or ())) < len(solution.swaps):
        yield Problem(f"it says that it is shortest, but {counted(fewest, 'swap')} would do")
