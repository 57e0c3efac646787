"""A Think-Tac-Toe puzzle, on any tiling."""

from deduce.kinds.counting.puzzle import BLANK, CountingBoard, CountingPuzzle, Words, board_on
from deduce.kinds.counting.tiling import Tiling
from deduce.model.scene import Glyph

WORDS = Words(("O", "X"), ("O", "X"))


def board(tiling: Tiling, counts_itself: bool) -> CountingBoard:
    return board_on(tiling, WORDS, counts_itself)


class ThinkTacToe(CountingPuzzle):
    kind = "think-tac-toe"
    crowded = True

    @property
    def counts_itself(self) -> bool:
        return 0 in self.board.around[0]

    @property
    def instructions(self) -> str:
        among = "its own cell and its neighbours" if self.counts_itself else "its neighbours"
        diagonal = ", diagonal ones too" * (self.board.tiling.shape == "grid")
        return f"Put an X or an O in each cell. Each number counts the Xs among {among}{diagonal}."

    @property
    def text(self) -> str:
        tiling = self.board.tiling
        words = [self.kind, *[tiling.shape] * (tiling.shape != "grid"), *["torus"] * tiling.wraps]
        heading = " ".join(words + ["no-self"] * (not self.counts_itself))
        marks = list(map(self.digits, range(self.board.base)))
        if tiling.shape != "graph":
            return (
                f"{heading}: " + " / ".join(map(" ".join, tiling.rows(marks))) + " /" * (tiling.height == 1)
            )
        names = tiling.names
        lists = (
            f"{names[a]}: {' '.join(names[b] for b in others if b > a)}".rstrip()
            for a, others in enumerate(tiling.neighbours)
        )
        numbers = (
            f"{name} = {total}" for name, total in zip(names, self.total, strict=True) if total != BLANK
        )
        return "; ".join([heading, *lists, *numbers])

    @property
    def caption(self) -> str:
        wraps = ["Opposite edges are joined."] * self.board.tiling.wraps
        return " ".join(wraps + ["No square counts itself."] * (not self.counts_itself))

    def mark(self, cell: int, options: int) -> str:
        return self.digits(cell) + "!oX "[options]

    def glyphs(self, cell: int) -> tuple[Glyph, Glyph]:
        return Glyph("text", "O"), Glyph("text", "X")
