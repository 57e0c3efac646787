"""Square grids as people type, draw and save them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from unicodedata import normalize

from deduce.kinds import typed
from deduce.kinds.slitherlink.grids import SQUARE, Shape
from deduce.model.errors import InputError
from deduce.model.kind import Likeness

_BLANKS = ".-_?*·xX"
_MARKS = {*"01234", *_BLANKS, "", "-1"}
_DOTS = "+·•."
_TITLE = re.compile(r"slither|loopy|fences|loop the loop", re.IGNORECASE)
_SIZE = re.compile(r"([0-9]{1,4})\s*[x×]\s*([0-9]{1,4})|([0-9]{1,4}) +([0-9]{1,4})", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_xX]{2}")
_RULED = re.compile(r"[+\u2500-\u257f].*[-─━═]{2}|\|[ :]*-{2}")
_BARS = re.compile("[|│┃║]")
_DOTTED = re.compile(r"\s*([+•·])(?:[-─ xX]+\1)+\s*")


def _is_remark(line: str) -> bool:
    """A row with one damaged square is still a row, so that it is refused and not passed over."""
    if typed.is_comment(line.strip()) or not _WORD.search(line):
        return typed.is_comment(line.strip())
    squares = _squares(line)
    marks = [mark for mark in squares if mark in _MARKS]
    return len(marks) < max(2, len(squares) - 2) or not any(marks)


class Splitter:
    """Gathers the lines of each grid. A remark ends a grid; so does a blank line, unless every row has one."""

    def __init__(self) -> None:
        self._first = 0
        self._lines: list[str] = []
        self._gap = False

    def add(self, number: int, line: str) -> Iterator[tuple[int, str]]:
        if _is_remark(line):
            yield from self.close()
        elif line.strip(" ") or self._expects_faces():
            if self._gap and self._is_whole():
                yield from self.close()
            self._first, self._gap = self._first or number, False
            self._lines += [""] * (number - self._first - len(self._lines)) + [line]
        else:
            self._gap = bool(self._lines)

    def _expects_faces(self) -> bool:
        """In a drawn grid, a row with no clue is a blank line."""
        return bool(self._lines and _DOTTED.fullmatch(self._lines[-1])) and not self._gap

    def _is_whole(self) -> bool:
        return any(above and below for above, below in pairwise(self._lines))

    def close(self) -> Iterator[tuple[int, str]]:
        if self._lines and not (len(self._lines) == 1 and _SIZE.fullmatch(self._lines[0].strip())):
            yield self._first, "\n".join(self._lines).rstrip("\n")
        self._first, self._lines, self._gap = 0, [], False


def likeness(lines: Sequence[str]) -> Likeness:
    """A 0 beside blanks, with no number above 3, is rare in any other puzzle."""
    splitter = Splitter()
    found = [grid for number, line in enumerate(lines, 1) for grid in splitter.add(number, line)]
    found += splitter.close()
    if not found:
        return Likeness.NONE
    if any(_TITLE.search(line) for line in lines[: found[0][0] - 1]):
        return Likeness.CERTAIN
    rows = found[0][1].split("\n")
    try:
        shape, numbers = _grid(_rows(rows, found[0][0]))
    except InputError:
        return Likeness.NONE
    if min(shape.width, shape.height) < 2 or not numbers.strip(".") or "4" in numbers:
        return Likeness.NONE
    if _is_drawn(rows) or ("." in numbers and not re.search(r"[?*xX]", found[0][1])):
        return Likeness.LIKELY
    return Likeness.POSSIBLE


def _is_drawn(lines: Sequence[str]) -> bool:
    """Whether every other line is a row of dots."""
    return len(lines) >= 3 and len(lines) % 2 == 1 and all(map(_DOTTED.fullmatch, lines[::2]))


def read(lines: Sequence[str], first: int) -> tuple[Shape, str]:
    """The shape, and a digit or a full stop for each face. `first` is the number of the first line."""
    rows = _rows(lines, first)
    grid = _grid(rows)
    if not _is_drawn(lines) and first in rows:  # else a stated size or a frame leaves no doubt
        _refuse_unseen_blanks({number: lines[number - first] for number in rows}, rows)
    return grid


def _refuse_unseen_blanks(lines: dict[int, str], rows: dict[int, list[str]]) -> None:
    """A blank that has no mark could as well be a stray space or separator, and would change the puzzle."""
    if not any(any(row[-1:]) or _BARS.search(lines[number]) for number, row in rows.items()):
        raise InputError(
            "Every row ends with a separator, which may or may not be a column of blanks. Delete the "
            "separators, or write '.' in that column."
        )
    if all(mark.isdigit() for row in rows.values() for mark in row):
        spaced = [line.rstrip() for line in lines.values() if re.fullmatch("[ 0-9]+ [0-9] *", line)]
        gaps = {gap for line in spaced for gap in re.findall(" +", line.lstrip())}
        if len(gaps) > 1 or len(set(map(len, spaced[1:]))) > 1:
            raise InputError(
                "The numbers are unevenly spaced, as if spaces were blanks. Write '.' for a blank."
            )


def _rows(lines: Sequence[str], first: int) -> dict[int, list[str]]:
    """The marks of each row, by the number of its line."""
    rows = dict(_drawn(lines, first) if _is_drawn(lines) else _listed(lines, first))
    if not rows:
        raise InputError(f"Line {first}: this grid has no rows.")
    return rows


def _unpadded(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """Where blanks have a mark, empty cells are only a spreadsheet's margins."""
    cut = [(number, " ".join(row).strip().split(" ")) for number, row in rows if any(row)]
    marks = {mark for _, row in cut for mark in row}
    is_whole = len({len(row) for _, row in cut}) == 1 and "" not in marks
    is_aligned = len({[*map(bool, row)].index(True) for _, row in rows if any(row)}) == 1
    return cut if is_whole and is_aligned and marks & set(_BLANKS) else rows


