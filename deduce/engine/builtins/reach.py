"""Alternating walks through peers."""

from deduce.engine.runtime.memory import Memory, Sets
from deduce.model.bits import members

__all__ = ["reach"]
TABLES = ("peers",)


class Peers(Memory):
    peers: Sets


def seen_from(m: Peers, cells: int) -> int:
    seen = cells & 0
    for cell in members(cells):
        seen |= m.peers[cell]
    return seen


def reach(m: Peers, start: int, here: int, there: int) -> int:
    """The cells of `here` that walks reach from those in `start`, going to `there` and back at each turn."""
    reached = frontier = start & here
    while frontier:
        crossed = seen_from(m, frontier) & there
        there ^= crossed
        frontier = seen_from(m, crossed) & here & ~reached
        reached |= frontier
    return reached
