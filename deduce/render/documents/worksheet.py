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
    first = 0
    while first < len(figures):
        for usual in [per_page] if per_page else USUAL:
            count = per_page or min(usual, len(figures))
            page = figures[first : first + count]
            said = [note for note in dict.fromkeys(notes[first : first + count]) if note]
            scale, columns, room = _layout([figure for figure, _ in page], count, HEIGHT - NOTE * len(said))
            if scale >= legible:
                break
        pictures = [Picture.fitted(figure, *room, most=LARGEST, caption=caption) for figure, caption in page]
        yield from [PageBreak()] if first else []
        yield from (Paragraph(note, "quiet") for note in said)
        yield from (Gallery(pictures[start : start + columns]) for start in range(0, len(page), columns))
        first += count


def _layout(figures: Sequence[Figure], count: int, height: float) -> tuple[float, int, tuple[float, float]]:
    """For a page with `count` places: the best scale for all these figures, its columns, and the room of each."""
    widest, tallest = max(figure.width for figure in figures), max(figure.height for figure in figures)
    rooms = {n: (TEXT_WIDTH / n - 8, height / ceil(count / n) - CAPTION) for n in range(1, count + 1)}
    return max((min(room[0] / widest, room[1] / tallest), n, room) for n, room in rooms.items())


def worded_sheets(figures: Sequence[tuple[Figure, str]], clues: Sequence[Sequence[Block]]) -> Iterator[Block]:
    """A page each, with the clues above the board."""
    for number, ((figure, caption), blocks) in enumerate(zip(figures, clues, strict=True)):
        yield from [PageBreak()] if number else []
        yield from blocks
        yield Gallery([Picture.fitted(figure, TEXT_WIDTH, 0.62 * HEIGHT, most=LARGEST, caption=caption)])
