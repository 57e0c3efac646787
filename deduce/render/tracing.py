"""What was done to a drawing to make it a puzzle, in words and as a picture."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deduce.analysis.generating.repair import Mended
from deduce.model.knowledge import Level
from deduce.model.tracing import Fit
from deduce.render.board import ASKED, INK, KEY, PAD, Standing, board, outline, scaled, unit_of
from deduce.render.figure import BLACK, Figure, Shape, Text, stacked
from deduce.render.story import counted, listed

SOLID = "#a9b8cf"
MOST_NAMED = 30


class _Look(NamedTuple):
    words: str
    colour: str
    width: float
    dashed: bool = False


_DRAWING = _Look("the drawing", INK["forced"], 1.6)
_CHANGED = _Look("changed", ASKED, 3.5)
_GIVEN = _Look("given", BLACK, 2.5, dashed=True)


def account(mended: Mended, level: Level, fit: Fit) -> Iterator[str]:
    """Sentences about the puzzle."""
    board, values = mended.puzzle.board, mended.tracing.solution(mended.changed)

    def named(cells: Sequence[int], verb: str) -> str:
        facts = [f"{board.cells[cell]} {verb} {board.names('value')[values[cell]]}" for cell in sorted(cells)]
        return f"{counted(len(cells), 'cell')}: {listed(facts, MOST_NAMED)}."

    yield f"The puzzle has one solution, and its level is {level}."
    if mended.changed:
        yield f"Changed {named(mended.changed, 'to')}"
    if mended.given:
        yield f"Gave {named(mended.given, 'as')}"
    if not mended.edits:
        yield "Nothing had to be changed or given."
    yield (
        f"Hausdorff distance: {fit.from_drawing:.2f} from the drawing's outline to the solution's, "
        f"and {fit.to_drawing:.2f} back."
    )
    if fit.frechet is None:
        yield "Fréchet distance: none, as the two differ in their parts and holes."
    else:
        yield f"Fréchet distance: {fit.frechet:.2f}."
    yield from fit.remarks


def comparison(mended: Mended) -> Figure:
    """The solution under the drawing's outline, with a frame round each cell that was changed or is given."""
    values = mended.tracing.solution(mended.changed)
    scene = mended.puzzle.scene([1 << value for value in values])
    unit = unit_of(scene)
    base = board(scene, [Standing("forced", None, ink=SOLID)] * len(values), unit)
    marks = list(base.marks)
    for ring in mended.tracing.outline(mended.changed):
        marks.append(Shape(scaled(ring, unit), None, *_DRAWING[1:]))
    used = [_DRAWING]
    for look, cells in ((_CHANGED, mended.changed), (_GIVEN, mended.given)):
        places = [place for place in scene.places if place.cell in cells]
        marks += (mark for place in places for mark in outline(place, unit, *look[1:]))
        used += [look] * bool(cells)
    return stacked(base._replace(marks=marks), _legend(used))


def _legend(looks: Sequence[_Look]) -> Figure:
    marks: list[Shape | Text] = []
    for number, look in enumerate(looks):
        y = (number + 0.5) * KEY
        marks.append(Shape([(PAD, y), (PAD + 30, y)], None, *look[1:]))
        marks.append(Text(look.words, (PAD + 40, y), 14, align="start"))
    return Figure(150, len(looks) * KEY + PAD, marks)
