"""Minesweeper positions: JSMinesweeper's `.mine` files, minesweepr's text, and typed grids."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from deduce.kinds.counting import text as typed
from deduce.kinds.counting.tiling import check_size
from deduce.kinds.minesweeper.puzzle import FLAG, HIDDEN, Minesweeper
from deduce.kinds.typed import lines_of
from deduce.model.errors import InputError
from deduce.model.kind import Likeness

COVERS = "Hh?xX#■□"
FLAGS = "Ff*Mm🚩⚑"
FAINT = ".-_·"
"""These are zeros in a grid that has one of `COVERS` and no 0, and otherwise covered squares."""
SYMBOLS = "012345678" + COVERS + FLAGS + FAINT

_SIZE = re.compile(
    r"\A\W*([0-9]{1,6}) ?[x×] ?([0-9]{1,6}) ?[x×] ?([0-9]{1,6}|\?)[ \t,;\":]*(?![^ \r\n])", re.I
)
_TOTAL = re.compile(
    r"(?:mines|total|bombs)[a-z ]{0,12}[\s:=,;\"]*([0-9]{1,6})|([0-9]{1,6}) *(?:mines?|bombs?)\b"
)
_NAMED = re.compile(r"minesweeper|\bmines\b", re.IGNORECASE)
_MINES_ID = re.compile(
    r"[0-9]{1,3}x[0-9]{1,3}(?:n[0-9]+)?a?:(?:[0-9]+,[0-9]+,[mu][0-9a-f]+|r[0-9]+,[ua],\w+)"
)


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    return typed.blocks(lines, SYMBOLS, _is_whole, lambda line: bool(_SIZE.match(line)))


def _is_whole(line: str) -> bool:
    return typed.has_slashes(line) or bool(_SIZE.match(line) and line.partition(":")[2].strip())


def read(text: str) -> Minesweeper:
    if _MINES_ID.match(text.strip()):
        raise InputError(
            "An ID of Mines holds the hidden layout, not a position. Type the squares that you can see: "
            "digits, H for hidden and F for a flag."
        )
    lines = lines_of(text)
    sizes = [(at, size) for at, line in enumerate(lines) if (size := _SIZE.match(line))]
    if len(sizes) > 1:
        raise InputError(
            "This text holds several positions. Give one of them, or use `deduce study` for all."
        )
    if not sizes:
        return _typed(typed.single(lines, SYMBOLS, split, "Minesweeper position"))
    ((at, size),) = sizes
    return _sized(size, typed.parse([lines[at][size.end() :], *lines[at + 1 :]], SYMBOLS))


def _sized(size: re.Match[str], grid: typed.Typed) -> Minesweeper:
    """As in JSMinesweeper, the squares missing from the end of a row are hidden."""
    width, height = int(size[1]), int(size[2])
    check_size(width * height)
    rows = [row[:width] + list(filter(None, row[width:])) for row in grid.rows if any(row)]
    if len(rows) != height or max(map(len, rows)) > width:
        raise InputError(
            f"The first line promises {height} rows of {width} squares (it is WIDTHxHEIGHTxMINES), but there are "
            f"{len(rows)} rows of up to {max(map(len, rows), default=0)}."
        )
    marks = _standard([mark for row in rows for mark in row + [HIDDEN] * (width - len(row))])
    return Minesweeper(width, marks, None if size[3] == "?" else int(size[3]))


def _typed(grid: typed.Typed) -> Minesweeper:
    width, _ = typed.rectangle(grid)
    totals = {int(first or second) for first, second in _TOTAL.findall(grid.heading)}
    if len(totals) > 1 or (totals and re.search(r"left|remain", grid.heading)):
        raise InputError("Give the number of mines once, with the flagged ones included, as in `mines: 10`.")
    return Minesweeper(width, _standard(grid.marks), totals.pop() if totals else None)


def _standard(marks: list[str]) -> str:
    used = set(marks)
    has_covers, faint = bool(used & set(COVERS)), used & {"", *FAINT}
    if faint and has_covers and "0" in used:
        raise InputError(
            "This grid has zeros, hidden squares and blanks, so a blank could be either. Write 0 or H for each."
        )
    if len(faint) > 1:
        raise InputError(
            "This grid has two sorts of blank. Write 0 for an open square and H for a hidden one."
        )
    meanings = dict.fromkeys(COVERS, HIDDEN) | dict.fromkeys(FLAGS, FLAG)
    meanings |= dict.fromkeys(faint, "0" if has_covers else HIDDEN)
    return "".join(meanings.get(mark, mark) for mark in marks)


def likeness(text: str) -> Likeness:
    if _MINES_ID.match(text.strip()):
        return Likeness.CERTAIN
    return max((_likeness(piece) for _, piece in islice(split(text.splitlines()), 3)), default=Likeness.NONE)


def _likeness(piece: str) -> Likeness:
    """With no heading, a grid must have covered squares, and enough of them for each number."""
    if _NAMED.search(piece) or any(map(_SIZE.match, piece.splitlines()[:3])):
        return Likeness.CERTAIN
    try:
        grid = typed.parse(piece.splitlines(), SYMBOLS)
        puzzle = _typed(grid)
    except InputError:
        return Likeness.NONE
    used = set(grid.marks)
    numbers = list(zip(puzzle.total, puzzle.board.around, strict=True))
    fits = all(total <= len(cells) for total, cells in numbers)
    zeros = [cells for total, cells in numbers if total == 0]
    if fits and len(zeros) > 1 and not any(zeros) and HIDDEN in puzzle.marks:
        return Likeness.CERTAIN  # as in play, every zero has opened its neighbours
    is_marked = used & set(COVERS) or (used & set(FLAGS) and used & set(FAINT))
    if not is_marked or not used & set("012345678"):
        return Likeness.NONE
    if used & set("Hh") and len(used & set(COVERS)) == 1:
        return Likeness.CERTAIN if fits else Likeness.LIKELY
    usual = Likeness.LIKELY if fits else Likeness.NONE
    if "0" in puzzle.marks or not grid.is_sudoku_sized:
        return usual
    return max(_beside_sudoku(grid, puzzle, fits), usual if FLAG in puzzle.marks else Likeness.NONE)


def _beside_sudoku(grid: typed.Typed, puzzle: Minesweeper, fits: bool) -> Likeness:
    """A Sudoku's digits seldom fit a layout of mines, and never repeat in a row or column."""
    from deduce.model.search import solutions

    if not fits or not solutions(puzzle, 1):
        return Likeness.POSSIBLE
    lines = (
        [mark for mark in line if mark.isdigit()] for line in (*grid.rows, *zip(*grid.rows, strict=True))
    )
    return Likeness.CERTAIN if any(len(set(line)) < len(line) for line in lines) else Likeness.LIKELY
