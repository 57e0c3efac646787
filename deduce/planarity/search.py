"""The fewest swaps, by breadth-first search over whole layers of placements at once.

A placement is a 64-bit number whose n-th four bits say at which of the drawing's points vertex n is.
"""

from dataclasses import replace
from itertools import combinations, product
from random import Random

import numpy as np
from numpy.typing import NDArray

from deduce.model.errors import InputError
from deduce.planarity.drawing import Drawing, Edge, cross

Placements = NDArray[np.uint64]

MAX_PLACEMENTS = 40_000_000
"""The most that one step of the search may make."""
MAX_PARTIAL = 3_000_000
MEET_FROM = 2_000
"""Once a layer is this large, the solved placements are listed, to search from both ends."""


class TooHard(InputError):
    """The search outgrew its limit."""


def _point_of(placements: Placements, vertex: int) -> Placements:
    return placements >> np.uint64(4 * vertex) & np.uint64(15)


def _swapped(placements: Placements, edge: Edge) -> Placements:
    change = _point_of(placements, edge[0]) ^ _point_of(placements, edge[1])
    swapped: Placements = placements ^ change << np.uint64(4 * edge[0]) ^ change << np.uint64(4 * edge[1])
    return swapped


def _among(some: Placements, ordered: Placements) -> NDArray[np.bool_]:
    if not len(ordered):
        return np.zeros(len(some), bool)
    found: NDArray[np.bool_] = ordered[np.searchsorted(ordered, some) % len(ordered)] == some
    return found


class _Space:
    def __init__(self, drawing: Drawing) -> None:
        self.edges = drawing.edges
        self.size = size = len(drawing.points)
        self.start = np.array([sum(vertex << 4 * vertex for vertex in range(size))], np.uint64)
        self._apart = np.ones((16,) * 4, bool)
        for one, other in combinations(combinations(range(size), 2), 2):
            if cross(*(drawing.points[point] for point in one + other)):
                for ab, cd in product((one, one[::-1]), (other, other[::-1])):
                    self._apart[ab + cd] = self._apart[cd + ab] = False

    def uncrossed(self, placements: Placements, pairs: list[tuple[Edge, Edge]] | None = None) -> Placements:
        """Those in which no two edges cross, or none of some pairs."""
        for one, other in combinations(self.edges, 2) if pairs is None else pairs:
            if not len(placements):
                break
            placements = placements[self._apart[tuple(_point_of(placements, v) for v in one + other)]]
        return placements

    def solved(self) -> Placements | None:
        """Every placement with no crossing, built a vertex at a time; None if there are too many."""
        placements = np.zeros(1, np.uint64)
        placed: list[int] = []
        while len(placed) < self.size:
            if len(placements) * (self.size - len(placed)) > MAX_PARTIAL:
                return None
            vertex = max(
                (v for v in range(self.size) if v not in placed), key=lambda v: self._ties(v, placed)
            )
            taken = np.zeros(len(placements), np.uint64)
            for other in placed:
                taken |= np.uint64(1) << _point_of(placements, other)
            free = (placements[taken & np.uint64(1 << point) == 0] for point in range(self.size))
            placements = np.concatenate([some | np.uint64(p << 4 * vertex) for p, some in enumerate(free)])
            placed.append(vertex)
            drawn = [edge for edge in self.edges if set(edge) <= set(placed)]
            placements = self.uncrossed(
                placements, [(e, f) for e, f in combinations(drawn, 2) if vertex in e + f]
            )
        return np.sort(placements)

    def _ties(self, vertex: int, placed: list[int]) -> tuple[int, int]:
        others = [sum(edge) - vertex for edge in self.edges if vertex in edge]
        return sum(other in placed for other in others), len(others)

    def extend(self, layers: list[Placements], known: int) -> None:
        """Adds the layer of placements that are one swap further out."""
        if len(layers[-1]) * len(self.edges) > MAX_PLACEMENTS:
            raise TooHard(f"This puzzle needs more than {known} swaps, and is too large to search further.")
        near = np.concatenate([_swapped(layers[-1], edge) for edge in self.edges])
        near.sort()
        near = near[np.append(True, near[1:] != near[:-1])]
        for layer in layers[-2:]:
            near = near[~_among(near, layer)]
        layers.append(near)

    def way_back(self, placement: Placements, layers: list[Placements]) -> list[int]:
        """The edges to swap, from a placement in the last layer to one in the first."""
        way = []
        for layer in reversed(layers[:-1]):
            way.append(
                next(n for n, edge in enumerate(self.edges) if _among(_swapped(placement, edge), layer)[0])
            )
            placement = _swapped(placement, self.edges[way[-1]])
        return way


def shortest(drawing: Drawing) -> list[int] | None:
    """The edges of a shortest sequence of swaps that leaves no crossing, or None if there is none."""
    space = _Space(drawing)
    ahead: list[Placements] = [space.start]
    behind: list[Placements] = []
    listed = False
    while len(ahead[-1]) and (not behind or len(behind[-1])):
        met = ahead[-1][_among(ahead[-1], behind[-1])] if behind else space.uncrossed(ahead[-1])
        if len(met):
            return space.way_back(met[:1], ahead)[::-1] + space.way_back(met[:1], behind)
        if not listed and len(ahead[-1]) >= MEET_FROM:
            listed, solved = True, space.solved()
            behind = [] if solved is None else [solved]
        else:
            smaller = behind if behind and len(behind[-1]) < len(ahead[-1]) else ahead
            space.extend(smaller, len(ahead) - 1 + max(0, len(behind) - 1))
    return None


def tangled(drawing: Drawing, swaps: int, random: Random) -> Drawing | None:
    """Any placement of a small graph that needs just this many swaps, searched outwards from all solved ones."""
    space = _Space(drawing)
    if (solved := space.solved()) is None:
        return None
    layers = [solved]
    while len(layers[-1]) and len(layers) <= swaps:
        space.extend(layers, len(layers) - 1)
    if not len(last := layers[-1]):
        return None
    chosen = last[[random.randrange(len(last))]]
    return replace(drawing, points=tuple(drawing.points[_point_of(chosen, v)[0]] for v in range(space.size)))
