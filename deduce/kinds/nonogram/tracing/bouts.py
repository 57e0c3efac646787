"""A simple pixel polygon near any simple polygon, after Bouts, Kostitsyna, van Kreveld, Meulemans, Sonke and Verbeek.

Pixel (x, y) is the unit square with that top left corner. Its *module* is the square of side 2 with the same centre.
"""

from math import ceil, floor, sqrt

import numpy as np
import shapely

Pixel = tuple[int, int]

NEAR = sqrt(2) / 2
"""No point of the polygon's outline is further from the pixel polygon's."""
FAR = 3 * sqrt(2) / 2
"""No point of the pixel polygon's outline is further from the polygon's."""


def construct(polygon: shapely.Polygon) -> set[Pixel]:
    left, top, right, bottom = polygon.bounds
    x, y = np.mgrid[floor(left) - 2 : ceil(right) + 2, floor(top) - 2 : ceil(bottom) + 2].reshape(2, -1)
    modules = shapely.box(x - 0.5, y - 0.5, x + 1.5, y + 1.5)
    shapely.prepare(polygon)
    is_even = (x % 2 == 0) & (y % 2 == 0)
    chosen = shapely.covers(polygon, modules) | (is_even & shapely.intersects(polygon, modules))
    pixels = set(zip(x[chosen].tolist(), y[chosen].tolist(), strict=True))
    pixels |= _beside_contacts(pixels)
    return pixels | _links(polygon, pixels)


def _beside_contacts(pixels: set[Pixel]) -> set[Pixel]:
    """Where two pixels touch only at a corner, the two that are next to both."""
    found: set[Pixel] = set()
    for x, y in pixels:
        for v in (y - 1, y + 1):
            if (x + 1, v) in pixels and pixels.isdisjoint(beside := ((x + 1, y), (x, v))):
                found.update(beside)
    return found


def _parts(pixels: set[Pixel]) -> dict[Pixel, Pixel]:
    """For each pixel, one that stands for all that it is joined to by sides."""
    found: dict[Pixel, Pixel] = {}
    for root in sorted(pixels):
        waiting = [root]
        while waiting:
            x, y = pixel = waiting.pop()
            if pixel in pixels and pixel not in found:
                found[pixel] = root
                waiting += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    return found


def _links(polygon: shapely.Polygon, pixels: set[Pixel]) -> set[Pixel]:
    """The fewest pixels that join the parts, each where the polygon passes from one even module to the next."""
    part = _parts(pixels)
    candidates = []
    for x, y in pixels:
        for dx, dy in ((1, 0), (0, 1)) if x % 2 == y % 2 == 0 else ():
            if part.get(other := (x + 2 * dx, y + 2 * dy), part[x, y]) != part[x, y]:
                u, v = x + dx + 0.5, y + dy + 0.5
                shared = polygon.intersection(shapely.LineString([(u - dy, v - dx), (u + dy, v + dx)]))
                if not shared.is_empty:
                    candidates.append((-shared.length, (x + dx, y + dy), part[x, y], part[other]))
    groups = {root: {root} for root in part.values()}
    links = set()
    for _, link, one, other in sorted(candidates):
        if groups[one] is not groups[other]:
            links.add(link)
            joined = groups[one] | groups[other]
            groups |= dict.fromkeys(joined, joined)
    return links
