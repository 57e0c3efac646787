"""Grids of one symbol a square, as people type and save them, and collections of such grids."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize

from deduce.kinds.counting.puzzle import BLANK, CountingBoard
from deduce.kinds.counting.tiling import check_size
from deduce.kinds.typed import BARS, is_comment, is_frame, only, quoted, spreadsheet_row
from deduce.model.errors import InputError

BLANKS = ".-_?·"
NUMBERS = "0123456789" + BLANKS
SUDOKU_SIDES = (4, 6, 9)
"""Square grids of these sizes are more often something else."""

_PADDING = re.compile(rf"[\s{BARS}\[\]]")
_POINT = re.compile(r"(?<=[0-9])\.0+$")


class Typed(NamedTuple):
    heading: str
    """The words above the grid, or before a colon on its first line, and any under it; in lower case."""
    rows: list[list[str]]

    @property
    def marks(self) -> list[str]:
        return [mark for row in self.rows for mark in row]

    @property
    def is_sudoku_sized(self) -> bool:
        return len(self.rows) in SUDOKU_SIDES and len(self.rows) == len(self.rows[0])


def row_of(line: str, symbols: str) -> list[str] | None:
    """The squares of a line that holds only these symbols. An empty cell of a spreadsheet is ``""``."""
    line = normalize("NFKC", line).strip(" \r\n[]").removesuffix("],")
    cells = [_POINT.sub("", cell) for cell in spreadsheet_row(line) or ()]
    marks = cells or list(_PADDING.sub("", line))
    return marks if marks and all(len(mark) <= 1 and mark in symbols for mark in marks) else None


def _parts(line: str) -> list[str]:
    """A line may hold a heading and a colon, and then rows with `/` between them."""
    heading, colon, rest = line.rpartition(":")
    if is_comment(line.strip()) or not ("/" in rest or (colon and len(rest.split()) > 1)):
        return [line]
    return [heading + colon, *(part.strip(" ") for part in rest.split("/"))]


def parse(lines: Iterable[str], symbols: str) -> Typed:
    """Rows of any lengths."""
    words: list[str] = []
    rows: list[list[str]] = []
    after: str | None = None
    for part in (part for line in lines for part in _parts(line)):
        row = row_of(part, symbols)
        if not part.strip() or (is_frame(part) and not (row and set(row) - set("-"))):
            continue
        if row is None and is_comment(part.strip()):
            continue
        if row is None:
            if rows or not re.search(r"[^\W\d]{3}|\d ?[x×] ?\d", part):
                after = after or part
                _refuse_damaged(part, symbols)
            words.append(part.strip(' \t,;"').lower())
        elif after is not None:
            raise InputError(f"{quoted(after)} is in the middle of the grid, but is not a row of it.")
        else:
            rows.append(row)
    return Typed("\n".join(words), rows)


def _refuse_damaged(line: str, symbols: str) -> None:
    """A line of words is a remark, but one that is mostly squares is a mistyped row."""
    marks = re.sub(r"[\s,;]", "", line)
    strange = [mark for mark in marks if mark not in symbols]
    if strange and 2 * len(strange) <= len(marks) and not re.search(r"[a-z]{3}", line, re.IGNORECASE):
        raise InputError(f"{quoted(strange[0])} in the row {quoted(line)} is not one of: {' '.join(symbols)}")
    if not strange:
        raise InputError(f"The row {quoted(line)} has a cell with several symbols. Give one to each square.")


def rectangle(typed: Typed) -> tuple[int, int]:
    """The grid's width and height. The empty cells that a spreadsheet adds round a grid are dropped."""
    rows = typed.rows
    used = [row for row in rows if any(row)]
    if not used:
        raise InputError("There is no grid in this text. Give a row of squares on each line.")
    left = min(next(place for place, mark in enumerate(row) if mark) for row in used)
    right = max(place for row in used for place, mark in enumerate(row, 1) if mark)
    if all(all(row[left:right]) for row in used):
        rows[:] = [row[left:right] for row in used]
    elif not any(rows[0]) or not any(rows[-1]):
        raise InputError(
            "The grid starts or ends with an empty row. Delete it, or write . in each of its squares."
        )
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(f"Row {number} has {len(row)} squares, but row 1 has {len(rows[0])}.")
    check_size(len(rows) * len(rows[0]))
    return len(rows[0]), len(rows)


def totals(marks: Sequence[str]) -> list[int]:
    return [int(mark) if mark.isdecimal() else BLANK for mark in marks]


def is_plausible(board: CountingBoard, total: Sequence[int]) -> bool:
    """Whether each number has room once the zeros are cleared, and is near those that it overlaps."""
    cleared = {cell for cells, count in zip(board.around, total, strict=True) if not count for cell in cells}
    room = [set(cells) - cleared for cells in board.around]
    return all(
        count <= len(room[n])
        and all(
            total[other] == BLANK or count - total[other] <= len(room[n] - room[other]) for other in others
        )
        for n, (count, others) in enumerate(zip(total, board.beside, strict=True))
    )


def blocks(
    lines: Iterable[str],
    symbols: str,
    is_whole: Callable[[str], bool],
    is_start: Callable[[str], bool] = lambda _: False,
    is_body: Callable[[str], object] = lambda _: False,
) -> Iterator[tuple[int, str]]:
    """The puzzles of a collection: lines that are whole ones, and grids, which end at a gap or at the next start.

    `is_body` picks other lines that count as rows.
    """
    block: list[str] = []
    first = rows = 0
    gap = False
    for number, line in enumerate(lines, 1):
        line = line.rstrip("\r\n").removeprefix("\ufeff")
        whole = is_whole(line.strip(' \t",'))
        is_row = not whole and bool(row_of(line, symbols) or is_body(line)) and not is_start(line)
        if not line.strip() or (is_comment(line.strip()) and not is_row):
            gap = True
            continue
        if rows and (whole or (gap and (rows > 1 or not is_row)) or is_start(line)):
            yield first, "\n".join(block)
            block, rows = [], 0
        if whole:
            block = []
            yield number, line.strip(' \t",')
        else:
            first = first if block else number
            block.append(line)
            rows += is_row and not (gap and rows)
        gap = False
    if rows:
        yield first, "\n".join(block)


def has_slashes(line: str) -> bool:
    """Whether a line holds several rows."""
    return "/" in line and not is_comment(line) and bool(re.search(r"[0-9].*/|/.*[0-9]", line[:2000]))


def single(
    lines: Sequence[str], symbols: str, split: Callable[[Iterable[str]], Iterator[tuple[int, str]]], what: str
) -> Typed:
    """The one grid in a text. Gaps may part its rows, unless what follows one is a whole grid in itself."""
    pieces = [parse(piece.splitlines(), symbols).rows for _, piece in split(lines)]
    if sum(len(rows) > 1 and 2 * len(rows) > len(rows[0]) for rows in pieces) > 1:
        only(split(lines), what)
    return parse(lines, symbols)
