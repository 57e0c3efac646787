"""Sudoku links: puzz.link, f-puzzles, and SudokuPad's wrapping of f-puzzles."""

import re
from typing import Any

from deduce.kinds import puzzlink
from deduce.kinds.sudoku import lzstring, variants
from deduce.kinds.sudoku.layout import box_width, boxes, check_size, jigsaw, numbered, unmodelled
from deduce.kinds.sudoku.puzzle import Sudoku, board
from deduce.kinds.typed import MAX_TEXT, quoted
from deduce.model.errors import InputError

_SITE = re.compile(
    r"(?:https?://)?[\w.]{0,40}(?:f-puzzles|sudokupad|crackingthecryptic)\.\w+/|fpuz(?:zles)?N"
)
_PAYLOAD = re.compile(r"(?:[?&]load=|(?:^|[/=])fpuz(?:zles)?)(N[\w+/%$ -]+)")
_NO_RULE = {"size", "grid", "title", "author", "ruleset", "solution", "highlightConflicts"}
_NO_RULE |= {"disabledlogic", "truecandidatesoptions", "successMessage"}
_DIAGONALS = ("diagonal+", "diagonal-")


def is_link(line: str) -> bool:
    """Whether a line starts with a link to a Sudoku."""
    if link := puzzlink.parse(line):
        return link.type == "sudoku"
    return bool(_SITE.match(line))


def read(line: str) -> Sudoku:
    if link := puzzlink.parse(line):
        return _puzzlink(link)
    data = _unpacked(line)
    try:
        return _fpuzzles(data)
    except (TypeError, KeyError, AttributeError):
        raise InputError("This f-puzzles link holds no grid in the usual form. Export it again.") from None


def _puzzlink(link: puzzlink.Link) -> Sudoku:
    size = link.rows
    if link.flags:
        raise unmodelled(f"puzz.link's option {quoted(link.flags)}")
    if link.columns != size:
        raise InputError(f"This link's grid is {link.columns}×{size}, but a Sudoku is square.")
    check_size(size)
    found = puzzlink.numbers(link.body, size * size)
    entries = ["." if number in (None, puzzlink.UNKNOWN) else str(number) for number in found]
    return Sudoku(board(size, boxes(size), False), numbered(size, entries))


def _unpacked(line: str) -> Any:
    import json
    from urllib.parse import unquote

    if not (payload := _PAYLOAD.search(line)):
        raise InputError(
            "This link holds no f-puzzles data: it is a short link, or in SudokuPad's own format. "
            "Give a link with `?load=` or `fpuzzles` in it, or type the grid."
        )
    try:
        return json.loads(lzstring.unpack(unquote(payload[1]).replace(" ", "+"), MAX_TEXT))
    except (ValueError, RecursionError) as error:
        raise InputError(f"This f-puzzles link cannot be read: {error}. Copy the whole link again.") from None


def _fpuzzles(data: Any) -> Sudoku:
    rows = data["grid"]
    size = len(rows)
    check_size(size)
    if data.get("size", size) != size or any(len(row) != size for row in rows):
        raise InputError("The grid in this f-puzzles link is not of the size that it states.")
    diagonals = _check_rules(data)
    cells = [cell for row in rows for cell in row]
    usual = boxes(size, box_width(size))
    regions = [cell.get("region", box) for cell, box in zip(cells, usual, strict=True)]
    if None in regions:
        raise unmodelled("cells outside every region")
    clues = numbered(size, [str(cell.get("value") or ".") if cell.get("given") else "." for cell in cells])
    for number, cell in enumerate(cells):
        if marks := cell.get("givenPencilMarks"):
            clues[number] &= sum(1 << value for value in range(size) if value + 1 in marks)
    return Sudoku(board(size, jigsaw(size, regions), diagonals), clues)


def _check_rules(data: Any) -> bool:
    """Whether both diagonals are groups. Any other rule is refused, and so is a drawing, which may be one."""
    rules = [key for key, value in data.items() if value and key not in _NO_RULE]
    if others := [quoted(rule) for rule in rules if rule not in _DIAGONALS]:
        raise unmodelled(", ".join(others[:12]))
    if len(rules) == 1:
        raise unmodelled("a single diagonal")
    in_prose = variants.mentioned(str(data.get("ruleset", "")))
    if others := [name for name in in_prose if name not in (variants.X, variants.JIGSAW)]:
        raise unmodelled(", ".join(others) + " (named in its rules)")
    return bool(rules) or variants.X in in_prose
