"""Curves over a drawing: its arcs, each with a tail from either end to the frame, and decoys.

A tail is known by how it bends every so often. Curves are blurred onto a fine grid, so that the cost of a candidate
is a sum of look-ups: it pays for running beside another curve, and for coming near two at once, which is what makes
sharp crossings and tiny faces. It is rewarded for passing through bare places.
"""

from cmath import rect
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from threadpoolctl import threadpool_limits

from deduce.kinds.nonogram.faces.arrangement import Points
from deduce.kinds.nonogram.tracing import shapes
from deduce.kinds.nonogram.tracing.annealing import Numbers, cooling, drawn, varied
from deduce.kinds.nonogram.tracing.arcs import Arc, arcs
from deduce.kinds.nonogram.tracing.shapes import Shape
from deduce.model.tracing import Report

_STEP = 0.25
_KNOT = 8
"""Steps between the places where a tail's curvature is chosen."""
_TIGHTEST = 0.6
_FINE, _NEAR, _WIDE = 0.125, 0.3, 0.9
"""The grid's pitch, and how far a curve is blurred to tell what is near it and what is bare."""
_CANDIDATES, _SWEEPS = 72, 22


@dataclass
class _Curve:
    core: Arc
    bends: Numbers
    """For the tail at each end: its curvature at each knot."""
    tails: list[Arc] = field(default_factory=lambda: [np.zeros(0, complex)] * 2)
    blur: Numbers = field(init=False)

    @property
    def path(self) -> Arc:
        return np.concatenate([self.tails[0][::-1], self.core, self.tails[1]])


class _Field:
    """Sums over the curves, by layer: nearness, its square, nearness times the doubled heading (two layers),
    and wide nearness."""

    def __init__(self, frame: Points) -> None:
        self.frame = frame
        self._axes = [np.arange(0, side + _FINE, _FINE, dtype=np.float32) for side in frame]
        corners = [0, frame[0], frame @ (1, 1j), 1j * frame[1], 0]
        self.layers: Numbers = np.sum(
            [self.blurred(np.linspace(a, b, 100)) for a, b in pairwise(corners)], axis=0
        )

    def _weights(self, path: Arc, spread: float) -> tuple[Numbers, Numbers]:
        """A Gaussian blur is a product of one across and one down."""
        middles, lengths = (path[1:] + path[:-1]) / 2, np.abs(np.diff(path)).astype(np.float32)
        gaps = (
            axis[:, None] - part.astype(np.float32)
            for axis, part in zip(self._axes, (middles.real, middles.imag), strict=True)
        )
        across, down = (np.exp(np.maximum(gap * gap * np.float32(-0.5 / spread**2), -20)) for gap in gaps)
        return across * lengths / np.float32(2.5066 * spread), down.T

    def nearness(self, path: Arc) -> Numbers:
        return np.ravel(np.matmul(*self._weights(path, _NEAR)))

    def blurred(self, path: Arc) -> Numbers:
        across, down = self._weights(path, _NEAR)
        doubled = np.exp(2j * np.angle(np.diff(path))).astype(np.complex64)
        near = across @ down
        layers = [near, near * near, across * doubled.real @ down, across * doubled.imag @ down]
        return np.stack([*layers, np.matmul(*self._weights(path, _WIDE))]).reshape(5, -1)

    def spots(self, x: Numbers, y: Numbers) -> Numbers:
        across, down = ((part / _FINE + 0.5).astype(int) for part in (x, y))
        found: Numbers = across * len(self._axes[1]) + down
        return found


def curves(
    shape: Shape, frame: Points, detail: float, random: np.random.Generator, report: Report
) -> tuple[list[Points], Shape]:
    """Curves from frame to frame, and the picture that parts of them bound. `detail` scales their number."""
    size = float(np.sqrt(frame.prod()))
    rings = arcs(shape, most=round(detail * max(12, 1.4 * size)))
    cores = [_evened(arc) for ring in rings for arc in ring]
    knots = int(1.3 * frame.max() / _STEP / _KNOT) + 2
    found = [_Curve(core, np.zeros((2, knots))) for core in cores]
    with threadpool_limits(1):
        sums = _Field(frame)
        for curve in found:
            _add(curve, sums)
        for sweep, heat in enumerate(cooling(1.0, 0.02, _SWEEPS, report)):
            if sweep == 2:
                for _ in range(max(round(0.15 * size), round(detail * 1.15 * size) - len(cores))):
                    found.append(_Curve(_seed(sums, random), np.zeros((2, knots))))
                    _add(found[-1], sums)
                    _move(found[-1], sums, heat, random)
            for number in random.permutation(len(found)):
                _move(found[number], sums, heat, random)
    return [_points(curve.path) for curve in found], shapes.inside(
        _points(np.concatenate(ring)) for ring in rings
    )


