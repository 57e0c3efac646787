"""Think-Tac-Toe as it is typed: a heading that names any variant, and then rows of numbers or a graph."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from deduce.kinds.counting import text as typed
from deduce.kinds.counting.lattice import Lattice, regular, two_sides
from deduce.kinds.counting.puzzle import BLANK, CountingBoard
from deduce.kinds.think_tac_toe import graphs
from deduce.kinds.think_tac_toe.puzzle import ThinkTacToe, board
from deduce.kinds.typed import lines_of, quoted
from deduce.model.errors import InputError
from deduce.model.kind import Likeness

USUAL = "4x4"

_NAMED = re.compile(r"think.?tac.?toe", re.IGNORECASE)
_TORUS = re.compile(r"\b(?:torus|toroidal)\b", re.IGNORECASE)
_HEX = re.compile(r"\bhex(?:agons?|agonal)?\b", re.IGNORECASE)
_NO_SELF = re.compile(r"\b(?:no|without)[-_ ]?self\b", re.IGNORECASE)
_SETTINGS = re.compile(
    "|".join([*(word.pattern for word in (_NAMED, _TORUS, _HEX, _NO_SELF)), r"\b(?:grid|graph)\b"]),
    re.IGNORECASE,
)
_GRAPH_NUMBER = re.compile(r"\w\s*=\s*[0-9]")


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    return typed.blocks(lines, typed.NUMBERS, _is_whole, is_body=_GRAPH_NUMBER.search)


def _is_whole(line: str) -> bool:
    return typed.has_slashes(line) or (";" in line and bool(_NAMED.match(line)) and "=" in line)


def read(text: str) -> ThinkTacToe:
    lines = lines_of(text)
    if any(map(_GRAPH_NUMBER.search, graphs.statements(lines))) or re.match(r"\S+ graph\b.*;", text):
        counted, numbers = _graph(lines)
        return ThinkTacToe(counted, [numbers.get(name, BLANK) for name in counted.cells])
    grid = typed.single(lines, typed.NUMBERS, split, "Think-Tac-Toe puzzle")
    heading = grid.heading
    return ThinkTacToe(_board(_regular(*typed.rectangle(grid), heading), heading), typed.totals(grid.marks))


def read_board(text: str) -> CountingBoard:
    """A board without its numbers: `ROWSxCOLUMNS` and any variant words, a graph, or a puzzle on it."""
    size = _SETTINGS.sub("", text).strip(" \t\r\n,:\ufeff")
    if re.fullmatch(r"[0-9]+|[0-9]* ?[xX×] ?[-0-9x]*", size):
        height, width = two_sides(size, USUAL)
        return _board(_regular(width, height, text), text)
    if "/" in size and typed.has_slashes(size) and "\n" not in size:
        return read(text).board
    if not re.search(r"[-\s:,;]", size):
        raise InputError(f"{quoted(size)} is neither a size, such as {USUAL}, nor a graph, nor a file.")
    return _graph(lines_of(text))[0]


def _graph(lines: list[str]) -> tuple[CountingBoard, dict[str, int]]:
    parts = list(graphs.statements(lines))
    headings = [part for part in parts if _NAMED.search(part) or not _SETTINGS.sub("", part).strip(" ,:")]
    heading = " ".join(headings)
    if _TORUS.search(heading) or _HEX.search(heading):
        raise InputError("A graph has its own shape: it cannot be a torus or hexagons too.")
    lattice, numbers = graphs.read(part for part in parts if part not in headings)
    return _board(lattice, heading), numbers


def _regular(width: int, height: int, heading: str) -> Lattice:
    return regular(width, height, "hex" if _HEX.search(heading) else "grid", bool(_TORUS.search(heading)))


def _board(lattice: Lattice, heading: str) -> CountingBoard:
    return board(lattice, not _NO_SELF.search(heading))


def likeness(text: str) -> Likeness:
    if _NAMED.search(text[:200]):
        return Likeness.CERTAIN
    return max((_likeness(piece) for _, piece in islice(split(text.splitlines()), 3)), default=Likeness.NONE)


def _likeness(piece: str) -> Likeness:
    """With no heading, a grid must be full of numbers that could be counts."""
    try:
        puzzle = read(piece)
    except InputError:
        return Likeness.NONE
    lattice = puzzle.board.lattice
    if lattice.shape == "graph" or lattice.height < 2 or BLANK in puzzle.total or not any(puzzle.total):
        return Likeness.NONE
    return Likeness.LIKELY if typed.is_plausible(puzzle.board, puzzle.total) else Likeness.NONE
