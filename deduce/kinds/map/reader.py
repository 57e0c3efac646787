"""Tell a Map ID from a typed map, and cut a stream of lines into maps."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from deduce.kinds import tatham
from deduce.kinds.map import game_id, typed
from deduce.kinds.map.puzzle import Grid, Map
from deduce.kinds.typed import is_comment, lines_of, only
from deduce.model.errors import InputError
from deduce.model.kind import Likeness

_SOME_GIVEN = re.compile(
    r"[;\n] *\w[\w .'’-]{0,60}= *[{\[(]?(?:[0-4]{1,4}|[rygb]|[a-z]{3,7})\b", re.IGNORECASE
)


def _as_id(line: str) -> re.Match[str] | None:
    return game_id.START.match(tatham.bare(line.strip()))


def read(text: str) -> Map:
    lines = lines_of(text)
    if len(lines) > 1:
        pieces = list(split(lines))
        if any(_as_id(piece) for _, piece in pieces):
            pieces = [piece for piece in pieces if _as_id(piece[1]) or "=" in piece[1]]
        elif sum(_is_whole(piece) or "\n" in piece for _, piece in pieces) == 1 < len(pieces):
            pieces = [(1, "\n".join(lines))]  # a one-line map that goes on
        lines = only(iter(pieces), "map")[1].split("\n")
    if lines and (start := _as_id(lines[0])):
        return game_id.read(start)
    return typed.read(lines)


def _is_whole(line: str) -> bool:
    """Whether a line holds a typed map's shape and its givens."""
    first, _, rest = line.partition(";")
    return "=" in rest and "=" not in first and (":" in first or "/" in first)


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """An ID or a one-line map takes a line. Any other map ends at a gap after its givens."""
    block: list[str] = []
    first = 0
    in_list = has_givens = gap = False
    for number, line in enumerate(lines, 1):
        line = line.strip().removeprefix("\ufeff")
        if not line or is_comment(line):
            gap = True
            continue
        if _as_id(line) or (
            _is_whole(line) and not has_givens and len(block) < 2 and ":" not in "".join(block)
        ):
            if has_givens:
                yield first, "\n".join(block)
            block, has_givens, in_list = [], False, True
            yield number, line
        elif in_list:
            if not line.endswith(":"):
                yield number, line
        else:
            if has_givens and gap and "=" not in line:
                yield first, "\n".join(block)
                block, has_givens = [], False
            first = first if block else number
            block.append(line)
            has_givens |= "=" in line and bool(line.strip("=+| "))
        gap = False
    if block:
        yield first, "\n".join(block)


def likeness(text: str) -> Likeness:
    return max((_likeness(piece) for _, piece in islice(split(text.splitlines()), 3)), default=Likeness.NONE)


def _likeness(piece: str) -> Likeness:
    """Givens mark a typed map. Without them, so does a sound neighbour list, or a grid of whole regions."""
    if _as_id(piece):
        return Likeness.CERTAIN
    has_givens = bool(_SOME_GIVEN.search(piece))
    try:
        board = typed.read(piece.splitlines()).board
    except InputError:
        return Likeness.POSSIBLE if has_givens else Likeness.NONE
    if has_givens:
        return Likeness.LIKELY
    if board.grid is None:
        return Likeness.POSSIBLE if len(board.cells) > 2 and piece.count(":") > 1 else Likeness.NONE
    return Likeness.LIKELY if _is_map_like(board.grid, len(board.cells)) else Likeness.NONE


def _is_map_like(grid: Grid, count: int) -> bool:
    """Whether each name fills one connected patch, and most patches have several squares."""
    if len(grid) < 2 or not 3 <= count <= len(grid) * len(grid[0]) * 2 // 3:
        return False
    right = ["".join("01"[a != b] for a, b in pairwise(row)) for row in grid]
    below = ["".join("01"[a != b] for a, b in zip(*rows, strict=True)) for rows in pairwise(grid)]
    return max(tatham.regions(len(grid[0]), right, below)) + 1 == count
