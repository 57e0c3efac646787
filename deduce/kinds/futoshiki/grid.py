"""Typed grids: rows of cells with `<` and `>` between them, and lines of `^` and `v` between the rows."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from deduce.kinds.futoshiki.puzzle import Futoshiki, Sign
from deduce.kinds.typed import BARS, is_comment, quoted, spreadsheet_row
from deduce.model.errors import InputError

_SPELLINGS = {
    ".": "0_?*·•□☐xX",
    "<": "＜‹",
    ">": "＞›",
    "^": "∧Λ˄⋀",
    "v": "V∨˅⋁",
    "-": "–—=",
    " ": BARS + "+[]()\xa0" + "".join(map(chr, range(0x2500, 0x2580))),
}
_PLAIN = {ord(other): mark for mark, others in _SPELLINGS.items() for other in others}
_CELL = re.compile(r"[.1-9]")
_SIGN = re.compile(r"[.1-9] *[<>] *[.1-9]|^[ .-]*[v^][ .v^-]*$")
_PROSE = re.compile(r"[^\W\d_vVΛxX]{2}|^\W*[0-9]+ ?[x×] ?[0-9]+\W*$")


def has_signs(piece: str) -> bool:
    return any(_SIGN.search(plain) for _, plain in _with_plain(piece.split("\n")))


def split(lines: Iterable[str], is_whole: Callable[[str], bool]) -> Iterator[tuple[int, str]]:
    """Grids, and lines that are whole puzzles. A blank line or a title ends a grid only once that is square."""
    held: list[str] = []
    first = missing = 0
    for number, (line, plain) in enumerate(_with_plain(lines), 1):
        whole, is_prose = is_whole(line), bool(_PROSE.search(line))
        if held and (whole or (missing <= 0 and (is_prose or not plain.strip()))):
            yield first, "\n".join(held)
            held = []
        cells = len(_CELL.findall(plain)) if _is_row(plain) else 0
        if whole:
            yield number, line
        elif held:
            held.append(line)
            missing -= cells > 0
        elif cells > 2 and not is_prose:
            held, first, missing = [line], number, cells - 1
    if held:
        yield first, "\n".join(held)


def read(lines: Sequence[str], first: int) -> Futoshiki:
    """`first` is the number of the first line, for messages."""
    rows: list[list[int]] = []  # where in its line each cell stands
    digits: list[int] = []
    signs: list[Sign] = []
    between: dict[int, tuple[int, str]] = {}  # by the row above it: a line of signs, after its number
    for number, (_, plain) in enumerate(_with_plain(lines), first):
        if stray := re.search(r"[^\s.1-9<>^v-]", plain):
            raise InputError(
                f"Line {number} has {quoted(stray[0])}. Use 1 to 9, a dot for a blank, and < > ^ v."
            )
        if _is_row(plain):
            signs += _across(plain, len(digits), number)
            rows.append([cell.start() for cell in _CELL.finditer(plain)])
            digits += (int(mark.replace(".", "0")) for mark in _CELL.findall(plain))
            if len(rows[-1]) != len(rows[0]):
                raise InputError(
                    f"Line {number} has {len(rows[-1])} cells, but the first row has {len(rows[0])}. "
                    "Write a dot for each blank."
                )
        elif plain.strip(" -"):
            if len(rows) - 1 in between or re.search("[1-9<>]", plain):
                raise InputError(
                    f"Line {number}: between two rows goes one line, with only ^ and v for signs."
                )
            between[len(rows) - 1] = number, plain
    if len(rows) != len(rows[0]):
        raise InputError(
            f"The grid on line {first} has {len(rows)} rows of {len(rows[0])} cells, but a Futoshiki is square. "
            "Between two rows with no sign, leave the line empty."
        )
    for y, (number, plain) in between.items():
        signs += _down(plain, rows, y, number)
    return Futoshiki(len(rows), digits, signs)


def _with_plain(lines: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each line, and the same in the marks `. < > ^ v -`. A spreadsheet has cells in every other row and column."""
    after_row = False
    for line in lines:
        if is_comment(line.strip()):
            plain = ""
        elif fields := spreadsheet_row(line):
            fields = [field.translate(_PLAIN) for field in fields]
            marks = set("".join(fields))
            is_row = marks.isdisjoint("^v-") if marks else not after_row
            if is_row and not _CELL.search("".join(fields[1::2])):
                fields[::2] = [field or "." for field in fields[::2]]
            plain = "".join(field.ljust(4) for field in fields)
        else:
            plain = line.rstrip("\r\n").translate(_PLAIN)
        after_row = _is_row(plain) and not _PROSE.search(line) if plain else after_row
        yield line, plain


def _is_row(plain: str) -> bool:
    return bool(_CELL.search(plain)) and "^" not in plain and "v" not in plain


def _across(plain: str, start: int, number: int) -> Iterator[Sign]:
    """The signs of a row whose first cell is `start`."""
    gaps = _CELL.split(re.sub(r"[\s-]", "", plain))
    if gaps[0] or gaps[-1] or max(map(len, gaps)) > 1:
        raise InputError(
            f"Line {number} has a < or > that is not between two cells. Write a dot for each blank."
        )
    for cell, gap in enumerate(gaps[1:], start):
        if gap:
            yield (cell, cell + 1) if gap == "<" else (cell + 1, cell)


def _down(plain: str, rows: Sequence[Sequence[int]], y: int, number: int) -> Iterator[Sign]:
    """The signs under row `y`. Each lies between two cells, unless the line has a mark for every column."""
    size, marks = len(rows), list(re.finditer(r"\S", plain))
    for place, mark in enumerate(marks):
        if mark[0] in "^v":
            columns = (
                {place} if len(marks) == size else {_column(mark.start(), row) for row in rows[y : y + 2]}
            )
            if y == size - 1 or len(columns) > 1 or (x := columns.pop()) is None:
                raise InputError(
                    f"Line {number}: the {mark[0]} is not between two cells. Line it up with those above and below."
                )
            top = y * size + x
            yield (top, top + size) if mark[0] == "^" else (top + size, top)


def _column(at: int, row: Sequence[int]) -> int | None:
    """The cell that stands at a place in a line, or else the only one that is next to it."""
    near = [row.index(at)] if at in row else [x for x, cell in enumerate(row) if abs(cell - at) == 1]
    return near[0] if len(near) == 1 else None