def _grid(rows: dict[int, list[str]]) -> tuple[Shape, str]:
    (top, width), *_ = ((number, len(row)) for number, row in rows.items())
    for number, row in rows.items():
        if len(row) != width:
            raise InputError(
                f"Line {number} has {len(row)} squares, but line {top} has {width}. Write '.' for a blank."
            )
        for mark in row:
            if mark not in _MARKS:
                raise InputError(f"Line {number}: {typed.quoted(mark)} is not 0 to 4, or '.' for a blank.")
    numbers = "".join(mark if mark.isdigit() else "." for row in rows.values() for mark in row)
    return Shape(SQUARE, width, len(rows)), numbers


def _drawn(lines: Sequence[str], first: int) -> Iterator[tuple[int, list[str]]]:
    """Only the numbers are read. Lines and crosses are somebody's work, not clues."""
    dots = [place for place, mark in enumerate(lines[0]) if mark in _DOTS]
    for place in range(1, len(lines), 2):
        line = lines[place]
        if any(mark.isdigit() for at, mark in enumerate(line) if at in dots or not dots[0] < at < dots[-1]):
            raise InputError(f"Line {first + place} has a number that is not between two columns of dots.")
        squares = (line[left + 1 : right].strip() for left, right in pairwise(dots))
        yield first + place, list(squares)


def _listed(lines: Sequence[str], first: int) -> list[tuple[int, list[str]]]:
    """The first line is skipped if it states the size of the rest."""
    kept = [(number, line) for number, line in enumerate(lines, first) if line.strip(" ")]
    rows = [(number, _squares(line)) for number, line in kept if not _is_border(line)]
    if len(rows) > 1 and (size := _SIZE.fullmatch(re.sub(r"[,;\t]+", " ", kept[0][1]).strip())):
        stated, actual = sorted(int(side) for side in size.groups() if side), [len(rows) - 1, len(rows[1][1])]
        if stated == sorted(actual) and (size[1] or len(rows[1][1]) != len(rows[0][1])):
            return rows[1:]
    return _unpadded(rows)


def _is_border(line: str) -> bool:
    return bool("+" in line or _RULED.search(line)) and typed.is_frame(line)


def _squares(line: str) -> list[str]:
    line = _BARS.sub("|", normalize("NFKC", line))
    if (cells := typed.spreadsheet_row(line)) is not None:
        return [cell.removesuffix(".0") for cell in cells]
    if "|" in line:
        cells = [cell.strip() for cell in line.strip().removeprefix("|").removesuffix("|").split("|")]
        if len(cells) > 1:
            return cells
        line = cells[0]
    return line.split() if len(line.split()) > 1 else list(line.strip())
