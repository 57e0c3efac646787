"""A drawing as a picture, and a solution as a strip of them."""

from collections.abc import Iterator
from math import cos, sin, tau

from deduce.model.scene import Point
from deduce.planarity.drawing import Drawing
from deduce.planarity.solution import Solution, counted
from deduce.render.figure import BLACK, WHITE, Figure, Shape, Text, moved

SIDE = 220.0
MARGIN = 24.0
CAPTION = 34.0
RADIUS = 8.5
ACROSS = 4
"""The most pictures in one row of a strip."""
CROSSED, CHOSEN, FRAME, UNSEEN = "#c2410c", "#1d4ed8", "#d4d4d4", "transparent"


def figure(drawing: Drawing, chosen: int | None = None, clickable: bool = False) -> Figure:
    """Edges that cross are dashed, and a chosen one is thick. If `clickable`, each edge has a wide unseen
    band whose `cell` is the edge's number."""
    spots = _fitted(drawing)
    crossed = {edge for pair in drawing.crossings for edge in pair}
    marks: list[Shape | Text] = []
    for edge, (a, b) in enumerate(drawing.edges):
        ink = CHOSEN if edge == chosen else CROSSED if edge in crossed else BLACK
        width = 4.0 if edge == chosen else 1.4
        marks.append(Shape([spots[a], spots[b]], None, ink, width, dashed=ink == CROSSED))
        if clickable:
            marks.append(Shape([spots[a], spots[b]], None, UNSEEN, RADIUS, cell=edge))
    for vertex, (name, (x, y)) in enumerate(zip(drawing.names, spots, strict=True)):
        moves = chosen is not None and vertex in drawing.edges[chosen]
        ring = [(x + RADIUS * cos(tau * n / 32), y + RADIUS * sin(tau * n / 32)) for n in range(32)]
        marks.append(Shape(ring, CHOSEN if moves else WHITE, CHOSEN if moves else BLACK, 1.2))
        marks.append(Text(name, (x, y), min(11, 22 / len(name)), WHITE if moves else BLACK, bold=moves))
    return Figure(SIDE + 2 * MARGIN, SIDE + 2 * MARGIN, marks)


def _fitted(drawing: Drawing) -> list[Point]:
    xs, ys = zip(*drawing.points, strict=True)
    scale = SIDE / max(max(xs) - min(xs), max(ys) - min(ys))
    middle = MARGIN + SIDE / 2
    centre_x, centre_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return [(middle + (x - centre_x) * scale, middle + (y - centre_y) * scale) for x, y in drawing.points]


def strip(solution: Solution) -> Figure:
    """A picture before each swap, with the edge to swap marked, and one of the result."""
    panels = list(_panels(solution))
    rows = -(-len(panels) // ACROSS)
    across = -(-len(panels) // rows)
    width, height = panels[0].width, panels[0].height
    marks = [
        mark
        for n, panel in enumerate(panels)
        for mark in moved(panel.marks, n % across * width, n // across * height)
    ]
    return Figure(across * width, rows * height, marks)


def _panels(solution: Solution) -> Iterator[Figure]:
    for number, (drawing, edge) in enumerate(zip(solution.drawings(), [*solution.edges(), None], strict=True), 1):
        if edge is not None:
            title = "{}. Swap {} and {}".format(number, *drawing.ends(edge))
        else:
            title = "Solved" if drawing.solved else "No solution"
        side, _, marks = figure(drawing, edge)
        far, low = side - 4, side + CAPTION
        captions: list[Shape | Text] = [
            Text(title, (side / 2, side), 14, bold=True),
            Text(counted(len(drawing.crossings), "crossing"), (side / 2, side + 18), 11),
            Shape([(4, 4), (far, 4), (far, low), (4, low), (4, 4)], None, FRAME),
        ]
        yield Figure(side, low + 4, [*marks, *captions])
