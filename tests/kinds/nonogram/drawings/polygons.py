"""Random simple polygons, for tests."""

from random import Random

import numpy as np
import shapely


def random_polygon(seed):
    """Random points, joined in a random order and then untangled. This gives slivers, spirals and narrow inlets."""
    random = Random(seed)
    points = [(random.random(), random.random()) for _ in range(random.randint(3, 28))]
    while True:
        sides = shapely.linestrings(np.stack([points, np.roll(points, -1, axis=0)], axis=1))
        crossings = shapely.STRtree(sides).query(sides, "crosses")
        if not crossings.size:
            return shapely.Polygon(points)
        first, last = sorted(crossings[:, 0])
        points[first + 1 : last + 1] = points[last:first:-1]
