"""A report's sections as a document."""

import re
from collections.abc import Iterator, Sequence

from deduce.model.puzzle import Puzzle
from deduce.render.documents import blocks
from deduce.render.documents.blocks import (
    TEXT_HEIGHT,
    TEXT_WIDTH,
    Block,
    Document,
    Item,
    Picture,
    legible_scale,
)
from deduce.render.documents.boards import clue_board, side_by_side, task
from deduce.render.documents.style import Style
from deduce.render.figure import Figure
from deduce.render.needs import Section


def document(
    title: str, sections: Sequence[Section], board: Figure | None, style: Style, puzzle: Puzzle | None
) -> Document:
    """A page must say which puzzle it is about, so that comes first unless a section has a board."""
    parts = list(task(puzzle, readings=False)) if puzzle else []
    if puzzle and not (board and any(section.board for section in sections)):
        parts += side_by_side([(clue_board(puzzle), "Puzzle", puzzle.sketch(puzzle.clues))])
    parts += (block for section in sections for block in _blocks(section, board))
    return Document(style.title or title, parts, style.paper)


def _blocks(section: Section, board: Figure | None) -> Iterator[Block]:
    if section.title:
        yield blocks.Heading(section.title)
    yield from (blocks.Paragraph(re.sub("`([^`]+)`", r"“\1”", text)) for text in section.paragraphs)
    if section.table:
        yield blocks.Table(section.table[0], section.table[1:])
    if section.board and board:
        scale = max(0.45 * TEXT_HEIGHT / board.height, 1.5 * legible_scale(board))
        yield blocks.Gallery([Picture.fitted(board, TEXT_WIDTH, 0.9 * TEXT_HEIGHT, most=min(scale, 0.7))])
    if section.items:
        yield blocks.Items([Item(str(number), text) for number, text in enumerate(section.items, 1)])
