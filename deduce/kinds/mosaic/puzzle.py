"""A Mosaic, whose numbers count their own squares too."""

import re

from deduce.kinds.counting.puzzle import CountingBoard, CountingPuzzle, Words, board_on
from deduce.kinds.counting.tiling import regular
from deduce.model.scene import Glyph

WORDS = Words(("empty", "filled"), ("empty", "filled"))


def board(width: int, height: int) -> CountingBoard:
    return board_on(regular(width, height), WORDS)


class Mosaic(CountingPuzzle):
    kind = "mosaic"
    legend = "X is filled, and o is empty."

    @property
    def text(self) -> str:
        tiling = self.board.tiling
        marks = "".join(map(self.digits, range(self.board.base)))
        return f"{tiling.width}x{tiling.height}:" + re.sub(r"\.{1,26}", _gap_letter, marks)

    def mark(self, cell: int, options: int) -> str:
        return self.digits(cell) + "!oX "[options]

    def glyphs(self, cell: int) -> tuple[Glyph, Glyph]:
        return Glyph("dot"), Glyph("fill")


def _gap_letter(gap: re.Match[str]) -> str:
    return chr(ord("a") - 1 + len(gap[0]))
