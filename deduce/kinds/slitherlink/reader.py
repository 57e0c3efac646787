"""Tells Loopy IDs, puzz.link links and typed grids apart, and reads the first two."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from deduce.kinds import puzzlink, tatham, typed
from deduce.kinds.slitherlink import grid_text
from deduce.kinds.slitherlink.grids import HONEYCOMB, OLD_TRIANGULAR, SQUARE, TRIANGULAR, Shape
from deduce.model.errors import InputError
from deduce.model.kind import Likeness
from deduce.model.puzzle import Puzzle

_ID = re.compile(r"([0-9]{1,6})x([0-9]{1,6})t([0-9]{1,3})(?:d[enth])?([:#]) ?([^\s,;\"']*)", re.IGNORECASE)
_UNTYPED = re.compile(r"\A([0-9]+x[0-9]+):")
_SAVED = re.compile(r"pzprv3\S*\nslither\n([0-9]{1,6})\n[0-9]+$")
"""The start of a file saved from puzz.link, with its number of rows."""
_GRIDS = {0: SQUARE, 1: OLD_TRIANGULAR, 2: HONEYCOMB}
_LINKS = ("slither", "slitherlink")
_LOOKED_AT = 400
"""How many lines decide whether a text is of this kind."""


def _coded(line: str) -> re.Match[str] | puzzlink.Link | None:
    """The ID or link with which a line starts."""
    if found := _ID.match(line):
        return found
    line = line.lstrip("\ufeff \t\"',;").rstrip().rstrip("\"',;")
    link = puzzlink.parse(line)
    return _ID.match(tatham.bare(line)) or (link if link and link.type in _LINKS else None)


def likeness(text: str) -> Likeness:
    lines = text.splitlines()[:_LOOKED_AT]
    if any(map(_coded, islice(filter(str.strip, lines), 20))):
        return Likeness.CERTAIN
    return grid_text.likeness(lines)


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    grids = grid_text.Splitter()
    for number, line in enumerate(lines, 1):
        if _coded(line):
            yield from grids.close()
            yield number, line.strip()
        else:
            yield from grids.add(number, line.rstrip("\r\n").removeprefix("\ufeff"))
    yield from grids.close()


def read(text: str) -> Puzzle:
    if (found := _ID.fullmatch(_UNTYPED.sub(r"\1t0:", text, 1))) is None:
        lines = typed.lines_of(text)
        if saved := _SAVED.match("\n".join(map(str.strip, lines[:4]))):
            return puzzle_of(*grid_text.read(lines[4 : 4 + int(saved[1])], 5))
        first, text = typed.only(split(lines), "Slitherlink")
        coded = _coded(text)
        if coded is None:
            return puzzle_of(*grid_text.read(text.split("\n"), first))
        if isinstance(coded, puzzlink.Link):
            return _from_link(coded)
        found = coded
    return _from_id(found)


def puzzle_of(shape: Shape, numbers: str) -> Puzzle:
    from deduce.kinds.slitherlink.board import board_of
    from deduce.kinds.slitherlink.puzzle import Slitherlink

    board = board_of(shape)
    if len(numbers) != len(board.rings):
        raise InputError(
            f"This ID describes {len(numbers)} faces, but its grid has {len(board.rings)}. Copy it again."
        )
    return Slitherlink(board, numbers)


def _from_id(found: re.Match[str]) -> Puzzle:
    width, height, grid, separator, description = found.groups()
    tatham.refuse_seed(separator)
    if int(grid) not in _GRIDS:
        raise InputError(
            f"Loopy's grid type t{grid} cannot be read. The types are t0 (squares), t1 (triangular) and "
            "t2 (honeycomb)."
        )
    shape = Shape(_GRIDS[int(grid)], int(width), int(height))
    if shape.grid == OLD_TRIANGULAR and description.startswith("0_"):
        shape, description = shape._replace(grid=TRIANGULAR), description[2:]
    if stray := re.search("[^0-9A-Za-z]", description):
        raise InputError(f"This ID has a stray {stray[0]!r} among its clues. Copy it again.")
    return puzzle_of(shape, tatham.spread(description.lower()))


def _from_link(link: puzzlink.Link) -> Puzzle:
    if link.flags:
        raise InputError(f"This link is for a variant of Slitherlink ('{link.flags}'), which cannot be read.")
    shape = Shape(SQUARE, link.columns, link.rows).checked()
    faces, numbers = link.columns * link.rows, ""
    for mark in link.body:
        if len(numbers) >= faces:
            raise InputError(f"This link holds more than the {faces} entries of its grid. Copy it again.")
        if mark in "0123456789abcde":
            blanks, number = divmod(int(mark, 16), 5)
            numbers += str(number) + "." * blanks
        elif "g" <= mark <= "z" or mark == ".":
            numbers += "." * max(1, ord(mark) - ord("f"))
        else:
            raise InputError(f"This link has a stray {mark!r} among its numbers. Copy it again.")
    return puzzle_of(shape, numbers[:faces].ljust(faces, "."))
