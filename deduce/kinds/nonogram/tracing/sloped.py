"""Straight lines over a drawing: its sides, which may shift a little, and decoys, which may go anywhere.

Each line is known by two points. Its cost is that of the triangles that it makes with each two others, the frame
included, of its sharp crossings, and of the room that is left far from every line.
"""

import numpy as np
import shapely

from deduce.kinds.nonogram.faces.arrangement import Points
from deduce.kinds.nonogram.tracing import shapes
from deduce.kinds.nonogram.tracing.annealing import Numbers, cooling, drawn, varied
from deduce.kinds.nonogram.tracing.shapes import Shape
from deduce.model.tracing import Report

_ROOMY = 0.38
"""The radius of a circle in a triangle that is large enough."""
_PLAY = 0.45
"""How far the end of a side may move."""
_SHALLOW = np.radians(26)
_SHARP = np.sin(np.radians(30))
_CANDIDATES, _SWEEPS = 48, 70


def lines(
    shape: Shape, frame: Points, detail: float, random: np.random.Generator, report: Report
) -> tuple[list[Points], Shape]:
    """Lines from frame to frame, and the picture that some of them bound. `detail` scales their number."""
    size = float(np.sqrt(frame.prod()))
    rings, sides, owners = _sides(shape, most=round(detail * max(12, 1.15 * size)))
    decoys = max(round(0.2 * size), round(detail * 1.1 * size) - len(sides))
    corners = frame * np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    probes = np.mgrid[0.5 : frame[0], 0.5 : frame[1]].reshape(2, -1).T
    inked = probes[shapely.dwithin(shape, shapely.points(probes), 0.75)]
    now = np.concatenate([sides, random.random((decoys, 2, 2)) * frame, _paired(corners)])
    for heat in cooling(2, 0.02, _SWEEPS, report):
        for line in random.permutation(len(sides) + decoys):
            spread = np.full(4, _PLAY if line < len(sides) else size / 2)
            tried = varied(now[line].ravel(), spread, _CANDIDATES, random).reshape(-1, 2, 2)
            others = _equations(np.delete(now, line, axis=0))
            if line < len(sides):
                tried, costs = _tethered(tried, sides[line])
            else:
                tried, costs = _decoys(tried, others, frame, inked)
            costs += _costs(_equations(tried), others, frame, probes)
            now[line] = tried[drawn(costs, heat, random)]
    starts = np.cumsum(list(map(len, rings)))[:-1]
    outlines = map(_redrawn, rings, np.split(_equations(now)[owners], starts))
    return [_across(line, frame) for line in now[: -len(corners)]], shapes.inside(outlines)


def _paired(corners: Points) -> Points:
    return np.stack([corners, np.roll(corners, -1, axis=0)], axis=1)


def _sides(shape: Shape, most: int) -> tuple[list[Points], Points, list[int]]:
    """The outline's rings, made coarser until few enough lines bear them; those lines; and each side's line."""
    tolerance = 0.3
    while True:
        rings = [_corners(ring, tolerance) for ring in shapes.rings(shape, least=8 * tolerance**2)]
        sides = np.concatenate(list(map(_paired, rings)))
        if len(sides) <= 3 * most:
            bearers, owners = _merged(sides)
            if len(bearers) <= most:
                return rings, bearers, owners
        tolerance *= 1.15


def _redrawn(ring: Points, bearers: Numbers) -> Points:
    """The corners of a ring whose sides have moved. One that would fly off stays where it was."""
    sine, spot = (part.diagonal().T for part in _meetings(bearers, np.roll(bearers, 1, axis=0)))
    moved = spot / np.maximum(np.abs(sine), 1e-9)[:, None]
    return np.where(np.linalg.norm(moved - ring, axis=1, keepdims=True) < 2, moved, ring)


def _corners(ring: shapely.LinearRing, tolerance: float) -> Points:
    """Drops the corner that matters least, for as long as one is slight or would make a sharp crossing."""
    points: Points = shapely.get_coordinates(ring.simplify(tolerance / 4))[:-1]
    while len(points) > 3:
        back, on = ((np.roll(points, by, axis=0) - points) @ (1, 1j) for by in (1, -1))
        height = np.abs((back * on.conj()).imag) / np.abs(on - back)
        slightness = np.minimum(height / tolerance, np.abs(np.angle(-on / back)) / _SHALLOW + height / 4)
        if slightness.min() >= 1:
            break
        points = np.delete(points, slightness.argmin(), axis=0)
    return points


