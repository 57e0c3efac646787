"""Where the clues leave two values free to trade places."""

from deduce.engine.builtins.reach import Peers, seen_from

__all__ = ["loose"]
TABLES = ("peers",)


def loose(m: Peers, a: int, b: int) -> int:
    """The cells whose clue allows both values, and that have no peer given as either."""
    both = m.allowed[a] & m.allowed[b]
    givens = m.allowed[a] ^ m.allowed[b]
    for other in range(m.value_count):
        if other != a and other != b:
            givens &= ~m.allowed[other]
    return both & ~seen_from(m, givens)
