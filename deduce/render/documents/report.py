"""A report's sections as a document."""

from collections.abc import Iterable, Iterator

from deduce.render.documents import blocks
from deduce.render.documents.blocks import TEXT_HEIGHT, TEXT_WIDTH, Block, Document, Item, Picture
from deduce.render.documents.style import Style
from deduce.render.figure import Figure
from deduce.render.needs import Section


def document(title: str, sections: Iterable[Section], board: Figure | None, style: Style) -> Document:
    parts = [block for section in sections for block in _blocks(section, board)]
    return Document(style.title or title, parts, style.paper)


def _blocks(section: Section, board: Figure | None) -> Iterator[Block]:
    if section.title:
        yield blocks.Heading(section.title)
    yield from map(blocks.Paragraph, section.paragraphs)
    if section.table:
        yield blocks.Table(section.table[0], section.table[1:])
    if section.board and board:
        yield blocks.Gallery([Picture.fitted(board, TEXT_WIDTH, TEXT_HEIGHT * 0.45)])
    if section.items:
        yield blocks.Items([Item(str(number), text) for number, text in enumerate(section.items, 1)])
