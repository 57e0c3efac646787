"""Game IDs of Simon Tatham's Solo: `CxR[x]:GRID` and `Nj[x]:GRID,BLOCKS`."""

import re
from collections.abc import Sequence

from deduce.kinds import tatham
from deduce.kinds.sudoku.layout import boxes, check_size, jigsaw, numbered, unmodelled
from deduce.kinds.sudoku.puzzle import Sudoku, board
from deduce.model.errors import InputError
from deduce.model.kind import Likeness

ID = re.compile(
    r"(?P<high>[0-9]{1,3})(?:x(?P<wide>[0-9]{1,3})|(?=j))(?P<flags>[jxk]*)(?:[rm]d?[248]|a)?(?:d[a-z])?"
    r"(?P<separator>[:#])(?P<grid>[0-9a-z_]{0,9999})(?:,(?P<blocks>[0-9a-z_,]{0,9999}))?(?!\S)"
)
_USUAL = re.compile(r"3x3:((?:[a-z_]|[1-9](?![0-9]))*)")


def spelt(texts: Sequence[str]) -> Sequence[str]:
    """In a list that starts with one, the IDs of ordinary 9×9 grids become a symbol a cell."""
    if not _USUAL.fullmatch(texts[0]):
        return texts
    games = ((text, _USUAL.fullmatch(text)) for text in texts)
    return [tatham.spread(game[1]).replace("_", "") if game else text for text, game in games]


def likeness(game: re.Match[str]) -> Likeness:
    """Other games' IDs also start with `WxH:`, but have W×H entries."""
    if game["flags"] or len(_entries(game)) == _size(game) ** 2:
        return Likeness.CERTAIN
    return Likeness.LIKELY if "_" in game["grid"] else Likeness.POSSIBLE


def read(game: re.Match[str]) -> Sudoku:
    if "k" in game["flags"]:
        raise unmodelled("Killer cages")
    tatham.refuse_seed(game["separator"])
    size = _size(game)
    check_size(size)
    entries = _entries(game)
    if len(entries) != size * size:
        raise InputError(
            f"This Solo ID has {len(entries)} cells, but a {size}×{size} grid has {size * size}. "
            "Copy the whole ID again."
        )
    if "j" in game["flags"] or int(game["high"]) == size:
        box_of = jigsaw(size, _blocks(size, game["blocks"] or ""))
    elif game["blocks"]:
        raise InputError("This Solo ID has a part after the comma, but no `j` for jigsaw before the colon.")
    else:
        box_of = boxes(size, int(game["wide"]))
    return Sudoku(board(size, box_of, "x" in game["flags"]), numbered(size, entries))


def _size(game: re.Match[str]) -> int:
    return int(game["high"]) * int(game["wide"] or 1)


def _entries(game: re.Match[str]) -> list[str]:
    return tatham.spread(game["grid"]).replace(".", " . ").replace("_", " ").split()


def _blocks(size: int, runs: str) -> list[int]:
    """Each letter is some open sides and a wall. Solo writes `z` for 25 open sides, and reads it as 26."""
    inner = size * (size - 1)
    for long_run in (25, 26):
        sides = "".join("0" * long_run if run == "z" else "0" * (ord(run) - 96) + "1" for run in runs)
        if len(sides) == 2 * inner + 1 and re.fullmatch("[a-z_]+", runs):
            right = [sides[at : at + size - 1] for at in range(0, inner, size - 1)]
            return tatham.regions(size, right, [sides[inner + y : -1 : size - 1] for y in range(size - 1)])
    raise InputError("The jigsaw pieces of this Solo ID, after the comma, are damaged. Copy the ID again.")
