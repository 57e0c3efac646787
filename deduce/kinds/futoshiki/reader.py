"""Tells the forms of a Futoshiki apart, and reads the game IDs of Simon Tatham's Unequal."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from deduce.kinds import tatham
from deduce.kinds.futoshiki import grid
from deduce.kinds.futoshiki.puzzle import Futoshiki, board
from deduce.kinds.typed import lines_of, only, quoted
from deduce.model.errors import InputError
from deduce.model.kind import Likeness

_ID = re.compile(r"([0-9]{1,3})(a?)(?:d[a-z])?(?::([0-9]+[URDL]*,[0-9A-Z,]*)|(#)[0-9]+)", re.IGNORECASE)
_ENTRY = re.compile(r"([0-9]{1,2})([URDL]{0,4})")


def _as_id(line: str) -> re.Match[str] | None:
    return _ID.match(tatham.bare(line.strip(' \t"')))


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    return grid.split(lines, lambda line: bool(_as_id(line)))


def read(text: str) -> Futoshiki:
    first, piece = only(split(lines_of(text)), "Futoshiki")
    game = _as_id(piece)
    return _from_id(game) if game else grid.read(piece.split("\n"), first)


def _from_id(game: re.Match[str]) -> Futoshiki:
    """`SIZE:`, then for each cell its number or 0, a letter for each smaller neighbour, and a comma."""
    tatham.refuse_seed(game[4])
    if game[2]:
        raise InputError("This is Unequal's Adjacent mode, a different puzzle. Choose its Unequal mode.")
    shape, entries = board(int(game[1])), game[3].upper().rstrip(",").split(",")
    if len(entries) != shape.base:
        raise InputError(
            f"This Unequal ID has {len(entries)} cells, but a {shape.size}×{shape.size} grid has {shape.base}. "
            "Copy the whole ID again."
        )
    digits, signs = [], []
    for cell, entry in enumerate(entries):
        beside, parts = shape.neighbours(cell), _ENTRY.fullmatch(entry)
        if not parts or not beside.keys() >= set(parts[2]):
            raise InputError(
                f"In this Unequal ID, {shape.cells[cell]} is {quoted(entry)}. "
                f"It can be a number, and then some of the letters {', '.join(beside)}."
            )
        digits.append(int(parts[1]))
        signs += [(beside[letter], cell) for letter in parts[2]]
    return Futoshiki(shape.size, digits, signs)


def likeness(text: str) -> Likeness:
    """That of the best of the first few puzzles, so that one damaged line does not hide a list."""
    pieces = (piece for _, piece in islice(split(text.splitlines()[:60]), 3))
    named = "futoshiki" in text[:200].lower()
    return max((_likeness(piece, named) for piece in pieces), default=Likeness.NONE)


def _likeness(piece: str, named: bool) -> Likeness:
    """Without a sign or its name, a grid is more likely a Sudoku."""
    if game := _as_id(piece):
        return Likeness.POSSIBLE if game[4] else Likeness.CERTAIN
    return Likeness.CERTAIN if named or grid.has_signs(piece) else Likeness.NONE
