"""SVG drawings: shapes are painted in order, and what then differs from the paper is the picture."""

import io
import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any
from xml.etree import ElementTree

import numpy as np
import shapely
import svgelements

from deduce.kinds.nonogram.faces.arrangement import Points
from deduce.kinds.nonogram.tracing import shapes
from deduce.kinds.nonogram.tracing.shapes import Shape
from deduce.model.errors import InputError

MAX_ELEMENTS, MAX_DEPTH = 5000, 100
MAX_TEXT = 4_000_000
_CHORDS = 24
"""For each curved segment."""
_CONTRAST = 48
"""How far, of 255, one of red, green and blue must be from the paper's for a colour to be ink."""
_WHITE = np.array([255, 255, 255])


def read(text: str) -> Shape:
    if len(text) > MAX_TEXT:
        raise InputError(f"This SVG is over {MAX_TEXT:,} characters, which is the limit. Simplify it.")
    try:
        _check_size(ElementTree.fromstring(text))
        document = svgelements.SVG.parse(io.StringIO(text), reify=False, on_error="raise")
        unscale = ~svgelements.Matrix(document.viewbox_transform)
        view = document.viewbox or document
        page = shapely.box(view.x, view.y, view.x + view.width, view.y + view.height)
        elements = [each for each in document.elements() if _is_seen(each)]
        for each in (each for each in elements if isinstance(each, svgelements.Shape)):
            each.transform *= unscale  # so that a message has the file's own coordinates
        figures = [(each, list(_paths(each))) for each in elements if isinstance(each, svgelements.Shape)]
    except InputError:
        raise
    except ElementTree.ParseError as error:
        raise InputError(f"This SVG is damaged: {error}.") from None
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
        raise InputError(
            "This SVG has a shape that cannot be read. Check its path data and lengths."
        ) from None
    shapes.check_points(sum(len(path) for _, paths in figures for path in paths))
    picture = _painted([figure for figure in figures if figure[1]], page)
    if picture.is_empty and any(isinstance(each, svgelements.Text | svgelements.Image) for each in elements):
        raise InputError(
            "The drawing is empty but for text or images. Convert those to paths, or export a PNG."
        )
    return picture


def _check_size(root: ElementTree.Element) -> None:
    """Counts the elements as they would be once each `use` is expanded."""
    named = {f"#{element.get('id')}": element for element in root.iter()}
    waiting, count = [(root, 0)], 0
    while waiting:
        element, depth = waiting.pop()
        count += 1 + len(element.get("d", "")) // 1000
        if count > MAX_ELEMENTS or depth > MAX_DEPTH:
            raise InputError(
                f"This SVG has more than {MAX_ELEMENTS:,} elements, or nests them over {MAX_DEPTH} deep. Simplify it."
            )
        used = (named[link] for key, link in element.items() if key.endswith("href") and link in named)
        waiting += ((inner, depth + 1) for inner in (*element, *used))


def _is_seen(element: Any) -> bool:
    values = element.values
    return values.get("visibility") != "hidden" and not re.fullmatch(r"0(\.0*)?", str(values.get("opacity")))


def _paths(element: Any) -> Iterator[Points]:
    """Each subpath, as the points of its chords. The transform comes last, as a skewed arc is no arc."""
    matrix = element.transform
    turn, shift = np.array([[matrix.a, matrix.b], [matrix.c, matrix.d]]), (matrix.e, matrix.f)
    shares = np.linspace(0, 1, _CHORDS + 1)
    for is_move, segments in groupby(element.segments(False), lambda s: isinstance(s, svgelements.Move)):
        if not is_move:
            parts = (
                [tuple(s.start), tuple(s.end)] if isinstance(s, svgelements.Linear) else s.npoint(shares)
                for s in segments
            )
            yield np.vstack(list(parts)).astype(float) @ turn + shift


def _colour(paint: Any, paper: Any) -> Any:
    """As it looks on the paper; None if there is no paint."""
    if paint is None or paint.value is None or not paint.alpha:
        return None
    return paper + (np.array([paint.red, paint.green, paint.blue]) - paper) * paint.opacity


def _is_ink(colour: Any, paper: Any) -> bool:
    return colour is not None and bool(np.abs(colour - paper).max() > _CONTRAST)


def _painted(figures: list[tuple[Any, list[Points]]], page: Shape) -> Shape:
    paper = _WHITE
    if len(figures) > 1 and _is_background(figures[0][1], page):
        colour = _colour(figures[0][0].fill, paper)
        paper, figures = paper if colour is None else colour, figures[1:]
    if not any(_is_ink(_colour(element.fill, paper), paper) for element, _ in figures):
        return _outlined([path for _, paths in figures for path in paths])
    coats = []
    for element, paths in figures:
        if (fill := _colour(element.fill, paper)) is not None:
            coats.append((_is_ink(fill, paper), _filled(paths, element.values.get("fill-rule"))))
        if (stroke := _colour(element.stroke, paper)) is not None:
            line = shapely.MultiLineString(paths).buffer(
                element.implicit_stroke_width / 2, join_style="mitre", mitre_limit=2
            )
            coats.append((_is_ink(stroke, paper), line))
    picture: Shape = shapely.Polygon()
    for is_ink, same in groupby(coats, lambda coat: coat[0]):
        area = shapely.union_all([area for _, area in same])
        picture = picture.union(area) if is_ink else picture.difference(area)
    return shapes.filled_in(picture)


def _is_background(paths: list[Points], page: Shape) -> bool:
    """Whether a shape is a rectangle that fills the page."""
    outline = shapely.MultiPoint(paths[0]).convex_hull
    spans = np.diff(np.reshape(outline.bounds, (2, 2)), axis=0)[0]
    is_rectangle = (
        len(paths) == 1 and len(np.unique(paths[0], axis=0)) == 4 and outline.area > 0.999 * spans.prod()
    )
    return bool(is_rectangle and outline.intersection(page).area > 0.97 * page.area)


def _filled(paths: list[Points], rule: str | None) -> Shape:
    areas = [(area, path) for path in paths if not (area := shapes.enclosed(path)).is_empty]
    if rule == "evenodd" or len(areas) < 2:
        return shapes.even_odd(area for area, _ in areas)
    turns = np.array([1 if shapely.LinearRing(path).is_ccw else -1 for _, path in areas])
    edges = shapely.get_parts(shapely.union_all([area.boundary for area, _ in areas]))
    faces = shapely.get_parts(shapely.polygonize(edges))
    face, within = shapely.STRtree([area for area, _ in areas]).query(
        shapely.point_on_surface(faces), "within"
    )
    return shapely.union_all(faces[np.bincount(face, turns[within], len(faces)) != 0])


def _outlined(paths: list[Points]) -> Shape:
    """With nothing filled, the lines are outlines. They may be drawn in pieces, end to end."""
    if not paths:
        return shapely.Polygon()
    size = np.ptp(np.vstack(paths), axis=0).max() or 1
    merged = shapely.line_merge(shapely.MultiLineString([(path / size).round(6) * size for path in paths]))
    lines = [shapely.get_coordinates(line) for line in shapely.get_parts(merged)]
    closed = [line for line in lines if np.hypot(*(line[0] - line[-1])) <= 0.03 * np.ptp(line, axis=0).max()]
    if lines and not closed:
        raise InputError("The outline is not closed. End its path with Z, or give it a fill.")
    return shapes.even_odd(map(shapes.enclosed, closed))
