"""Hausdorff and Fréchet distances between outlines."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from deduce.kinds.nonogram.tracing import shapes
from deduce.kinds.nonogram.tracing.shapes import Shape
from deduce.model.tracing import Fit

_STEP = 0.02
"""Between the points at which a Hausdorff distance is measured. It is too small by at most half of this."""
_STARTS = 16
_STOPS = 1000
"""The points on each ring for a Fréchet distance, whose cost grows with their square."""


def fit(drawing: Shape, solution: Shape, remarks: Sequence[str] = ()) -> Fit:
    """A Fréchet distance is never below the Hausdorff distance, which is measured more finely."""
    there, back, leash = (
        hausdorff(drawing, solution),
        hausdorff(solution, drawing),
        frechet(drawing, solution),
    )
    return Fit(there, back, None if leash is None else max(leash, there, back), remarks)


def hausdorff(start: Shape, end: Shape) -> float:
    """The furthest that a point of one outline is from the other outline."""
    rings, target = shapes.rings(start), shapely.MultiLineString(shapes.rings(end))
    step = max(_STEP, start.length / 50_000)
    points = shapely.get_coordinates(shapely.segmentize(rings, step))
    shapely.prepare(target)
    return float(shapely.length(shapely.shortest_line(target, shapely.points(points))).max())


def frechet(one: Shape, other: Shape) -> float | None:
    """The shortest leash for walking round each ring and its partner. None unless the rings pair off."""
    mine, its = (shapes.rings(shapely.orient_polygons(shape)) for shape in (one, other))
    if len(mine) != len(its):
        return None
    apart = np.abs(shapely.bounds(mine)[:, None] - shapely.bounds(its)).sum(axis=2)
    partners = (apart + 1e6 * (shapely.is_ccw(mine)[:, None] != shapely.is_ccw(its))).argmin(axis=1)
    if len(set(partners)) < len(mine):
        return None
    return max(_leash(ring, its[partner]) for ring, partner in zip(mine, partners, strict=True))


def _leash(one: shapely.LinearRing, other: shapely.LinearRing) -> float:
    """The discrete distance, over the likeliest starts on one ring for a start on the other that has few of them."""
    step = max(0.05, one.length / _STOPS, other.length / _STOPS)
    mine, its = (shapes.along(ring, step)[:-1] for ring in (one, other))
    gaps = np.hypot(*(mine[:, None] - its).transpose(2, 0, 1))
    least = max(gaps.min(axis=0).max(), gaps.min(axis=1).max())
    start = int((gaps <= 2 * least).sum(axis=1).argmin())
    gaps = np.vstack([gaps[start:], gaps[: start + 1]])
    starts, best = gaps[0].copy(), np.inf
    for _ in range(_STARTS):
        first = int(starts.argmin())
        if starts[first] >= best or best <= least + step / 2:
            break
        best = min(best, _bottleneck(np.hstack([gaps[:, first:], gaps[:, : first + 1]])))
        near = int(best / step / 4)
        starts[np.arange(first - near, first + near + 1) % len(its)] = np.inf
    return float(best)


def _bottleneck(gaps: NDArray[np.float64]) -> float:
    """The least largest entry on a path from corner to corner. By diagonals, this is far faster than shapely's."""
    rows, columns = gaps.shape
    flipped = gaps[:, ::-1]
    before, last = np.full((2, rows + 1), np.inf)
    before[0] = 0
    for diagonal in range(rows + columns - 1):
        low, high = max(0, diagonal - columns + 1), min(rows, diagonal + 1)
        came = np.minimum(np.minimum(last[low:high], last[low + 1 : high + 1]), before[low:high])
        before, last = last, np.full(rows + 1, np.inf)
        last[low + 1 : high + 1] = np.maximum(came, flipped.diagonal(columns - 1 - diagonal))
    return float(last[-1])
