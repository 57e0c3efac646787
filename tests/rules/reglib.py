"""The cases of Bernhard Hobiger's regression library for HoDoKu, read from `DEDUCE_CORPORA`."""

import os
from functools import cache
from pathlib import Path
from typing import NamedTuple

from deduce import kinds
from deduce.model.knowledge import Candidate
from deduce.model.puzzle import Puzzle


class Case(NamedTuple):
    number: int
    """Its line in the file."""
    code: str
    """The technique: four digits, and a fifth for a Siamese fish."""
    variant: str
    """What follows the dash. `x` means that HoDoKu's form of the technique must not fire."""
    line: str
    eliminations: frozenset[Candidate]
    placements: frozenset[Candidate]

    @property
    def name(self) -> str:
        return f"{self.code}-line{self.number}"

    @property
    def puzzle(self) -> Puzzle:
        """The givens are its clues, and the position is its `stated`."""
        return kinds.read(self.line, "sudoku")

    @property
    def expected(self) -> frozenset[Candidate]:
        """The eliminations, and the other options of each cell that is placed."""
        options = self.puzzle.stated
        return self.eliminations | {
            (cell, other)
            for cell, value in self.placements
            for other in range(9)
            if other != value and options[cell] >> other & 1
        }


def _candidates(field: str) -> frozenset[Candidate]:
    triples = ([int(digit) - 1 for digit in triple] for triple in field.split())
    return frozenset((row * 9 + column, value) for value, row, column in triples)


@cache
def cases(*prefixes: str) -> list[Case]:
    """The cases whose codes start with one of these, or all of them. None without the corpora."""
    folder = os.environ.get("DEDUCE_CORPORA")
    lines = Path(folder, "sudoku/reglib-1.3.txt").read_text("latin-1").splitlines() if folder else []
    found = []
    for number, line in enumerate(lines, 1):
        if line.startswith(":") and line[1:].startswith(prefixes or ""):
            _, technique, _, _, _, eliminations, placements, *_ = line.split(":")
            code, _, variant = technique.partition("-")
            found.append(
                Case(number, code, variant, line, _candidates(eliminations), _candidates(placements))
            )
    return found
