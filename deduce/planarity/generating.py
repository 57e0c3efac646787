"""Makes puzzles that are clear to look at, and need an exact number of swaps."""

from dataclasses import replace
from itertools import combinations
from math import dist
from random import Random
from string import ascii_uppercase

import numpy as np
from numpy.typing import NDArray

from deduce.model.errors import InputError
from deduce.planarity.drawing import Drawing, Edge, Point, cross
from deduce.planarity.search import TooHard, shortest, tangled

SIDE = 100
SPACING = 18.0
"""The least distance between points."""
SIZES = range(4, 13)
SWAPS = range(1, 13)
COUNTS = range(1, 1001)
EDGES_PER_VERTEX = 1.5
SMALL = 10
"""The most vertices whose every placement can be searched."""
TRIES, GRAPHS = 30, 10
"""How many sets of points are tried, and how many graphs on each."""


def generate(swaps: int = 3, seed: int | None = None, vertices: int | None = None) -> Drawing:
    """A puzzle whose shortest solution has exactly this many swaps. More swaps get more vertices by default."""
    return generate_many(1, swaps, seed, vertices)[0]


def generate_many(
    count: int, swaps: int, seed: int | None = None, vertices: int | None = None
) -> list[Drawing]:
    """Puzzles as from `generate`, each on points of its own."""
    usual = 6 + (swaps + 1) // 3 if swaps <= SMALL else SIZES[-1]
    size = usual if vertices is None else vertices
    for what, number, allowed in (
        ("puzzles", count, COUNTS),
        ("swaps", swaps, SWAPS),
        ("vertices", size, SIZES),
    ):
        if number not in allowed:
            raise InputError(f"The number of {what} must be from {allowed[0]} to {allowed[-1]}.")
    random = Random(seed)
    return [_puzzle(swaps, size, random) for _ in range(count)]


def _puzzle(swaps: int, size: int, random: Random) -> Drawing:
    """A shuffle seldom needs more swaps than there are vertices, so such puzzles take the slower, whole search."""
    tangle = tangled if size <= min(SMALL, swaps + 1) else _scrambled
    for _ in range(TRIES):
        points = _points(size, random)
        for _ in range(GRAPHS):
            solved = Drawing(tuple(ascii_uppercase[:size]), points, _plane_graph(points, random))
            if puzzle := tangle(solved, swaps, random):
                return _lettered(puzzle)
    raise InputError(f"Found no puzzle on {size} vertices that needs {swaps} swaps. Allow more vertices.")


def clearance(size: int) -> float:
    """The least distance from a point to a segment between two others. It holds whatever is swapped."""
    return min(6.0, 54 / size)


def _crowding(points: NDArray[np.float64]) -> float:
    """By how much some points fall short of `clearance` and `SPACING`, in all."""
    x, y = (points[None, :, axis] - points[:, None, axis] for axis in (0, 1))
    squares = x * x + y * y + np.eye(len(points)) * SPACING**2
    along = x[:, :, None] * x[:, None, :] + y[:, :, None] * y[:, None, :]
    lengths = np.sqrt(squares).clip(1)
    off = np.abs(x[:, :, None] * y[:, None, :] - y[:, :, None] * x[:, None, :]) / lengths[:, :, None]
    beside = (along > 0) & (along < squares[:, :, None])
    return float((clearance(len(points)) - off[beside]).clip(0).sum() + (SPACING - lengths).clip(0).sum())


def _points(size: int, random: Random) -> tuple[Point, ...]:
    """Random points, moved one at a time until none is crowded."""
    while True:
        points = np.array([[random.randint(0, SIDE) for _ in "xy"] for _ in range(size)], float)
        worst = _crowding(points)
        for _ in range(400 * size):
            if not worst:
                return tuple((int(x), int(y)) for x, y in points)
            moved, reach = points.copy(), random.choice((2, 8, SIDE // 2))
            moved[random.randrange(size)] += [random.randint(-reach, reach) for _ in "xy"]
            moved = moved.clip(0, SIDE)
            if (now := _crowding(moved)) <= worst:
                points, worst = moved, now


def _plane_graph(points: tuple[Point, ...], random: Random) -> tuple[Edge, ...]:
    """A triangulation that favours short edges, thinned for as long as no one vertex holds it together."""
    import networkx as nx

    pairs = combinations(range(len(points)), 2)
    edges: list[Edge] = []
    for a, b in sorted(pairs, key=lambda edge: dist(points[edge[0]], points[edge[1]]) * random.uniform(1, 2)):
        if not any(cross(points[a], points[b], points[c], points[d]) for c, d in edges):
            edges.append((a, b))
    for spare in random.sample(edges, len(edges)):
        fewer = [edge for edge in edges if edge != spare]
        graph = nx.Graph(fewer)
        if len(fewer) >= int(EDGES_PER_VERTEX * (len(points) - 1)) and nx.is_biconnected(graph):
            edges = fewer
    return tuple(edges)


def _scrambled(solved: Drawing, swaps: int, random: Random) -> Drawing | None:
    """Shuffles the vertices, and then follows a shortest solution until just enough of it is left."""
    shuffled = replace(solved, points=tuple(random.sample(solved.points, len(solved.points))))
    try:
        way = shortest(shuffled) or []
    except TooHard:
        return None
    return shuffled.after(way[: len(way) - swaps]) if len(way) >= swaps else None


def _lettered(puzzle: Drawing) -> Drawing:
    """With the vertices named from the top down, so that their names say nothing of the solution."""
    order = sorted(range(len(puzzle.points)), key=lambda vertex: puzzle.points[vertex][::-1])
    ends = ((order.index(a), order.index(b)) for a, b in puzzle.edges)
    edges = sorted((min(edge), max(edge)) for edge in ends)
    return replace(puzzle, points=tuple(puzzle.points[vertex] for vertex in order), edges=tuple(edges))