def _merged(sides: Points) -> tuple[Points, list[int]]:
    """A side joins a longer one if the line through their furthest ends stays near all the ends."""
    groups: list[Points] = []
    owners = [0] * len(sides)
    for side in np.argsort(-np.linalg.norm(sides[:, 1] - sides[:, 0], axis=1), kind="stable"):
        for owners[side], group in enumerate(groups):
            ends = np.vstack([group, sides[side]])
            ends = ends[(ends @ (group[-1] - group[0])).argsort()]
            line, own = _equations(np.array([ends[[0, -1]], sides[side]]))
            if np.abs(ends @ line[:2] - line[2]).max() < 0.2 and abs(line[:2] @ own[:2]) > np.cos(
                _SHALLOW / 2
            ):
                groups[owners[side]] = ends
                break
        else:
            owners[side] = len(groups)
            groups.append(sides[side])
    return np.array([group[[0, -1]] for group in groups]), owners


def _decoys(tried: Points, others: Numbers, frame: Points, inked: Points) -> tuple[Points, Numbers]:
    """Candidates for a decoy, brought within the frame. One hides little, and so pays, if it misses the drawing
    or runs the way that many lines do: the few sides that run otherwise would stand out."""
    tried = tried.clip([[0.3], [0.4]], frame - [[0.4], [0.3]])
    equations = _equations(tried)
    met = (_gaps(equations, inked) < 0.5).sum(axis=1)
    alike = (np.abs(equations[:, :2] @ others[:, :2].T) > np.cos(_SHALLOW / 2)).sum(axis=1)
    return tried, 2.0 * np.maximum(0, 1 - met / (0.6 * np.sqrt(len(inked)))) + 0.1 * alike**2


def _gaps(equations: Numbers, points: Points) -> Numbers:
    found: Numbers = np.abs(equations[:, :2] @ points.T - equations[:, 2:])
    return found


def _tethered(tried: Points, side: Points) -> tuple[Points, Numbers]:
    """Candidates for a side, brought within its play, and what their loss of likeness costs."""
    normal, length = _equations(side[None])[0, :2], np.hypot(*(side[1] - side[0]))
    play = min(_PLAY, length / 5)
    shifts = ((tried - side) @ normal).clip(-play, play)
    return side + shifts[..., None] * normal, (1 + 0.4 * length) * (shifts**2).sum(axis=1)


def _equations(pairs: Points) -> Numbers:
    """For each line, a, b and c of ax + by = c, where (a, b) has length 1."""
    dx, dy = (pairs[:, 1] - pairs[:, 0]).T
    normals = np.stack([-dy, dx], axis=1) / np.hypot(dx, dy)[:, None]
    return np.column_stack([normals, (normals * pairs[:, 0]).sum(axis=1)])


def _meetings(one: Numbers, other: Numbers) -> tuple[Numbers, Points]:
    """For each two lines: the sine of their angle, and where they meet times its size, which is finite."""
    (a, b, c), (d, e, f) = one.T[:, :, None], other.T[:, None]
    sine = a * e - b * d
    return sine, np.stack([c * e - b * f, a * f - c * d], axis=2) * np.where(sine < 0, -1, 1)[..., None]


def _is_within(weighted: Points, weight: Numbers, frame: Points, slack: float) -> Numbers:
    margins = weight[..., None] * (frame / 2 + slack) - np.abs(weighted - weight[..., None] * frame / 2)
    found: Numbers = margins.min(axis=-1) >= 0
    return found


def _costs(tried: Numbers, others: Numbers, frame: Points, probes: Points) -> Numbers:
    sine, spot = _meetings(tried, others)
    their_sine, their_spot = _meetings(others, others)
    i, j = np.triu_indices(len(others), 1)
    weight = np.abs(sine[:, i]) + np.abs(sine[:, j]) + np.abs(their_sine[i, j]) + 1e-9
    radius = (
        np.abs(tried[:, 2:] * their_sine[i, j] + others[j, 2] * sine[:, i] - others[i, 2] * sine[:, j])
        / weight
    )
    k, pair = np.nonzero(radius < _ROOMY)
    centre = spot[k, i[pair]] + spot[k, j[pair]] + their_spot[i[pair], j[pair]]
    counts, is_inside = (_is_within(centre, weight[k, pair], frame, slack) for slack in (_ROOMY, 0))
    # A triangle just beyond the frame means two ends close together, and so doubt as to whose a clue is.
    lack = np.maximum(0, 1 - radius[k, pair] / _ROOMY * np.where(is_inside, 1, 1.5)) * counts
    cramped = np.bincount(k, lack**2 + 40 * lack**6, len(tried))
    sharp = (np.maximum(0, 1 - np.abs(sine) / _SHARP) ** 2 * _is_within(spot, np.abs(sine), frame, 1)).sum(
        axis=1
    )
    bare = (np.minimum(_gaps(tried, probes), _gaps(others, probes).min(axis=0)) ** 3).sum(axis=1)
    found: Numbers = cramped + 8 * sharp + 0.25 * bare
    return found


def _across(pair: Points, frame: Points) -> Points:
    reach = (pair[1] - pair[0]) * 2 * frame.sum() / np.hypot(*(pair[1] - pair[0]))
    line = shapely.LineString([pair[0] - reach, pair[0] + reach])
    return np.array(shapely.clip_by_rect(line, 0, 0, *frame).coords)
