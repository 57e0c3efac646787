"""Walks through peers that visit three sets in turn."""

from deduce.engine.builtins.reach import Peers, seen_from

__all__ = ["relay"]
TABLES = ("peers",)


def relay(m: Peers, start: int, first: int, second: int, third: int) -> int:
    """The cells of `first` that walks reach from those in `start`, by way of `second` and then `third`."""
    reached = frontier = start & first
    while frontier:
        seconds = seen_from(m, frontier) & second
        thirds = seen_from(m, seconds) & third
        second ^= seconds
        third ^= thirds
        frontier = seen_from(m, thirds) & first & ~reached
        reached |= frontier
    return reached
