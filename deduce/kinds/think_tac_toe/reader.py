"""Think-Tac-Toe as it is typed: a heading that names any variant, and then rows of numbers or a graph."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from deduce.kinds.counting import text as typed
from deduce.kinds.counting.puzzle import BLANK, CountingBoard
from deduce.kinds.counting.tiling import Tiling, regular, two_sides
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
_ROW = re.compile(r"[\s\[]*[0-9](?:[\s,]+[0-9]){2,}[\s,\]]*")
"""Three digits or more. Two would be an edge."""


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    return typed.blocks(lines, typed.NUMBERS, _is_whole, is_body=_GRAPH_NUMBER.search)


def _is_whole(line: str) -> bool:
    return typed.has_slashes(line) or (";" in line and bool(_NAMED.match(line)) and "=" in line)


def read(text: str) -> ThinkTacToe:
    lines = lines_of(text)
    if not _is_graph(text):
        return _grid(lines)
    counted, numbers = _graph(list(graphs.statements(lines)))
    return ThinkTacToe(counted, [numbers.get(name, BLANK) for name in counted.cells])


def _is_graph(text: str) -> bool:
    """Whether a puzzle gives some vertex a number, or says that it is a graph."""
    parts = graphs.statements(lines_of(text))
    return any(map(_GRAPH_NUMBER.search, parts)) or bool(re.match(r"\S+ graph\b.*;", text))


def _grid(lines: list[str], variant: str = "") -> ThinkTacToe:
    grid = typed.single(lines, typed.NUMBERS, split, "Think-Tac-Toe puzzle")
    heading = f"{grid.heading} {variant}"
    return ThinkTacToe(_board(_regular(*typed.rectangle(grid), heading), heading), typed.totals(grid.marks))


def read_board(text: str, variant: str = "") -> CountingBoard:
    """A board without its numbers: `ROWSxCOLUMNS` and any variant words, a graph, or a puzzle on it."""
    if unknown := _SETTINGS.sub("", variant).strip(" ,"):
        raise InputError(f"There is no variant {quoted(unknown)}. Choose from: torus, hex, no-self.")
    lines = lines_of(text)
    size = _SETTINGS.sub("", text).strip(" \t\r\n,:\ufeff")
    if re.fullmatch(r"[-0-9]*[ xX×]*[xX×][-0-9x ]*|[0-9]+", size):
        height, width = two_sides(size, USUAL)
        return _board(_regular(width, height, f"{text} {variant}"), f"{text} {variant}")
    if not re.search(r"[-\s:,;/]", size) and f"{size}:" not in text:
        raise InputError(f"{quoted(size)} is neither a size, such as {USUAL}, nor a graph, nor a file.")
    parts = list(graphs.statements(lines))
    if _is_graph(text) or not any(typed.has_slashes(part) or _ROW.fullmatch(part) for part in parts):
        return _graph([*parts, variant])[0]
    if _NAMED.search(text):
        return _grid(lines, variant).board
    grid = typed.parse(lines, typed.NUMBERS)
    if lists := graphs.from_matrix(grid.rows):
        return _graph([*lists, variant, *_NO_SELF.findall(grid.heading)])[0]
    if len(set(map(len, grid.rows))) == 1:
        puzzle = _grid(lines, variant)
        if typed.is_plausible(puzzle.board, puzzle.total):
            return puzzle.board
    raise InputError(
        "These rows are neither a puzzle nor a symmetric matrix of 0s and 1s. For a graph, write each edge as "
        "`1 2`, or a vertex and its neighbours as `1: 2 3`."
    )


def _graph(parts: list[str]) -> tuple[CountingBoard, dict[str, int]]:
    headings = {part for part in parts if _NAMED.search(part) or not _SETTINGS.sub("", part).strip(" ,:")}
    rest = [part for part in parts if part not in headings]
    if graphs.has_title(rest):
        headings.update(_NO_SELF.findall(rest.pop(0)))
    heading = " ".join(headings)
    if _TORUS.search(heading) or _HEX.search(heading):
        raise InputError("A graph has its own shape: it cannot be a torus or hexagons too.")
    tiling, numbers = graphs.read(rest)
    return _board(tiling, heading), numbers


def _regular(width: int, height: int, heading: str) -> Tiling:
    return regular(width, height, "hex" if _HEX.search(heading) else "grid", bool(_TORUS.search(heading)))


def _board(tiling: Tiling, heading: str) -> CountingBoard:
    return board(tiling, not _NO_SELF.search(heading))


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
    tiling = puzzle.board.tiling
    if tiling.shape == "graph" or tiling.height < 2 or BLANK in puzzle.total or not any(puzzle.total):
        return Likeness.NONE
    return Likeness.LIKELY if typed.is_plausible(puzzle.board, puzzle.total) else Likeness.NONE
