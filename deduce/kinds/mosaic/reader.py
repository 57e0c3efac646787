"""Game IDs of Simon Tatham's Mosaic, `WxH:CLUES`, and typed grids."""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from deduce.kinds import tatham
from deduce.kinds.counting import text as typed
from deduce.kinds.counting.puzzle import BLANK, EITHER
from deduce.kinds.counting.tiling import check_size
from deduce.kinds.mosaic.puzzle import Mosaic, board
from deduce.kinds.typed import lines_of, only
from deduce.model.errors import InputError
from deduce.model.kind import Likeness, Spelling

_ID = re.compile(r"([0-9]{1,6})x([0-9]{1,6})(?:h[01])?([:#])([0-9a-z]*)(?=$|[\s,;])")
_NAMED = re.compile(r"mosaic|fill.?a.?pix")
_TOTALS = bytes.maketrans(b"0123456789.", array("b", [*range(10), BLANK]))
_SOLO_LARGEST = 36
"""The most digits that an ID of Solo, which also starts with `WxH:`, is likely to ask for."""


def _as_id(line: str) -> re.Match[str] | None:
    return _ID.match(tatham.bare(line.strip().lower()))


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    return typed.blocks(lines, typed.NUMBERS, lambda line: bool(_as_id(line)) or typed.has_slashes(line))


def read(text: str) -> Mosaic:
    lines = lines_of(text)
    if game := _ID.fullmatch(text):
        return _from_id(game)
    if game := next(filter(None, (_as_id(line.strip(' \t"')) for line in lines)), None):
        only(split(lines), "Mosaic")
        return _from_id(game)
    return _from_grid(typed.single(lines, typed.NUMBERS, split, "Mosaic"))


def spelt(texts: Sequence[str]) -> tuple[Spelling, list[str]] | None:
    """The first ID sets the size. Any other size, or way of writing, gets no symbols."""
    first = _ID.fullmatch(texts[0])
    if not first or first[3] != ":":
        return None
    try:
        blank = _from_id(first)
    except InputError:
        return None
    symbols = tatham.spread_after(texts[0][: first.start(4)], texts)
    totals = {".": BLANK} | {str(total): total for total in range(10)}
    tables = {"total": totals, "shown": {symbol: int(total != BLANK) for symbol, total in totals.items()}}
    return Spelling(blank, dict.fromkeys(totals, EITHER), tables=tables), symbols


def _from_id(game: re.Match[str]) -> Mosaic:
    tatham.refuse_seed(game[3])
    width, height, marks = int(game[1]), int(game[2]), tatham.spread(game[4])
    check_size(width * height)
    if len(marks) != width * height:
        raise InputError(
            f"This Mosaic ID has {len(marks)} squares, but a {width}×{height} grid has {width * height}. "
            "Copy the whole ID again."
        )
    return Mosaic(board(width, height), array("b", marks.encode().translate(_TOTALS)).tolist())


def _from_grid(grid: typed.Typed) -> Mosaic:
    return Mosaic(board(*typed.rectangle(grid)), typed.totals(grid.marks))


def likeness(text: str) -> Likeness:
    return max((_likeness(piece) for _, piece in islice(split(text.splitlines()), 3)), default=Likeness.NONE)


def _likeness(piece: str) -> Likeness:
    """With no heading, a grid must have blanks, a number too large for Slitherlink, and nothing absurd."""
    if game := _as_id(piece):
        squares = int(game[1]) * int(game[2])
        if len(tatham.spread(game[4])) == squares:
            return Likeness.CERTAIN
        return Likeness.LIKELY if squares > _SOLO_LARGEST else Likeness.NONE
    if _NAMED.search(piece.lower()):
        return Likeness.CERTAIN
    try:
        grid = typed.parse(piece.splitlines(), typed.NUMBERS)
        puzzle = _from_grid(grid)
    except InputError:
        return Likeness.NONE
    if len(grid.rows) < 3 or BLANK not in puzzle.total or max(puzzle.total) < 4:
        return Likeness.NONE
    if not typed.is_plausible(puzzle.board, puzzle.total):
        return Likeness.NONE
    return Likeness.POSSIBLE if grid.is_sudoku_sized else Likeness.LIKELY
