"""Whole boards, for documents."""

from collections.abc import Iterator, Sequence

from deduce.model.knowledge import Basis, Options
from deduce.model.puzzle import Puzzle
from deduce.render.board import PAD, Standing, board
from deduce.render.documents.blocks import TEXT_HEIGHT, TEXT_WIDTH, Block, Gallery, Item, Items, Paragraph, Picture, Table
from deduce.render.figure import Figure
from deduce.render.stepwise import PATTERN
from deduce.render.story import clue_position

HALF = 215
LEGIBLE = 0.33


def clue_board(puzzle: Puzzle, unit: float | None = None) -> Figure:
    options, standings = clue_position(puzzle)
    return board(puzzle.scene(options), standings, unit)


def answer_board(puzzle: Puzzle, answer: Options, rival: Options | None = None) -> Figure:
    """A solution, from the options of its base cells. Those that differ from a rival's are marked."""
    options, standings = clue_position(puzzle)
    for cell, value in enumerate(answer):
        differs = rival is not None and rival[cell] != value
        basis: Basis = "given" if options[cell] == value else "forced"
        options[cell], standings[cell] = (
            value,
            Standing(basis, None, asked=differs, tint=PATTERN if differs else None),
        )
    return board(puzzle.scene(options), standings)


def worded_clues(puzzle: Puzzle, readings: bool) -> Iterator[Block]:
    """The clues that a board cannot show, perhaps with how each was read."""
    clues = puzzle.clue_list(puzzle.clues)
    if clues and readings:
        yield Table(["Clue", "As written", "As read"], [[c.label, c.text, c.reading] for c in clues])
        yield from map(Paragraph, puzzle.remarks)
    elif clues:
        yield Items([Item(clue.label, clue.text) for clue in clues])


def side_by_side(boards: Sequence[tuple[Figure, str, str]]) -> Iterator[Gallery]:
    """Two figures, each with its caption and sketch, in one row; or one under the other, if they are large."""

    def fitted(width: float, height: float) -> list[Picture]:
        return [
            Picture.fitted(figure, width, height, caption=caption, sketch=sketch)
            for figure, caption, sketch in boards
        ]

    pictures = fitted(HALF + PAD, HALF + PAD)
    if all(picture.scale >= LEGIBLE for picture in pictures):
        yield Gallery(pictures)
    else:
        yield from (Gallery([picture]) for picture in fitted(TEXT_WIDTH, TEXT_HEIGHT * 0.8))
