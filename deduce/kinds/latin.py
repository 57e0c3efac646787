"""What Sudoku and Futoshiki share: a square grid whose rows, columns and other groups hold each digit once.

A kind that builds on this can use the packs in `rules/latin`.
"""

from collections.abc import Sequence
from functools import cached_property

from deduce.kinds import colouring
from deduce.kinds.colouring import ColouringBoard, ColouringPuzzle
from deduce.model.bits import members
from deduce.model.constraints import AllDifferent
from deduce.model.knowledge import Options
from deduce.model.scene import Glyph, Label, Place, keypad, square
from deduce.model.vocabulary import Sort, Table

DIGITS = "123456789ABCDEFGHIJKLMNOP"
MARGIN = 0.5
"""Room for the numbers of the rows and columns."""

SORTS = {"group": Sort("groups", cells="members"), "direction": Sort("directions")}
TABLES = {
    **colouring.TABLES,
    "members": Table(("group",), "cell", "a group's cells; the group's name alone will do", many=True),
    "rows": Table((), "group", "all rows", many=True, singular="row"),
    "columns": Table((), "group", "all columns", many=True, singular="column"),
    "along": Table(("direction",), "group", "the rows, or the columns", many=True),
    "across": Table(("direction",), "group", "the columns, or the rows", many=True),
    "row": Table(("cell",), "group", "a cell's row"),
    "column": Table(("cell",), "group", "a cell's column"),
    "groups_of": Table(("cell",), "group", "the groups that hold a cell", many=True),
}


class LatinBoard(ColouringBoard):
    """Groups are numbered rows first, then columns, then any others. Each is the constraint of its number."""

    def __init__(self, size: int) -> None:
        span = range(size)
        super().__init__([f"r{r + 1}c{c + 1}" for r in span for c in span], DIGITS[:size])
        self.size = size
        cells = range(size * size)
        self.row = [cell // size for cell in cells]
        self.column = [size + cell % size for cell in cells]
        self.rows, self.columns = [span], [range(size, 2 * size)]
        self.along = self.rows + self.columns
        self.across = self.columns + self.rows

    def named_groups(self) -> dict[str, tuple[int, ...]]:
        size, cells = self.size, range(self.base)
        rows = {f"row {n + 1}": tuple(cells[n * size : (n + 1) * size]) for n in range(size)}
        return rows | {f"column {n + 1}": tuple(cells[n::size]) for n in range(size)}

    @cached_property
    def constraints(self) -> list[AllDifferent]:
        return [AllDifferent(name, group) for name, group in self.named_groups().items()]

    @cached_property
    def members(self) -> list[tuple[int, ...]]:
        return [group.cells for group in self.constraints]

    @property
    def groups_of(self) -> list[list[int]]:
        return self.constraints_on

    def names(self, sort: str) -> Sequence[str]:
        if sort == "group":
            return [group.name for group in self.constraints]
        return ("rows", "columns") if sort == "direction" else super().names(sort)


class LatinPuzzle(ColouringPuzzle):
    board: LatinBoard

    def backing(self, name: str, *things: int) -> Sequence[int]:
        return things[-1:] if name in ("group", "groups_of") else super().backing(name, *things)


def squares(board: LatinBoard, options: Options, pitch: float = 1.0) -> tuple[list[Place], list[Label]]:
    """A square for each cell, `pitch` from the next, and the numbers of the rows and columns."""
    glyphs = [Glyph("text", digit) for digit in board.values]
    places = []
    for cell in range(board.base):
        x, y = MARGIN + cell % board.size * pitch, MARGIN + cell // board.size * pitch
        spot = (x + 0.5, y + 0.5)
        candidates, room = keypad(spot, board.size, 0.9)
        places.append(Place(cell, options[cell], glyphs, [square(x, y)], spot, candidates, pencil=room))
    labels = [
        Label("name", str(n + 1), spot)
        for n in range(board.size)
        for spot in [(MARGIN + n * pitch + 0.5, MARGIN / 2), (MARGIN / 2, MARGIN + n * pitch + 0.5)]
    ]
    return places, labels


def pencil_marks(board: LatinBoard, options: Options) -> list[str]:
    """Each cell in a sketch: a dot if it has lost no option, `!` if it has none, and otherwise its digits."""
    return [
        "." if left == domain else "".join(board.values[value] for value in members(left)) or "!"
        for left, domain in zip(options, board.domains, strict=True)
    ]
