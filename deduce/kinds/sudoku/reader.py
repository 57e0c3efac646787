"""Tell the forms of a Sudoku apart, and hand each to its reader."""

from itertools import islice
from operator import itemgetter
from unicodedata import normalize

from deduce.kinds import tatham
from deduce.kinds.latin import DIGITS
from deduce.kinds.sudoku import grid, hodoku, links, solo, variants
from deduce.kinds.sudoku import lines as line_of
from deduce.kinds.sudoku.layout import boxes
from deduce.kinds.sudoku.listing import split
from deduce.kinds.sudoku.puzzle import Sudoku, board
from deduce.kinds.typed import is_comment, is_frame, lines_of, only
from deduce.model.errors import InputError
from deduce.model.kind import Likeness, Spelling

_NINE = board(9, boxes(9), False)
_CLUES = dict.fromkeys(".0", _NINE.domains[0]) | {digit: 1 << n for n, digit in enumerate(DIGITS[:9])}
SPELLING = Spelling(Sudoku(_NINE, _NINE.domains), _CLUES)


def read(text: str) -> Sudoku:
    if len(text) == 81:
        try:
            return Sudoku(_NINE, list(itemgetter(*text)(_CLUES)))
        except KeyError:
            pass
    lines, settings = _take_settings([normalize("NFKC", line) for line in lines_of(text)])
    if len(lines) > 1:
        prose = (line for line in lines if not line_of.whole(line) and not line_of.is_coded(line.strip()))
        settings["variant"] += " ".join(variants.mentioned(" / ".join(prose)))
        pieces = (piece for piece in split(lines) if not _is_remark(piece[1]))
        lines, _ = _take_settings(only(pieces, "Sudoku")[1].split("\n"))
    if not "".join(lines).strip():
        raise InputError("There is no Sudoku in this text.")
    return grid.settle(_read_lines(lines), settings)


def _is_remark(piece: str) -> bool:
    """Words after a one-line puzzle, which in a list would count as a damaged line."""
    first = piece.partition("\n")[0]
    return not (is_frame(first) or line_of.is_coded(first) or line_of.whole(first) or line_of.row(first))


def _read_lines(lines: list[str]) -> Sudoku:
    first = lines[0].strip()
    if game := solo.ID.match(tatham.bare(first)):
        return solo.read(game)
    if case := hodoku.LINE.match(first):
        return hodoku.read(case)
    if links.is_link(first):
        return links.read(first)
    return grid.read([line for line in lines if line])


def _take_settings(lines: list[str]) -> tuple[list[str], dict[str, str]]:
    """The lines without comments and settings. A setting with nothing after it takes the next paragraph."""
    kept = []
    settings: dict[str, list[str]] = {"variant": []}
    unfinished = None
    for line in lines:
        body, *parts = [""] if is_comment(line.strip()) else line_of.SETTING.split(line)
        if unfinished and body.strip() and not parts:
            settings[unfinished].append(body)
            body = ""
        elif parts or (unfinished and settings[unfinished][-1].strip()):
            unfinished = None
        for key, value in zip(parts[::2], parts[1::2], strict=True):
            name = key.lower().replace("variants", "variant")
            settings.setdefault(name, []).append(value.partition("#")[0])
            unfinished = None if value.strip() else name
        kept.append(body)
    return kept, {name: " ".join(values) + " " for name, values in settings.items()}


def likeness(text: str) -> Likeness:
    """That of the best of the first few puzzles, so that one damaged line does not hide a list."""
    return max((_likeness(piece) for _, piece in islice(split(text.splitlines()), 3)), default=Likeness.NONE)


def _likeness(piece: str) -> Likeness:
    first = piece.partition("\n")[0].strip()
    if game := solo.ID.match(tatham.bare(first)):
        return solo.likeness(game)
    if line_of.is_coded(first):
        return Likeness.CERTAIN
    try:
        puzzle = grid.read([line for line in _take_settings(piece.splitlines())[0] if line] or [""])
    except InputError:
        marks = [mark for mark in piece if mark.isalnum() or mark == "."]
        digits = sum(mark in ".0123456789" for mark in marks)
        return Likeness.POSSIBLE if digits >= max(14, 0.6 * len(marks)) else Likeness.NONE
    size = puzzle.board.size
    rows = ([c for c in puzzle.clues[at : at + size] if c.bit_count() == 1] for at in range(0, size**2, size))
    clashes = sum(len(row) - len(set(row)) for row in rows)
    return Likeness.LIKELY if clashes <= size // 4 else Likeness.POSSIBLE