def _points(arc: Arc) -> Points:
    return np.stack([arc.real, arc.imag], axis=1)


def _evened(arc: Arc) -> Arc:
    found: Arc = shapes.along(_points(arc), min(_STEP, np.abs(np.diff(arc)).sum() / 4)) @ (1, 1j)
    return found


def _seed(sums: _Field, random: np.random.Generator) -> Arc:
    """A short arc in a bare place."""
    x, y = (1 + random.random((200, 2)) * (sums.frame - 2)).T
    barest = sums.layers[4, sums.spots(x, y)].argmin()
    way = rect(_STEP, np.pi * random.random())
    return complex(x[barest], y[barest]) + way * np.arange(-1, 2)


def _add(curve: _Curve, sums: _Field) -> None:
    curve.blur = sums.blurred(curve.path)
    sums.layers += curve.blur


def _move(curve: _Curve, sums: _Field, heat: float, random: np.random.Generator) -> None:
    sums.layers -= curve.blur
    for end in (0, 1):
        curve.tails[end] = curve.tails[end][:0]
        own = sums.nearness(curve.path)
        tip = curve.core[2::-1] if end == 0 else curve.core[-3:]
        now = curve.bends[end]
        for boldness in (0.35, 0.12):
            tried = varied(now, np.full(len(now), boldness), _CANDIDATES, random)
            kept = np.arange(len(now)) < random.integers(-2, len(now) // 2, _CANDIDATES)[:, None]
            tried = np.where(kept, now, tried).clip(-_TIGHTEST, _TIGHTEST)
            tried[-1] = 0
            costs, tails = _tails(tip, tried, sums, own)
            chosen = drawn(costs, heat, random)
            now = tried[chosen]
        curve.bends[end], curve.tails[end] = now, _stopped(tails[chosen], sums.frame)
    _add(curve, sums)


def _tails(tip: Arc, bends: Numbers, sums: _Field, own: Numbers) -> tuple[Numbers, Arc]:
    """The cost and the points of each candidate. `tip` is the last three points of the arc that it leaves."""
    shares = np.arange(_KNOT, dtype=np.float32) / _KNOT
    knots = bends.astype(np.float32)[..., None]
    curvature = (knots[:, :-1] * (1 - shares) + knots[:, 1:] * shares).reshape(len(bends), -1)
    before, last = np.diff(tip)
    headings = np.float32(np.angle(last) + np.angle(last / before) / 2) + _STEP * (
        curvature.cumsum(axis=1) - curvature / 2
    )
    dx, dy = np.cos(headings), np.sin(headings)
    x, y = (
        np.float32(start) + _STEP * way.cumsum(axis=1)
        for start, way in ((tip[2].real, dx), (tip[2].imag, dy))
    )
    inside = np.logical_and.accumulate((x > 0) & (x < sums.frame[0]) & (y > 0) & (y < sums.frame[1]), axis=1)
    which, step = np.nonzero(inside)
    spots, dx, dy = sums.spots(x[inside], y[inside]), dx[inside], dy[inside]
    near, squares, cosine, sine, wide = sums.layers.take(spots, axis=1)
    beside = (near + cosine * (dx * dx - dy * dy) + sine * 2 * dx * dy) / 2
    crowded = (near * near - squares) / 2
    each = (
        beside * (0.5 + 3 * beside)
        + crowded * (1.5 + 6 * crowded + 30 * crowded**3)
        + 20 * own[spots] * (step > 4)
        + 0.5 * curvature[inside] ** 2
        - 1.2 * np.exp(-wide)
    )
    costs = _STEP * np.bincount(which, each, len(bends)) + 1000 * inside[:, -1]
    return costs, np.column_stack([np.full(len(bends), tip[2]), x + 1j * y])


def _stopped(tail: Arc, frame: Points) -> Arc:
    """From its second point, up to where it first meets the frame."""
    points = _points(tail)
    out = int(((points <= 0) | (points >= frame)).any(axis=1).argmax())
    before, beyond = points[out - 1 : out + 1]
    over = np.abs(beyond - beyond.clip(0, frame)) / np.maximum(np.abs(beyond - before), 1e-9)
    return np.append(tail[1:out], tail[out] + (tail[out - 1] - tail[out]) * over.max())
