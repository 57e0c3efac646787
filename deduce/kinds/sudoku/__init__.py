"""Sudoku from 4×4 to 25×25: plain, X and jigsaw."""

from collections.abc import Iterable, Iterator

from deduce.kinds.sudoku import solo
from deduce.kinds.sudoku.layout import boxes, numbered
from deduce.kinds.sudoku.puzzle import VOCABULARY, Sudoku, board
from deduce.model.errors import InputError
from deduce.model.kind import Kind, Likeness


class SudokuKind(Kind):
    name = "sudoku"
    vocabulary = VOCABULARY
    folders = ("colouring", "sudoku")
    enforcers = frozenset({"peers", "naked-single"})
    examples = {"eppstein": "3......58.65.......9.4....15..1..7.4....7...6.......298.17...3..4.59.........2..."}

    def likeness(self, text: str) -> Likeness:
        game = solo.ID.match(text)
        return solo.likeness(game) if game else Likeness.POSSIBLE

    def read(self, text: str) -> Sudoku:
        if game := solo.ID.match(text := text.strip()):
            return solo.read(game)
        if len(text) != 81:
            raise InputError(f"This line has {len(text)} cells, not 81.")
        return Sudoku(board(9, boxes(9)), numbered(9, text))

    def split(self, lines: Iterable[str]) -> Iterator[tuple[int, str]]:
        return ((number, line.strip()) for number, line in enumerate(lines, 1) if line.strip())


KIND = SudokuKind()
