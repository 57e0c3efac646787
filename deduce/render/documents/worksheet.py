"""Several puzzles to a sheet, and their answers on sheets of their own."""

from collections.abc import Iterator, Sequence
from math import ceil

from deduce.render.documents.blocks import (
    TEXT_HEIGHT,
    TEXT_WIDTH,
    Block,
    Gallery,
    PageBreak,
    Paragraph,
    Picture,
)
from deduce.render.figure import Figure

HEIGHT = TEXT_HEIGHT - 60
"""What a title and a line for the student's name leave."""
CAPTION = 30
NOTE = 18
LARGEST = 0.8
LEGIBLE = 0.5
USUAL = (12, 6, 4, 2, 1)


def sheets(
    figures: Sequence[tuple[Figure, str]],
    per_page: int | None,
    legible: float = LEGIBLE,
    notes: Sequence[str] = (),
) -> Iterator[Block]:
    """Figures with their captions. By default a page has as many as stay legible, under their notes, once each."""
    height_left = HEIGHT - NOTE * min(len({*notes} - {""}), per_page or USUAL[0])
    width, height = max(figure.width for figure, _ in figures), max(figure.height for figure, _ in figures)

    def room(count: int, columns: int) -> tuple[float, float]:
        return TEXT_WIDTH / columns - 8, height_left / ceil(count / columns) - CAPTION

    def layout(count: int) -> tuple[float, int]:
        rooms = ((room(count, columns), columns) for columns in range(1, count + 1))
        return max((min(across / width, down / height), columns) for (across, down), columns in rooms)

    fitting = (count for count in USUAL if layout(count)[0] >= legible)
    count = per_page or min(len(figures), next(fitting, 1))
    columns = layout(count)[1]
    for first in range(0, len(figures), count):
        page = [
            Picture.fitted(figure, *room(count, columns), most=LARGEST, caption=caption)
            for figure, caption in figures[first : first + count]
        ]
        yield from [PageBreak()] if first else []
        yield from (Paragraph(note, "quiet") for note in dict.fromkeys(notes[first : first + count]) if note)
        yield from (Gallery(page[start : start + columns]) for start in range(0, len(page), columns))


def worded_sheets(figures: Sequence[tuple[Figure, str]], clues: Sequence[Sequence[Block]]) -> Iterator[Block]:
    """A page each, with the clues above the board."""
    for number, ((figure, caption), blocks) in enumerate(zip(figures, clues, strict=True)):
        yield from [PageBreak()] if number else []
        yield from blocks
        yield Gallery([Picture.fitted(figure, TEXT_WIDTH, 0.62 * HEIGHT, most=LARGEST, caption=caption)])
