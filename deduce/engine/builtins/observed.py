"""A set that a rule picks by looking at the board, and that no step has to justify."""

from deduce.engine.runtime.memory import Memory

__all__ = ["observed"]
TABLES = ()


def observed(m: Memory, cells: int) -> int:
    return cells
