"""Cuts an outline into smooth arcs that meet at clear corners, so that their extensions cross there.

Points are complex numbers here.
"""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from deduce.kinds.nonogram.tracing import shapes
from deduce.kinds.nonogram.tracing.shapes import Shape

Arc = NDArray[np.complexfloating[Any, Any]]

_STEP = 0.08
_COARSEST = 4
_CORNER = np.radians(30)
"""The least turn within a short stretch that makes a corner."""
_TURNS = np.radians([38, 142])
"""What the turn at each corner is brought within."""
_BEND = np.radians(140)
"""The most that one arc turns. More would give the picture away, or make a loop."""


def arcs(shape: Shape, most: int) -> list[list[Arc]]:
    """By ring. Detail is smoothed away until there are few enough, if that can be done."""
    grain = 0.35
    while True:
        rings = shapes.rings(shape, least=5 * grain**2)
        found = [
            _cut(shapes.along(ring, min(_STEP, ring.length / 40))[:-1] @ (1, 1j), grain) for ring in rings
        ]
        if sum(map(len, found)) <= most or grain > _COARSEST:
            return list(map(_cornered, found))
        grain *= 1.2


def _cut(ring: Arc, grain: float) -> list[Arc]:
    count = len(ring)
    reach = max(1, min(round(grain / _STEP), count // 16))
    turns = np.abs(np.angle((np.roll(ring, -reach) - ring) / (ring - np.roll(ring, reach))))
    corners: list[int] = []
    for at in (-turns.round(6)).argsort(kind="stable")[: max(1, (turns > _CORNER).sum())]:
        if all(min((at - other) % count, (other - at) % count) > 2.5 * reach for other in corners):
            corners.append(int(at))
    stops = [*sorted(corners), min(corners) + count]
    pieces = (_smoothed(ring.take(range(a, b + 1), mode="wrap"), 1.3 * reach) for a, b in pairwise(stops))
    return [arc for piece in pieces for arc in _split(piece)]


def _smoothed(arc: Arc, spread: float) -> Arc:
    """The ends stay where they are."""
    reach = min(int(3 * spread), len(arc) - 1)
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) / spread) ** 2)
    return np.convolve(np.pad(arc, reach, "reflect", reflect_type="odd"), weights / weights.sum(), "valid")


def _split(arc: Arc) -> list[Arc]:
    """Into parts that each turn as much as the others."""
    headings = np.unwrap(np.angle(np.diff(arc)))
    parts = min(int(np.ptp(headings) // _BEND) + 1, max(1, len(arc) // 8))
    turned = np.abs(np.diff(headings)).cumsum() + np.linspace(0, 1, len(headings) - 1)
    stops = np.searchsorted(turned, turned[-1] * np.arange(1, parts) / parts).clip(2, len(arc) - 3)
    return [arc[a : b + 1] for a, b in pairwise([0, *np.unique(stops), len(arc) - 1])]


def _cornered(ring: list[Arc]) -> list[Arc]:
    """Bends the ends of arcs where they meet too nearly in line."""
    ends, starts = np.array([(arc[-1] - arc[-2], arc[1] - arc[0]) for arc in ring]).T
    turns = np.angle(starts / np.roll(ends, 1))
    lacks = np.copysign(np.abs(turns).clip(*_TURNS), turns) - turns
    pairs = zip(ring, lacks / 2, np.roll(-lacks / 2, -1), strict=True)
    return [_bent(_bent(arc, first)[::-1], last)[::-1] for arc, first, last in pairs]


def _bent(arc: Arc, angle: float) -> Arc:
    """The start turns by an angle, and the effect fades along the arc."""
    reached = np.concatenate([[0], np.abs(np.diff(arc)).cumsum()])
    fading = np.maximum(0, 1 - reached / min(reached[-1], 5)) ** 2
    found: Arc = arc[0] + (arc - arc[0]) * np.exp(1j * angle * fading)
    return found
