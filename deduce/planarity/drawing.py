"""A graph drawn with straight edges, and the swap that changes the drawing."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, reduce
from itertools import combinations
from typing import Any

from deduce.api.moves import KIND
from deduce.model.errors import InputError
from deduce.model.words import listing

MAX_VERTICES = 16
"""The search packs a placement into 64 bits."""

Point = tuple[int, int]
Edge = tuple[int, int]


def _side(a: Point, b: Point, c: Point) -> int:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _inside(a: Point, b: Point, c: Point) -> bool:
    """Whether c lies on the segment ab, other than at an end."""
    return _side(a, b, c) == 0 and min(a, b) < c < max(a, b)


def cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the segments ab and cd meet anywhere but at an end of both. The arithmetic is exact."""
    if _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0:
        return True
    return _inside(a, b, c) or _inside(a, b, d) or _inside(c, d, a) or _inside(c, d, b)


@dataclass(frozen=True)
class Drawing:
    """A position of the puzzle. Vertices are numbered in the order of `names`."""

    names: tuple[str, ...]
    points: tuple[Point, ...]
    """Where each vertex is, with y growing downwards, in units of ten to the minus `decimals`."""
    edges: tuple[Edge, ...]
    decimals: int = 0

    @cached_property
    def crossings(self) -> list[tuple[int, int]]:
        """The pairs of edges that cross, by their places in `edges`."""
        ends = [(self.points[a], self.points[b]) for a, b in self.edges]
        return [(e, f) for e, f in combinations(range(len(ends)), 2) if cross(*ends[e], *ends[f])]

    @property
    def solved(self) -> bool:
        return not self.crossings

    def edge(self, first: str, second: str) -> int:
        """The number of the edge between two named vertices."""
        for name in (first, second):
            if name not in self.names:
                raise InputError(f"There is no vertex '{name}', only {listing(self.names)}.")
        ends = {self.names.index(first), self.names.index(second)}
        for number, edge in enumerate(self.edges):
            if set(edge) == ends:
                return number
        raise InputError(f"{first} and {second} are not joined by an edge, so they cannot be swapped.")

    def ends(self, edge: int) -> tuple[str, str]:
        return self.names[self.edges[edge][0]], self.names[self.edges[edge][1]]

    def swap(self, edge: int) -> Drawing:
        """The drawing after the two ends of an edge have changed places."""
        if not 0 <= edge < len(self.edges):
            raise InputError(f"There is no edge with the number {edge}.")
        (a, b), points = self.edges[edge], list(self.points)
        points[a], points[b] = points[b], points[a]
        return replace(self, points=tuple(points))

    def after(self, edges: Iterable[int]) -> Drawing:
        """The drawing after each of some edges in turn has been swapped."""
        return reduce(Drawing.swap, edges, self)

    @property
    def text(self) -> str:
        """One line that `read` takes."""
        spots = ((f"{Decimal(part).scaleb(-self.decimals):f}" for part in point) for point in self.points)
        vertices = " ".join(f"{name}({x},{y})" for name, (x, y) in zip(self.names, spots, strict=True))
        return f"{KIND}: {vertices}; {' '.join('-'.join(self.ends(e)) for e in range(len(self.edges)))}"

    def as_dict(self) -> dict[str, Any]:
        """All that a page needs to draw the position, ready for JSON."""
        return {
            "kind": KIND,
            "text": self.text,
            "names": list(self.names),
            "points": [[part / 10**self.decimals for part in point] for point in self.points],
            "edges": list(map(list, self.edges)),
            "crossings": list(map(list, self.crossings)),
            "solved": self.solved,
        }
