"""A Sudoku as cells and groups."""

from __future__ import annotations

from collections import Counter
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import TYPE_CHECKING

from deduce.kinds.latin import DIGITS, SORTS, TABLES, LatinBoard, LatinPuzzle
from deduce.kinds.sudoku.layout import box_width, boxes
from deduce.model.bits import mask, members
from deduce.model.knowledge import Options
from deduce.model.puzzle import Answer
from deduce.model.vocabulary import Table, Vocabulary

if TYPE_CHECKING:
    from deduce.model.scene import Scene

_ANSWERS = [DIGITS[left.bit_length() - 1] if left.bit_count() == 1 else "." for left in range(1 << 9)]

VOCABULARY = Vocabulary(
    sorts=SORTS,
    tables={
        **TABLES,
        "boxes": Table((), "group", "all boxes or jigsaw pieces", many=True, singular="box"),
        "crossing": Table(("group",), "group", "the groups that share several cells with a group", many=True),
        "box": Table(("cell",), "group", "a cell's box"),
        "lines": Table(("cell",), "cell", "the other cells of a cell's row and column", many=True),
        "opposite": Table(("cell",), "cell", "the far corners of a cell's swappable rectangles", many=True),
    },
    builtins=("path", "reach", "loose", "loops", "observed"),
)


class SudokuBoard(LatinBoard):
    """Groups are numbered rows first, then columns, boxes and any diagonals."""

    def __init__(self, size: int, box_of: tuple[int, ...], diagonals: bool) -> None:
        super().__init__(size)
        self.box_of = box_of
        self.diagonals = diagonals
        self.box = [2 * size + box for box in box_of]
        self.boxes = [range(2 * size, 3 * size)]

    def named_groups(self) -> dict[str, tuple[int, ...]]:
        size, cells, groups = self.size, range(self.base), super().named_groups()
        groups |= {f"box {n + 1}": tuple(c for c in cells if self.box_of[c] == n) for n in range(size)}
        if self.diagonals:
            groups["the falling diagonal"] = tuple(n * (size + 1) for n in range(size))
            groups["the rising diagonal"] = tuple((n + 1) * (size - 1) for n in range(size))
        return groups

    @cached_property
    def crossing(self) -> list[list[int]]:
        shared = (
            Counter(other for cell in cells for other in self.constraints_on[cell]) for cells in self.members
        )
        return [[h for h in sorted(counts) if h != g and counts[h] > 1] for g, counts in enumerate(shared)]

    @cached_property
    def lines(self) -> list[list[int]]:
        pairs = zip(self.row, self.column, strict=True)
        return [sorted({*self.members[row]} ^ {*self.members[column]}) for row, column in pairs]

    @cached_property
    def opposite(self) -> list[list[int]]:
        """A rectangle is swappable if each group that meets it holds one side of it, and no more."""
        size, groups = self.size, list(map(mask, self.constraints_on))

        def is_swappable(p: int, s: int) -> bool:
            q, r = p - p % size + s % size, s - s % size + p % size
            return not (groups[p] & groups[s] or groups[q] & groups[r]) and (
                groups[p] | groups[s] == groups[q] | groups[r]
            )

        cells = range(size * size)
        return [[s for s in cells if is_swappable(p, s)] for p in cells]


@lru_cache(maxsize=64)
def board(size: int, box_of: tuple[int, ...], diagonals: bool) -> SudokuBoard:
    """The shared board on which cell `n`, in reading order, lies in box `box_of[n]`."""
    return SudokuBoard(size, box_of, diagonals)


class Sudoku(LatinPuzzle):
    kind = "sudoku"
    board: SudokuBoard

    def __init__(self, board: SudokuBoard, clues: Options, stated: Options | None = None) -> None:
        self.board = board
        self.clues = clues
        self.stated = stated

    @property
    def instructions(self) -> str:
        groups = "row, column, box and long diagonal" if self.board.diagonals else "row, column and box"
        return f"Fill the grid so that each {groups} holds 1 to {self.board.values[-1]} once each."

    @property
    def text(self) -> str:
        size, box_of = self.board.size, self.board.box_of
        parts = [self._line(self.clues)]
        if self.board.diagonals:
            parts.append("variant=x")
        if box_width(size) == size or box_of != boxes(size):
            parts.append("boxes=" + "".join(DIGITS[box] for box in box_of))
        if self.stated is not None:
            parts.append("stated=" + self._line(self.stated))
        return " ".join(parts)

    def _line(self, options: Options) -> str:
        """A character a cell, with pencil marks in brackets."""
        plain = {1 << value: name for value, name in enumerate(self.board.values)}
        plain[self.board.domains[0]] = "."
        return "".join(
            plain.get(left) or f"[{''.join(DIGITS[v] for v in members(left))}]" for left in options
        )

    def answer(self, options: Options) -> Answer:
        if self.board.size > 9:
            return super().answer(options)
        return "".join(itemgetter(*options)(_ANSWERS))

    def scene(self, options: Options) -> Scene:
        from deduce.kinds.sudoku.drawing import scene

        return scene(self, options)

    def sketch(self, options: Options) -> str:
        from deduce.kinds.sudoku.drawing import sketch

        return sketch(self, options)
