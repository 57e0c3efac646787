"""A drawing as a picture, and a solution as a strip of them."""

from collections.abc import Iterator, Sequence
from math import ceil, cos, sin, tau

from deduce.model.scene import Point
from deduce.planarity.drawing import Drawing
from deduce.planarity.solution import Solution, crossings
from deduce.render.figure import BLACK, WHITE, Figure, Shape, Text, moved

SIDE = 260.0
MARGIN = 24.0
CAPTION = 34.0
RADIUS = 9.0
ACROSS = 4
"""The most pictures in one row of a strip."""
CROSSED, CHOSEN, FRAME = "#dd7a22", "#1d4ed8", "#d4d4d4"


def figure(drawing: Drawing, chosen: int | None = None) -> Figure:
    """Edges that cross are thin and orange, and a chosen one is thick."""
    spots = _fitted(drawing)
    crossed = {edge for pair in drawing.crossings for edge in pair}
    marks: list[Shape | Text] = []
    for edge, (a, b) in enumerate(drawing.edges):
        ink = CHOSEN if edge == chosen else CROSSED if edge in crossed else BLACK
        width = 4.0 if edge == chosen else 1.3 if edge in crossed else 2.0
        marks.append(Shape([spots[a], spots[b]], None, ink, width))
    for vertex, (name, (x, y)) in enumerate(zip(drawing.names, spots, strict=True)):
        moves = chosen is not None and vertex in drawing.edges[chosen]
        ring = [(x + RADIUS * cos(tau * n / 32), y + RADIUS * sin(tau * n / 32)) for n in range(32)]
        marks.append(Shape(ring, CHOSEN if moves else WHITE, CHOSEN if moves else BLACK, 1.2))
        marks.append(Text(name, (x, y), min(12, 23 / len(name)), WHITE if moves else BLACK, bold=moves))
    return Figure(SIDE + 2 * MARGIN, SIDE + 2 * MARGIN, marks)


def segments(drawing: Drawing) -> list[tuple[Point, Point]]:
    """Where each edge lies in the figure."""
    spots = _fitted(drawing)
    return [(spots[a], spots[b]) for a, b in drawing.edges]


def _fitted(drawing: Drawing) -> list[Point]:
    xs, ys = zip(*drawing.points, strict=True)
    scale = SIDE / max(max(xs) - min(xs), max(ys) - min(ys))
    middle = MARGIN + SIDE / 2
    centre_x, centre_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return [(middle + (x - centre_x) * scale, middle + (y - centre_y) * scale) for x, y in drawing.points]


def strip(solution: Solution) -> Figure:
    """A picture before each swap, with the edge to swap marked, and one of the result."""
    return tiled(list(panels(solution)))


def tiled(figures: Sequence[Figure]) -> Figure:
    """Figures of one size, in rows that are as even as they can be."""
    rows = ceil(len(figures) / ACROSS)
    across = ceil(len(figures) / rows)
    width, height, _ = figures[0]
    marks = [
        mark
        for n, each in enumerate(figures)
        for mark in moved(each.marks, n % across * width, n // across * height)
    ]
    return Figure(across * width, rows * height, marks)


def panels(solution: Solution) -> Iterator[Figure]:
    *before, last = solution.drawings()
    for number, (drawing, edge) in enumerate(zip(before, solution.edges(), strict=True), 1):
        yield panel(drawing, "{}. Swap {} and {}".format(number, *drawing.ends(edge)), edge)
    yield panel(last, "Solved" if last.solved else "No solution" if not before else "Not solved")


def panel(drawing: Drawing, title: str, chosen: int | None = None) -> Figure:
    """A drawing in a frame, over a title and its number of crossings."""
    side, _, marks = figure(drawing, chosen)
    far, low = side - 4, side + CAPTION
    captions: list[Shape | Text] = [
        Text(title, (side / 2, side), 16, bold=True),
        Text(crossings(drawing), (side / 2, side + 19), 13),
        Shape([(4, 4), (far, 4), (far, low), (4, low), (4, 4)], None, FRAME),
    ]
    return Figure(side, low + 4, [*marks, *captions])
